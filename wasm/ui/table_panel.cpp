#include "table_panel.h"

#include <imgui.h>

#include "say.h"
#include "sheet.h"
#include "table_figure.h"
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
    sheet.add({{x + 11, middle}, std::string(name), type, Align::Start});
    x += sheet.widthOf(name, type) + 17;
  }
}

/// In the empty corner below the diagonal, as long as no cell or label is there.
void paintCaption(Painter& painter, const Viewer& viewer) {
  const TableGeometry geometry = viewer.geometry();
  const Rect viewport = geometry.viewport();
  Sheet sheet(painter.fonts(), viewport.width < 480 ? 132 : 230);
  if (geometry.numeralSize() == 0) {
    addTintKey(sheet);
  } else {
    sheet.paragraph("dp[i][j]", {Face::MonoBold, 15});
    sheet.paragraph(words::cellMeaning, {Face::Sans, 14, Ink::Muted});
  }
  const Rect rect{viewport.x + 8, viewport.bottom() - sheet.height() - 4, sheet.width(),
                  sheet.height()};
  const float labelWidth = geometry.body().x - viewport.x;
  const auto [first, end] = geometry.visibleRows();
  for (int i = first; i < end; ++i) {
    const Rect start = geometry.cell({i, i});
    if (start.bottom() > rect.y && start.x - labelWidth < rect.right()) return;
  }
  painter.paint(sheet, rect);
}

void paintNotice(Painter& painter, const Trace& trace, Rect card) {
  Sheet sheet(painter.fonts(), std::min(card.width - 40, 340.0F));
  sheet.paragraph(say(words::noTable, grouped(trace.coins().size())), {Face::Sans, 15, Ink::Muted});
  painter.paint(sheet, Rect::around(card.centre(), sheet.width(), sheet.height()));
}

}  // namespace

void TablePointer::handle(Viewer& viewer) {
  const ImGuiIO& io = ImGui::GetIO();
  const Rect body = viewer.geometry().viewport();
  if (body.width < 1 || body.height < 1) return;
  ImGui::SetCursorScreenPos({body.x, body.y});
  const bool released = ImGui::InvisibleButton("table", {body.width, body.height});
  const Point at{io.MousePos.x, io.MousePos.y};
  const bool isMouse = io.MouseSource == ImGuiMouseSource_Mouse;
  const bool hovering = isMouse && ImGui::IsItemHovered();

  if (ImGui::IsItemActivated()) hasDragged_ = false;
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    hasDragged_ = true;
    viewer.pan({io.MouseDelta.x, io.MouseDelta.y});
  } else if (released && !hasDragged_) {
    const auto cell = viewer.geometry().cellAt(at);
    const bool isSecondTap = !isMouse && cell == viewer.lesson().inspected;
    viewer.pointAt(isSecondTap ? std::nullopt : cell);
    if (viewer.lesson().inspected) viewer.dispatch(action::Pause{});
  } else if (hovering && at != last_) {
    // Only on a move: a pointer at rest must not take the panel away from each new step.
    viewer.pointAt(viewer.geometry().cellAt(at));
  } else if (wasHovering_ && !hovering) {
    viewer.pointAt(std::nullopt);
  }
  last_ = at;
  wasHovering_ = hovering;
}

void paintTablePanel(Painter& painter, const Viewer& viewer, const Layout& layout, float phase) {
  const Lesson& lesson = viewer.lesson();
  paintCard(painter, layout.tableCard);
  painter.paint(
      Label{layout.tableTitle.midLeft(), say(words::table), {Face::SansBold, 15}, Align::Start});
  if (!lesson.trace->hasTable()) {
    paintNotice(painter, *lesson.trace, layout.tableCard);
    return;
  }
  paintCaption(painter, viewer);
  for (const Layer& layer : tableFigure(lesson, viewer.geometry(), phase)) painter.paint(layer);
}

}  // namespace coinline
