// The picture's card: the figure, and its caption or key.
#include "lesson/control_ids.h"
#include "pictures/table_geometry.h"
#include "ui/widgets.h"

namespace coinline {
namespace {

void addTintKey(TextFlow& flow, const Problem& problem) {
  const TextStyle style{Face::Sans, 12, Ink::Muted};
  Phrase key = tr("Zoom in for numbers. The best move:");
  if (!problem.items->hasTurns())
    key = problem.recurrence().triesEverySplit()
              ? tr("Zoom in for numbers. The half with the best k:")
              : tr("Zoom in for numbers. The best choice:");
  flow.paragraph(key, style);
  const float middle = flow.line(18);
  float x = 0;
  for (const auto& [ink, name] :
       {std::pair{Ink::LeftShade, tr("left")}, std::pair{Ink::RightShade, tr("right")},
        std::pair{Ink::Outline, tr("either")}}) {
    flow.add(Box{.rect = {x, middle - 4, 9, 9}, .radius = 2, .fill = ink});
    flow.write({x + 11, middle}, name, style);
    x += flow.widthOf(name, style) + 17;
  }
}

/// In the empty corner below the diagonal, as long as no cell or label is there.
void paintCornerCaption(Painter& painter, const Lesson& lesson, const PictureView& view) {
  const Caption& caption = lesson.run().view->caption;
  const Grid grid = view.grid(lesson);
  const Rect viewport = view.viewport();
  TextFlow flow(painter.fonts(), viewport.width < 480 ? 132 : 256);
  const bool hasNumbers = cellNumeralSize(grid, lesson.trace()) > 0;
  if (!hasNumbers && (lesson.run().options.recurrence || lesson.run().options.program)) {
    // A student's own work names no best move.
    flow.paragraph(tr("Zoom in for numbers."), {Face::Sans, 12, Ink::Muted});
  } else if (!hasNumbers) {
    addTintKey(flow, *lesson.problem);
  } else {
    flow.paragraph(caption.title, {Face::MonoBold, 15});
    flow.paragraph(caption.text, {Face::Sans, viewport.width < 480 ? 12.0F : 14.0F, Ink::Muted});
  }
  const Rect rect{viewport.x + 8, viewport.bottom() - flow.height() - 4, flow.width(),
                  flow.height()};
  const float labelWidth = grid.body().x - viewport.x;
  const auto [first, end] = grid.visibleRows();
  for (int i = first; i < end; ++i) {
    const Point lowerLeft = grid.pointOf(GridPoint(i, i + 1));
    if (lowerLeft.y <= rect.y || lowerLeft.x - labelWidth >= rect.right()) continue;
    // Bare colours would look broken, so this much is said even without room.
    if (!hasNumbers)
      painter.write({rect.x, viewport.bottom() - 8}, tr("Zoom in for numbers."),
                    {Face::Sans, 12, Ink::Muted});
    return;
  }
  painter.paint(flow, rect);
}

void paintNotice(Painter& painter, const Run& run, Rect card) {
  TextFlow flow(painter.fonts(), std::min(card.width - 40, 340.0F));
  flow.paragraph(
      format(run.problemFault
                 ? tr("{0} are too many for this picture.")
                 : tr("{0} are too many for this picture. The result is exact all the same."),
             run.problem->items->counted(run.count())),
      {Face::Sans, 15, Ink::Muted});
  painter.paint(flow, Rect::around(card.centre() - Point{0, 14}, flow.width(), flow.height()));
}

}  // namespace

void paintPicture(Painter& painter, const Lesson& lesson, const PictureView& view,
                  const Layout& layout, float phase) {
  const Run& run = lesson.run();
  paintCard(painter, layout.pictureCard);
  if (layout.of(ids::picture).width == 0) return;
  if (layout.pictureTitle.width > 0)
    painter.write(layout.pictureTitle.midLeft() + Point{8, 0},
                  run.options.program ? titleOfProgramRun(run) : format(tr("The right table")),
                  {Face::SansBold, 14});
  if (!run.trace->canStep()) {
    paintNotice(painter, run, layout.of(ids::picture));
    return;
  }
  const Picture& picture = pictureOf(lesson);
  const RenderContext context = view.context(lesson, phase);
  if (picture.addKey != nullptr) {
    TextFlow key(painter.fonts(), layout.footer.width);
    picture.addKey(key, context);
    painter.paint(key, layout.footer);
  }
  if (picture.hasCaption && !run.view->caption.title.english().empty())
    paintCornerCaption(painter, lesson, view);
  for (const Layer& layer : picture.draw(context)) painter.paint(layer);
}

}  // namespace coinline
