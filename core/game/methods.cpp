#include "methods.h"

#include <array>

#include "characters.h"
#include "gap.h"

namespace coinline {
namespace {

constexpr Method gapMethod{"gap", 5'000, [](Coins coins) { return gapOf(fillGapTable(coins)); }};
constexpr std::array allMethods{gapMethod};

}  // namespace

std::span<const Method> methods() { return allMethods; }

Result<Method> methodNamed(std::string_view name) {
  for (const Method& method : allMethods) {
    if (method.name == name) return method;
  }
  return Problem{.cause = Cause::BadOption, .token = excerpt(name), .subject = "method"};
}

std::optional<Problem> checkCount(const Method& method, std::size_t count) {
  if (count <= method.mostCoins) return std::nullopt;
  return Problem{.cause = Cause::TooManyForMethod,
                 .subject = std::string(method.name),
                 .found = count,
                 .limit = method.mostCoins};
}

Result<Score> solve(Coins coins, const Method& method) {
  if (auto refusal = checkCount(method, coins.size())) return *refusal;
  return scoreFromGap(coins, method.gap(coins));
}

Result<std::string> bestMoves(Coins coins) {
  if (auto refusal = checkCount(gapMethod, coins.size())) return *refusal;
  return lettersOf(bestLine(coins, fillGapTable(coins)));
}

}  // namespace coinline
