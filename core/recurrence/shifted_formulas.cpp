// Pseudocode may count from 1, though terms count from 0. It gathers the constants of each sum, so
// that the shifts cancel: a[i + 1], and not a[i - 1 + 1 + 1].
#include <cstdlib>

#include "base/format.h"
#include "recurrence/formula_printer.h"

namespace coinline {

FormulaPrinter::Sum FormulaPrinter::sumOf(int index) {
  const auto variable = variableFor(index, branchDepth_ == 0);
  if (!variable) return spelledOutSum(index);
  return {*variable, -Value{variable->places} * style_.firstIndex};
}

FormulaPrinter::Sum FormulaPrinter::spelledOutSum(int index) {
  const Term& term = terms_[index];
  if (term.operation == Operation::Number) return {{}, term.number};
  if (term.operation == Operation::First || term.operation == Operation::Last) {
    const std::string name = end(term.operation == Operation::First).text;
    if (name == "0") return {{.text = "", .places = 1}};
    if (name == "n - 1") return {{.text = "n", .places = 1}, -1};
    return {{.text = name, .places = 1}, -style_.firstIndex};
  }
  const bool adds = term.operation == Operation::Add;
  if (!adds && term.operation != Operation::Subtract) return {spelledOut(index)};

  const Sum left = sumOf(term.left);
  const Sum right = sumOf(term.right);
  const Formula other = asNumber(right.rest);
  Formula rest = asNumber(left.rest);
  if (!rest.text.empty() && !other.text.empty()) {
    rest = {format("{0} {1} {2}", rest.asOperand(Precedence::Addition), adds ? "+" : "-",
                   other.asOperand(Precedence::Product)),
            Precedence::Addition};
  } else if (!other.text.empty()) {
    rest = adds ? other : Formula{"-" + other.asOperand(Precedence::Whole), Precedence::Sign};
  }
  const int sign = adds ? 1 : -1;
  rest.places = left.rest.places + sign * right.rest.places;
  return {rest, left.constant + sign * right.constant};
}

Formula FormulaPrinter::plus(const Sum& sum, Value offset) const {
  const Value constant = sum.constant + offset;
  if (sum.rest.text.empty())
    return {format("{0}", constant), constant < 0 ? Precedence::Sign : Precedence::Whole};
  if (constant == 0) return {sum.rest.text, sum.rest.precedence, sum.rest.type};
  const std::string rest = asNumber(sum.rest).asOperand(Precedence::Addition);
  return {rest.starts_with('-') && constant > 0
              ? format("{0} - {1}", constant, rest.substr(1))
              : format("{0} {1} {2}", rest, constant < 0 ? "-" : "+", std::abs(constant)),
          Precedence::Addition};
}

Formula FormulaPrinter::shifted(int index, Value offset) {
  const Term& term = terms_[index];
  const bool isMax = term.operation == Operation::Max;
  if ((!isMax && term.operation != Operation::Min) || term.temporary >= 0 || facts_[index].hasLoop)
    return asNumber(plus(sumOf(index), offset));
  const Formula left = shifted(term.left, offset);
  return {format("{0}({1}, {2})", isMax ? dialect_.max : dialect_.min, left.text,
                 shifted(term.right, offset).text)};
}

Formula FormulaPrinter::asHeld(int index) {
  const Sum sum = spelledOutSum(index);
  Formula held = plus(sum, Value{sum.rest.places} * style_.firstIndex);
  held.places = sum.rest.places;
  return held;
}

std::array<Formula, 2> FormulaPrinter::sidesOf(const Term& comparison) {
  const Sum left = sumOf(comparison.left);
  const Sum right = sumOf(comparison.right);
  // "i > 1", and not "i - 1 > 0".
  const Sum& bare = left.rest.places > 0 ? left : right;
  const Value offset = bare.rest.places > 0 && style_.firstIndex != 0 ? -bare.constant : 0;
  return {plus(left, offset), plus(right, offset)};
}

std::array<Formula, 2> FormulaPrinter::boundsOf(const Term& range) {
  // The index of range(1, j - i) is a length, which is the same however places are counted.
  const bool isPlace = isNumber(range.left, 0) || sumOf(range.left).rest.places > 0 ||
                       terms_[range.right].operation == Operation::Count ||
                       sumOf(range.right).rest.places > 0;
  const Value offset = isPlace ? style_.firstIndex : 0;
  Formula first = shifted(range.left, offset);
  first.places = isPlace ? 1 : 0;
  return {first, shifted(range.right, offset - 1)};
}

}  // namespace coinline
