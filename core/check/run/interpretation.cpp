#include "check/run/interpretation.h"

namespace coinline {
namespace {

/// A meaning for which there is enough evidence.
struct Hypothesis {
  Meaning meaning;
  Evidence evidence;
  Corrections corrections;
};

bool agreeOnMark(const Hypothesis& one, const Hypothesis& other) {
  const std::size_t index = firstWrongIn(one.corrections);
  return index == firstWrongIn(other.corrections) &&
         (index == one.corrections.size() || one.corrections[index] == other.corrections[index]);
}

/// Tables come first, then arrays that are written over, then recursion. An array that is written
/// once may well be prefix sums.
int rankOf(const Store& store, const StoreEntries& entries) {
  if (entries.empty()) return 0;
  if (store.isFunction) return 2;
  if (store.keySize == 2 || store.keySize == 3) return 4;
  const auto rewrites = [](const StoreEntry& entry) { return entry.previous >= 0; };
  return store.keySize == 1 && std::ranges::any_of(entries, rewrites) ? 3 : 1;
}

/// Sums and other side tables are done before the table that holds the answer is.
bool isComputedLast(const Store& store, const Recording& recording) {
  std::string_view last;
  for (const RecordedStep& step : recording.steps) {
    if (step.kind == RecordedStep::Kind::Return ||
        std::ranges::count(step.reads, step.name, &RecordedRead::name) > 0)
      last = step.name;
  }
  return last == store.name;
}

class Interpreter {
 public:
  Interpreter(const Problem& problem, const RecordedProgram& program)
      : problem_(problem), program_(program), recurrence_(recurrenceOfProblem(problem)) {
    if (!addInput(program.shown)) return;
    for (const RecordedInput& other : program.others) {
      if (other.row != program.shown.row) addInput(other);
    }
  }

  /// Nothing unless one meaning stands out.
  std::optional<Hypothesis> bestFor(const Store& store) const {
    std::vector<Sample> samples;
    samples.reserve(inputs_.size());
    for (std::size_t index = 0; index < inputs_.size(); ++index) {
      const Recording& recording = inputs_[index]->recording;
      samples.push_back({&recording, tables_[index].get(), entriesOf(store, recording)});
    }
    if (samples.empty() || samples.front().entries.empty()) return std::nullopt;
    std::vector<Hypothesis> all;
    for (const KeyLayout& layout : layoutsFor(problem_.table, static_cast<int>(store.keySize)))
      addHypotheses(all, store, samples, layout);
    const Hypothesis* best = nullptr;
    for (const Hypothesis& each : all) {
      if (best == nullptr || each.evidence.score() > best->evidence.score()) best = &each;
    }
    if (best == nullptr) return std::nullopt;
    const int score = best->evidence.score();
    for (const Hypothesis& each : all) {
      const bool isClose = each.evidence.score() >= score - std::abs(score) / 8;
      const bool isLessLikely = isAskedFor(best->meaning) && !isAskedFor(each.meaning);
      if (best->evidence.wrong > 0 && isClose && !isLessLikely && !agreeOnMark(each, *best))
        return std::nullopt;
    }
    return *best;
  }

 private:
  bool addInput(const RecordedInput& input) {
    const int count = itemCount(problem_.input.kind, input.row);
    if (count < 1 || std::cmp_greater(count, problem_.defaultMethod->mostItemsToStep) ||
        problem_.unreadable != nullptr || !staysExact(input.row))
      return false;
    auto table = std::make_unique<RightTable>(recurrence_, input.row);
    if (!table->isComplete()) return false;
    inputs_.push_back(&input);
    tables_.push_back(std::move(table));
    return true;
  }

  void addHypotheses(std::vector<Hypothesis>& all, const Store& store,
                     const std::vector<Sample>& samples, const KeyLayout& layout) const {
    std::vector<PlacedEntries> placed;
    for (const Sample& sample : samples) {
      placed.emplace_back(sample.entries, layout, problem_.table, sample.right->count());
      if (!fitsKeys(sample, placed.back(), layout)) return;
    }
    for (const Meaning& meaning : meaningsFor(problem_, layout)) {
      Evidence evidence;
      for (std::size_t index = 0; index < samples.size(); ++index)
        addEvidence(evidence, samples[index], placed[index], meaning);
      if (isConvincing(evidence, store))
        all.push_back({meaning, evidence, correctionsOf(samples.front(), placed.front(), meaning)});
    }
  }

