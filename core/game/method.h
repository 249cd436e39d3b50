// What every way of solving a row provides.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "event.h"
#include "row.h"

namespace coinline {

enum class Order : std::uint8_t { Diagonal, Rows };
inline constexpr std::array<std::string_view, 2> orderNames{"diagonal", "rows"};

enum class Mistake : std::uint8_t { None, RawScore, FillOrder, Tie, Overwrite, NoBase, Overflow };

struct Variant {
  Order order = Order::Diagonal;
  Mistake mistake = Mistake::None;

  bool operator==(const Variant&) const = default;
};

/// What a method's values mean: the mover's lead, or the mover's own total.
enum class Measure : std::uint8_t { Gap, Total };

/// What a run has used so far.
struct Cost {
  std::int64_t calls = 0;
  std::int64_t cells = 0;
  std::int64_t held = 0;    ///< Stored values and open calls, now.
  std::int64_t memory = 0;  ///< The most that were ever held.

  bool operator==(const Cost&) const = default;
};

struct Method {
  std::string_view name;
  Measure measure = Measure::Gap;
  bool hasOrder = false;
  std::size_t mostCoins = 0;
  std::size_t mostCoinsToStep = 200;

  /// Both return the method's own final value. Precondition: a row that is not empty and stays
  /// exact.
  Coin (*solve)(Coins) = nullptr;
  Coin (*record)(Coins, Variant, Recorder) = nullptr;

  /// Adds one event to the calls, the cells and what is held.
  void (*count)(Cost&, const Event&) = nullptr;
  /// The most calls or cells that n coins can take.
  double (*work)(double n) = nullptr;
};

}  // namespace coinline
