#include "recurrence/printer.h"

#include <initializer_list>

namespace coinline {
namespace {

std::string joined(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) text += part;
  return text;
}

}  // namespace

std::string Fragment::asOperand(Precedence needed) const {
  const bool isBare =
      precedence == Precedence::Sign ? needed == Precedence::Addition : precedence >= needed;
  return isBare ? text : joined({"(", text, ")"});
}

Fragment fragmentOf(Value number) {
  return {std::to_string(number), number < 0 ? Precedence::Sign : Precedence::Whole};
}

Fragment fragmentOf(const Term& term, const std::vector<Fragment>& earlier) {
  const auto left = [&]() -> std::string_view { return earlier[term.left].text; };
  const auto right = [&]() -> std::string_view { return earlier[term.right].text; };
  const auto infix = [&](std::string_view sign, Precedence precedence, Precedence tighter) {
    return Fragment{joined({earlier[term.left].asOperand(precedence), sign,
                            earlier[term.right].asOperand(tighter)}),
                    precedence};
  };
  const auto call = [&](std::string_view opener) {
    if (term.extendsCall) return joined({left().substr(0, left().size() - 1), ", ", right(), ")"});
    return joined({opener, left(), ", ", right(), ")"});
  };
  switch (term.operation) {
    case Operation::Number: return fragmentOf(term.number);
    case Operation::First: return {"i"};
    case Operation::Last: return {"j"};
    case Operation::Count: return {"n"};
    case Operation::Element: return {joined({"a[", left(), "]"})};
    case Operation::Cell: return {joined({"dp[", left(), "][", right(), "]"})};
    case Operation::Sum: return {call("sum(")};
    case Operation::Negate:
      return {joined({"-", earlier[term.left].asOperand(Precedence::Whole)}), Precedence::Sign};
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
