#include "view/exports/slide_layout.h"

#include "view/exports/snapshot.h"
#include "view/focus.h"

namespace coinline {
namespace {

/// Numbers of this size are as good as larger ones.
constexpr float ampleNumeral = 16;

SlideLayout layoutWith(bool hasWordsBelow, float scale, float printedSize) {
  Rect picture = slideBody.inset(8, 4);
  const Rect words = hasWordsBelow ? picture.cutBottom(128, 8) : picture.cutRight(312, 16);
  return {picture, words, hasWordsBelow ? 3 : 1, scale, printedSize};
}

std::vector<Label> numbersIn(const Figure& figure, float leastSize) {
  std::vector<Label> numbers;
  for (const Layer& layer : figure) {
    for (const Label& label : layer.labels) {
      if (label.style.size >= leastSize && !label.text.empty() &&
          label.text.find_first_not_of("-0123456789") == std::string::npos)
        numbers.push_back(label);
    }
  }
  return numbers;
}

/// A picture leaves out the numbers that it has no room for, and with room it has all of these.
std::vector<Label> valuesOf(const Lesson& lesson) {
  return numbersIn(printedPicture(lesson, usualNumeralSize), usualNumeralSize);
}

/// The size of the smallest of the values, or 0 if one is not shown.
float smallestOf(const std::vector<Label>& values, std::vector<Label> shown) {
  float smallest = ampleNumeral;
  for (const Label& value : values) {
    float none = 0;
    float* largest = &none;
    for (Label& label : shown) {
      if (label.style.size > *largest && label.text == value.text) largest = &label.style.size;
    }
    smallest = std::min(smallest, std::exchange(*largest, 0.0F));
    if (smallest == 0) break;
  }
  return smallest;
}

}  // namespace

std::optional<SlideLayout> slideLayoutFor(std::span<const Lesson> samples) {
  std::vector<std::vector<Label>> values;
  for (const Lesson& sample : samples) values.push_back(valuesOf(sample));
  std::optional<SlideLayout> best;
  // A layout must do clearly better than those before it, which have larger labels or more words.
  float toBeat = smallestSlideNumeral;
  for (const bool hasWordsBelow : {false, true}) {
    for (const float scale : {1.3F, 1.15F, 1.0F}) {
      // A tree is packed closer on paper, but has its table beside it only on screen.
      for (const float printedSize : {0.0F, smallestSlideNumeral}) {
        const SlideLayout layout = layoutWith(hasWordsBelow, scale, printedSize);
        float smallest = ampleNumeral;
        for (std::size_t index = 0; index < samples.size() && smallest >= toBeat; ++index) {
          const Figure figure = slidePicture(samples[index], layout);
          smallest = std::min(smallest, smallestOf(values[index], numbersIn(figure, 0)));
        }
        if (smallest < toBeat) continue;
        best = layout;
        toBeat = smallest * 1.1F;
      }
    }
  }
  return best;
}

Figure slidePicture(const Lesson& lesson, const SlideLayout& layout) {
  const Rect room = layout.picture;
  Figure figure = pictureOf(lesson).draw(
      {.scene = sceneOf(lesson),
       .viewport = {0, 0, room.width / layout.scale, room.height / layout.scale},
       .printedSize = layout.printedSize});
  for (Layer& layer : figure) place(layer, layout.scale, room.topLeft());
  return figure;
}

}  // namespace coinline
