#include "figure/slide.h"

#include <utility>

#include "base/characters.h"

namespace coinline {
namespace {

using Kind = NativeShape::Kind;

NativeShape shapeOf(const Arrow& arrow) {
  const Point span = arrow.to - arrow.from;
  // A native head is about three times as long as its line is thick.
  return {arrow.head > 0 ? Kind::Arrow : Kind::Line,
          {.rect = {arrow.from.x, arrow.from.y, span.x, span.y},
           .stroke = arrow.ink,
           .thickness = arrow.thickness > 0 ? arrow.thickness : arrow.head / 3}};
}

NativeShape shapeOf(const Label& label) {
  const float width = monoWidth(columnsOf(label.text) + 1, label.style.size);
  return {Kind::Box,
          {.rect = extentOf(label, width), .opacity = label.opacity},
          label.text,
          label.style,
          label.align};
}

/// The top box under the label, if the label could be its text.
NativeShape* holderOf(const Label& label, std::span<NativeShape> boxes) {
  for (std::size_t index = boxes.size(); index-- > 0;) {
    NativeShape& shape = boxes[index];
    if (!shape.box.rect.contains(label.at)) continue;
    const bool isCentred = Rect::around(label.at, 1, 1).contains(shape.box.rect.centre());
    const bool isAlike = label.align == Align::Centre && label.opacity == shape.box.opacity;
    return isCentred && isAlike && shape.text.empty() ? &shape : nullptr;
  }
  return nullptr;
}

/// A picture paints a marked cell over the plain one, which would be in the way of an edit.
void removeCovered(std::vector<NativeShape>& shapes, const Box& cover) {
  if (cover.fill == Ink::None || cover.opacity < 1) return;
  const Rect reach = cover.rect.inset(-0.1F, -0.1F);
  std::erase_if(shapes, [&](const NativeShape& shape) {
    const Rect rect = shape.box.rect;
    return shape.kind == Kind::Box && reach.contains(rect.topLeft()) &&
           reach.contains({rect.right(), rect.bottom()});
  });
}

}  // namespace

void place(Layer& layer, float scale, Point offset) {
  const auto move = [&](Point& point) { point = point * scale + offset; };
  layer.clip = slideFrame;
  // Not every format has a mosaic.
  std::vector<Box> patches;
  std::exchange(layer.mosaic, {}).forEachPatch([&](Rect rect, Ink ink) {
    patches.push_back({.rect = rect, .fill = ink});
  });
  layer.boxes.insert(layer.boxes.begin(), patches.begin(), patches.end());
  for (Box& box : layer.boxes) {
    const Point corner = box.rect.topLeft() * scale + offset;
    box.rect = {corner.x, corner.y, box.rect.width * scale, box.rect.height * scale};
    box.radius *= scale;
    box.thickness *= scale;
  }
  for (Arrow& arrow : layer.arrows) {
    move(arrow.from);
    move(arrow.to);
    arrow.thickness *= scale;
    arrow.head *= scale;
  }
  for (Label& label : layer.labels) {
    move(label.at);
    label.style.size *= scale;
  }
}

Figure bodyOf(const Slide& slide) {
  Figure figure{{.clip = slideFrame, .boxes = {{.rect = slideBody, .fill = Ink::Card}}}};
  for (const Layer& layer : slide.figure) figure.push_back(layer);
  Layer words{.clip = slideFrame};
  for (const Paragraph& paragraph : slide.paragraphs) {
    Rect rest = paragraph.rect;
    const float lineHeight = rest.height / static_cast<float>(paragraph.lines.size());
    for (const std::string& line : paragraph.lines)
      words.write(rest.cutTop(lineHeight).midLeft(), line, paragraph.style, Align::Start);
  }
  figure.push_back(std::move(words));
  return figure;
}

std::vector<NativeShape> nativeShapesOf(const Slide& slide) {
  std::vector<NativeShape> shapes;
  for (const Layer& layer : slide.figure) {
    for (const Box& box : layer.boxes) removeCovered(shapes, box);
    const std::size_t first = shapes.size();
    for (Box box : layer.boxes) {
      // A native outline straddles the edge, and a figure's lies inside it.
      const float inset = box.stroke == Ink::None ? 0 : box.thickness / 2;
      box.rect = box.rect.inset(inset, inset);
      box.radius = cornerRadius(box.rect, box.radius);
      if (box.rect.width > 0 && box.rect.height > 0) shapes.push_back({Kind::Box, box});
    }
    const std::size_t boxes = shapes.size() - first;
    for (const Arrow& arrow : layer.arrows) shapes.push_back(shapeOf(arrow));
    for (const Label& label : layer.labels) {
      if (NativeShape* holder = holderOf(label, std::span(shapes).subspan(first, boxes))) {
        holder->text = label.text;
        holder->style = label.style;
      } else if (!label.text.empty()) {
        shapes.push_back(shapeOf(label));
      }
    }
  }
  for (const Paragraph& each : slide.paragraphs)
    shapes.push_back({Kind::Paragraph, {.rect = each.rect}, each.text, each.style, Align::Start});
  return shapes;
}

}  // namespace coinline
