#include "map_key.h"

#include <algorithm>
#include <cmath>

#include "gap_words.h"
#include "map_guide.h"
#include "map_words.h"
#include "say.h"

namespace coinline {
namespace {

constexpr float scaleLine = 22;
constexpr int longestStride = 131'072;

Type typeFor(float width) { return {Face::Sans, width < 480 ? 11.5F : 13.0F, Ink::Muted}; }

std::string closeUpWords() { return joinSentences({words::gapMeaning, words::noStoredTable}); }

std::string invitationFor(std::uint64_t count) {
  return say(words::mapInvitation, grouped(count * (count + 1) / 2));
}

/// In place of the scale, while there are no colours to explain.
void addHatchKey(Sheet& sheet, float middle) {
  sheet.add(Box{.rect = {0, middle - 6, 26, 12}, .fill = Ink::Cell, .stroke = Ink::Muted});
  sheet.add(Label{{32, middle}, say(words::diagonalsToFill), typeFor(sheet.width()), Align::Start});
}

/// Each side of the neutral value has its own scale, and a side with no samples is left out.
void addScale(Sheet& sheet, float middle, Chart::Scale scale, float room) {
  const Type type = typeFor(sheet.width());
  const Type number{Face::Mono, 11, Ink::Text};
  const std::string least = std::to_string(scale.least);
  const std::string most = std::to_string(scale.most);
  const bool goesBelow = scale.least < scale.neutral();
  const bool goesAbove = scale.most > scale.neutral();
  float x = 0;
  const auto write = [&](const std::string& text, Type with) {
    sheet.add(Label{{x, middle}, text, with, Align::Start});
    x += sheet.widthOf(text, with) + 6;
  };
  const float numbers = sheet.widthOf(least + most + "0", number) + 24;
  if (sheet.widthOf(words::leadKey, type) + numbers + 72 <= room) write(say(words::leadKey), type);
  const float sides = goesBelow && goesAbove ? 2 : 1;
  const float each =
      std::clamp(std::floor((room - x - numbers) / sides / (heatLevels + 1)), 1.0F, 6.0F);
  const auto ramp = [&](int from, int to) {
    for (int level = from; level <= to; ++level, x += each)
      sheet.add(Box{.rect = {x, middle - 5, each, 10}, .fill = heatInk(level)});
    x += 6;
  };
  write(least, number);
  if (goesBelow) ramp(-heatLevels, 0);
  if (goesBelow && goesAbove) write("0", number);
  if (goesAbove || !goesBelow) ramp(0, goesAbove ? heatLevels : 0);
  if (goesAbove || goesBelow) write(most, number);
}

}  // namespace

float mapKeyHeight(const Fonts& fonts, float width) {
  float tallest = 0;
  for (const std::string& text :
       {say(words::evenSamples, grouped(longestStride)), say(words::allSamples), closeUpWords(),
        invitationFor(mostCoinsToMap)}) {
    Sheet sheet(fonts, width);
    sheet.paragraph(text, typeFor(width));
    tallest = std::max(tallest, sheet.height());
  }
  return scaleLine + tallest;
}

Sheet mapKey(const Fonts& fonts, const Viewer& viewer, float width) {
  const Chart& chart = viewer.chart();
  const Type type = typeFor(width);
  Sheet sheet(fonts, width);
  const float middle = sheet.line(scaleLine);
  const Lesson& lesson = viewer.lesson();
  if (!lesson.playback.playing && !viewer.isCloseUp() && isBarelyFilled(lesson, viewer.camera())) {
    addHatchKey(sheet, middle);
    sheet.paragraph(invitationFor(lesson.trace->coins().size()), {type.face, type.size, Ink::Text});
    return sheet;
  }
  const float progressWidth = sheet.widthOf(say(words::refining, 99), type) + 8;
  if (!chart.isDone()) {
    sheet.add(Label{{width, middle},
                    say(words::refining, static_cast<int>(100 * chart.progress())),
                    type,
                    Align::End});
    sheet.add(Box{.rect = {0, -2, width * chart.progress(), 2}, .fill = Ink::Strong});
  }
  if (viewer.isCloseUp()) {
    sheet.add(Label{{0, middle}, "dp[i][j]", {Face::MonoBold, 14}, Align::Start});
    sheet.paragraph(closeUpWords(), type);
    return sheet;
  }
  addScale(sheet, middle, chart.scale(), width - progressWidth);
  const Phrase samples = lesson.trace->count() % 2 == 0 ? words::evenSamples : words::oddSamples;
  sheet.paragraph(say(chart.stride() == 1 ? words::allSamples : samples, grouped(chart.stride())),
                  type);
  return sheet;
}

}  // namespace coinline
