// A table under its coins.
#include "coin_strip.h"
#include "motion.h"
#include "table_cells.h"

namespace coinline {
namespace {

Figure draw(const Shot& shot) {
  const TableGeometry geometry(shot);
  const Spotlight spotlight(shot);
  Figure figure;
  addCells(figure, spotlight, geometry);
  addRowLabels(figure, geometry);
  addCoinStrip(figure, spotlight, geometry);

  const Event* event = spotlight.focus;
  if (event == nullptr || !geometry.body().overlaps(geometry.cell(event->cell))) return figure;
  const auto startOf = [&](Side side) {
    return event->deed == Deed::Base ? geometry.coinCentre(endOf(event->cell, side))
                                     : geometry.cell(decidingRead(*event, side).cell).centre();
  };
  addTravellers(figure, *event,
                {shot.viewport,
                 geometry.cell(event->cell),
                 {startOf(Side::Left), startOf(Side::Right)},
                 geometry.numeralSize(),
                 spotlight.phase});
  return figure;
}

}  // namespace

const Picture tablePicture{
    .grid = [](const Shot& shot) -> Grid { return TableGeometry(shot); },
    .placeOf = placeOfCell,
    .stepAt = [](const Shot& shot,
                 Point point) { return stepOfCellAt(shot.lesson, TableGeometry(shot), point); },
    .draw = draw,
    .asText = cellsAsText,
    .growsDown = true,
};

}  // namespace coinline
