#include "check/run/shown_steps.h"

namespace coinline {
namespace {

using Fault = ShownRead::Fault;

constexpr Value longestSide = 200;

std::string valueTextOf(const StoreEntry& entry) {
  return entry.step->value ? std::to_string(*entry.step->value) : entry.step->valueText;
}

ShownStep stepOf(const StoreEntry& entry) {
  const RecordedStep& step = *entry.step;
  return {.kind = entry.kind,
          .text = entry.text,
          .value = entry.value,
          .valueText = valueTextOf(entry),
          .lines = {step.line, std::max(step.line, step.lastLine)},
          .isRemembered = step.isCached};
}

ShownRead readOf(const Dependency& dependency, const StoreEntries& entries) {
  if (dependency.value) return {dependency.text, std::to_string(*dependency.value)};
  return {dependency.text, dependency.writer < 0 ? "?" : valueTextOf(entries[dependency.writer])};
}

void addRead(ShownStep& step, ShownRead read) {
  if (std::ranges::count(step.reads, read.text, &ShownRead::text) == 0)
    step.reads.push_back(std::move(read));
}

class StepInterpreter {
 public:
  StepInterpreter(const Problem& problem, Values row, const InterpretedStore& interpretation,
                  const Meaning& meaning)
      : interpretation_(interpretation),
        entries_(interpretation.entries),
        meaning_(meaning),
        recurrence_(recurrenceOfProblem(problem)),
        right_(recurrence_, row),
        placed_(entries_, meaning.layout, problem.table, right_.count()),
        hasWrongValue_(firstWrongIn(interpretation.corrections) < entries_.size()) {}

  std::vector<ShownStep> steps() const {
    std::vector<ShownStep> all;
    for (int index = 0; index < std::ssize(entries_); ++index) {
      if (placed_.isInTable(placed_.cellOf(index))) all.push_back(stepAt(index));
    }
    return all;
  }

  /// Without the cells that it never needed.
  std::vector<ShownStep> printedSteps() const {
    std::vector<ShownStep> all;
    for (int length = 1; length <= right_.count(); ++length) {
      for (int index = 0; index < std::ssize(entries_); ++index) {
        const Interval cell = placed_.cellOf(index);
        if (cell.length() == length && placed_.isInTable(cell) &&
            (interpretation_.corrections[index] || isRight(index)))
          all.push_back(stepAt(index));
      }
    }
    return all;
  }

 private:
  bool isRight(int index) const {
    const StoreEntry& entry = entries_[index];
    return entry.value == right_.valueOf(meaning_, placed_.cellOf(index), entry.key);
  }

  ShownStep stepAt(int index) const {
    const StoreEntry& entry = entries_[index];
    ShownStep step = stepOf(entry);
    step.place = placed_.cellOf(index);
    step.correction = interpretation_.corrections[index];
    step.isDraft = entry.kind == StoreEntry::Kind::Write &&
                   (!placed_.isSettled(index) || (!step.correction && !isRight(index)));
    step.isRemembered |= entry.kind == StoreEntry::Kind::Return && entry.isRepeat &&
                         entry.dependencies.empty() &&
                         !entries_[entry.previous].dependencies.empty();
    step.isTakenForEmpty = entry.kind == StoreEntry::Kind::Write && entry.isRepeat &&
                           (entry.value == 0 || entry.value == -1) &&
                           std::ranges::any_of(entry.dependencies, &Dependency::isReturned);
    if (entry.step->kind == StoreEntry::Kind::Read && step.correction)
      addRead(step, {step.text, step.valueText, {}, Fault::NeverWritten});
    if (step.isDraft && (entry.isPlaceholder || !entry.value)) return step;
    for (const auto& [dependency, cell] : placed_.dependenciesOf(index)) {
      ShownRead read = readOf(*dependency, entries_);
      if (placed_.isInTable(cell)) read.place = cell;
      if (read.place && cell != step.place) {
        read.fault = faultOf(*dependency, cell, index);
      } else if (step.correction && dependency->value != 0) {
        read.fault = faultOutsideParts(*dependency, cell);
      }
      if (read.fault == Fault::SharedRow) read.writtenAs = entries_[dependency->writer].text;
      // A comparison that led to no write leaves its reads to the next cell.
      const bool isInside = step.place.i <= cell.i && cell.j <= step.place.j;
      if (isInside || !read.place || step.correction) addRead(step, std::move(read));
    }
    return step;
  }

