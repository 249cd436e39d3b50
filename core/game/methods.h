// The ways to solve a row, by their public names, each with its limit.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "problem.h"
#include "row.h"
#include "score.h"

namespace coinline {

struct Method {
  std::string_view name;
  std::size_t mostCoins;
  Coin (*gap)(Coins);
};

/// Fastest first.
std::span<const Method> methods();

Result<Method> methodNamed(std::string_view name);

/// Needs only the count, so that a row past the limit is refused before it is copied.
std::optional<Problem> checkCount(const Method& method, std::size_t count);

/// Precondition for both: staysExact(coins).
Result<Score> solve(Coins coins, const Method& method = methods().front());
Result<std::string> bestMoves(Coins coins);

}  // namespace coinline
