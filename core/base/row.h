// A row of numbers, and the limits that keep every result exact.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace coinline {

using Value = std::int64_t;
using Row = std::vector<Value>;
using Values = std::span<const Value>;

/// Absolute values must sum to less than this, so that JavaScript holds every result exactly.
inline constexpr Value exactLimit = Value{1} << 53;
inline constexpr std::size_t mostItems = 10'000'000;

bool staysExact(Values values);

Value sumOf(Values values);

struct RandomRow {
  std::size_t count = 0;
  std::uint32_t seed = 0;

  bool operator==(const RandomRow&) const = default;
};

/// Numbers from 1 to 20. Links hold only the count and the seed, so this must never change.
Row randomRow(std::size_t count, std::uint32_t seed);

std::string joinValues(Values values, std::string_view separator);

}  // namespace coinline
