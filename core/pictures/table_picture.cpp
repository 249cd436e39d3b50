// A table under its items.
#include "pictures/item_strip.h"
#include "pictures/motion.h"
#include "pictures/table_cells.h"

namespace coinline {

Figure drawTable(const Highlights& highlights, const TableGeometry& geometry) {
  Figure figure;
  addCells(figure, highlights, geometry);
  addRowLabels(figure, geometry);
  addItemStrip(figure, highlights, geometry);

  const auto& event = highlights.focus;
  if (!event || !geometry.body().overlaps(geometry.cell(event->cell))) return figure;
  const auto startOf = [&](Interval cell) {
    return event->kind == EventKind::Base ? geometry.itemCentre(cell.i)
                                          : geometry.cell(cell).centre();
  };
  addMovingValues(figure, *event,
                  {geometry.viewport(), geometry.cell(event->cell), startsOf(*event, startOf),
                   geometry.numeralSize(), highlights.phase});
  return figure;
}

Grid tableGrid(const RenderContext& context) { return TableGeometry(context); }

const Picture tablePicture{
    .grid = tableGrid,
    .placeOf = placeOfCell,
    .stepAt =
        [](const RenderContext& context, Point point) {
          return stepOfCellAt(context.scene, TableGeometry(context), point);
        },
    .draw =
        [](const RenderContext& context) {
          return drawTable(Highlights(context), TableGeometry(context));
        },
    .asText = cellsAsText,
    .pageFor = [](const Scene& scene, float size) { return tablePage(scene.trace, size); },
};

}  // namespace coinline
