#include "view/exports/slides.h"

#include "base/characters.h"
#include "figure/writers.h"
#include "input/input_messages.h"
#include "lesson/modes/play/match.h"
#include "lesson/playback.h"
#include "lesson/wording.h"
#include "view/exports/file_name.h"
#include "view/exports/shorter_rows.h"
#include "view/exports/slide_columns.h"
#include "view/exports/slide_words.h"
#include "view/exports/snapshot.h"

namespace coinline {
namespace {

// More would be specks on a projector, and too many shapes for PowerPoint or TeX.
constexpr std::size_t mostItemsOnSlide = 40;
constexpr std::size_t mostCallsOnSlide = 1023;

/// Without what is there only for the student at the screen.
Lesson forSlides(Lesson lesson) {
  if (!lesson.isIn<PlayState>() && !lesson.isIn<BuildState>()) lesson.mode = WatchState{};
  lesson.playback = {.speedPercent = lesson.playback.speedPercent};
  lesson.history = {};
  return lesson;
}

Step lastStepOf(const Lesson& lesson) {
  return isInGame(lesson) ? lesson.trace().count() : lesson.trace().lastStep();
}

Lesson lessonAt(Lesson lesson, Step step) {
  if (isInGame(lesson)) {
    jumpTo(lesson, lesson.trace().lastStep());
    loadMoves(lesson, matchOf(lesson).moves.substr(0, static_cast<std::size_t>(step)));
    while (std::ssize(matchOf(lesson).moves) < step) advanceMatch(lesson);
    pause(lesson);
  } else {
    jumpTo(lesson, step);
  }
  return lesson;
}

/// It does not depend on the range, so that two files of one lesson can be shown in a row.
SlideLayout layoutFor(const Lesson& lesson) {
  const Step last = lastStepOf(lesson);
  return slideLayoutFor(
      std::array{lessonAt(lesson, last - 1), lessonAt(lesson, last / 2), lessonAt(lesson, 0)});
}

bool fitsOnSlide(const Lesson& lesson) {
  return lesson.activeRun.count() <= mostItemsOnSlide && lesson.trace().isRecorded() &&
         lesson.trace().tree().nodes().size() <= mostCallsOnSlide;
}

std::string describeTooLarge(const Diagnostic& refusal) {
  return format(
      tr("Slides of this method take at most {0}, and this row has {1}. Use a shorter row, "
         "or export a step as svg. One file holds at most {2} steps."),
      refusal.token, grouped(refusal.found), mostSlides);
}

Diagnostic tooLarge(const Lesson& lesson) {
  const std::size_t count = lesson.activeRun.count();
  std::size_t limit = std::clamp<std::size_t>(count - 1, 1, mostItemsOnSlide);
  // A program was recorded on this row alone, so no shorter one can be tried.
  if (!lesson.activeRun.options().program) limit = mostItemsThatFit(lesson, limit, fitsOnSlide);
  return {.cause = Cause::TooManyToExport,
          .token = lesson.problem->items->counted(limit),
          .found = count,
          .limit = limit,
          .describe = describeTooLarge};
}

}  // namespace

Result<Slides> Slides::of(const Lesson& lesson, std::string_view formatName,
                          std::string_view steps) {
  if (formatName != "pptx" && formatName != "beamer" && formatName != "gif")
    return badOption("format", formatName, [](const Diagnostic& refusal) {
      return badOptionMessage(refusal, oneOf({"pptx", "beamer", "gif"}));
    });
  Lesson shown = forSlides(lesson);
  const ScopedWording wording(lesson);
  if (!fitsOnSlide(shown)) return tooLarge(shown);
  const auto range = readStepRange(steps, lastStepOf(shown));
  if (!range) return range.diagnostic();
  const SlideLayout layout = layoutFor(shown);
  // pdfLaTeX has no Chinese fonts.
  if (formatName == "beamer") shown.preferences.locale = locales().data();
  // With the step, this much stays on one line. A Beamer frame may be 4:3.
  const std::size_t titleColumns = formatName == "beamer" ? 36 : 48;
  return Slides(std::move(shown), *range, layout, fileNameFor(lesson, formatName, *range),
                titleColumns);
}

Palette Slides::palette() const { return paletteFor(lesson_); }

Slide Slides::slide(int index) const {
  assert(index >= 0 && index < count());
  const ScopedWording wording(lesson_);
  const Step step = range_.first + index;
  const Lesson lesson = lessonAt(lesson_, step);
  const std::string title = printable(lesson.problem->title);
  const std::string_view start = firstLine(title, titleColumns_);
  Slide slide{.title = format(start.size() < title.size() ? "{0}… · {1}" : "{0} · {1}", start,
                              format(tr("Step {0} of {1}"), step, lastStepOf(lesson))),
              .figure = slidePicture(lesson, layout_)};
  addWords(slide, lesson, layout_);
  return slide;
}

std::string Slides::svg(int index) const {
  const Slide drawn = slide(index);
  Svg svg(slideFrame, palette());
  svg.add(Box{.rect = slideFrame, .fill = Ink::Card});
  for (const Layer& layer : bodyOf(drawn)) svg.add(layer);
  svg.add(Label{slideTitleRoom.midLeft(), drawn.title, slideTitleStyle, Align::Start});
  return svg.text();
}

int Slides::millisecondsFor(int index) const {
  // A long run goes faster, and rests on its last step before it starts over.
  const int usual = std::clamp(60'000 / count(), 400, 2'000);
  return (index + 1 == count() ? 4'000 : usual) * 100 / lesson_.playback.speedPercent;
}

}  // namespace coinline
