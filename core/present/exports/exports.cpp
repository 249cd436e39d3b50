#include "exports.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "characters.h"
#include "media.h"
#include "phrase.h"
#include "sentences.h"
#include "svg.h"
#include "tables.h"
#include "tikz.h"

namespace coinline {
namespace {

/// Paper is white, so only a theme that was asked for is dark.
Palette paletteFor(const Lesson& lesson) {
  return {lesson.theme == Theme::Dark, lesson.presenting};
}

std::string svgOf(const Lesson& lesson, const Still& still) {
  Svg svg(still.frame, paletteFor(lesson), inSentences(storyOf(lesson)));
  for (const Layer& layer : still.figure) svg.add(layer);
  return svg.text();
}

struct Format {
  std::string_view name;
  std::size_t mostCoins;
  /// The still is empty unless there is a medium.
  std::string (*write)(const Lesson&, const Still&);
  const Medium* medium = nullptr;
  /// pdfLaTeX has no Chinese fonts, and spreadsheets misread CSV that is not ASCII.
  bool isEnglishOnly = false;
};

constexpr std::string_view svgForPng = "svg-for-png";

// More would run TeX out of memory, or leave a worksheet's cells too low to write in.
constexpr auto formats = std::to_array<Format>({
    {"svg", mostCoins,
     [](const Lesson& lesson, const Still&) { return svgOf(lesson, stillOf(lesson)); }},
    {svgForPng, mostCoins, svgOf, &pngMedium},
    {"tikz", 40,
     [](const Lesson& lesson, const Still& still) { return tikzOf(still, paletteFor(lesson)); },
     &texMedium, true},
    {"csv", mostCoins, [](const Lesson& lesson, const Still&) { return csvOf(*lesson.trace); },
     nullptr, true},
    {"md", mostCoins, [](const Lesson& lesson, const Still&) { return markdownOf(*lesson.trace); }},
    {"worksheet", 20,
     [](const Lesson& lesson, const Still&) { return worksheetOf(*lesson.trace); }},
});

/// Whether the lesson would fit with only these coins, once all is drawn and the arithmetic shows.
bool wouldFit(const Lesson& lesson, Coins coins, const Medium& medium) {
  Lesson shorter = lesson;
  shorter.trace = std::make_shared<const Trace>(
      std::make_shared<const Row>(coins.begin(), coins.end()), lesson.trace->run());
  startAt(shorter, shorter.trace->lastStep() - 1);
  return stillFor(shorter, medium).has_value();
}

/// How many coins like these fit, up to `most`. It tries the first ones, which a reader would keep,
/// and those by the longest coin, which sets the width of every column.
std::size_t mostCoinsThatFit(const Lesson& lesson, const Medium& medium, std::size_t most) {
  const Coins coins = lesson.trace->coins();
  const auto longest = static_cast<std::size_t>(
      std::ranges::max_element(coins, {}, [](Coin coin) { return std::abs(coin); }) -
      coins.begin());
  std::size_t least = 1;
  for (std::size_t count = most; least < most; count = (least + most + 1) / 2) {
    if (wouldFit(lesson, coins.first(count), medium) &&
        (longest < count || wouldFit(lesson, coins.subspan(longest + 1 - count, count), medium))) {
      least = count;
    } else {
      most = count - 1;
    }
  }
  return least;
}

}  // namespace

Result<std::string> exportAs(const Lesson& lesson, std::string_view format) {
  const auto found = std::ranges::find(formats, format, &Format::name);
  if (found == formats.end())
    return Problem{.cause = Cause::BadOption, .token = excerpt(format), .subject = "format"};
  const Speaking speaking(found->isEnglishOnly ? Tongue::English : lesson.tongue());
  const std::size_t count = lesson.trace->coins().size();
  std::size_t limit = std::min(found->mostCoins, lesson.trace->method().mostCoinsToStep);
  if (count <= limit) {
    const auto still = found->medium == nullptr ? Still{} : stillFor(lesson, *found->medium);
    if (still) return found->write(lesson, *still);
    limit = count - 1;
  }
  if (found->medium != nullptr) limit = mostCoinsThatFit(lesson, *found->medium, limit);
  return Problem{.cause = Cause::TooManyToExport,
                 .subject = std::string(format == svgForPng ? "png" : format),
                 .found = count,
                 .limit = limit};
}

}  // namespace coinline
