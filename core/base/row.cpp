#include "base/row.h"

#include <cstdlib>
#include <numeric>

namespace coinline {
namespace {

/// SplitMix64, because the standard distributions differ between libraries.
std::uint64_t nextRandom(std::uint64_t& state) {
  std::uint64_t bits = state += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

}  // namespace

bool staysExact(Values values) {
  Value room = exactLimit;
  for (const Value value : values) {
    if (value >= room || value <= -room) return false;
    room -= std::abs(value);
  }
  return true;
}

Value sumOf(Values values) { return std::accumulate(values.begin(), values.end(), Value{0}); }

Row randomRow(std::size_t count, std::uint32_t seed) {
  std::uint64_t state = seed;
  Row row(count);
  for (Value& value : row) value = 1 + static_cast<Value>(nextRandom(state) % 20);
  return row;
}

std::string joinValues(Values values, std::string_view separator) {
  std::string text;
  for (const Value value : values) {
    if (!text.empty()) text += separator;
    text += std::to_string(value);
  }
  return text;
}

}  // namespace coinline
