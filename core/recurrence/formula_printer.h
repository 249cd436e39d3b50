// Writes a term as one expression in a programming language. The judges pass items as 32-bit ints,
// so it widens just the terms that might wrap.
#pragma once

#include <optional>

#include "recurrence/code_dialect.h"
#include "recurrence/code_printer.h"
#include "recurrence/term_facts.h"

namespace coinline {

/// A Fragment that knows its type, since most languages keep the three apart.
struct Formula {
  enum class Type : std::uint8_t { Number, Truth, Character };

  std::string text;
  Precedence precedence = Precedence::Whole;
  Type type = Type::Number;

  std::string asOperand(Precedence needed) const;
};

class FormulaPrinter {
 public:
  FormulaPrinter(const Expression& expression, Clause clause, CodeStyle style, CodeNeeds& needs);
  virtual ~FormulaPrinter() = default;

 protected:
  /// The variable that holds a term, where there is or has to be one. Unless `isCertain`, the term
  /// lies in a branch of a formula, and must not be worked out ahead of it.
  virtual std::optional<Formula> variableFor(int index, bool isCertain) = 0;

  Formula number(int index);
  Formula truth(int index);
  /// Without asking for a variable for the term itself.
  Formula spelledOut(int index);
  Formula asNumber(const Formula& formula) const;
  /// The same as a 64-bit value.
  Formula widened(int index);
  /// The term less 1, which is the last round of a loop that stops before it.
  Formula predecessor(int index);
  /// The cell being worked out, as "dp[i][j]".
  std::string ownCell() const;
  bool isNumber(int index, Value value) const;

  const std::vector<Term>& terms() const { return terms_; }
  const TermFacts& facts(int index) const { return facts_[index]; }
  const Dialect& dialect() const { return dialect_; }
  bool isPseudocode() const { return style_.language == Language::Pseudo; }

 private:
  Formula formula(int index);
  Formula inBranch(Formula (FormulaPrinter::*print)(int), int index);
  Formula arithmetic(int index);
  Formula comparison(const Term& term);
  Formula logic(const Term& term);
  Formula conditional(const Term& term);
  Formula choice(int index);
  Formula end(bool isFirst) const;
  Formula element(const Term& term);
  Formula cell(const Term& term);
  Formula sum(const Term& term);
  std::string endOf(const Term& interval, bool isFirst);
  std::string successor(int index);
  bool hasAtLeast(const Term& interval, Value length) const;

  const std::vector<Term>& terms_;
  std::vector<TermFacts> facts_;
  Signature signature_;
  bool isBase_;
  bool countsFromOne_;
  CodeStyle style_;
  const Dialect& dialect_;
  CodeNeeds& needs_;
  int branchDepth_ = 0;
};

}  // namespace coinline
