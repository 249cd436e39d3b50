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
  /// In pseudocode, how many places in the row it adds up: 1 for `i + 2`, and 0 for `j - i`. The
  /// variable for a place counts from the style's first index, though its term counts from 0.
  int places = 0;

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
  /// What a variable for the term holds in pseudocode.
  Formula asHeld(int index);
  /// The first and last values of a loop's index in pseudocode.
  std::array<Formula, 2> boundsOf(const Term& range);
  /// The cell being worked out, as "dp[i][j]".
  std::string ownCell() const;
  bool isNumber(int index, Value value) const;

  const std::vector<Term>& terms() const { return terms_; }
  const TermFacts& facts(int index) const { return facts_[index]; }
  const Dialect& dialect() const { return dialect_; }
  bool isPseudocode() const { return style_.language == Language::Pseudo; }

 private:
  /// A value as what varies, which may have no text, plus a constant.
  struct Sum {
    Formula rest;
    Value constant = 0;
  };

  // For pseudocode, in shifted_formulas.cpp.
  Sum sumOf(int index);
  Sum spelledOutSum(int index);
  Formula plus(const Sum& sum, Value offset) const;
  Formula shifted(int index, Value offset);
  std::array<Formula, 2> sidesOf(const Term& comparison);

  /// A term that says where in the row or the table to look.
  Formula place(int index);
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
  CodeStyle style_;
  const Dialect& dialect_;
  CodeNeeds& needs_;
  int branchDepth_ = 0;
};

}  // namespace coinline
