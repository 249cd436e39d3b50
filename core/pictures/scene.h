// All that a picture is told: a trace, a moment in it, and how the problem draws its items.
#pragma once

#include <functional>

#include "base/format.h"
#include "base/input_kind.h"
#include "base/phrase.h"
#include "base/table_shape.h"
#include "figure/figure.h"
#include "pictures/item_shapes.h"
#include "trace/verdict.h"

namespace coinline {

struct Highlights;
class TableGeometry;

/// What a problem's items look like, and what they are called.
struct ItemStyle {
  /// Draws the visible items over their columns.
  void (*addItems)(Layer&, const Highlights&, const TableGeometry&) = addItemShapes;
  ItemShape shape = addTile;  ///< For addItemShapes.
  ItemText label = numberLabel;
  ItemText detail = nullptr;  ///< A second, smaller line on a tile.
  Phrase plural;
  Phrase one;                             ///< "1 coin".
  Phrase several;                         ///< From a count.
  Phrase columnHeading = "j = {0}, {1}";  ///< From the index and the item.
  Phrase rowHeading = "i = {0}, {1}";     ///< The same.
  Phrase remaining = tr("length {0}");    ///< From a count, beside a level of a tree.
  Phrase range = "";                      ///< From i, j and the length.
  // Empty unless the problem is a game. Each has a long form, and a short one for where that does
  // not fit.
  std::array<Phrase, 2> afterMove{"",
                                  ""};  ///< On the bracket under what a move leaves, from its item.
  std::array<Phrase, 2> firstTurn{"", ""};  ///< Beside a level of a tree.
  std::array<Phrase, 2> secondTurn{"", ""};

  /// Whether two players take turns, each removing one end.
  bool hasTurns() const { return !firstTurn[0].english().empty(); }
  std::string counted(std::size_t count) const {
    return format(count == 1 ? one : several, grouped(count));
  }
  /// The labels of the interval's items.
  std::string joined(Values row, Interval cell, std::string_view separator) const;
  /// The same, with "…" for the middle of more than `most`.
  std::string abridged(Values row, Interval cell, std::string_view separator, int most) const;
};

/// How a method's code writes the value of an interval.
using CellNamer = std::string (*)(Interval);

/// What a picture cannot tell from a trace.
struct PictureStyle {
  const ItemStyle* items = nullptr;
  InputKind input = InputKind::Numbers;
  TableShape table = TableShape::Interval;
  CellNamer nameOf = cellName;
  bool goesByRows = false;
  int baseCaseLengths = 0;  ///< Cells up to this length are marked as base cases.
  bool jRises = false;      ///< In one array, which overwrites what it has yet to read.
  /// How many calls a cache hit on the interval saves.
  std::function<std::string(Interval)> callsSkipped{};
};

/// The cells that a student says the next step will read.
struct Picks {
  std::vector<Interval> cells{};
  std::vector<Interval> wrong{};  ///< Of the last try.
  bool areRight = false;
  std::optional<int> candidate{};  ///< Of a split, the one that was last picked.
};

/// A game that is being played over the table.
struct GameScene {
  std::string_view moves;
  std::array<Phrase, 2> players{"", ""};
  bool firstIsBelow = false;
};

/// It refers to what it was made from, so it is for use at once.
struct Scene {
  const Trace& trace;
  const Verdict& verdict;
  Values items;
  const PictureStyle& style;
  std::string_view solution{};  ///< As moves. Empty if the table holds none.
  /// Or as the events of the cells that it goes through, from the answer on.
  std::span<const Event> derivation{};
  Step step = 0;
  Step focusStep = 0;  ///< The step that is explained, which may be an earlier one.
  bool isInspecting = false;
  bool isPlaying = false;
  std::optional<int> pointedCandidate{};  ///< Of the step in focus.
  const Picks* picks = nullptr;           ///< Set while the student is asked for the next step.
  std::optional<GameScene> game{};
  /// For the width of the margins, which the pointer needs while nothing is being worded.
  const Notation* notation = &usualNotation();
};

}  // namespace coinline
