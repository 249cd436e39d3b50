#include "table_cells.h"

#include <algorithm>
#include <string>

#include "motion.h"
#include "numerals.h"
#include "say.h"
#include "table_arrows.h"
#include "words.h"

namespace coinline {
namespace {

constexpr float smallestOutlinedRow = 18;
constexpr float smallestCorrectedCell = 28;

/// A cell too small for its number shows its best move instead.
Ink shadeFor(const Event& event) {
  if (!event.candidates || event.candidates->left == event.candidates->right) return Ink::Outline;
  return shadeOf(event.candidates->bestSide());
}

bool addInlineCorrection(Layer& layer, Rect rect, const std::string& text, Type type,
                         float opacity) {
  // The sign takes three bytes and one column.
  type.size = fittingSize(text.size() - 2, rect.width - 2, type.size);
  if (type.size > 0) layer.labels.push_back({rect.centre(), text, type, Align::Centre, opacity});
  return type.size > 0;
}

class Cells {
 public:
  Cells(const Spotlight& spotlight, const TableGeometry& geometry, CellStyle style)
      : spotlight_(spotlight),
        trace_(spotlight.trace),
        geometry_(geometry),
        style_(style),
        hasNumbers_(geometry.numeralSize() > 0),
        outlined_(geometry.pitch().y >= smallestOutlinedRow),
        phase_(hasNumbers_ ? spotlight.phase : 1) {}

  Layer plain() const {
    const Event* current = trace_.eventAt(spotlight_.step);
    const bool byRows = trace_.goesByRows();
    const auto rows = geometry_.visibleRows();
    const auto columns = geometry_.visibleColumns();
    Layer layer{.clip = geometry_.body()};
    for (int i = rows.first; i < rows.end; ++i) {
      for (int j = std::max(i, columns.first); j < columns.end; ++j) {
        const bool inPass =
            style_.tintsPass && current != nullptr && current->pass == (byRows ? i : j - i + 1);
        addPlain(layer, {i, j}, inPass);
      }
    }
    return layer;
  }

  Layer highlights() const {
    Layer layer{.clip = geometry_.body()};
    if (spotlight_.focus != nullptr) addFocus(layer, *spotlight_.focus);
    for (const Move& move : spotlight_.moves) {
      const Event* event = filled(move.from);
      if (event == nullptr || !geometry_.body().overlaps(geometry_.cell(move.from))) continue;
      addRead(layer, {move.from, event->value}, inkOf(move.side), tintOf(move.side), true);
      addMoveArrow(layer, geometry_, trace_, move);
    }
    return layer;
  }

 private:
  /// While values are on their way, the cell that they go to is still empty.
  const Event* filled(Interval cell) const {
    return trace_.eventAt(
        trace_.stepOf(cell, phase_ < 1 ? spotlight_.step - 1 : spotlight_.step).value_or(0));
  }

  Box boxAt(Interval cell, Ink fill) const {
    return {.rect = geometry_.cell(cell), .radius = geometry_.cellRadius(), .fill = fill};
  }

  void addPlain(Layer& layer, Interval cell, bool inPass) const {
    const Event* event = filled(cell);
    Box box = boxAt(cell, Ink::None);
    if (event == nullptr) {
      box.fill = outlined_ ? Ink::None : Ink::Page;
      box.stroke = outlined_ ? Ink::Outline : Ink::None;
      box.dashed = true;
    } else if (style_.showsGhosts && filled({cell.i - 1, cell.j}) != nullptr) {
      box.fill = Ink::Page;
      addValue(layer, *event, {Face::Mono, 0, Ink::Muted}, 0.6F);
    } else {
      box.fill = hasNumbers_ ? style_.filled : shadeFor(*event);
      // The total recurrence has two base diagonals, which is easy to miss.
      if (outlined_ && event->deed == Deed::Base && trace_.method().measure == Measure::Total)
        box.stroke = Ink::GoldRim;
      addValue(layer, *event, {Face::Mono, 0, Ink::Text});
    }
    if (inPass) box.fill = hasNumbers_ ? Ink::Diagonal : Ink::Gold;
    if (event != nullptr && trace_.isWrong(*event))
      box.fill = hasNumbers_ ? Ink::DangerTint : Ink::Danger;
    layer.boxes.push_back(box);
  }

  /// A wrong value has the right one under it or beside it or, failing room, is struck through.
  void addValue(Layer& layer, const Event& event, Type type, float opacity = 1) const {
    if (!hasNumbers_ || opacity == 0) return;
    const Rect rect = geometry_.cell(event.cell);
    Point at = rect.centre();
    type.size = geometry_.numeralSize();
    if (trace_.isWrong(event)) {
      if (type.ink == Ink::Text) type.ink = Ink::Danger;
      const std::string right = std::to_string(trace_.rightGapOf(event.cell));
      const float size =
          fittingSize(right.size() + 2, rect.width - 4, std::max(8.0F, type.size * 0.6F));
      if (size > 0 && rect.height >= smallestCorrectedCell) {
        at.y -= size * 0.5F;
        layer.labels.push_back({{at.x, at.y + (type.size + size) * 0.52F},
                                "≠ " + right,
                                {Face::Mono, size, type.ink},
                                Align::Centre,
                                opacity});
      } else if (addInlineCorrection(layer, rect, say("{0}≠{1}", event.value, right), type,
                                     opacity)) {
        return;
      } else {
        const Point reach{monoWidth(std::to_string(event.value).size(), type.size) / 2 + 2,
                          -type.size * 0.3F};
        layer.arrows.push_back({at - reach, at + reach, type.ink, 1});
      }
    }
    layer.labels.push_back({at, std::to_string(event.value), type, Align::Centre, opacity});
  }

