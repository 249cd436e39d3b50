#include "methods.h"

#include <array>

#include "characters.h"
#include "linear.h"

namespace coinline {

std::span<const Method* const> methods() {
#define COIN_LINE_ADDRESS(name) &name##Method,
  static constexpr std::array all{COIN_LINE_METHODS(COIN_LINE_ADDRESS)};
#undef COIN_LINE_ADDRESS
  return all;
}

Result<const Method*> methodNamed(std::string_view name) {
  for (const Method* method : methods()) {
    if (method->name == name) return method;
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

const Method* methodThatSteps(std::size_t count) {
  for (const Method* method : methods()) {
    if (count <= method->mostCoinsToStep) return method;
  }
  return nullptr;
}

Score scoreFrom(Coins coins, Measure measure, Coin value) {
  const Coin sum = sumOf(coins);
  const Coin first = measure == Measure::Total ? value : (sum + value) / 2;
  return {.first = first, .second = sum - first};
}

Result<Score> solve(Coins coins, const Method& method) {
  if (auto refusal = checkCount(method, coins.size())) return *refusal;
  return coins.empty() ? Score{} : scoreFrom(coins, method.measure, method.solve(coins));
}

Result<std::string> bestMoves(Coins coins) {
  if (auto refusal = checkCount(linearMethod, coins.size())) return *refusal;
  return movesByFusion(coins);
}

}  // namespace coinline
