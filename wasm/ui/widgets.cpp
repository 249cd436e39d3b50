#include "widgets.h"

#include <imgui.h>

#include "icons.h"

namespace coinline {
namespace {

constexpr float controlRadius = 9;

bool isHovered(Rect rect) {
  return ImGui::GetIO().MouseSource == ImGuiMouseSource_Mouse &&
         ImGui::IsMouseHoveringRect({rect.x, rect.y}, {rect.right(), rect.bottom()});
}

/// Returns the ink for what stands on it.
Ink paintFrame(Painter& painter, const Control& control, Rect rect) {
  const bool hovered = control.enabled && isHovered(rect);
  if (control.id == "play" && control.enabled) {
    painter.paint(Box{.rect = rect,
                      .radius = controlRadius,
                      .fill = Ink::Strong,
                      .opacity = hovered ? 0.85F : 1});
    return Ink::OnStrong;
  }
  painter.paint(Box{.rect = rect,
                    .radius = controlRadius,
                    .fill = hovered ? Ink::Cell : Ink::Card,
                    .stroke = Ink::Border});
  return control.enabled ? Ink::Text : Ink::Disabled;
}

}  // namespace

void paintCard(Painter& painter, Rect rect) {
  if (rect.width > 0)
    painter.paint(Box{.rect = rect, .radius = 13, .fill = Ink::Card, .stroke = Ink::Border});
}

void paintButton(Painter& painter, const Control& control, Rect rect) {
  const Ink ink = paintFrame(painter, control, rect);
  Type type{control.id == "play" ? Face::SansBold : Face::Sans, 14, ink};
  const auto fits = [&] { return painter.fonts().widthOf(control.label, type) + 8 <= rect.width; };
  const bool prefersWords = control.id == "random" && fits();
  if (!prefersWords && paintIcon(painter, control.id, rect.centre(), ink)) return;
  while (type.size > 9 && !fits()) --type.size;
  painter.paint(Label{rect.centre(), control.label, type});
}

void paintMenu(Painter& painter, const Control& control, Rect rect) {
  const Type type{Face::Sans, 14, paintFrame(painter, control, rect)};
  const std::string& text = control.id == "speed" ? control.choices[control.value] : control.label;
  constexpr float caret = 13;
  const float width = painter.fonts().widthOf(text, type) + caret;
  if (width > rect.width && paintIcon(painter, control.id, rect.centre(), type.ink)) return;
  const Rect both = Rect::around(rect.centre(), width, 6);
  painter.paint(Label{both.midLeft(), text, type, Align::Start});
  painter.paint(
      Arrow{{both.right() - 4, both.y}, {both.right() - 4, both.bottom() + 1}, type.ink, 0, 6});
}

}  // namespace coinline