  /// Of a read of an empty interval, or of the very cell that is being worked out.
  Fault faultOutsideParts(const Dependency& dependency, Interval cell) const {
    if (meaning_.layout.isRolling()) return Fault::None;
    if (isOfSharedRow(dependency, entries_)) return Fault::SharedRow;
    return cell.length() <= 0 ? Fault::NotEmpty : Fault::None;
  }

  /// A read that found the right value is no fault, wherever that came from.
  Fault faultOf(const Dependency& dependency, Interval cell, int reader) const {
    if (!hasWrongValue_ || dependency.isReturned ||
        dependency.value == right_.valueOf(meaning_, cell, dependency.key))
      return Fault::None;
    const bool isRolling = meaning_.layout.isRolling();
    if (dependency.writer >= 0 && (isRolling || !entries_[dependency.writer].isPlaceholder)) {
      const Interval held = placed_.cellOf(dependency.writer);
      if (held == cell) return Fault::None;
      if (!isRolling) return Fault::SharedRow;
      if (held.length() > cell.length()) return Fault::Overwritten;
    }
    for (int later = reader + 1; later < std::ssize(entries_); ++later) {
      if (placed_.cellOf(later) == cell && placed_.isSettled(later)) return Fault::NotYetWritten;
    }
    return Fault::NeverWritten;
  }

  const InterpretedStore& interpretation_;
  const StoreEntries& entries_;
  Meaning meaning_;
  Recurrence recurrence_;
  RightTable right_;
  PlacedEntries placed_;
  bool hasWrongValue_;
};

void noteOverwrites(std::vector<ShownStep>& steps) {
  for (auto step = steps.begin(); step != steps.end(); ++step) {
    const auto next = std::ranges::find(step + 1, steps.end(), step->text, &ShownStep::text);
    if (next != steps.end()) step->overwrittenAt = next - steps.begin() + 1;
  }
}

bool fitsGrid(const Store& store, const StoreEntries& entries) {
  const auto isIndex = [](Value part) { return part >= 0 && part < longestSide; };
  return !store.isFunction && (store.keySize == 1 || store.keySize == 2) &&
         std::ranges::all_of(entries, [&](const StoreEntry& entry) {
           return std::ranges::all_of(entry.key, isIndex);
         });
}

/// About twice as many rows as columns, since a call's box is wide.
void placeAsList(std::vector<ShownStep>& steps) {
  std::vector<std::string_view> texts;
  for (ShownStep& step : steps) {
    step.place.j = static_cast<int>(std::ranges::find(texts, step.text) - texts.begin());
    if (step.place.j == std::ssize(texts)) texts.push_back(step.text);
  }
  const auto columns = static_cast<int>(std::ceil(std::sqrt(0.5 * static_cast<int>(texts.size()))));
  for (ShownStep& step : steps) step.place = {step.place.j / columns, step.place.j % columns};
}

}  // namespace

std::vector<ShownStep> interpretedSteps(const Problem& problem, const RecordedProgram& program,
                                        const InterpretedStore& interpretation,
                                        const Meaning& meaning) {
  const StepInterpreter interpreter(problem, program.shown.row, interpretation, meaning);
  if (isPrinted(program.shown.recording)) return interpreter.printedSteps();
  std::vector<ShownStep> steps = interpreter.steps();
  if (meaning.layout.isRolling()) noteOverwrites(steps);
  if (!program.shown.recording.isCut) return steps;
  // The write may have come after the recording stopped.
  for (ShownStep& step : steps) {
    for (ShownRead& read : step.reads) {
      if (read.fault == Fault::NeverWritten) read.fault = Fault::NotYetWritten;
    }
  }
  return steps;
}

std::vector<ShownStep> plainSteps(const Store& store, const StoreEntries& entries) {
  std::vector<ShownStep> steps;
  const bool isGrid = fitsGrid(store, entries);
  for (const StoreEntry& entry : entries) {
    ShownStep& step = steps.emplace_back(stepOf(entry));
    if (isGrid)
      step.place = {store.keySize == 2 ? static_cast<int>(entry.key.front()) : 0,
                    static_cast<int>(entry.key.back())};
  }
  if (!isGrid) placeAsList(steps);
  for (std::size_t index = 0; index < steps.size(); ++index) {
    for (const Dependency& dependency : entries[index].dependencies) {
      ShownRead read = readOf(dependency, entries);
      if (dependency.writer >= 0) read.place = steps[dependency.writer].place;
      addRead(steps[index], std::move(read));
    }
  }
  return steps;
}

}  // namespace coinline
