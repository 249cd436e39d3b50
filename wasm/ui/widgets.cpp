#include "ui/widgets.h"

namespace coinline {
namespace {

constexpr float controlRadius = 9;

/// The chosen one of the modes stands out of their track.
Ink paintSegment(Painter& painter, const Control& control, Rect rect) {
  if (isOn(control)) painter.paint(Box{rect, controlRadius - 1, Ink::Card, Ink::Outline});
  return isOn(control) || painter.isHovered(rect) ? Ink::Text : Ink::Muted;
}

/// Returns the ink for what stands on it.
Ink paintFrame(Painter& painter, const Control& control, Rect rect) {
  const auto* toggle = std::get_if<Toggle>(&control.widget);
  if (toggle != nullptr && toggle->style == Toggle::Style::Segment)
    return paintSegment(painter, control, rect);
  const bool hovered = control.enabled && painter.isHovered(rect);
  const auto frame = [&](Ink fill, Ink stroke) {
    painter.paint(Box{.rect = rect,
                      .radius = controlRadius,
                      .fill = fill,
                      .stroke = stroke,
                      .opacity = hovered ? 0.85F : 1});
  };
  const Look look = isOn(control) ? Look::Strong : control.look;
  if (look == Look::Quiet) {
    if (hovered) frame(Ink::Cell, Ink::None);
    if (!control.enabled) return Ink::Disabled;
    return hovered ? Ink::Text : Ink::Muted;
  }
  const auto tinted = [&](Ink tint, Ink ink) {
    frame(tint, ink);
    return ink;
  };
  switch (control.enabled ? look : Look::Plain) {
    case Look::Strong: frame(Ink::Strong, Ink::None); return Ink::OnStrong;
    case Look::Good: return tinted(Ink::GoodTint, Ink::Good);
    case Look::Danger: return tinted(Ink::DangerTint, Ink::Danger);
    case Look::Left: return tinted(Ink::LeftTint, Ink::Left);
    case Look::Right: return tinted(Ink::RightTint, Ink::Right);
    case Look::Plain:
    case Look::Quiet: break;
  }
  painter.paint(Box{rect, controlRadius, hovered ? Ink::Cell : Ink::Card, Ink::Border});
  return control.enabled ? Ink::Text : Ink::Disabled;
}

void paintUnderline(Painter& painter, Rect rect, float width) {
  painter.paint(
      Box{Rect::around({rect.centre().x, rect.bottom() - 1.5F}, width, 3), 1.5F, Ink::Strong});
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
                        isOn(control) || painter.isHovered(rect) ? Ink::Text : Ink::Muted};
  painter.paint(Label{rect.centre(), control.label, style});
  if (isOn(control)) paintUnderline(painter, rect, painter.fonts().widthOf(control.label, style));
}

void paintButton(Painter& painter, const Control& control, Rect rect) {
  const Ink ink = paintFrame(painter, control, rect);
  const std::string& text = control.shown();
  const bool isBold = (control.look != Look::Plain && control.look != Look::Quiet) || isOn(control);
  TextStyle style{isBold ? Face::SansBold : Face::Sans, 14, ink};
  const auto* toggle = std::get_if<Toggle>(&control.widget);
  if (toggle != nullptr && toggle->style == Toggle::Style::Code)
    style.face = isBold ? Face::MonoBold : Face::Mono;
  const auto fits = [&] { return painter.fonts().widthOf(text, style) + 8 <= rect.width; };
  const bool prefersWords = rect.width > 50 && fits();
  if (!prefersWords && paintIcon(painter, control.id, rect.centre(), ink)) return;
  while (style.size > 6 && !fits()) --style.size;
  painter.paint(Label{rect.centre(), text, style});
}

void paintMenu(Painter& painter, const Control& control, Rect rect, bool isChosenTab) {
  const Ink ink = paintFrame(painter, control, rect);
  TextStyle style{isChosenTab ? Face::SansBold : Face::Sans, 14, isChosenTab ? Ink::Text : ink};
  const std::string& text = control.shown();
  constexpr float caret = 13;
  const auto needed = [&] { return painter.fonts().widthOf(text, style) + caret; };
  if (needed() > rect.width && paintIcon(painter, control.id, rect.centre(), style.ink)) return;
  while (style.size > 9 && needed() + 8 > rect.width) --style.size;
  const float width = needed();
  const Rect both = Rect::around(rect.centre(), width, 6);
  painter.write(both.midLeft(), text, style);
  if (isChosenTab) paintUnderline(painter, rect, width);
  painter.paint(
      Arrow{{both.right() - 4, both.y}, {both.right() - 4, both.bottom() + 1}, style.ink, 0, 6});
}

}  // namespace coinline
