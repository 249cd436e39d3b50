#include "picture_panel.h"

#include <imgui.h>

#include "map_key.h"
#include "say.h"
#include "sheet.h"
#include "table_geometry.h"
#include "widgets.h"
#include "words.h"

namespace coinline {
namespace {

void addTintKey(Sheet& sheet) {
  const Type type{Face::Sans, 12, Ink::Muted};
  sheet.paragraph(words::tintKey, type);
  const float middle = sheet.line(18);
  float x = 0;
  for (const auto& [ink, name] :
       {std::pair{Ink::LeftShade, words::tintLeft}, std::pair{Ink::RightShade, words::tintRight},
        std::pair{Ink::Outline, words::tintEither}}) {
    sheet.add(Box{.rect = {x, middle - 4, 9, 9}, .radius = 2, .fill = ink});
    sheet.add(Label{{x + 11, middle}, std::string(name), type, Align::Start});
    x += sheet.widthOf(name, type) + 17;
  }
}

/// In the empty corner below the diagonal, as long as no cell or label is there.
void paintCornerCaption(Painter& painter, const Viewer& viewer, const Caption& caption) {
  const Grid grid = viewer.grid();
  const Rect viewport = viewer.shot().viewport;
  Sheet sheet(painter.fonts(), viewport.width < 480 ? 132 : 230);
  const bool hasNumbers = cellNumeralSize(grid, *viewer.lesson().trace) > 0;
  if (!hasNumbers && viewer.lesson().mode == Mode::Build) {
    // A student's recurrence names no best move.
    sheet.paragraph(words::zoomForNumbers, {Face::Sans, 12, Ink::Muted});
  } else if (!hasNumbers) {
    addTintKey(sheet);
  } else {
    sheet.paragraph(caption.title, {Face::MonoBold, 15});
    sheet.paragraph(caption.text, {Face::Sans, viewport.width < 480 ? 12.0F : 14.0F, Ink::Muted});
  }
  const Rect rect{viewport.x + 8, viewport.bottom() - sheet.height() - 4, sheet.width(),
                  sheet.height()};
  const float labelWidth = grid.body().x - viewport.x;
  const auto [first, end] = grid.visibleRows();
  for (int i = first; i < end; ++i) {
    const Point lowerLeft = grid.pointOf(Spot(i, i + 1));
    if (lowerLeft.y <= rect.y || lowerLeft.x - labelWidth >= rect.right()) continue;
    // Bare colours would look broken, so this much is said even without room.
    if (!hasNumbers)
      painter.paint(Label{{rect.x, viewport.bottom() - 8},
                          say(words::zoomForNumbers),
                          {Face::Sans, 12, Ink::Muted},
                          Align::Start});
    return;
  }
  painter.paint(sheet, rect);
}

void paintNotice(Painter& painter, const Trace& trace, Rect card) {
  Sheet sheet(painter.fonts(), std::min(card.width - 40, 340.0F));
  sheet.paragraph(say(words::noPicture, grouped(trace.coins().size())),
                  {Face::Sans, 15, Ink::Muted});
  painter.paint(sheet, Rect::around(card.centre() - Point{0, 14}, sheet.width(), sheet.height()));
}

void tap(Viewer& viewer, Point at, bool isMouse) {
  if (viewer.answerAt(at)) return;
  const auto step = viewer.picture().stepAt(viewer.shot(), at);
  const bool isSecondTap = step == viewer.lesson().pinned;
  viewer.pointAt(action::Inspect{isSecondTap ? std::nullopt : step});
  if (isMouse) viewer.pointAt(action::Hover{step});
}

}  // namespace

void PicturePointer::handle(Viewer& viewer) {
  const ImGuiIO& io = ImGui::GetIO();
  const Rect body = viewer.shot().viewport;
  if (body.width < 1 || body.height < 1) return;
  ImGui::SetCursorScreenPos({body.x, body.y});
  const bool released = ImGui::InvisibleButton("picture", {body.width, body.height});
  const Point at{io.MousePos.x, io.MousePos.y};
  const bool isMouse = io.MouseSource == ImGuiMouseSource_Mouse;
  const bool hovering = isMouse && ImGui::IsItemHovered();

  if (ImGui::IsItemActivated()) hasDragged_ = false;
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    hasDragged_ = true;
    viewer.pan({io.MouseDelta.x, io.MouseDelta.y});
  } else if (released && !hasDragged_) {
    tap(viewer, at, isMouse);
  } else if (hovering && at != last_ && !viewer.lesson().playback.playing) {
    // Only on a move: a pointer at rest must not take the panel away from each new step.
    viewer.pointAt(action::Hover{viewer.picture().stepAt(viewer.shot(), at)});
  } else if (wasHovering_ && !hovering) {
    viewer.pointAt(action::Hover{});
  }
  last_ = at;
  wasHovering_ = hovering;
}

void paintPicture(Painter& painter, const Viewer& viewer, const Layout& layout, float phase) {
  const Trace& trace = *viewer.lesson().trace;
  paintCard(painter, layout.pictureCard);
  if (layout.of("picture").width == 0) return;
  if (!trace.canStep()) {
    paintNotice(painter, trace, layout.of("picture"));
    return;
  }
  const Caption caption = viewOf(trace).caption(trace);
  if (&viewer.picture() == &mapPicture) {
    painter.paint(mapKey(painter.fonts(), viewer, layout.footer.width), layout.footer);
  } else if (&viewer.picture() != &boardPicture && !caption.title.empty()) {
    paintCornerCaption(painter, viewer, caption);
  }
  for (const Layer& layer : viewer.picture().draw(viewer.shot(phase))) painter.paint(layer);
}

}  // namespace coinline