  /// Paints over a plain cell. One read too early shows the zero that was found there.
  void addRead(Layer& layer, Read read, Ink ink, Ink tint, bool emphatic) const {
    const Event* event = filled(read.cell);
    const bool tooEarly =
        event == nullptr || (spotlight_.focus != nullptr && event > spotlight_.focus);
    Box box = boxAt(read.cell, hasNumbers_ ? tint : ink);
    if (hasNumbers_) {
      box.stroke = tooEarly ? Ink::Danger : ink;
      box.dashed = tooEarly;
      box.thickness = emphatic && outlined_ ? 2.5F : 1.25F;
    }
    layer.boxes.push_back(box);
    if (!tooEarly) {
      addValue(layer, *event, {Face::MonoBold, 0, ink});
    } else if (hasNumbers_) {
      layer.labels.push_back({box.rect.centre(),
                              std::to_string(read.value),
                              {Face::MonoBold, geometry_.numeralSize(), Ink::Danger}});
    }
  }

  void addFocus(Layer& layer, const Event& event) const {
    if (event.deed == Deed::Choice && event.candidates) {
      for (const Side side : {Side::Left, Side::Right}) {
        addRead(layer, event.readFor(side), inkOf(side), tintOf(side),
                event.candidates->isBest(side));
      }
      if (event.reads[2]) addRead(layer, event.sharedRead(), Ink::Text, Ink::Cell, false);
      addReadArrows(layer, geometry_, trace_, event);
    }
    const float solid = event.deed == Deed::Call ? 0 : settledShare(phase_);
    Box box = boxAt(event.cell, Ink::None);
    box.stroke = Ink::Strong;
    box.thickness = 2;
    if (solid < 1) layer.boxes.push_back(box);
    box = boxAt(event.cell, trace_.isWrong(event) ? Ink::Danger : Ink::Strong);
    box.opacity = solid;
    layer.boxes.push_back(box);
    addValue(layer, event, {Face::MonoBold, 0, Ink::OnStrong}, solid);
  }

  const Spotlight& spotlight_;
  const Trace& trace_;
  const TableGeometry& geometry_;
  CellStyle style_;
  bool hasNumbers_;
  bool outlined_;
  float phase_;
};

}  // namespace

void addCells(Figure& figure, const Spotlight& spotlight, const TableGeometry& geometry,
              CellStyle style) {
  const Cells cells(spotlight, geometry, style);
  figure.push_back(cells.plain());
  figure.push_back(cells.highlights());
  if (spotlight.focus == nullptr || geometry.pitch().y >= smallestMarkedRow) return;
  const Point centre = geometry.cell(spotlight.focus->cell).centre();
  if (geometry.body().contains(centre)) figure.push_back(ringAround(centre, geometry.viewport()));
}

std::optional<int> stepOfCellAt(const Lesson& lesson, const TableGeometry& geometry, Point point) {
  const auto cell = geometry.cellAt(point);
  return cell ? lesson.trace->stepOf(*cell, lesson.step) : std::nullopt;
}

Point placeOfCell(const Trace& trace, int step) { return centreOf(trace.events()[step - 1].cell); }

TextTable cellsAsText(const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  const int size = std::min(trace.count(), mostInTextTable);
  const Interval focus =
      trace.events()[std::clamp(stepInFocus(lesson), 1, trace.lastStep() - 1) - 1].cell;
  const int top = std::clamp(focus.i - size / 2, 0, trace.count() - size);
  const int left = std::clamp(focus.j - size / 2, 0, trace.count() - size);
  const auto textOf = [&](Interval cell) {
    const Event* event = trace.eventAt(trace.stepOf(cell, lesson.step).value_or(0));
    if (event == nullptr) return say(cell.i <= cell.j ? words::notFilled : "");
    return say(trace.isWrong(*event) ? words::wrongCell : "{0}", event->value,
               trace.rightGapOf(cell));
  };

  TextTable table{.caption =
                      say(size == trace.count() ? words::tableCaption : words::tablePartCaption)};
  table.rows.push_back({say(words::cornerHeading)});
  for (int j = left; j < left + size; ++j)
    table.rows.front().push_back(say(words::columnHeading, j, trace.coins()[j]));
  for (int i = top; i < top + size; ++i) {
    auto& row = table.rows.emplace_back(1, say(words::rowHeading, i, trace.coins()[i]));
    for (int j = left; j < left + size; ++j) row.push_back(textOf({i, j}));
  }
  return table;
}

}  // namespace coinline