  /// Whether a game's values would be the very number that the program is asked for.
  bool isAskedFor(const Meaning& meaning) const {
    return meaning.owner == Meaning::Owner::PlayerToMove &&
           program_.answers ==
               (meaning.measure == Measure::Gap ? AnswerKind::Lead : AnswerKind::Total);
  }

  /// A wrong recurrence leaves few values right. But outside games a table has one thing to mean,
  /// if it starts from the right base cases and leads up to the whole row.
  bool hasRightOutline(const Evidence& evidence, const Store& store) const {
    const Recording& recording = inputs_.back()->recording;
    const bool needsNoBase = tables_.front()->valueOf({}, {0, 0}, {}) == 0;
    return !isGame(problem_) && isComputedLast(store, recording) && evidence.endsAtWhole >= 2 &&
           evidence.endsElsewhere == 0 && evidence.zerosOutside == 0 &&
           (evidence.rightBases > 0 || needsNoBase);
  }

  bool isConvincing(const Evidence& evidence, const Store& store) const {
    const int explained = evidence.explained;
    if (evidence.wrong == 0) return explained > evidence.unexplained;
    if (!program_.mayBeWrong) return false;
    // If it always ends right, its other values may be bounds, or never needed.
    if (evidence.rightWholes >= 3 && evidence.wrongWholes == 0) return false;
    // With a wrong base case, only the recurrence can vouch for the meaning.
    if (evidence.wrongBases > 0) return explained >= 3 && explained >= 9 * evidence.unexplained;
    if (explained >= 2 && explained > evidence.unexplained) return true;
    return hasRightOutline(evidence, store);
  }

  const Problem& problem_;
  const RecordedProgram& program_;
  Recurrence recurrence_;
  // The row that is shown comes first.
  std::vector<const RecordedInput*> inputs_;
  std::vector<std::unique_ptr<RightTable>> tables_;
};

/// The step of the first wrong value, or null.
const RecordedStep* markOf(const InterpretedStore& interpretation) {
  const std::size_t index = firstWrongIn(interpretation.corrections);
  return index < interpretation.corrections.size() ? interpretation.entries[index].step : nullptr;
}

/// Of two that have a meaning, as a memo and its function do, the one that goes wrong first.
bool isBetter(const InterpretedStore& one, const InterpretedStore& other) {
  if (one.meaning.has_value() != other.meaning.has_value()) return one.meaning.has_value();
  const RecordedStep* mark = markOf(one);
  const RecordedStep* otherMark = markOf(other);
  if (mark != otherMark) return otherMark == nullptr || (mark != nullptr && mark < otherMark);
  const int rank = rankOf(one.store, one.entries);
  // What is written later is more likely to hold the answer.
  return rank > 0 && rank >= rankOf(other.store, other.entries);
}

}  // namespace

Recurrence recurrenceOfProblem(const Problem& problem) {
  if (problem.reference != nullptr) return problem.recurrence();
  const auto base = parseExpression(problem.baseText, Clause::Base, problem.signature());
  const auto step =
      parseExpression(problem.recurrenceText, Clause::Recurrence, problem.signature());
  return {*std::get_if<Expression>(&base), *std::get_if<Expression>(&step)};
}

InterpretedStore interpret(const Problem& problem, const RecordedProgram& program) {
  std::vector<Store> stores;
  addStores(stores, program.shown.recording);
  for (const RecordedInput& other : program.others) addStores(stores, other.recording);
  const Interpreter interpreter(problem, program);
  InterpretedStore best;
  for (const Store& store : stores) {
    // Keys of many lengths are slices of the row, and the calls show those better.
    if (!store.isFunction && std::ranges::count(stores, store.name, &Store::name) > 2) continue;
    InterpretedStore each{store, entriesOf(store, program.shown.recording)};
    if (auto hypothesis = interpreter.bestFor(store)) {
      each.meaning = hypothesis->meaning;
      each.corrections = std::move(hypothesis->corrections);
    }
    if (best.store.name.empty() || isBetter(each, best)) best = std::move(each);
  }
  return best;
}

}  // namespace coinline
