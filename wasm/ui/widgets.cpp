#include "ui/widgets.h"

namespace coinline {
namespace {

constexpr float controlRadius = 9;

bool isHovered(Rect rect) {
  return ImGui::GetIO().MouseSource == ImGuiMouseSource_Mouse &&
         ImGui::IsMouseHoveringRect({rect.x, rect.y}, {rect.right(), rect.bottom()});
}

bool isOn(const Control& control) {
  const auto* toggle = std::get_if<Toggle>(&control.widget);
  return toggle != nullptr && toggle->isOn;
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
  const Look look = isOn(control) ? Look::Strong : control.look;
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
  painter.paint(Box{rect, controlRadius, hovered ? Ink::Cell : Ink::Card, Ink::Border});
  return control.enabled ? Ink::Text : Ink::Disabled;
}

}  // namespace

float tabWidth(const FontMetrics& fonts, const Control& control) {
  return fonts.widthOf(control.label, {Face::SansBold, 14}) + 16;
}

void paintCard(Painter& painter, Rect rect, Ink fill, Ink stroke) {
  if (rect.width > 0)
    painter.paint(Box{.rect = rect, .radius = 13, .fill = fill, .stroke = stroke});
}

void paintTab(Painter& painter, const Control& control, Rect rect) {
  const TextStyle style{isOn(control) ? Face::SansBold : Face::Sans, 14,
                        isOn(control) || isHovered(rect) ? Ink::Text : Ink::Muted};
  painter.paint(Label{rect.centre() - Point{0, 1}, control.label, style});
  if (!isOn(control)) return;
  const float width = painter.fonts().widthOf(control.label, style);
  painter.paint(
      Box{Rect::around({rect.centre().x, rect.bottom() - 1.5F}, width, 3), 1.5F, Ink::Strong});
}

void paintButton(Painter& painter, const Control& control, Rect rect) {
  const Ink ink = paintFrame(painter, control, rect);
  const std::string& text = control.shown();
  const bool isBold = control.look != Look::Plain || isOn(control);
  TextStyle style{isBold ? Face::SansBold : Face::Sans, 14, ink};
  const auto* toggle = std::get_if<Toggle>(&control.widget);
  if (toggle != nullptr && toggle->style == Toggle::Style::Code)
    style.face = isBold ? Face::MonoBold : Face::Mono;
  const auto fits = [&] { return painter.fonts().widthOf(text, style) + 8 <= rect.width; };
  const bool prefersWords = rect.width > 60 && fits();
  if (!prefersWords && paintIcon(painter, control.id, rect.centre(), ink)) return;
  while (style.size > 6 && !fits()) --style.size;
  painter.paint(Label{rect.centre(), text, style});
}

void paintMenu(Painter& painter, const Control& control, Rect rect) {
  TextStyle style{Face::Sans, 14, paintFrame(painter, control, rect)};
  const std::string& text = control.shown();
  constexpr float caret = 13;
  const auto needed = [&] { return painter.fonts().widthOf(text, style) + caret; };
  if (needed() > rect.width && paintIcon(painter, control.id, rect.centre(), style.ink)) return;
  while (style.size > 9 && needed() + 8 > rect.width) --style.size;
  const float width = needed();
  const Rect both = Rect::around(rect.centre(), width, 6);
  painter.write(both.midLeft(), text, style);
  painter.paint(
      Arrow{{both.right() - 4, both.y}, {both.right() - 4, both.bottom() + 1}, style.ink, 0, 6});
}

}  // namespace coinline
