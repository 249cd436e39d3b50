#include "cell_brush.h"

#include <algorithm>
#include <string>

#include "chart.h"
#include "numerals.h"
#include "say.h"

namespace coinline {
namespace {

constexpr float smallestCorrectedCell = 28;

bool addInlineCorrection(Layer& layer, Rect rect, const std::string& text, Type type,
                         float opacity) {
  // The sign takes three bytes and one column.
  type.size = fittingSize(text.size() - 2, rect.width - 2, type.size);
  if (type.size > 0) layer.labels.push_back({rect.centre(), text, type, Align::Centre, opacity});
  return type.size > 0;
}

}  // namespace

CellBrush::CellBrush(const Spotlight& spotlight, const TableGeometry& geometry)
    : spotlight_(spotlight), geometry_(geometry) {}

bool CellBrush::hasOutlines() const { return geometry_.pitch().y >= smallestOutlinedRow; }

std::optional<Step> CellBrush::stepOf(Interval cell) const {
  return spotlight_.trace.stepOf(cell, phase() < 1 ? spotlight_.step - 1 : spotlight_.step);
}

std::optional<Read> CellBrush::contentOf(Interval cell) const {
  const auto step = stepOf(cell);
  if (!step) return std::nullopt;
  if (spotlight_.trace.isRecorded()) return Read{cell, spotlight_.trace.events()[*step - 1].value};
  const auto value = spotlight_.chart == nullptr ? std::nullopt : spotlight_.chart->exactly(cell);
  return value ? std::optional(Read{cell, *value}) : std::nullopt;
}

Box CellBrush::boxAt(Interval cell, Ink fill) const {
  return {.rect = geometry_.cell(cell), .radius = geometry_.cellRadius(), .fill = fill};
}

void CellBrush::addValue(Layer& layer, Read content, Type type, float opacity) const {
  if (!hasNumbers() || opacity == 0) return;
  const Trace& trace = spotlight_.trace;
  const Rect rect = geometry_.cell(content.cell);
  std::string text = std::to_string(content.value);
  Point at = rect.centre();
  type.size = geometry_.numeralSize();
  if (std::ssize(text) > trace.widestValue())
    type.size = std::max(6.0F, fittingSize(text.size(), rect.width, type.size));
  if (trace.isWrong(content)) {
    if (type.ink == Ink::Text) type.ink = Ink::Danger;
    const std::string right = std::to_string(trace.rightValues()[content.cell]);
    const float size =
        fittingSize(right.size() + 2, rect.width - 4, std::max(8.0F, type.size * 0.6F));
    if (size > 0 && rect.height >= smallestCorrectedCell) {
      at.y -= size * 0.5F;
      layer.labels.push_back({{at.x, at.y + (type.size + size) * 0.52F},
                              "≠ " + right,
                              {Face::Mono, size, type.ink},
                              Align::Centre,
                              opacity});
    } else if (addInlineCorrection(layer, rect, say("{0}≠{1}", text, right), type, opacity)) {
      return;
    } else {
      const Point reach{monoWidth(text.size(), type.size) / 2 + 2, -type.size * 0.3F};
      layer.arrows.push_back({at - reach, at + reach, type.ink, 1});
    }
  }
  layer.labels.push_back({at, std::move(text), type, Align::Centre, opacity});
}

}  // namespace coinline
