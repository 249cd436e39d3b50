// Writes an expression out with canonical spacing and only the brackets that it needs.
// Tested by reading back what it writes.
#include "recurrence/printer.h"

#include "base/format.h"

namespace coinline {
namespace {

std::string loopName(Value depth, const Notation& notation) {
  constexpr std::string_view names = "kmpq";
  std::string name =
      depth < std::ssize(names) ? std::string(1, names[depth]) : format("k{0}", depth);
  while (name == notation.table || name == notation.first || name == notation.last) name += '_';
  return name;
}

std::string utf8Of(Value code) {
  if (code < 0x80) return {static_cast<char>(code)};
  std::string bytes;
  // Each further byte holds six bits, and leaves room for one less in the first.
  Value room = 0x40;
  for (; code >= room; code >>= 6, room >>= 1)
    bytes.insert(bytes.begin(), static_cast<char>(0x80 | (code & 0x3F)));
  return static_cast<char>((0x100 - 2 * room) | code) + bytes;
}

std::string written(const Expression& expression, const Notation& notation, bool namesTemporaries) {
  std::string lines;
  std::vector<std::string> values(expression.temporaries().size());
  std::vector<Fragment> fragments;
  for (const Term& term : expression.terms()) {
    Fragment fragment = fragmentOf(term, fragments, expression.signature().table, notation);
    if (namesTemporaries && term.temporary >= 0 && !term.holds(Operation::LoopIndex)) {
      const std::string& name = expression.temporaries()[term.temporary];
      std::string& value = values[term.temporary];
      if (value.empty()) lines += format("{0} = {1}\n", name, value = fragment.text);
      // A name that was assigned again stands only for its first value.
      if (value == fragment.text) fragment = {name};
    }
    fragments.push_back(std::move(fragment));
  }
  return lines + fragments.back().text;
}

}  // namespace

std::string Fragment::asOperand(Precedence needed) const {
  const bool isBare =
      precedence == Precedence::Sign ? needed <= Precedence::Addition : precedence >= needed;
  return isBare ? text : format("({0})", text);
}

Fragment fragmentOf(Value number) {
  return {std::to_string(number), number < 0 ? Precedence::Sign : Precedence::Whole};
}

Fragment fragmentOfCharacter(Value code) {
  const bool isControl = code < ' ' || (code >= 0x7F && code < 0xA0);
  if (isControl || code == '\\') return fragmentOf(code);
  return {format(code == '\'' ? "\"{0}\"" : "'{0}'", utf8Of(code))};
}

Fragment fragmentOf(const Term& term, const std::vector<Fragment>& earlier, TableShape table,
                    const Notation& notation) {
  using enum Precedence;
  const auto left = [&]() -> std::string_view { return earlier[term.left].text; };
  const auto right = [&]() -> std::string_view { return earlier[term.right].text; };
  const auto prefix = [&](std::string_view sign, Precedence precedence) {
    return Fragment{format("{0}{1}", sign, earlier[term.left].asOperand(Whole)), precedence};
  };
  const auto infix = [&](std::string_view sign, Precedence precedence, Precedence tighter) {
    // Comparisons side by side would read as a chain.
    const Precedence first = precedence == Comparison ? tighter : precedence;
    return Fragment{format("{0} {1} {2}", earlier[term.left].asOperand(first), sign,
                           earlier[term.right].asOperand(tighter)),
                    precedence};
  };
  const auto call = [&](std::string_view name) {
    if (term.extendsCall) return format("{0}, {1})", left().substr(0, left().size() - 1), right());
    return format("{0}({1}, {2})", name, left(), right());
  };
  const auto condition = [&] {
    return term.condition < 0 ? "" : " if " + earlier[term.condition].asOperand(Or);
  };
  const auto loop = [&](std::string_view name) {
    return format("{0}({1} for {2} in {3}{4})", name, earlier[term.right].asOperand(Or),
                  loopName(term.number, notation), left(), condition());
  };
  switch (term.operation) {
    case Operation::Number: return fragmentOf(term.number);
    case Operation::Character: return fragmentOfCharacter(term.number);
    case Operation::First: return {notation.first};
    case Operation::Last: return {notation.last};
    case Operation::Count: return {"n"};
    case Operation::LoopIndex: return {loopName(term.number, notation)};
    case Operation::Element: return {format("a[{0}]", left())};
    case Operation::Cell: return {cellNameIn(notation, table, left(), right())};
    case Operation::Sum: return {call("sum")};
    case Operation::Negate: return prefix("-", Sign);
    case Operation::Abs: return {format("abs({0})", left())};
    case Operation::Not: return prefix("not ", Not);
    case Operation::Add: return infix("+", Addition, Product);
    case Operation::Subtract: return infix("-", Addition, Product);
    case Operation::Multiply: return infix("*", Product, Whole);
    case Operation::Max: return {call("max")};
    case Operation::Min: return {call("min")};
    case Operation::Equal: return infix("==", Comparison, Addition);
    case Operation::NotEqual: return infix("!=", Comparison, Addition);
    case Operation::Less: return infix("<", Comparison, Addition);
    case Operation::LessOrEqual: return infix("<=", Comparison, Addition);
    case Operation::Greater: return infix(">", Comparison, Addition);
    case Operation::GreaterOrEqual: return infix(">=", Comparison, Addition);
    case Operation::And: return infix("and", And, Not);
    case Operation::Or: return infix("or", Or, And);
    case Operation::Conditional:
      return {format("{0}{1} else {2}", earlier[term.left].asOperand(Or), condition(), right()),
              Conditional};
    case Operation::Range: return {call("range")};
    case Operation::MaxOver: return {loop("max")};
    case Operation::MinOver: return {loop("min")};
  }
  return {};
}

std::string toString(const Expression& expression, const Notation& notation) {
  return written(expression.recounted(notation.firstIndex), notation, false);
}

std::string toLines(const Expression& expression, const Notation& notation) {
  return written(expression.recounted(notation.firstIndex), notation, true);
}

}  // namespace coinline
