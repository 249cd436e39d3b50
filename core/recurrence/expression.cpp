// Reads a text in three passes: its syntax, the roles of its names, and then its terms.
#include "recurrence/expression.h"

#include "base/characters.h"
#include "recurrence/names.h"
#include "recurrence/recounting.h"
#include "recurrence/statement_reader.h"

namespace coinline {
namespace {

ExpressionDiagnostic diagnosticIn(std::string_view text, const Flaw& flaw, Clause clause,
                                  TableShape table) {
  const std::size_t start = flaw.source.start;
  const std::size_t end = flaw.source.end;
  ExpressionDiagnostic diagnostic{flaw.error, clause, start, end - start, 1};
  diagnostic.token = excerpt(text.substr(start, end - start));
  diagnostic.wanted = flaw.wanted;
  diagnostic.table = table;
  const bool hasLines = text.find_first_of("\r\n") < text.find_last_not_of("\r\n ") + 1;
  diagnostic.line = hasLines ? 1 : 0;
  for (std::size_t place = 0; place < start; place += firstCharacter(text.substr(place)).bytes) {
    const bool endsLine =
        text[place] == '\n' || (text[place] == '\r' && !text.substr(place).starts_with("\r\n"));
    diagnostic.column = hasLines && endsLine ? 1 : diagnostic.column + 1;
    if (hasLines && endsLine) ++diagnostic.line;
  }
  return diagnostic;
}

std::variant<TermTree, Flaw> termsIn(std::string_view text, Clause clause, Signature signature,
                                     const Notation& notation) {
  if (const auto excess = startOfExcess(text))
    return Flaw{ExpressionError::TooLong, {*excess, text.size()}};
  auto syntax = syntaxOf(text);
  auto* block = std::get_if<Syntax>(&syntax);
  if (block == nullptr) return *std::get_if<Flaw>(&syntax);
  settleNotation(*block, notation, signature.table);
  settleNames(*block, signature.table);
  Roles roles = rolesIn(*block, clause, signature.table);
  roles.firstIndex = notation.firstIndex;
  auto terms = termsOf(*block, roles, clause, signature);
  if (const auto* tree = std::get_if<TermTree>(&terms); tree != nullptr && notation.firstIndex != 0)
    terms = recounted(*tree, signature.input, -notation.firstIndex);
  if (auto* tree = std::get_if<TermTree>(&terms)) tree->isRecursive = roles.isRecursive;
  return terms;
}

}  // namespace

Expression Expression::recounted(int firstIndex) const {
  Expression counted = *this;
  if (firstIndex == 0) return counted;
  auto terms = coinline::recounted({terms_, temporaries_}, signature_.input, firstIndex);
  // Only a formula at the very limit of terms can outgrow it.
  if (auto* tree = std::get_if<TermTree>(&terms)) {
    counted.terms_ = std::move(tree->terms);
    counted.temporaries_ = std::move(tree->temporaries);
    counted.firstIndex_ = firstIndex;
  }
  return counted;
}

ExpressionDiagnostic Expression::diagnosticFor(ExpressionError error, const Term& term) const {
  ExpressionDiagnostic diagnostic =
      diagnosticIn(text_, {error, term.source}, clause_, signature_.table);
  diagnostic.input = signature_.input;
  return diagnostic;
}

std::variant<Expression, ExpressionDiagnostic> parseExpression(std::string_view text, Clause clause,
                                                               Signature signature,
                                                               const Notation& notation) {
  auto read = termsIn(text, clause, signature, notation);
  auto* tree = std::get_if<TermTree>(&read);
  if (tree == nullptr)
    return diagnosticIn(text, *std::get_if<Flaw>(&read), clause, signature.table);
  Expression expression;
  expression.text_ = text;
  expression.clause_ = clause;
  expression.signature_ = signature;
  expression.terms_ = std::move(tree->terms);
  expression.temporaries_ = std::move(tree->temporaries);
  expression.isRecursive_ = tree->isRecursive;
  return expression;
}

}  // namespace coinline
