#include "check/run/meaning.h"

#include "problems/engine/definition.h"

namespace coinline {
namespace {

using Form = KeyLayout::Form;
using Owner = Meaning::Owner;

/// Longer keys would have too many layouts to try.
constexpr int longestKey = 5;

/// From 0, from 1, half-open, between two pads, and the rarer mixtures.
constexpr std::array<std::array<int, 2>, 7> endOffsets{
    {{0, 0}, {1, 1}, {0, 1}, {0, 2}, {1, 2}, {-1, 1}, {-1, 0}}};

void addLayoutsOfPair(std::vector<KeyLayout>& layouts, int first, int second) {
  for (const auto [start, end] : endOffsets)
    layouts.push_back({Form::Ends, first, second, start, end});
  for (const int start : {0, 1}) {
    for (const int length : {0, 1})
      layouts.push_back({Form::StartAndLength, first, second, start, length});
  }
}

void addLayoutsOfSlot(std::vector<KeyLayout>& layouts, int position) {
  for (const Form form : {Form::SlotOfEnd, Form::SlotOfStart}) {
    for (const int offset : {0, 1}) {
      for (const int length : {1, 2, 0})
        layouts.push_back({form, position, position, offset, length});
    }
  }
}

void addLayoutsOfLine(std::vector<KeyLayout>& layouts, int position) {
  for (const int offset : {0, 1}) {
    layouts.push_back({Form::Place, position, position, offset});
    layouts.push_back({Form::Remaining, position, position, offset});
  }
}

/// Far from overflowing, and outside any row.
int indexAt(const Key& key, int position) {
  constexpr Value far = 1'000'000;
  return static_cast<int>(std::clamp(key[position], -far, far));
}

bool hasTotals(const Problem& problem) {
  return problem.isCoinGame() || problem.definition->isLead;
}

}  // namespace

bool isGame(const Problem& problem) { return hasTotals(problem) || problem.items->hasTurns(); }

std::vector<KeyLayout> layoutsFor(TableShape shape, int keySize) {
  std::vector<KeyLayout> layouts;
  if (keySize > longestKey) return layouts;
  for (int first = 0; first < keySize; ++first) {
    if (shape != TableShape::Interval) addLayoutsOfLine(layouts, first);
    for (int second = 0; second < keySize && shape == TableShape::Interval; ++second) {
      if (second != first) addLayoutsOfPair(layouts, first, second);
    }
  }
  const std::size_t withoutTurn = layouts.size();
  for (std::size_t index = 0; index < withoutTurn; ++index) {
    KeyLayout layout = layouts[index];
    for (layout.turn = 0; layout.turn < keySize; ++layout.turn) {
      if (layout.turn != layout.first && layout.turn != layout.second) layouts.push_back(layout);
    }
  }
  if (shape != TableShape::Interval) return layouts;
  if (keySize == 1) layouts.push_back({Form::Flat});
  // Two rows that take turns, as dp[i % 2][j], are one array too.
  if (keySize == 1 || keySize == 2) addLayoutsOfSlot(layouts, keySize - 1);
  return layouts;
}

std::vector<Meaning> meaningsFor(const Problem& problem, const KeyLayout& layout) {
  if (!isGame(problem)) return std::vector<Meaning>(layout.turn < 0 ? 1 : 0, {layout});
  std::vector<Meaning> meanings;
  for (const Owner owner :
       {Owner::PlayerToMove, Owner::OddPlayer, Owner::EvenPlayer, Owner::WaitingPlayer}) {
    meanings.push_back({layout, Measure::Gap, owner});
    if (hasTotals(problem)) meanings.push_back({layout, Measure::Total, owner});
  }
  return meanings;
}

PlacedEntries::PlacedEntries(const StoreEntries& entries, const KeyLayout& layout, TableShape shape,
                             int count)
    : entries_(entries), layout_(layout), shape_(shape), count_(count) {
  std::vector<int> timesWritten(count + 2);
  for (const StoreEntry& entry : entries) {
    int& times = timesWritten[std::clamp(indexAt(entry.key, layout.first), 0, count + 1)];
    cells_.push_back(cellOfKey(entry.key, times));
    if (entry.kind == StoreEntry::Kind::Write) ++times;
  }
}

Interval PlacedEntries::cellOfKey(const Key& key, int timesWritten) const {
  const int first = indexAt(key, layout_.first) - layout_.firstOffset;
  const int second = indexAt(key, layout_.second);
  const int reach = timesWritten + layout_.secondOffset - 1;
  switch (layout_.form) {
    case Form::Ends: return {first, second - layout_.secondOffset};
    case Form::StartAndLength: return {first, first + second + layout_.secondOffset - 1};
    case Form::Flat: return {first / count_, first % count_};
    case Form::Place: return cellOfLine(shape_, first, count_);
    case Form::Remaining: {
      const int length = second + layout_.firstOffset;
      return cellOfLine(shape_, shape_ == TableShape::Suffix ? count_ - length : length - 1,
                        count_);
    }
    case Form::SlotOfStart: return {first, first + reach};
    case Form::SlotOfEnd: return {first - reach, first};
  }
  return {};
}

/// A slot is read for the longest interval within the reader that it can stand for.
Interval PlacedEntries::cellOfSlot(const Key& key, Interval reader) const {
  const int slot = indexAt(key, layout_.first) - layout_.firstOffset;
  if (layout_.form == Form::SlotOfEnd) return {reader.i + (slot == reader.j ? 1 : 0), slot};
  return {slot, reader.j - (slot == reader.i ? 1 : 0)};
}

bool PlacedEntries::isSettled(int index) const {
  const StoreEntry& entry = entries_[index];
  if (!entry.value) return false;
  return layout_.isRolling() || (!entry.isDraft && !entry.isPlaceholder);
}

std::vector<PlacedDependency> PlacedEntries::dependenciesOf(int index) const {
  std::vector<PlacedDependency> dependencies;
  for (int at = index; at >= 0; at = entries_[at].previous) {
    if (at != index && (layout_.isRolling() || !entries_[at].isDraft)) break;
    for (const Dependency& dependency : entries_[at].dependencies) {
      if (layout_.isRolling()) {
        dependencies.push_back({&dependency, cellOfSlot(dependency.key, cells_[index])});
      } else if (dependency.key != entries_[index].key || isOfSharedRow(dependency, entries_)) {
        dependencies.push_back({&dependency, cellOfKey(dependency.key, 0)});
      }
    }
  }
  return dependencies;
}

RightTable::RightTable(const Recurrence& recurrence, Values row)
    : row_(row),
      shape_(recurrence.signature().table),
      filled_(fill(recurrence, row)),
      trial_(filled_.table),
      evaluator_(recurrence, row, trial_) {}

bool RightTable::isOwnersTurn(const Meaning& meaning, Interval cell, const Key& key) const {
  if (meaning.owner == Owner::PlayerToMove) return true;
  if (meaning.owner == Owner::WaitingPlayer) return false;
  // Turns are written as 0 and 1, as 1 and 2, as 1 and -1, or are counted.
  const Value turn =
      meaning.layout.turn < 0 ? count() - cell.length() + 1 : key[meaning.layout.turn];
  return (turn % 2 == 1) == (meaning.owner == Owner::OddPlayer);
}

Value RightTable::fromLead(const Meaning& meaning, Interval cell, const Key& key,
                           Value lead) const {
  if (!isOwnersTurn(meaning, cell, key)) lead = -lead;
  return meaning.measure == Measure::Gap ? lead : (lead + sumIn(cell)) / 2;
}

Value RightTable::toLead(const Meaning& meaning, Interval cell, const Key& key, Value value) const {
  value = std::clamp(value, -exactLimit, exactLimit);
  const Value lead = meaning.measure == Measure::Gap ? value : 2 * value - sumIn(cell);
  return isOwnersTurn(meaning, cell, key) ? lead : -lead;
}

std::optional<Value> RightTable::valueFrom(const Meaning& meaning, Interval cell, const Key& key,
                                           std::span<const PlacedDependency> dependencies) {
  // What it did not read is worked out from what it did, so that it may look two moves ahead.
  for (int length = 1; length <= cell.length(); ++length) {
    for (Interval part{cell.i, cell.i + length - 1}; part.j <= cell.j; ++part.i, ++part.j) {
      if (!hasCell(shape_, part, count())) continue;
      const auto read = std::ranges::find(dependencies, part, &PlacedDependency::cell);
      std::optional<Value> lead;
      if (read == dependencies.end() || part == cell) {
        lead = evaluator_.run(part);
      } else if (const auto value = read->dependency->value) {
        lead = toLead(meaning, part, read->dependency->key, *value);
      }
      if (!lead) return std::nullopt;
      trial_[part] = *lead;
    }
  }
  return fromLead(meaning, cell, key, trial_[cell]);
}

}  // namespace coinline
