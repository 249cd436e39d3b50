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

/// Whether they find the same cell wrong first, and differ only in lead or total.
bool differInMeasure(const Hypothesis& one, const Hypothesis& other) {
  return one.meaning.layout == other.meaning.layout && one.meaning.owner == other.meaning.owner &&
         firstWrongIn(one.corrections) == firstWrongIn(other.corrections);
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
  bool isLast = false;
  const RecordedStep* latest = nullptr;  // Of the store's steps.
  for (const RecordedStep& step : recording.steps) {
    if (step.name == store.name) latest = &step;
    // A memo's function ends by returning what it has written.
    if (step.kind == RecordedStep::Kind::Return || !step.reads.empty())
      isLast = latest == &step || (latest != nullptr && step.kind == RecordedStep::Kind::Return &&
                                   latest->value == step.value);
  }
  return isLast;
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
    const Hypothesis* chosen = best;
    for (const Hypothesis& each : all) {
      const bool isClose = each.evidence.score() >= score - std::abs(score) / 8;
      const bool isLessLikely = isAskedFor(best->meaning) && !isAskedFor(each.meaning);
      if (best->evidence.wrong == 0 || !isClose || isLessLikely || agreeOnMark(each, *best))
        continue;
      if (!differInMeasure(each, *best)) return std::nullopt;
      const bool isLikelier = isAskedFor(each.meaning) || each.meaning.measure == Measure::Gap;
      if (isLikelier && !isAskedFor(chosen->meaning)) chosen = &each;
    }
    return *chosen;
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
    // Where base cases are 0, pairs are the first cells to show whose values these are.
    bool hasRightPairs = false;
    // A long row of like items fits many meanings, and would outvote the rows chosen to tell them
    // apart.
    constexpr int longestWeighed = 12;
    const bool isLong = samples.front().right->count() > longestWeighed;
    const std::size_t firstWeighed = isLong && program_.mayBeWrong && samples.size() > 2 ? 1 : 0;
    for (const Meaning& meaning : meaningsFor(problem_, layout)) {
      Evidence evidence;
      for (std::size_t index = firstWeighed; index < samples.size(); ++index)
        addEvidence(evidence, samples[index], placed[index], meaning);
      const bool isRightInOutline =
          hasRightOutline(evidence, store) && fitsAnswers(meaning, samples);
      if (!isConvincing(evidence, isRightInOutline) || (hasRightPairs && evidence.wrongPairs > 0))
        continue;
      hasRightPairs |= isRightInOutline && evidence.wrongPairs == 0 && evidence.explained > 0;
      all.push_back({meaning, evidence, correctionsOf(samples.front(), placed.front(), meaning)});
    }
  }

  /// Whether a game's values would be the very number that the program is asked for.
  bool isAskedFor(const Meaning& meaning) const {
    return meaning.owner == Meaning::Owner::PlayerToMove &&
           program_.answers ==
               (meaning.measure == Measure::Gap ? AnswerKind::Lead : AnswerKind::Total);
  }

  /// Whether a game's last values, taken so, give the answers that the program gave. That tells a
  /// lead from a total.
  bool fitsAnswers(const Meaning& meaning, const std::vector<Sample>& samples) const {
    if (!isGame(problem_) || !program_.answers) return true;
    const AnswerKind kind = *program_.answers;
    for (std::size_t index = 0; index < samples.size(); ++index) {
      const Sample& sample = samples[index];
      const RecordedInput& input = *inputs_[index];
      if (!input.answer || sample.entries.empty() || input.recording.isCut) continue;
      const StoreEntry& last = sample.entries.back();
      const Value lead = sample.right->toLead(meaning, {0, sample.right->count() - 1}, last.key,
                                              last.value.value_or(0));
      // A wrong program may have been held to the other rule for ties.
      const bool isTie = lead == 0 && asksWhoWins(kind);
      if (!isTie && TestCase{input.row, lead}.numberFor(kind) != input.answer) return false;
    }
    return true;
  }

  /// A wrong recurrence leaves few values right. But a table has little else to mean, if it starts
  /// from the right base cases and leads up to the whole row.
  bool hasRightOutline(const Evidence& evidence, const Store& store) const {
    const Recording& recording = inputs_.back()->recording;
    const bool needsNoBase = tables_.back()->valueOf({}, {0, 0}, {}) == 0;
    return isComputedLast(store, recording) && evidence.endsAtWhole >= 2 &&
           evidence.endsElsewhere == 0 && evidence.zerosOutside == 0 &&
           (evidence.rightBases > 0 || needsNoBase);
  }

  bool isConvincing(const Evidence& evidence, bool isRightInOutline) const {
    const int explained = evidence.explained;
    if (evidence.wrong == 0) return explained > evidence.unexplained;
    if (!program_.mayBeWrong) return false;
    // If it always ends right, its other values may be bounds, or never needed.
    if (evidence.rightWholes >= 3 && evidence.wrongWholes == 0) return false;
    // With a wrong base case, only the recurrence can vouch for the meaning.
    if (evidence.wrongBases > 0) return explained >= 3 && explained >= 9 * evidence.unexplained;
    return isRightInOutline || (explained >= 2 && explained > evidence.unexplained);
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
