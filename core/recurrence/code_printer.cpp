#include "recurrence/code_printer.h"

#include <algorithm>

#include "base/format.h"
#include "recurrence/code_writer.h"
#include "recurrence/evaluator.h"
#include "recurrence/formula_printer.h"

namespace coinline {
namespace {

bool isLogic(const Term& term) {
  return term.operation == Operation::And || term.operation == Operation::Or;
}

/// Writes what no formula can hold: loops, the branches around them, and temporaries. Each comes
/// just before the statement that uses it, so nothing is worked out that `fill` would pass over.
class StatementPrinter final : FormulaPrinter {
 public:
  StatementPrinter(const Expression& expression, Clause clause, CodeStyle style, CodeNeeds& needs)
      : FormulaPrinter(expression, clause, style, needs),
        temporaries_(expression.temporaries()),
        writer_(dialect(), style.columns) {
    const int whole = static_cast<int>(terms().size()) - 1;
    needs.limits |= facts(whole).hasLoop;
    assign(style.stores ? ownCell() : "", whole);
  }

  const std::vector<std::string>& lines() const { return writer_.lines(); }

 private:
  /// A term that is in scope. A loop stands for its index.
  struct Variable {
    int term;
    Formula formula;
    bool isIndex = false;
  };

  std::string_view typeOf(int index) const {
    return facts(index).isLong() ? dialect().longType : dialect().intType;
  }

  /// The type of a variable that never changes.
  std::string_view constant(std::string_view type) const {
    return dialect().hasTypes ? type : "const";
  }

  std::string nameFor(const Term& term, std::string_view otherwise) const {
    return term.temporary < 0 ? std::string(otherwise)
                              : variableNameFor(temporaries_[term.temporary]);
  }

  /// Whether it is a loop, or a max or min with a loop of its own kind among its arguments.
  bool gathers(int index, bool wantsMax) const {
    const Term& term = terms()[index];
    if (!isMaxOrMin(term) || isMax(term) != wantsMax || !facts(index).hasLoop) return false;
    return isLoop(term) || gathers(term.left, wantsMax) || gathers(term.right, wantsMax);
  }
  bool gathers(int index) const { return gathers(index, isMax(terms()[index])); }

  const Formula* inScope(int index) const {
    const Term& term = terms()[index];
    const bool isIndex = term.operation == Operation::LoopIndex;
    const Formula* innermost = nullptr;
    for (const Variable& variable : scope_) {
      if (variable.isIndex != isIndex) continue;
      const Term& held = terms()[variable.term];
      if (isIndex ? held.number == term.number
                  : held.temporary == term.temporary && areAlike(terms(), variable.term, index))
        innermost = &variable.formula;
    }
    return innermost;
  }

  std::optional<Formula> variableFor(int index, bool isCertain) override {
    if (const Formula* known = inScope(index)) return *known;
    const Term& term = terms()[index];
    const bool skipsLoop = term.operation == Operation::Conditional
                               ? facts(term.left).hasLoop || facts(term.right).hasLoop
                               : isLogic(term) && facts(term.right).hasLoop;
    Formula variable;
    if (gathers(index)) {
      variable = {gather(index, "")};
    } else if (skipsLoop && isLogic(term)) {
      variable = shortCircuit(term);
    } else if (skipsLoop) {
      variable = {writer_.declare(typeOf(index), nameFor(term, "value"))};
      branch(variable.text, term);
    } else if (term.temporary >= 0 && isCertain) {
      variable = declareTemporary(index);
    } else {
      return std::nullopt;
    }
    scope_.push_back({index, variable});
    return variable;
  }

  Formula declareTemporary(int index) {
    Formula value = spelledOut(index);
    const bool isTruth = value.type == Formula::Type::Truth;
    if (!isTruth) value = asNumber(value);
    return {writer_.declare(constant(isTruth ? dialect().truthType : typeOf(index)),
                            nameFor(terms()[index], ""), value.text),
            Precedence::Whole, value.type};
  }

  Formula shortCircuit(const Term& term) {
    const std::string name =
        writer_.declare(dialect().truthType, nameFor(term, "holds"), truth(term.left).text);
    writer_.openIf(term.operation == Operation::And ? name : format(dialect().negation, name));
    inBlock([&] { store(name, truth(term.right).text); });
    writer_.close();
    return {name, Precedence::Whole, Formula::Type::Truth};
  }

  void inBlock(const auto& write) {
    const std::size_t outer = scope_.size();
    write();
    while (scope_.size() > outer) scope_.pop_back();
  }

  /// Here and below, a value with no target is returned.
  void store(std::string_view target, std::string_view value) {
    writer_.statement(target.empty() ? "return " : format("{0} = ", target), value);
  }

