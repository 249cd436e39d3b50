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
  const auto frame = [&](Ink fill, Ink stroke) {
    painter.paint(Box{.rect = rect,
                      .radius = controlRadius,
                      .fill = fill,
                      .stroke = stroke,
                      .opacity = hovered ? 0.85F : 1});
  };
  const Look look = control.isChosen ? Look::Strong : control.look;
  if (control.enabled && look == Look::Strong) {
    frame(Ink::Strong, Ink::None);
    return Ink::OnStrong;
  }
  if (control.enabled && look == Look::Danger) {
    frame(Ink::DangerTint, Ink::Danger);
    return Ink::Danger;
  }
  if (control.enabled && look != Look::Plain) {
    const Side side = look == Look::Left ? Side::Left : Side::Right;
    frame(tintOf(side), inkOf(side));
    return inkOf(side);
  }
  painter.paint(Box{.rect = rect,
                    .radius = controlRadius,
                    .fill = hovered ? Ink::Cell : Ink::Card,
                    .stroke = Ink::Border});
  return control.enabled ? Ink::Text : Ink::Disabled;
}

}  // namespace

float tabWidth(const Fonts& fonts, const Control& control) {
  return fonts.widthOf(control.label, {Face::SansBold, 14}) + 16;
}

void paintCard(Painter& painter, Rect rect, Ink fill, Ink stroke) {
  if (rect.width > 0)
    painter.paint(Box{.rect = rect, .radius = 13, .fill = fill, .stroke = stroke});
}

void paintTab(Painter& painter, const Control& control, Rect rect) {
  const Type type{control.isChosen ? Face::SansBold : Face::Sans, 14,
                  control.isChosen || isHovered(rect) ? Ink::Text : Ink::Muted};
  painter.paint(Label{rect.centre() - Point{0, 1}, control.label, type});
  if (!control.isChosen) return;
  const float width = painter.fonts().widthOf(control.label, type);
  painter.paint(Box{.rect = Rect::around({rect.centre().x, rect.bottom() - 1.5F}, width, 3),
                    .radius = 1.5F,
                    .fill = Ink::Strong});
}

void paintButton(Painter& painter, const Control& control, Rect rect) {
  const Ink ink = paintFrame(painter, control, rect);
  const std::string& text = control.shown();
  const bool isBold = control.look != Look::Plain || control.isChosen;
  Type type{isBold ? Face::SansBold : Face::Sans, 14, ink};
  if (control.id.starts_with("pick-")) type.face = isBold ? Face::MonoBold : Face::Mono;
  const auto fits = [&] { return painter.fonts().widthOf(text, type) + 8 <= rect.width; };
  const bool prefersWords = rect.width > 60 && fits();
  if (!prefersWords && paintIcon(painter, control.id, rect.centre(), ink)) return;
  while (type.size > 6 && !fits()) --type.size;
  painter.paint(Label{rect.centre(), text, type});
}

void paintMenu(Painter& painter, const Control& control, Rect rect) {
  Type type{Face::Sans, 14, paintFrame(painter, control, rect)};
  const std::string& text = control.shown();
  constexpr float caret = 13;
  const auto needed = [&] { return painter.fonts().widthOf(text, type) + caret; };
  if (needed() > rect.width && paintIcon(painter, control.id, rect.centre(), type.ink)) return;
  while (type.size > 9 && needed() + 8 > rect.width) --type.size;
  const float width = needed();
  const Rect both = Rect::around(rect.centre(), width, 6);
  painter.paint(Label{both.midLeft(), text, type, Align::Start});
  painter.paint(
      Arrow{{both.right() - 4, both.y}, {both.right() - 4, both.bottom() + 1}, type.ink, 0, 6});
}

}  // namespace coinline
