#include "still.h"

#include <algorithm>

#include "banner.h"
#include "line_breaks.h"
#include "method_view.h"
#include "say.h"

namespace coinline {
namespace {

constexpr float widestPicture = 6400;
constexpr float margin = 16;

/// Grows until the numbers are nearly as large as zooming would make them.
Rect viewportFor(const Lesson& lesson, const Picture& picture) {
  Rect viewport{0, 0, 560, 440};
  while (viewport.width < widestPicture && picture.grid({lesson, viewport}).closestZoom() > 1.8F) {
    viewport.width *= 1.15F;
    if (picture.growsDown) viewport.height *= 1.15F;
  }
  return viewport;
}

/// Every face is taken to be as wide as the monospaced one, which errs on the safe side.
Rect extentOf(const Label& label) {
  const float width = monoWidth(columnsOf(label.text), label.type.size);
  return {label.at.x - width * static_cast<float>(label.align) / 2,
          label.at.y - label.type.size * 0.7F, width, label.type.size * 1.4F};
}

Rect boundsOf(const Figure& figure) {
  Point low{1e9F, 1e9F};
  Point high{-1e9F, -1e9F};
  const auto cover = [&](Rect rect) {
    low = {std::min(low.x, rect.x), std::min(low.y, rect.y)};
    high = {std::max(high.x, rect.right()), std::max(high.y, rect.bottom())};
  };
  for (const Layer& layer : figure) {
    for (const Box& box : layer.boxes) cover(box.rect);
    for (const Arrow& arrow : layer.arrows) cover({arrow.to.x, arrow.to.y, 0, 0});
    for (const Label& label : layer.labels) cover(extentOf(label));
  }
  return {low.x, low.y, high.x - low.x, high.y - low.y};
}

Layer wordsUnder(const Lesson& lesson, Rect picture) {
  Layer layer{.clip = {picture.x - margin, picture.bottom(), 2 * widestPicture, 400}};
  Point at{picture.x, picture.bottom() + 6};
  const auto write = [&](const std::string& text, Type type) {
    at.y += 24;
    layer.labels.push_back({at, text, type, Align::Start});
  };
  if (const auto banner = bannerOf(lesson); banner && !banner->title.empty())
    write(banner->title, {Face::SansBold, 15, inkOf(banner->tone)});
  const Story story = storyOf(lesson);
  std::visit([&](const auto& told) { write(told.heading, {Face::SansBold, 16}); }, story);
  if (const auto* ending = std::get_if<Ending>(&story)) write(ending->test, {Face::Mono, 15});
  if (const auto* step = std::get_if<StepStory>(&story)) {
    for (const Choice& choice : step->choices) {
      write(say(choice.isBest ? "{0}: {1} = {2} ({3})" : "{0}: {1} = {2}", choice.title,
                choice.formula, choice.arithmetic, choice.tag),
            {choice.isBest ? Face::MonoBold : Face::Mono, 14, inkOf(choice.side)});
    }
    for (const std::string& line : step->working) write(line, {Face::Mono, 14});
    write(step->conclusion, {Face::MonoBold, 16});
    if (step->isWrong) write(step->note, {Face::SansBold, 14, Ink::Danger});
  }
  return layer;
}

}  // namespace

Still stillOf(const Lesson& lesson) {
  const Picture& picture = pictureOf(lesson);
  Figure figure = picture.draw({lesson, viewportFor(lesson, picture)});
  figure.push_back(wordsUnder(lesson, boundsOf(figure)));
  const Rect frame = boundsOf(figure).inset(-margin, -margin);
  figure.insert(figure.begin(),
                Layer{.clip = frame, .boxes = {{.rect = frame, .fill = Ink::Card}}});
  return {std::move(figure), frame};
}

}  // namespace coinline
