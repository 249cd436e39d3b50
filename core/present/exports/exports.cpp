#include "exports.h"

#include <algorithm>
#include <array>

#include "characters.h"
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

std::string svgOf(const Lesson& lesson) {
  const Still still = stillOf(lesson);
  Svg svg(still.frame, paletteFor(lesson), inSentences(storyOf(lesson)));
  for (const Layer& layer : still.figure) svg.add(layer);
  return svg.text();
}

struct Format {
  std::string_view name;
  std::size_t mostCoins;
  std::string (*write)(const Lesson&);
  /// pdfLaTeX has no Chinese fonts, and spreadsheets misread CSV that is not ASCII.
  bool isEnglishOnly = false;
};

// More would run TeX out of memory, or a worksheet off its paper.
constexpr auto formats = std::to_array<Format>({
    {"svg", mostCoins, svgOf},
    {"tikz", 40, [](const Lesson& lesson) { return tikzOf(stillOf(lesson), paletteFor(lesson)); },
     true},
    {"csv", mostCoins, [](const Lesson& lesson) { return csvOf(*lesson.trace); }, true},
    {"md", mostCoins, [](const Lesson& lesson) { return markdownOf(*lesson.trace); }},
    {"worksheet", 20, [](const Lesson& lesson) { return worksheetOf(*lesson.trace); }},
});

}  // namespace

Result<std::string> exportAs(const Lesson& lesson, std::string_view format) {
  const auto found = std::ranges::find(formats, format, &Format::name);
  if (found == formats.end())
    return Problem{.cause = Cause::BadOption, .token = excerpt(format), .subject = "format"};
  const std::size_t count = lesson.trace->coins().size();
  const std::size_t limit = std::min(found->mostCoins, lesson.trace->method().mostCoinsToStep);
  if (count > limit)
    return Problem{.cause = Cause::TooManyToExport,
                   .subject = std::string(format),
                   .found = count,
                   .limit = limit};
  Lesson unpointed = lesson;
  unpointed.inspected.reset();
  const Speaking speaking(found->isEnglishOnly ? Tongue::English : lesson.tongue());
  return found->write(unpointed);
}

}  // namespace coinline
