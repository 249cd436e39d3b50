#include "view/exports/slide_columns.h"

#include "base/characters.h"
#include "base/format.h"

namespace coinline {
namespace {

constexpr float columnGap = 16;
constexpr float lineSpacing = 1.25F;

class EstimatedFonts : public FontMetrics {
 public:
  float widthOf(std::string_view text, const TextStyle& style) const override {
    float ems = monoWidth(columnsOf(text), 1);
    if (isMono(style.face)) return ems * style.size * 1.02F;
    for (const char letter : text) {
      if (isAmong(letter, U" fijlrtI.,:;'()[]")) ems -= 0.26F;
      if (letter == 'm' || letter == 'w' || within(letter, 'A', 'Z')) ems += 0.16F;
    }
    return ems * style.size * (isBold(style.face) ? 1.06F : 1);
  }
};

const EstimatedFonts estimatedFonts;

}  // namespace

std::string printable(std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    const auto [code, bytes] = firstCharacter(text);
    const bool isControl = code < ' ' || within(code, 0x7F, 0x9F) || within(code, 0xFFFE, 0xFFFF);
    appendUtf8(kept, isControl ? ' ' : code);
    text.remove_prefix(bytes);
  }
  return kept;
}

SlideColumns::SlideColumns(Rect room, int columns, float gap)
    : room_(room),
      columns_(columns),
      width_((room.width + columnGap) / static_cast<float>(columns) - columnGap),
      gap_(gap) {}

TextFlow SlideColumns::flow() const { return {estimatedFonts, width_}; }

Paragraph SlideColumns::paragraphOf(std::string_view text, TextStyle style, float margin) const {
  const float room = width_ - 2 * margin;
  Paragraph paragraph{{margin, 0, room, 0}, printable(text), style};
  // Arithmetic reads better on one line, if that costs little.
  if (isMono(style.face)) {
    const TextStyle shrunk = flow().shrunk(text, style, room, std::max(style.size * 0.72F, 12.0F));
    if (flow().widthOf(text, shrunk) <= room) paragraph.style = shrunk;
  }
  for (const std::string_view line : flow().linesOf(paragraph.text, paragraph.style, room)) {
    paragraph.lines.emplace_back(line);
    paragraph.rect.height += paragraph.style.size * lineSpacing;
  }
  return paragraph;
}

std::optional<Point> SlideColumns::claim(float height, float gap) {
  if (taken_ + height > room_.height && height <= room_.height && column_ + 1 < columns_) {
    ++column_;
    taken_ = 0;
  }
  if (taken_ + height > room_.height) {
    hasOverflowed_ = true;
    return std::nullopt;
  }
  const float top = std::exchange(taken_, taken_ + height + gap);
  return room_.topLeft() + Point{static_cast<float>(column_) * (width_ + columnGap), top};
}

void SlideColumns::put(Paragraph paragraph, Point at) {
  paragraph.rect.x += at.x;
  paragraph.rect.y += at.y;
  if (!paragraph.lines.empty()) paragraphs_.push_back(std::move(paragraph));
}

void SlideColumns::add(std::string_view text, TextStyle style, float gap) {
  if (text.empty()) return;
  Paragraph paragraph = paragraphOf(text, style, 0);
  if (const auto at = claim(paragraph.rect.height, gap)) put(std::move(paragraph), *at);
}

void SlideColumns::add(const Choice& choice, float size, bool isSplit) {
  constexpr float margin = 9;
  const float padding = size * 0.35F;
  const Ink ink = isSplit ? Ink::Text : inkOf(choice.side);
  const TextStyle mono{Face::Mono, size};
  std::vector<Paragraph> parts{
      paragraphOf(format(choice.tag.empty() ? "{0}" : "{0} ({1})", choice.title, choice.tag),
                  {Face::SansBold, std::max(size - 2, 11.0F), ink}, margin),
      paragraphOf(format("{0} = {1}", choice.formula, choice.arithmetic), mono, margin)};
  // A long sum breaks between the formula and its numbers.
  if (parts.back().lines.size() > 1) {
    parts.back() = paragraphOf(choice.formula, mono, margin);
    parts.push_back(paragraphOf("= " + choice.arithmetic, parts.back().style, margin));
  }
  float height = padding;
  for (Paragraph& part : parts) {
    part.rect.y = height;
    height = part.rect.bottom() + 1;
  }
  height += padding;
  const auto at = claim(height, gap_);
  if (!at) return;
  const Box card{{at->x, at->y, width_, height},
                 8,
                 isSplit ? Ink::Cell : tintOf(choice.side),
                 choice.isBest ? ink : Ink::None,
                 2};
  figure_.push_back({.clip = slideFrame, .boxes = {card}});
  for (Paragraph& part : parts) put(std::move(part), *at);
}

void SlideColumns::add(Layer drawing, float height) {
  const auto at = claim(height, gap_);
  if (!at) return;
  place(drawing, 1, *at);
  figure_.push_back(std::move(drawing));
}

void SlideColumns::leaveFirstColumn() {
  if (column_ == 0 && columns_ > 1) taken_ = room_.height;
}

void SlideColumns::moveTo(Slide& slide) && {
  for (Layer& layer : figure_) slide.figure.push_back(std::move(layer));
  slide.paragraphs = std::move(paragraphs_);
}

}  // namespace coinline
