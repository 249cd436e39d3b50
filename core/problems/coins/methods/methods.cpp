#include "problems/coins/methods/methods.h"

#include "base/characters.h"
#include "input/input_messages.h"
#include "problems/coins/methods/linear.h"
#include "problems/coins/views/method_views.h"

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
  return badOption("method", name, [](const Diagnostic& refusal) {
    return badOptionMessage(refusal, oneOf(namesOf(methods(), &Method::name)));
  });
}

std::optional<Diagnostic> checkCount(const Method& method, std::size_t count) {
  if (count <= method.mostItems) return std::nullopt;
  return Diagnostic{
      .cause = Cause::TooManyForMethod,
      .subject = std::string(method.name),
      .found = count,
      .limit = method.mostItems,
      .describe = [](const Diagnostic& refusal) {
        return format(tr("The {0} method takes at most {1} coins, and this row has {2}."),
                      publicName(refusal.subject), grouped(refusal.limit), grouped(refusal.found));
      }};
}

Score scoreFrom(Coins coins, Measure measure, Coin value) {
  const Coin sum = sumOf(coins);
  const Coin first = measure == Measure::Total ? value : (sum + value) / 2;
  return {.first = first, .second = sum - first};
}

Result<Score> solve(Coins coins, const Method& method) {
  if (auto refusal = checkCount(method, coins.size())) return *refusal;
  assert(staysExact(coins));
  return coins.empty() ? Score{} : scoreFrom(coins, method.measure, method.solve(coins));
}

Result<std::string> bestMoves(Coins coins) {
  if (auto refusal = checkCount(linearMethod, coins.size())) return *refusal;
  assert(staysExact(coins));
  return movesByFusion(coins);
}

}  // namespace coinline
