// A bracket under the items that each move leaves, or that each cell read stands for. The left move
// reads the cell on the right, and without the brackets the two colours look crossed.
#include "base/characters.h"
#include "pictures/table.h"

namespace coinline {
namespace {

/// The long wording if it can be read easily, else the short one, else none.
Label labelFor(const std::array<std::string, 2>& wordings, Rect line, Ink ink) {
  const float largest = fittingSize(1, line.width, std::min(12.0F, line.height - 2));
  float smallest = std::clamp(largest, 9.0F, 11.0F);
  for (const std::string& text : wordings) {
    const float size = fittingSize(columnsOf(text), line.width - 12, largest);
    if (size >= smallest) return {line.centre(), text, {Face::Mono, size, ink}};
    smallest = 9;
  }
  return {line.centre(), "", {}};
}

void addBracket(Layer& layer, const TableGeometry& geometry, Rect row, Interval items,
                const std::array<std::string, 2>& wordings, Ink ink) {
  const float left = std::max(geometry.column(items.i).x + 1, row.x - 4);
  const float right = std::min(geometry.column(items.j).right() - 1, row.right() + 4);
  if (right <= left) return;
  const Rect line{left, row.y, right - left, row.height};
  const Label label = labelFor(wordings, line, ink);
  const float y = line.centre().y;
  const float gap =
      label.text.empty() ? 0 : monoWidth(columnsOf(label.text), label.style.size) / 2 + 3;
  const float tick = std::min(6.0F, line.height / 2 + 1);
  for (const float way : {-1.0F, 1.0F}) {
    const float end = line.centre().x + way * line.width / 2;
    layer.arrows.push_back({{line.centre().x + way * gap, y}, {end, y}, ink, 1.5F});
    layer.arrows.push_back({{end, y + 0.75F}, {end, y - tick}, ink, 1.5F});
  }
  if (!label.text.empty()) layer.labels.push_back(label);
}

bool readsOverlap(const Candidate& candidate) {
  if (candidate.reads.size() != 2) return false;
  const Interval one = candidate.reads[0].cell;
  const Interval other = candidate.reads[1].cell;
  return std::max(one.i, other.i) <= std::min(one.j, other.j);
}

/// A split's two parts lie side by side, so they share a row, unless both hold the item at k.
void addReadBrackets(Layer& layer, const Highlights& highlights, const TableGeometry& geometry,
                     const Event& event, Rect strip) {
  const bool showsOne = event.isSplit() || event.candidates.size() != 2;
  for (const Candidate& candidate : event.candidates) {
    if (showsOne && &candidate != &highlights.litCandidate(event)) continue;
    const bool areStacked = !showsOne || (event.isSplit() && readsOverlap(candidate));
    for (const Read& read : candidate.reads) {
      const Rect row = areStacked ? strip.cutTop(geometry.bracketStrip().height / 2 - 1)
                                  : strip.inset(0, strip.height / 8);
      const std::string name = highlights.scene.style.nameOf(read.cell);
      const bool hasSide = event.isSplit() || event.hasChoice();
      addBracket(layer, geometry, row, read.cell, {name, name},
                 hasSide ? inkOf(event.sideOf(candidate, read.cell)) : Ink::Text);
      if (!event.isSplit()) break;
    }
    if (!showsOne && candidate.reads.empty()) strip.cutTop(geometry.bracketStrip().height / 2 - 1);
  }
}

}  // namespace

void addMoveBrackets(Layer& layer, const Highlights& highlights, const TableGeometry& geometry) {
  const Scene& scene = highlights.scene;
  const auto& subject = highlights.subject();
  Rect strip = geometry.bracketStrip();
  if (!subject || strip.height == 0 || geometry.numeralSize() == 0 || highlights.hidesReads())
    return;
  strip.cutTop(2);
  const auto [longWording, shortWording] = scene.style.items->afterMove;
  if (longWording.english().empty()) {
    addReadBrackets(layer, highlights, geometry, *subject, strip);
    return;
  }
  if (!subject->hasChoice()) return;
  const float height = strip.height / 2;
  for (const Side side : {Side::Left, Side::Right}) {
    const Value item = scene.items[endOf(subject->cell, side)];
    addBracket(layer, geometry, strip.cutTop(height), afterTaking(subject->cell, side),
               {format(longWording, item), format(shortWording, item)}, inkOf(side));
  }
}

}  // namespace coinline
