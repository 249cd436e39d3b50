// A cell's formula with its numbers in it. Tested on each kind of term, and by a fuzzer that reads
// the working back.

#include "base/format.h"
#include "recurrence/evaluation.h"
#include "recurrence/printer.h"

namespace coinline {
namespace {

/// How far a formula is worked out.
enum class Stage : std::uint8_t { Indices, Values, Candidates };

constexpr std::size_t mostCandidatesShown = 4;

class WorkingWriter {
 public:
  WorkingWriter(const Expression& expression, const Evaluation& evaluation)
      : evaluation_(evaluation),
        signature_(expression.signature()),
        numbers_(expression.terms().size()),
        fragments_(expression.terms().size()) {}

  std::string textOf(int visit, Stage stage) {
    for (int at = evaluation_.visits()[visit].start; at <= visit; ++at) {
      fragments_[termOf(at)] = write(at, stage);
      if (stage == Stage::Indices) numbers_[termOf(at)] = fragmentOf(valueOf(at));
    }
    return fragments_[termOf(visit)].text;
  }

  Arithmetic arithmeticOf(int visit) {
    return {textOf(visit, Stage::Indices), textOf(visit, Stage::Values)};
  }

 private:
  int termOf(int visit) const { return evaluation_.visits()[visit].term; }
  Value valueOf(int visit) const { return evaluation_.visits()[visit].value; }

  Fragment write(int visit, Stage stage) const {
    const Term& term = evaluation_.termAt(visit);
    if (isMaxOrMin(term)) return writeChoice(visit, stage);
    if (isRead(term) && stage == Stage::Indices)
      return fragmentOf(term, numbers_, signature_.table, currentNotation());
    switch (term.operation) {
      case Operation::Element:
        if (signature_.input == InputKind::Text) return fragmentOfCharacter(valueOf(visit));
        [[fallthrough]];
      case Operation::First:
      case Operation::Last:
      case Operation::Count:
      case Operation::LoopIndex:
      case Operation::Cell:
      case Operation::Sum: return fragmentOf(valueOf(visit));
      case Operation::Conditional: return fragments_[termOf(visit - 1)];
      case Operation::And:
      case Operation::Or:
        if (termOf(visit - 1) == term.left) return writeTruth(visit - 1);
        [[fallthrough]];
      default: return fragmentOf(term, fragments_);
    }
  }

  /// The left side of an `and` or `or`, where that settles it.
  Fragment writeTruth(int visit) const {
    const Fragment& side = fragments_[termOf(visit)];
    if (valueOf(visit) == 0 || valueOf(visit) == 1) return side;
    return {format("{0} != 0", side.asOperand(Precedence::Addition)), Precedence::Comparison};
  }

  Fragment writeChoice(int visit, Stage stage) const {
    const bool showsCandidates = stage == Stage::Candidates && visit == evaluation_.choice();
    const auto writeArgument = [&](int argument) {
      const bool isNumber = showsCandidates || evaluation_.visits()[argument].round;
      return isNumber ? fragmentOf(valueOf(argument)) : fragments_[termOf(argument)];
    };
    const std::vector<int> arguments = evaluation_.argumentsOf(visit);
    if (arguments.size() == 1) return writeArgument(arguments.front());

    // Abridged, it keeps both ends and the winner, or the second if an end wins.
    const bool abridges = showsCandidates && arguments.size() > mostCandidatesShown;
    const std::size_t last = arguments.size() - 1;
    std::size_t middle = 0;
    while (abridges && middle < last && valueOf(arguments[middle]) != valueOf(visit)) ++middle;
    if (middle == 0 || middle == last) middle = 1;
    std::string text = isMax(evaluation_.termAt(visit)) ? "max(" : "min(";
    for (std::size_t place = 0; place < last; ++place) {
      if (!abridges || place == 0 || place == middle)
        text += writeArgument(arguments[place]).text + ", ";
      else if (place == 1 || place == middle + 1)
        text += "…, ";
    }
    return {format("{0}{1})", text, writeArgument(arguments.back()).text)};
  }

  const Evaluation& evaluation_;
  Signature signature_;
  // By term, from its latest visit.
  std::vector<Fragment> numbers_;
  std::vector<Fragment> fragments_;
};

}  // namespace

Working workingOf(const Recurrence& recurrence, Values row, const Triangle<Value>& table,
                  Interval cell, FillOrder order) {
  std::vector<Visit> visits;
  const int firstIndex = currentNotation().firstIndex;
  const Recurrence shown{recurrence.base.recounted(firstIndex),
                         recurrence.step.recounted(firstIndex)};
  if (!Evaluator(shown, row, table, order).run(cell, &visits)) return {};
  const Expression& expression = shown.expressionFor(cell);
  const Evaluation evaluation(expression, cell, std::move(visits));
  WorkingWriter writer(expression, evaluation);

  Working working{evaluation.reads(), writer.textOf(evaluation.whole(), Stage::Indices),
                  writer.textOf(evaluation.whole(), Stage::Values)};
  for (const int condition : evaluation.conditions()) {
    working.conditions.emplace_back(writer.arithmeticOf(condition),
                                    evaluation.visits()[condition].value != 0);
  }
  for (const int candidate : evaluation.candidates())
    working.candidates.push_back(writer.arithmeticOf(candidate));
  working.withCandidates = working.candidates.size() > 1
                               ? writer.textOf(evaluation.whole(), Stage::Candidates)
                               : working.withValues;
  return working;
}

}  // namespace coinline
