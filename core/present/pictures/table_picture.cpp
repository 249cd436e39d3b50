// A table under its coins.
#include "coin_strip.h"
#include "motion.h"
#include "table_cells.h"

namespace coinline {

Figure drawTable(const Spotlight& spotlight, const TableGeometry& geometry) {
  Figure figure;
  addCells(figure, spotlight, geometry);
  addRowLabels(figure, geometry);
  addCoinStrip(figure, spotlight, geometry);

  const auto& event = spotlight.focus;
  if (!event || !geometry.body().overlaps(geometry.cell(event->cell))) return figure;
  const auto startOf = [&](Side side) {
    if (event->deed == Deed::Base) return geometry.coinCentre(endOf(event->cell, side));
    return geometry.cell(event->candidates ? decidingRead(*event, side).cell : event->cell)
        .centre();
  };
  addTravellers(figure, *event,
                {geometry.viewport(),
                 geometry.cell(event->cell),
                 {startOf(Side::Left), startOf(Side::Right)},
                 geometry.numeralSize(),
                 spotlight.phase});
  return figure;
}

Grid tableGrid(const Shot& shot) { return TableGeometry(shot); }

const Picture tablePicture{
    .grid = tableGrid,
    .placeOf = placeOfCell,
    .stepAt = [](const Shot& shot,
                 Point point) { return stepOfCellAt(shot.lesson, TableGeometry(shot), point); },
    .draw = [](const Shot& shot) { return drawTable(Spotlight(shot), TableGeometry(shot)); },
    .asText = cellsAsText,
    .pageFor = [](const Lesson& lesson, float size) { return tablePage(*lesson.trace, size); },
};

}  // namespace coinline
