#include "input/typed_arrays.h"

#include <cmath>
#include <cstdlib>

namespace coinline {
namespace {

Cause whyNoCoin(double value) {
  if (std::isnan(value)) return Cause::NotANumber;
  return std::abs(value) >= static_cast<double>(exactLimit) ? Cause::CoinTooLarge : Cause::NotWhole;
}

}  // namespace

Result<Row> rowFromDoubles(std::span<const double> values) {
  constexpr auto limit = static_cast<double>(exactLimit);
  Row row(values.size());
  double sumOfSizes = 0;  // Exact below the limit, and rounding never brings it back under.
  for (std::size_t index = 0; index < values.size(); ++index) {
    const double value = values[index];
    const bool isCoin = std::abs(value) < limit && value == std::trunc(value);
    if (!isCoin) return Diagnostic{.cause = whyNoCoin(value), .found = index};
    row[index] = static_cast<Value>(value);
    sumOfSizes += std::abs(value);
  }
  if (sumOfSizes >= limit) return Diagnostic{.cause = Cause::SumTooLarge};
  return row;
}

Result<Row> rowFromIntegers(std::span<const std::int32_t> values) {
  Row row(values.begin(), values.end());
  constexpr std::size_t countAlwaysExact = (exactLimit >> 31) - 1;
  if (row.size() > countAlwaysExact && !staysExact(row))
    return Diagnostic{.cause = Cause::SumTooLarge};
  return row;
}

}  // namespace coinline