  void assign(std::string_view target, int index) {
    const Term& term = terms()[index];
    const bool isNew = inScope(index) == nullptr;
    if (isNew && term.operation == Operation::Conditional) {
      branch(target, term);
    } else if (isNew && gathers(index) && !target.empty()) {
      gather(index, std::string(target));
    } else {
      store(target, number(index).text);
    }
  }

  void branch(std::string_view target, const Term& conditional) {
    writer_.openIf(truth(conditional.condition).text);
    for (const Term* term = &conditional;; term = &terms()[term->right]) {
      inBlock([&] { assign(target, term->left); });
      const Term& next = terms()[term->right];
      // No statement can stand between an `else` and its `if`.
      if (next.operation != Operation::Conditional || facts(next.condition).hasLoop ||
          facts(next.condition).hasTemporary) {
        writer_.openElse();
        inBlock([&] { assign(target, term->right); });
        break;
      }
      writer_.openElse(truth(next.condition).text);
    }
    writer_.close();
  }

  /// Leaves the best of the candidates in `target`, or in a new variable. Returns its name.
  std::string gather(int index, std::string target) {
    const Term& term = terms()[index];
    const bool wantsMax = isMax(term);
    int first = index;
    while (gathers(first, wantsMax) && !isLoop(terms()[first])) first = terms()[first].left;
    const bool startsWithLoop = gathers(first, wantsMax);
    if (isLoop(term)) hoistFrom(index, term.number);
    const std::string_view worst = wantsMax ? dialect().lowest : dialect().highest;
    const std::string start = startsWithLoop ? std::string(worst) : number(first).text;
    if (target.empty()) {
      target =
          writer_.declare(dialect().longType, nameFor(term, wantsMax ? "most" : "least"), start);
    } else {
      store(target, start);
    }
    improve(target, index, wantsMax, startsWithLoop ? -1 : first);
    return target;
  }

  /// Tries each candidate of a term, but the one that the target started from.
  void improve(const std::string& target, int index, bool wantsMax, int tried) {
    const Term& term = terms()[index];
    if (index == tried) return;
    if (!gathers(index, wantsMax)) {
      std::string candidate = number(index).text;
      // A variable shortens the line, and gives std::max two values of one type.
      if (candidate.find(' ') != std::string::npos || !facts(index).isLong())
        candidate =
            writer_.declare(constant(dialect().longType), wantsMax ? "gain" : "cost", candidate);
      store(target,
            format("{0}({1}, {2})", wantsMax ? dialect().max : dialect().min, target, candidate));
    } else if (isLoop(term)) {
      inBlock([&] { loop(target, index); });
    } else {
      improve(target, term.left, wantsMax, tried);
      improve(target, term.right, wantsMax, tried);
    }
  }

  void loop(const std::string& target, int index) {
    const Term& term = terms()[index];
    const Term& range = terms()[term.left];
    const Term& end = terms()[range.right];
    const bool includesLast =
        dialect().hasBraces && end.operation == Operation::Add && isNumber(end.right, 1);
    const Formula first = number(range.left);
    const Formula last =
        isPseudocode() || includesLast ? predecessor(range.right) : number(range.right);
    const auto depth = std::ranges::count(scope_, true, &Variable::isIndex);
    const std::string name = depth < 3 ? std::string(1, "klm"[depth]) : format("_k{0}", depth);
    writer_.openFor(typeOf(term.left), name, first.text, last.asOperand(Precedence::Addition),
                    includesLast);
    scope_.push_back({index, {name}, true});
    if (term.condition >= 0) writer_.openIf(truth(term.condition).text);
    improve(target, term.right, isMax(term), -1);
    if (term.condition >= 0) writer_.close();
    writer_.close();
  }

  /// Declares, ahead of a loop that has a round, the temporaries that every round needs alike.
  void hoistFrom(int index, Value depth) {
    const Term& term = terms()[index];
    if (!facts(index).hasTemporary || term.operation <= Operation::LoopIndex) return;
    if (isLoop(term) && term.number == depth) {
      hoistFrom(term.right, depth);
    } else if (term.temporary >= 0 && !facts(index).hasLoop &&
               facts(index).loopsUsed >> std::min<Value>(depth, 63) == 0) {
      variableFor(index, true);
    } else if (term.operation == Operation::Conditional) {
      hoistFrom(term.condition, depth);
    } else if (!facts(index).hasLoop) {
      hoistFrom(term.left, depth);
      if (!isLogic(term) && term.right != term.left) hoistFrom(term.right, depth);
    }
  }

  const std::vector<std::string>& temporaries_;
  CodeWriter writer_;
  std::vector<Variable> scope_;
};

}  // namespace

std::vector<std::string> printCode(const Expression& expression, Clause clause, CodeStyle style,
                                   CodeNeeds& needs) {
  return StatementPrinter(expression.recounted(style.firstIndex), clause, style, needs).lines();
}

}  // namespace coinline
