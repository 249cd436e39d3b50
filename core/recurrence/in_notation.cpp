#include "recurrence/in_notation.h"

#include "base/format.h"
#include "recurrence/printer.h"

namespace coinline {
namespace {

/// The printer calls inner loops m, p and q, and those past them k4, k5 and so on.
bool takesLoopName(const Notation& notation) {
  const auto isLoopName = [](const std::string& name) {
    return name == "m" || name == "p" || name == "q";
  };
  return isLoopName(notation.table) || isLoopName(notation.first) || isLoopName(notation.last);
}

/// `wanted` if it reads in the notation as the expression does.
std::string textFor(const Expression& expression, Clause clause, const Notation& notation,
                    std::string_view wanted) {
  std::string printed = toString(expression, notation);
  const auto parsed = parseExpression(wanted, clause, expression.signature(), notation);
  const auto* read = std::get_if<Expression>(&parsed);
  return read != nullptr && toString(*read, notation) == printed ? std::string(wanted) : printed;
}

}  // namespace

std::string toString(const Expression& expression, const Notation& notation) {
  const Expression counted = expression.recounted(notation.firstIndex);
  const TableShape shape = expression.signature().table;
  std::vector<Fragment> fragments;
  for (Term term : counted.terms()) {
    const bool namesLoop =
        term.operation == Operation::LoopIndex || term.operation >= Operation::MaxOver;
    if (namesLoop && term.number > 0 && takesLoopName(notation)) term.number += 3;
    Fragment fragment = fragmentOf(term, fragments, shape);
    if (term.operation == Operation::First) fragment.text = notation.first;
    if (term.operation == Operation::Last) fragment.text = notation.last;
    if (term.operation == Operation::Cell)
      fragment.text =
          cellNameIn(notation, shape, fragments[term.left].text, fragments[term.right].text);
    fragments.push_back(std::move(fragment));
  }
  return fragments.back().text;
}

std::string ourTextIn(const Notation& notation, std::string_view text, Clause clause,
                      Signature signature) {
  if (notation == usualNotation()) return std::string(text);
  const auto parsed = parseExpression(text, clause, signature);
  const auto* expression = std::get_if<Expression>(&parsed);
  if (expression == nullptr) return std::string(text);
  return textFor(*expression, clause, notation, notation.rewrite(text));
}

std::string converted(std::string_view text, Clause clause, Signature signature,
                      const Notation& from, const Notation& to) {
  if (from == to) return std::string(text);
  const auto parsed = parseExpression(text, clause, signature, from);
  const auto* expression = std::get_if<Expression>(&parsed);
  return expression == nullptr ? std::string(text) : textFor(*expression, clause, to, text);
}

}  // namespace coinline
