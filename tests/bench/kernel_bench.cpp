// The solver's kernels on this computer's own instructions. An item is a cell or a coin.
#include <benchmark/benchmark.h>

#include "input/reader.h"
#include "problems/coins/methods/methods.h"
#include "rows.h"

namespace coinline {
namespace {

constexpr Coin narrow = 1000;
constexpr Coin wide = 10'000'000'000;

Row rowFor(const benchmark::State& state, Coin most) {
  std::mt19937_64 chance(1);
  return seededRow(chance, state.range(), 1, most);
}

void quadratic(benchmark::State& state, const Method& method, Coin most) {
  const Row row = rowFor(state, most);
  while (state.KeepRunning()) benchmark::DoNotOptimize(method.solve(row));
  state.SetItemsProcessed(state.iterations() * state.range() * (state.range() + 1) / 2);
}

/// A sorted row is the worst for fusion, which can do nothing with it.
void linear(benchmark::State& state, bool sorted) {
  Row row = rowFor(state, sorted ? 100 * state.range() : narrow);
  if (sorted) std::ranges::sort(row);
  while (state.KeepRunning()) benchmark::DoNotOptimize(linearMethod.solve(row));
  state.SetItemsProcessed(state.iterations() * state.range());
}

void reading(benchmark::State& state) {
  const std::string text = joinValues(rowFor(state, narrow), ", ");
  while (state.KeepRunning()) benchmark::DoNotOptimize(readRow(text));
  state.SetItemsProcessed(state.iterations() * state.range());
}

constexpr auto ms = benchmark::kMillisecond;

BENCHMARK_CAPTURE(quadratic, gap, gapMethod, narrow)->Arg(5'000)->Unit(ms);
BENCHMARK_CAPTURE(quadratic, in_place_narrow, inPlaceMethod, narrow)->Arg(5'000)->Unit(ms);
BENCHMARK_CAPTURE(quadratic, in_place_wide, inPlaceMethod, wide)->Arg(5'000)->Unit(ms);
BENCHMARK_CAPTURE(linear, random, false)->Arg(1'000'000)->Arg(10'000'000)->Unit(ms);
BENCHMARK_CAPTURE(linear, sorted, true)->Arg(1'000'000)->Unit(ms);
BENCHMARK(reading)->Arg(1'000'000)->Arg(10'000'000)->Unit(ms);

}  // namespace
}  // namespace coinline
