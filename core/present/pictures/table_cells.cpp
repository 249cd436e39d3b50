#include "table_cells.h"

#include <algorithm>

#include "cell_brush.h"
#include "table_arrows.h"
#include "table_marks.h"

namespace coinline {
namespace {

class Cells {
 public:
  Cells(const Spotlight& spotlight, const TableGeometry& geometry, CellStyle style)
      : trace_(spotlight.trace),
        geometry_(geometry),
        style_(style),
        brush_(spotlight, geometry),
        byRows_(trace_.goesByRows()),
        isFlawed_(trace_.isFlawed()) {
    const auto current = spotlight.question ? spotlight.question : trace_.eventAt(spotlight.step);
    if (current && style.tintsPass) pass_ = current->pass;
  }

  Layer all() const {
    Layer layer{.clip = geometry_.body()};
    if (!brush_.hasNumbers() && geometry_.cellRadius() == 0) {
      layer.mosaic = mosaicOf(geometry_, 1, [&](Interval cell) { return shadeOfCell(cell); });
      return layer;
    }
    const auto rows = geometry_.visibleRows();
    const auto columns = geometry_.visibleColumns();
    for (int i = rows.first; i < rows.end; ++i) {
      for (int j = std::max(i, columns.first); j < columns.end; ++j) add(layer, {i, j});
    }
    return layer;
  }

 private:
  bool isInPass(Interval cell) const { return pass_ == (byRows_ ? cell.i : cell.length()); }

  bool isGhost(Interval cell) const {
    return style_.showsGhosts && brush_.stepOf({cell.i - 1, cell.j});
  }

  /// A cell too small for its number shows its best move instead.
  Ink shadeOfCell(Interval cell) const {
    const auto step = brush_.stepOf(cell);
    if (step && isFlawed_ && trace_.isWrong(trace_.events()[*step - 1])) return Ink::Danger;
    if (isInPass(cell)) return Ink::Gold;
    if (!step || isGhost(cell)) return Ink::Page;
    const auto better = trace_.betterSideAt(*step);
    return better ? shadeOf(*better) : Ink::Outline;
  }

  Ink fillOf(Interval cell, std::optional<Read> content) const {
    if (!brush_.hasNumbers()) return shadeOfCell(cell);
    if (content && trace_.isWrong(*content)) return Ink::DangerTint;
    if (isInPass(cell)) return Ink::Diagonal;
    if (!brush_.stepOf(cell)) return brush_.hasOutlines() ? Ink::None : Ink::Page;
    return isGhost(cell) ? Ink::Page : style_.filled;
  }

  void add(Layer& layer, Interval cell) const {
    const auto content = brush_.contentOf(cell);
    Box box = brush_.boxAt(cell, fillOf(cell, content));
    if (!brush_.stepOf(cell) && brush_.hasOutlines()) {
      box.stroke = Ink::Outline;
      box.dashed = true;
    }
    // The total recurrence has two base diagonals, which is easy to miss.
    if (content && brush_.hasOutlines() && cell.length() <= 2 &&
        trace_.method().measure == Measure::Total)
      box.stroke = Ink::GoldRim;
    layer.boxes.push_back(box);
    if (!content) return;
    const bool faded = isGhost(cell);
    brush_.addValue(layer, *content, {Face::Mono, 0, faded ? Ink::Muted : Ink::Text},
                    faded ? 0.6F : 1);
  }

  const Trace& trace_;
  const TableGeometry& geometry_;
  CellStyle style_;
  CellBrush brush_;
  bool byRows_;
  bool isFlawed_;
  int pass_ = -1;
};

}  // namespace

void addCells(Figure& figure, const Spotlight& spotlight, const TableGeometry& geometry,
              CellStyle style) {
  figure.push_back(Cells(spotlight, geometry, style).all());
  figure.push_back(tableMarks(spotlight, geometry));
  const auto& subject = spotlight.subject();
  if (!subject || geometry.pitch().y >= smallestMarkedRow) return;
  const Point centre = geometry.cell(subject->cell).centre();
  if (geometry.body().contains(centre)) figure.push_back(ringAround(centre, geometry.viewport()));
}

std::optional<Step> stepOfCellAt(const Lesson& lesson, const TableGeometry& geometry, Point point) {
  const auto cell = geometry.cellAt(point);
  return cell ? lesson.trace->stepOf(*cell, lesson.step) : std::nullopt;
}

Point placeOfCell(const Trace& trace, Step step) { return centreOf(trace.cellNear(step)); }

}  // namespace coinline
