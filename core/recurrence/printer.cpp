// Writes an expression out with canonical spacing and only the brackets that it needs.
// Tested by reading back what it writes.
#include "recurrence/printer.h"

#include "base/format.h"

namespace coinline {

std::string Fragment::asOperand(Precedence needed) const {
  const bool isBare =
      precedence == Precedence::Sign ? needed == Precedence::Addition : precedence >= needed;
  return isBare ? text : format("({0})", text);
}

Fragment fragmentOf(Value number) {
  return {std::to_string(number), number < 0 ? Precedence::Sign : Precedence::Whole};
}

Fragment fragmentOf(const Term& term, const std::vector<Fragment>& earlier) {
  const auto left = [&]() -> std::string_view { return earlier[term.left].text; };
  const auto right = [&]() -> std::string_view { return earlier[term.right].text; };
  const auto infix = [&](std::string_view sign, Precedence precedence, Precedence tighter) {
    return Fragment{format("{0}{1}{2}", earlier[term.left].asOperand(precedence), sign,
                           earlier[term.right].asOperand(tighter)),
                    precedence};
  };
  const auto call = [&](std::string_view opener) {
    if (term.extendsCall) return format("{0}, {1})", left().substr(0, left().size() - 1), right());
    return format("{0}{1}, {2})", opener, left(), right());
  };
  switch (term.operation) {
    case Operation::Number: return fragmentOf(term.number);
    case Operation::First: return {"i"};
    case Operation::Last: return {"j"};
    case Operation::Count: return {"n"};
    case Operation::Element: return {format("a[{0}]", left())};
    case Operation::Cell: return {format("dp[{0}][{1}]", left(), right())};
    case Operation::Sum: return {call("sum(")};
    case Operation::Negate:
      return {format("-{0}", earlier[term.left].asOperand(Precedence::Whole)), Precedence::Sign};
    case Operation::Add: return infix(" + ", Precedence::Addition, Precedence::Product);
    case Operation::Subtract: return infix(" - ", Precedence::Addition, Precedence::Product);
    case Operation::Multiply: return infix(" * ", Precedence::Product, Precedence::Whole);
    case Operation::Max: return {call("max(")};
    case Operation::Min: return {call("min(")};
  }
  return {};
}

std::string toString(const Expression& expression) {
  std::vector<Fragment> fragments;
  for (const Term& term : expression.terms()) fragments.push_back(fragmentOf(term, fragments));
  return fragments.back().text;
}

}  // namespace coinline
