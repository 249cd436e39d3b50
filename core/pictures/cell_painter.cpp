// How one cell of a table is drawn, whether plain or highlighted.
#include "pictures/table.h"

namespace coinline {
namespace {

constexpr float smallestCorrectedCell = 28;

bool addInlineCorrection(Layer& layer, Rect rect, const std::string& text, TextStyle style,
                         float opacity) {
  // The sign takes three bytes and one column.
  style.size = fittingSize(text.size() - 2, rect.width - 2, style.size);
  if (style.size > 0) layer.write(rect.centre(), text, style, Align::Centre, opacity);
  return style.size > 0;
}

}  // namespace

std::optional<Step> CellPainter::stepOf(Interval cell) const {
  return highlights_.scene.trace.stepOf(
      cell, phase() < 1 ? highlights_.scene.step - 1 : highlights_.scene.step);
}

std::optional<Read> CellPainter::contentOf(Interval cell) const {
  if (!stepOf(cell)) return std::nullopt;
  if (highlights_.scene.trace.isRecorded())
    return Read{cell, highlights_.scene.trace.valueOf(cell)};
  const auto value =
      highlights_.samples == nullptr ? std::nullopt : highlights_.samples->exactly(cell);
  return value ? std::optional(Read{cell, *value}) : std::nullopt;
}

Box CellPainter::boxAt(Interval cell, Ink fill) const {
  return {.rect = geometry_.cell(cell), .radius = geometry_.cellRadius(), .fill = fill};
}

void CellPainter::addValue(Layer& layer, Read content, TextStyle style, float opacity) const {
  if (!hasNumbers() || opacity == 0) return;
  const Scene& scene = highlights_.scene;
  const Rect rect = geometry_.cell(content.cell);
  const std::string text = std::to_string(content.value);
  Point at = rect.centre();
  style.size = geometry_.numeralSize();
  if (std::ssize(text) > scene.trace.widestValue())
    style.size = std::max(6.0F, fittingSize(text.size(), rect.width, style.size));
  if (scene.verdict.isWrong(content)) {
    if (style.ink == Ink::Text) style.ink = Ink::Danger;
    const std::string right = std::to_string(scene.verdict.rightValues[content.cell]);
    const float size =
        fittingSize(right.size() + 2, rect.width - 4, std::max(8.0F, style.size * 0.6F));
    if (size > 0 && rect.height >= smallestCorrectedCell) {
      at.y -= size * 0.5F;
      layer.write({at.x, at.y + (style.size + size) * 0.52F}, "≠ " + right,
                  {Face::Mono, size, style.ink}, Align::Centre, opacity);
    } else if (addInlineCorrection(layer, rect, format("{0}≠{1}", text, right), style, opacity)) {
      return;
    } else {
      const Point reach{monoWidth(text.size(), style.size) / 2 + 2, -style.size * 0.3F};
      layer.arrows.push_back({at - reach, at + reach, style.ink, 1});
    }
  }
  layer.write(at, text, style, Align::Centre, opacity);
}

}  // namespace coinline
