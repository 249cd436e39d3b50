#include "check/run/evidence.h"

namespace coinline {
namespace {

// These bound the work of trying one meaning.
constexpr int mostCellsWeighed = 150;
constexpr int longestCellRedone = 7;

Interval wholeRowOf(const Sample& sample) { return {0, sample.right->count() - 1}; }

bool isWithin(Interval part, Interval cell) {
  return cell.i <= part.i && part.i <= part.j && part.j <= cell.j && part != cell;
}

/// A printed table does not say what was read, so it may be any shorter cell. If its rows were
/// filled from the top, those below were still 0.
bool followsInPrint(const Sample& sample, const PlacedEntries& placed, const Meaning& meaning,
                    int index, bool isFromTheTop) {
  const Interval cell = placed.cellOf(index);
  std::vector<Dependency> values;
  std::vector<PlacedDependency> dependencies;
  values.reserve(cellsShorterThan(cell.length(), cell.length()));
  for (int other = 0; other < std::ssize(sample.entries); ++other) {
    const Interval part = placed.cellOf(other);
    if (!isWithin(part, cell) || values.size() == values.capacity()) continue;
    const StoreEntry& entry = sample.entries[other];
    values.push_back({"", entry.key, isFromTheTop && part.i > cell.i ? 0 : entry.value});
    dependencies.push_back({&values.back(), part});
  }
  const StoreEntry& entry = sample.entries[index];
  return sample.right->valueFrom(meaning, cell, entry.key, dependencies) == entry.value;
}

bool follows(const Sample& sample, const PlacedEntries& placed, const Meaning& meaning, int index) {
  if (isPrinted(*sample.recording))
    return followsInPrint(sample, placed, meaning, index, false) ||
           followsInPrint(sample, placed, meaning, index, true);
  const StoreEntry& entry = sample.entries[index];
  return sample.right->valueFrom(meaning, placed.cellOf(index), entry.key,
                                 placed.dependenciesOf(index)) == entry.value;
}

/// A right table may print 0 or -1 in the cells that it never needed.
void excuseUnusedCells(Corrections& corrections, const Sample& sample,
                       const PlacedEntries& placed) {
  std::optional<Value> mark;
  bool hasRightWhole = false;
  for (int index = 0; index < std::ssize(corrections); ++index) {
    const auto& value = sample.entries[index].value;
    if (placed.cellOf(index) == wholeRowOf(sample)) hasRightWhole = value && !corrections[index];
    if (!corrections[index]) continue;
    if ((value != 0 && value != -1) || (mark && mark != value)) return;
    mark = value;
  }
  if (hasRightWhole) corrections.assign(corrections.size(), std::nullopt);
}

/// A table may be gone over several times, until its values settle.
void excuseEarlierRounds(Corrections& corrections, const StoreEntries& entries) {
  Corrections last = corrections;
  for (const StoreEntry& entry : entries) {
    if (entry.kind == StoreEntry::Kind::Write && entry.previous >= 0) last[entry.previous].reset();
  }
  if (firstWrongIn(last) == last.size()) corrections = std::move(last);
}

void addEnding(Evidence& evidence, const Sample& sample, const PlacedEntries& placed,
               const Corrections& corrections) {
  if (sample.entries.empty() || sample.recording->isCut) return;
  for (int index = 0; index < std::ssize(corrections); ++index) {
    if (placed.cellOf(index) == wholeRowOf(sample) && placed.isSettled(index))
      ++(corrections[index] ? evidence.wrongWholes : evidence.rightWholes);
  }
  const Interval last = placed.cellOf(static_cast<int>(sample.entries.size()) - 1);
  ++(last == wholeRowOf(sample) ? evidence.endsAtWhole : evidence.endsElsewhere);
}

/// A memo gets its base cases from calls, and need not hold them.
void addReturnedBases(Evidence& evidence, const Sample& sample, const PlacedEntries& placed,
                      const Meaning& meaning, int index) {
  if (sample.entries[index].kind != StoreEntry::Kind::Write) return;
  for (const auto& [dependency, cell] : placed.dependenciesOf(index)) {
    if (!dependency->isReturned || cell.length() != 1 || !placed.isInTable(cell)) continue;
    const Value right = sample.right->valueOf(meaning, cell, dependency->key);
    ++(dependency->value == right ? evidence.rightBases : evidence.wrongBases);
  }
}

/// How many printed values outside the table are not what an array begins with: 0, -1, or a value
/// that repeats. They were worked out, so a meaning that has no cell for them is in doubt. A whole
/// table may keep what it likes below its diagonal.
int straysInPrint(const Sample& sample, const PlacedEntries& placed, bool isWhole) {
  std::vector<Value> values;
  for (int index = 0; index < std::ssize(sample.entries) && std::ssize(values) < mostCellsWeighed;
       ++index) {
    const Interval cell = placed.cellOf(index);
    const Value value = sample.entries[index].value.value_or(0);
    if (!placed.isInTable(cell) && (cell.length() > 0 || !isWhole) && value != 0 && value != -1)
      values.push_back(value);
  }
  return static_cast<int>(std::ranges::count_if(
      values, [&](Value value) { return std::ranges::count(values, value) == 1; }));
}

bool ignoresOnlyConstants(const StoreEntries& entries, const KeyLayout& layout) {
  for (const StoreEntry& entry : entries) {
    for (int position = 0; position < std::ssize(entry.key); ++position) {
      if (position == layout.first || position == layout.second || position == layout.turn)
        continue;
      const Value part = entry.key[position];
      if (layout.isRolling() ? part != 0 && part != 1 : part != entries.front().key[position])
        return false;
    }
  }
  return true;
}

}  // namespace

std::size_t firstWrongIn(const Corrections& corrections) {
  std::size_t index = 0;
  while (index < corrections.size() && !corrections[index]) ++index;
  return index;
}

bool fitsKeys(const Sample& sample, const PlacedEntries& placed, const KeyLayout& layout) {
  if (isPrinted(*sample.recording))
    return !layout.isRolling() && ignoresOnlyConstants(sample.entries, layout);
  int inside = 0;
  int outside = 0;
  for (int index = 0; index < std::ssize(sample.entries); ++index) {
    const StoreEntry& entry = sample.entries[index];
    if (layout.isRolling() && entry.kind == StoreEntry::Kind::Return) return false;
    if (placed.isSettled(index) && entry.value != 0)
      ++(placed.isInTable(placed.cellOf(index)) ? inside : outside);
  }
  // A wrong bound, or a wrong value for an empty interval, leaves some outside.
  return outside <= 2 * inside + 2 && ignoresOnlyConstants(sample.entries, layout);
}

void addEvidence(Evidence& evidence, const Sample& sample, const PlacedEntries& placed,
                 const Meaning& meaning) {
  const auto corrections = correctionsOf(sample, placed, meaning);
  const bool isPrint = isPrinted(*sample.recording);
  int weighed = 0;
  for (int index = 0; index < std::ssize(corrections); ++index) {
    const StoreEntry& entry = sample.entries[index];
    const Interval cell = placed.cellOf(index);
    const bool isWrong = corrections[index].has_value();
    evidence.wrong += static_cast<int>(isWrong);
    evidence.wrongPairs += static_cast<int>(isWrong && cell.length() == 2);
    if (!placed.isSettled(index) || (entry.isRepeat && !meaning.layout.isRolling())) continue;
    addReturnedBases(evidence, sample, placed, meaning, index);
    if (!placed.isInTable(cell)) {
      int& outside = entry.value == 0 ? evidence.zerosOutside : evidence.unexplained;
      outside += static_cast<int>(!isPrint && cell.length() > 0);
    } else if (cell.length() == 1) {
      ++(isWrong ? evidence.wrongBases : evidence.rightBases);
    } else if (cell.length() > longestCellRedone || ++weighed > mostCellsWeighed) {
      continue;
    } else if (isWrong && !follows(sample, placed, meaning, index)) {
      ++evidence.unexplained;
    } else if (entry.value != 0 &&
               (isWrong || entry.value == sample.right->valueOf(meaning, cell, entry.key))) {
      // A 0 is right too often by chance.
      ++evidence.explained;
    }
  }
  addEnding(evidence, sample, placed, corrections);
  if (isPrint)
    evidence.unexplained +=
        straysInPrint(sample, placed, evidence.rightWholes + evidence.wrongWholes > 0);
}

Corrections correctionsOf(const Sample& sample, const PlacedEntries& placed,
                          const Meaning& meaning) {
  Corrections corrections(sample.entries.size());
  for (int index = 0; index < std::ssize(corrections); ++index) {
    const StoreEntry& entry = sample.entries[index];
    const Interval cell = placed.cellOf(index);
    if (!placed.isSettled(index) || !placed.isInTable(cell)) continue;
    const Value right = sample.right->valueOf(meaning, cell, entry.key);
    if (entry.value != right) corrections[index] = right;
  }
  if (isPrinted(*sample.recording)) excuseUnusedCells(corrections, sample, placed);
  if (!meaning.layout.isRolling()) excuseEarlierRounds(corrections, sample.entries);
  return corrections;
}

}  // namespace coinline
