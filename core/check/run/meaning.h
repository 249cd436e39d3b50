// What a program's keys and values may stand for, and the right values under each such meaning.
#pragma once

#include "check/run/store.h"
#include "problems/problem.h"
#include "recurrence/evaluator.h"

namespace coinline {

/// How a key names an interval. `first` and `second` are positions in the key.
struct KeyLayout {
  enum class Form : std::uint8_t {
    Ends,            ///< i and j, each plus its offset.
    StartAndLength,  ///< i plus its offset, and the length less its offset.
    Flat,            ///< i * n + j.
    Place,           ///< In a line, plus its offset.
    Remaining,       ///< The length of a line's cell, less its offset.
    // One array, in which each write to a slot is one item longer than the last. The second offset
    // is the length of the first.
    SlotOfStart,
    SlotOfEnd,
  };

  Form form = Form::Ends;
  int first = 0;
  int second = 0;
  int firstOffset = 0;
  int secondOffset = 0;
  int turn = -1;  ///< The position that says whose turn it is, if one does.

  bool isRolling() const { return form == Form::SlotOfStart || form == Form::SlotOfEnd; }
  bool operator==(const KeyLayout&) const = default;
};

struct Meaning {
  /// Whose lead or total a value is. A problem that is no game has only the first.
  enum class Owner : std::uint8_t {
    PlayerToMove,
    WaitingPlayer,
    /// Who is to move if the key's turn is odd or, with no turn, if an even number of items is
    /// gone.
    OddPlayer,
    EvenPlayer,
  };

  KeyLayout layout{};
  Measure measure = Measure::Gap;
  Owner owner = Owner::PlayerToMove;
};

/// The likeliest first.
std::vector<KeyLayout> layoutsFor(TableShape shape, int keySize);
std::vector<Meaning> meaningsFor(const Problem& problem, const KeyLayout& layout);

bool isGame(const Problem& problem);

/// A dependency, and the interval that the program took it for.
struct PlacedDependency {
  const Dependency* dependency;
  Interval cell;
};

/// A store's entries on one row, each with its interval. That may be empty, or outside the row.
class PlacedEntries {
 public:
  PlacedEntries(const StoreEntries& entries, const KeyLayout& layout, TableShape shape, int count);

  const StoreEntries& entries() const { return entries_; }
  Interval cellOf(int index) const { return cells_[index]; }
  bool isInTable(Interval cell) const { return cell.i >= 0 && cell.i <= cell.j && cell.j < count_; }
  /// Whether it is a number that the program means as its cell's value.
  bool isSettled(int index) const;
  /// With those of its drafts, and without its own earlier values.
  std::vector<PlacedDependency> dependenciesOf(int index) const;

 private:
  Interval cellOfKey(const Key& key, int timesWritten) const;
  Interval cellOfSlot(const Key& key, Interval reader) const;

  const StoreEntries& entries_;
  KeyLayout layout_;
  TableShape shape_;
  int count_;
  std::vector<Interval> cells_;
};

/// The problem's own table on one row.
class RightTable {
 public:
  RightTable(const Recurrence& recurrence, Values row);
  RightTable(const RightTable&) = delete;
  RightTable& operator=(const RightTable&) = delete;
  ~RightTable() = default;

  bool isComplete() const { return !filled_.diagnostic; }
  int count() const { return filled_.table.count(); }
  Value valueOf(const Meaning& meaning, Interval cell, const Key& key) const {
    return fromLead(meaning, cell, key, filled_.table[cell]);
  }
  /// Of the player to move.
  Value toLead(const Meaning& meaning, Interval cell, const Key& key, Value value) const;
  /// What the right recurrence makes of these dependencies, whether or not they are right.
  std::optional<Value> valueFrom(const Meaning& meaning, Interval cell, const Key& key,
                                 std::span<const PlacedDependency> dependencies);

 private:
  bool isOwnersTurn(const Meaning& meaning, Interval cell, const Key& key) const;
  Value sumIn(Interval cell) const { return sumOf(row_.subspan(cell.i, cell.length())); }
  Value fromLead(const Meaning& meaning, Interval cell, const Key& key, Value lead) const;

  Values row_;
  TableShape shape_;
  FilledTable filled_;
  Triangle<Value> trial_;
  Evaluator evaluator_;
};

}  // namespace coinline
