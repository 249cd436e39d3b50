#include "linear.h"

#include <algorithm>
#include <cmath>

#include "methods.h"
#include "thinning.h"

namespace coinline {
namespace {

/// A coin that stands for an interval of the row.
using Fused = Read;

template <class Observer>
void pushAndFuse(std::vector<Fused>& stack, Fused y, Observer observe) {
  observe([&] { return Event{Deed::Push, y.cell, y.value}; });
  while (stack.size() >= 2) {
    const Fused peak = stack.back();
    const Fused x = stack[stack.size() - 2];
    if (peak.value < x.value || peak.value < y.value) break;
    const Fused one{{x.cell.i, y.cell.j}, x.value - peak.value + y.value};
    observe([&] { return Event{Deed::Fuse, one.cell, one.value, std::nullopt, {x, y, peak}}; });
    stack.resize(stack.size() - 2);
    y = one;
  }
  stack.push_back(y);
}

template <class Observer>
std::vector<Fused> fuse(Coins a, Observer observe) {
  std::vector<Fused> stack;
  const int n = static_cast<int>(a.size());
  for (int k = 0; k < n; ++k) pushAndFuse(stack, {{k, k}, a[k]}, observe);
  return stack;
}

/// The same game, sooner, but with no record of which coins went into which.
std::vector<Fused> fuseValues(Coins a) {
  constexpr std::size_t coinsInCache = 4096;
  std::vector<Fused> stack;
  Row block;
  for (; !a.empty(); a = a.subspan(block.size())) {
    const Coins next = a.first(std::min(a.size(), coinsInCache));
    block.assign(next.begin(), next.end());
    for (const Coin value : thin(block)) pushAndFuse(stack, {{}, value}, Unobserved{});
  }
  return stack;
}

/// A fused coin holds an odd number of coins, so the turn passes after each.
template <class Observer>
Coin takeLargerEnds(std::span<const Fused> valley, Observer observe) {
  Coin gap = 0;
  for (Coin sign = 1; !valley.empty(); sign = -sign) {
    const Candidates ends{valley.front().value, valley.back().value};
    const bool left = ends.isBest(Side::Left);
    gap += sign * ends.best();
    observe([&] {
      const Interval taken = left ? valley.front().cell : valley.back().cell;
      return Event{Deed::Take, taken, gap, ends, {valley.front(), valley.back()}, 1};
    });
    valley = valley.subspan(left ? 1 : 0, valley.size() - 1);
  }
  return gap;
}

void count(Cost& cost, const Event& event) {
  if (event.deed == Deed::Take) return;
  ++cost.cells;
  cost.held += event.deed == Deed::Push ? 1 : -2;
}

}  // namespace

std::string movesByFusion(Coins a) {
  std::string moves;
  takeLargerEnds(fuse(a, Unobserved{}), [&](const auto& makeEvent) {
    const Event take = makeEvent();
    moves.append(take.cell.length(), take.cell == take.readFor(Side::Left).cell ? 'L' : 'R');
  });
  return moves;
}

const Method linearMethod{
    .name = "linear",
    .mostCoins = mostCoins,
    .solve = [](Coins a) { return takeLargerEnds(fuseValues(a), Unobserved{}); },
    .record = [](Coins a, Variant,
                 Recorder record) { return takeLargerEnds(fuse(a, record), record); },
    .count = count,
    .work = [](double n) { return n + std::floor((n - 1) / 2); },
};

}  // namespace coinline
