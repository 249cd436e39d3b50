// Frames the picture with its text, at a size that is legible in a PNG or on a LaTeX page.

#include "view/exports/snapshot.h"

#include "base/characters.h"
#include "view/focus.h"
#include "view/panels.h"

namespace coinline {
namespace {

constexpr float margin = 16;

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
    // Every face is taken to be as wide as the monospaced one, which errs on the safe side.
    for (const Label& label : layer.labels)
      cover(extentOf(label, monoWidth(columnsOf(label.text), label.style.size)));
  }
  return {low.x, low.y, high.x - low.x, high.y - low.y};
}

/// In pixels to the em. Below it, 3, 6 and 8 blur into one another.
constexpr float smallestLegible = 7;

bool fitsIn(Rect rect, float smallestSize, const Medium& medium) {
  const float shrinking = medium.shrinks ? smallestSize / smallestLegible : 1;
  return std::max(rect.width, rect.height) <= medium.longestSide * shrinking;
}

bool holds(const Medium& medium, const Snapshot& snapshot) {
  float smallest = usualNumeralSize;
  for (const Layer& layer : snapshot.figure) {
    for (const Label& label : layer.labels) smallest = std::min(smallest, label.style.size);
  }
  return fitsIn(snapshot.frame, smallest, medium);
}

}  // namespace

Palette paletteFor(const Lesson& lesson) {
  return {lesson.preferences.theme == Theme::Dark, lesson.preferences.presenting};
}

Figure printedPicture(const Lesson& lesson, float numeralSize) {
  assert(lesson.trace().isRecorded());
  const Scene scene = sceneOf(lesson);
  const Picture& picture = pictureOf(lesson);
  const Rect page = picture.pageFor(scene, numeralSize);
  const Rect viewport{0, 0, std::max(page.width, 560.0F), std::max(page.height, 440.0F)};
  return picture.draw({.scene = scene, .viewport = viewport, .printedSize = numeralSize});
}

Snapshot snapshotOf(const Lesson& lesson, float numeralSize) {
  Figure figure = printedPicture(lesson, numeralSize);
  const Rect drawn = boundsOf(figure);
  figure.push_back(snapshotText(
      lesson, {drawn.x, drawn.bottom() + margin, std::clamp(drawn.width, 760.0F, 1400.0F), 0}));
  if (lesson.atEnd() && hasSolutionFigure(lesson.run())) {
    const float width =
        std::max(560.0F, std::min(drawn.width, 48.0F * static_cast<float>(lesson.run().count())));
    figure.push_back(solutionFigure(
        lesson.run(), {drawn.x, figure.back().clip.bottom() + margin, width, width * 0.35F}));
  }
  // A game has no tabs.
  if (lesson.preferences.panel == Panel::Cost && !hasOwnMoves(lesson)) {
    const Rect room{drawn.x, figure.back().clip.bottom() + margin, 560, 240};
    figure.push_back(costFigure(lesson.run(), lesson.step, room));
  }
  const Rect frame = boundsOf(figure).inset(-margin, -margin);
  // Nothing is out of view, and a reader's own fonts may reach past a clip.
  for (Layer& layer : figure) layer.clip = frame;
  figure.insert(figure.begin(),
                Layer{.clip = frame, .boxes = {{.rect = frame, .fill = Ink::Card}}});
  return {std::move(figure), frame};
}

std::optional<Snapshot> snapshotFor(const Lesson& lesson, const Medium& medium) {
  assert(lesson.trace().isRecorded());
  for (const float size : {usualNumeralSize, 12.0F, 10.0F, 8.0F}) {
    // Measuring is far cheaper than drawing.
    if (!fitsIn(pictureOf(lesson).pageFor(sceneOf(lesson), size), size, medium)) continue;
    Snapshot snapshot = snapshotOf(lesson, size);
    if (holds(medium, snapshot)) return snapshot;
  }
  return std::nullopt;
}

}  // namespace coinline
