#include "view/exports/slide_layout.h"

#include "view/exports/snapshot.h"
#include "view/focus.h"

namespace coinline {
namespace {

/// In points. On a projector of 1,080 lines it is 20 pixels.
constexpr float smallestNumeral = 10;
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

struct Legibility {
  std::size_t missing = 0;        ///< Values that are left out, or under smallestNumeral.
  float smallest = ampleNumeral;  ///< Of the others.

  void add(const std::vector<Label>& values, std::vector<Label> shown) {
    for (const Label& value : values) {
      float none = 0;
      float* largest = &none;
      for (Label& label : shown) {
        if (label.style.size > *largest && label.text == value.text) largest = &label.style.size;
      }
      if (*largest == 0) {
        ++missing;
      } else {
        smallest = std::min(smallest, std::exchange(*largest, 0.0F));
      }
    }
  }

  bool clearlyBeats(const Legibility& other) const {
    return missing * 3 < other.missing * 2 ||
           (missing <= other.missing && smallest >= other.smallest * 1.1F);
  }
};

constexpr Legibility unusable{.missing = 1'000'000, .smallest = 1};

bool staysIn(Rect room, const Figure& figure) {
  return std::ranges::all_of(figure, [&](const Layer& layer) {
    return std::ranges::all_of(layer.labels,
                               [&](const Label& label) { return room.contains(label.at); });
  });
}

Legibility legibilityOf(const SlideLayout& layout, std::span<const Lesson> samples,
                        std::span<const std::vector<Label>> values) {
  Legibility legibility;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const Figure figure = slidePicture(samples[index], layout);
    legibility.add(values[index], numbersIn(figure, smallestNumeral));
    // A layout for paper counts on having the room that it needs.
    if (layout.printedSize > 0 && (legibility.missing > 0 || !staysIn(layout.picture, figure)))
      return unusable;
  }
  return legibility;
}

}  // namespace

SlideLayout slideLayoutFor(std::span<const Lesson> samples) {
  std::vector<std::vector<Label>> values;
  for (const Lesson& sample : samples) values.push_back(valuesOf(sample));
  SlideLayout best = layoutWith(false, 1, 0);
  Legibility toBeat = unusable;
  // Those that come first have more room for words, or larger labels.
  for (const bool hasWordsBelow : {false, true}) {
    for (const float scale : {1.3F, 1.15F, 1.0F}) {
      // A tree is packed closer on paper, but has its table beside it only on screen.
      for (const float printedSize : {0.0F, smallestNumeral}) {
        const SlideLayout layout = layoutWith(hasWordsBelow, scale, printedSize);
        const Legibility legibility = legibilityOf(layout, samples, values);
        if (!legibility.clearlyBeats(toBeat)) continue;
        best = layout;
        toBeat = legibility;
      }
    }
  }
  best.showsEveryValue = toBeat.missing == 0;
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
