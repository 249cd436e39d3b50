#include "view/exports/exports.h"

#include "base/characters.h"
#include "figure/writers.h"
#include "input/input_messages.h"
#include "lesson/wording.h"
#include "view/exports/shorter_rows.h"
#include "view/exports/slides.h"
#include "view/exports/snapshot.h"
#include "view/exports/tables.h"
#include "view/focus.h"

namespace coinline {
namespace {

std::string svgOf(const Lesson& lesson, const Snapshot& snapshot) {
  Svg svg(snapshot.frame, paletteFor(lesson), inSentences(explanationOf(lesson)));
  for (const Layer& layer : snapshot.figure) svg.add(layer);
  return svg.text();
}

/// A snapshot is tall, and so small in a frame. A slide is used instead, if it shows as much.
std::string tikzPictureOf(const Lesson& lesson, const Snapshot& snapshot) {
  if (lesson.isIn<WatchState>() && lesson.preferences.panel != Panel::Cost) {
    const auto slides = Slides::of(lesson, "beamer", std::to_string(lesson.step));
    if (slides && slides->showsEveryValue())
      return bareTikzOf(bodyOf(slides->slide(0)), slideBody, paletteFor(lesson));
  }
  return bareTikzOf(snapshot.figure, snapshot.frame, paletteFor(lesson));
}

struct Format {
  std::string_view name;
  std::size_t mostItems;
  /// The snapshot is empty unless there is a medium.
  std::string (*write)(const Lesson&, const Snapshot&, WorksheetOptions);
  const Medium* medium = nullptr;
  /// pdfLaTeX has no Chinese fonts, and spreadsheets misread CSV that is not ASCII.
  bool isEnglishOnly = false;
};

constexpr std::string_view svgForPng = "svg-for-png";

// More would run TeX out of memory, or leave a worksheet's cells too low to write in.
constexpr auto formats = std::to_array<Format>({
    {"svg", mostItems,
     [](const Lesson& lesson, const Snapshot&, WorksheetOptions) {
       return svgOf(lesson, snapshotOf(lesson));
     }},
    {svgForPng, mostItems,
     [](const Lesson& lesson, const Snapshot& snapshot, WorksheetOptions) {
       return svgOf(lesson, snapshot);
     },
     &pngMedium},
    {"tikz", 40,
     [](const Lesson& lesson, const Snapshot& snapshot, WorksheetOptions) {
       return tikzOf(snapshot.figure, paletteFor(lesson));
     },
     &texMedium, true},
    {"tikz-picture", 40,
     [](const Lesson& lesson, const Snapshot& snapshot, WorksheetOptions) {
       return tikzPictureOf(lesson, snapshot);
     },
     &texMedium, true},
    {"csv", mostItems,
     [](const Lesson& lesson, const Snapshot&, WorksheetOptions) { return csvOf(lesson.run()); },
     nullptr, true},
    {"md", mostItems,
     [](const Lesson& lesson, const Snapshot&, WorksheetOptions) {
       return markdownOf(lesson.run());
     }},
    {"worksheet", 20,
     [](const Lesson& lesson, const Snapshot&, WorksheetOptions sheets) {
       return worksheetOf(lesson, sheets);
     }},
    {"key", 20,
     [](const Lesson& lesson, const Snapshot&, WorksheetOptions) {
       return worksheetOf(lesson, {.hasQuestion = false});
     }},
});

std::string describeTooMany(const Diagnostic& refusal) {
  return format(
      tr("The {0} export of this method takes at most {1}, and this row has {2}. Use a shorter row "
         "or another format: svg, csv and md take the most, and html takes any row."),
      refusal.subject, refusal.token, grouped(refusal.found));
}

/// Once all is drawn and the arithmetic shows.
bool fitsMedium(Lesson& lesson, const Medium* medium) {
  if (medium == nullptr) return true;
  lesson.rules().start(lesson, lesson.trace().lastStep() - 1);
  return snapshotFor(lesson, *medium).has_value();
}

}  // namespace

Result<std::string> exportAs(const Lesson& lesson, std::string_view formatName,
                             WorksheetOptions sheets) {
  const auto found = std::ranges::find(formats, formatName, &Format::name);
  if (found == formats.end())
    return badOption("format", formatName, [](const Diagnostic& refusal) {
      return badOptionMessage(
          refusal,
          tr("svg, tikz, tikz-picture, pptx, beamer, csv, md, worksheet, key, scorm or html"));
    });
  const ScopedWording wording(lesson);
  const bool needsAnswers = formatName == "worksheet" || formatName == "key";
  if (const auto refusal = needsAnswers ? refusalOfProblem(lesson) : std::nullopt) return *refusal;
  const ScopedLocale scopedLocale(found->isEnglishOnly ? locales().front() : lesson.locale());
  const std::size_t count = lesson.activeRun.count();
  std::size_t limit = std::min(found->mostItems, lesson.run().options.method->mostItemsToStep);
  // A tree's limit is on its calls, so a row of few items may be past it.
  const bool hasTooManyCalls = count <= limit && !lesson.trace().canStep();
  if (hasTooManyCalls) limit = count - 1;
  if (count <= limit) {
    const auto snapshot =
        found->medium == nullptr ? Snapshot{} : snapshotFor(lesson, *found->medium);
    if (snapshot) return found->write(lesson, *snapshot, sheets);
    limit = count - 1;
  }
  // A program was recorded on this row alone, so no shorter one can be tried.
  if ((found->medium != nullptr || hasTooManyCalls) && !lesson.run().options.program)
    limit = mostItemsThatFit(lesson, limit,
                             [&](Lesson& shorter) { return fitsMedium(shorter, found->medium); });
  const ScopedLocale readersLocale(lesson.locale());
  return Diagnostic{.cause = Cause::TooManyToExport,
                    .token = lesson.problem->items->counted(limit),
                    .subject = std::string(formatName == svgForPng ? "png" : formatName),
                    .found = count,
                    .limit = limit,
                    .describe = describeTooMany};
}

}  // namespace coinline
