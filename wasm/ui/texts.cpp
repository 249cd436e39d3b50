#include "texts.h"

#include <algorithm>

#include "banner.h"
#include "editor_panel.h"
#include "map_key.h"
#include "match.h"
#include "messages.h"
#include "method_view.h"
#include "say.h"
#include "widgets.h"
#include "words.h"

namespace coinline {
namespace {

constexpr int mostFieldLines = 4;
constexpr std::size_t longestTextScanned = 10'000;
constexpr int stepsSampled = 60;
constexpr int mapStepsSampled = 3;

int fieldLinesFor(std::string_view text) {
  text = text.substr(0, longestTextScanned);
  int lines = 1;
  for (std::size_t at = text.find('\n'); at != std::string_view::npos && lines < mostFieldLines;
       at = text.find('\n', at + 1))
    ++lines;
  return lines;
}

Sheet variablesOf(const Fonts& fonts, const Story& story, const Trace& trace, float width) {
  std::string text;
  if (const auto* step = std::get_if<StepStory>(&story)) text = step->variables;
  if (const auto* question = std::get_if<Question>(&story)) text = question->variables;
  if (text.empty()) text = say("n = {0}", trace.count());
  Sheet sheet(fonts, width);
  sheet.add(Label{{6, sheet.line(20)},
                  text,
                  sheet.shrunk(text, {Face::MonoBold, 13}, width - 6, 6),
                  Align::Start});
  return sheet;
}

Sheet bannerSheet(const Fonts& fonts, const Banner& banner, const Trace& trace, float width) {
  Sheet sheet(fonts, width);
  const float size = width < 400 ? 12.5F : 13.5F;
  sheet.paragraph(banner.title, {Face::SansBold, 14, inkOf(banner.tone)});
  // On a phone the steps say it, and the room is better spent on the picture.
  if (width >= 400 || trace.mistake() == Mistake::Tie)
    sheet.paragraph(banner.explanation, {Face::Sans, size});
  sheet.paragraph(banner.outcome, {banner.tone == Tone::Bad ? Face::SansBold : Face::Sans, size});
  return sheet;
}

Sheet footerOf(const Fonts& fonts, const Trace& trace, float width) {
  Sheet sheet(fonts, width);
  // A map's key is set later, once the view is known.
  if (trace.map() != nullptr) sheet.skip(mapKeyHeight(fonts, width));
  if (!trace.isRecorded()) return sheet;
  const Caption caption = viewOf(trace).caption(trace);
  if (caption.title.empty())
    sheet.paragraph(caption.text, {Face::Sans, width < 480 ? 11.5F : 13.0F, Ink::Muted});
  return sheet;
}

std::string asideFor(const Lesson& lesson) {
  if (isInGame(lesson)) return entryErrorIn(lesson);
  const Step focus = stepInFocus(lesson);
  return focus == lesson.step || !lesson.trace->isRecorded() ? "" : say(words::filledAt, focus);
}

}  // namespace

Texts setTexts(const Fonts& fonts, const Lesson& lesson, const Measures& measures) {
  const Speaking speaking(lesson.tongue());
  const Trace& trace = *lesson.trace;
  const Story story = storyOf(lesson);
  // The editor holds its own judgement.
  const Banner banner = lesson.mode == Mode::Build ? Banner{} : bannerOf(lesson).value_or(Banner{});
  return {.step = stepPanel(fonts, story, measures.step, asideFor(lesson)),
          .variables = variablesOf(fonts, story, trace, measures.step.width),
          .editor = editorPanel(fonts, lesson, measures.editor),
          .banner = bannerSheet(fonts, banner, trace, measures.banner),
          .bannerTone = banner.tone,
          .footer = footerOf(fonts, trace, measures.footer)};
}

Contents contentsOf(const Fonts& fonts, const Lesson& lesson, const std::vector<Control>& controls,
                    const Texts& texts) {
  Contents contents{.fieldLines = lesson.hidesText ? 1 : fieldLinesFor(lesson.text),
                    .hasError = !noteErrorIn(lesson).empty(),
                    .offersReadings = offersReadings(lesson),
                    .offersGames = lesson.games != nullptr,
                    .hasTriedRow = lesson.isOnTriedRow,
                    .editor = texts.editor.height(),
                    .banner = texts.banner.height(),
                    .leastPicture = pictureOf(lesson).leastHeight,
                    .footer = texts.footer.height(),
                    .panel = lesson.panel,
                    .step = texts.step.height()};
  for (const Control& control : controls) {
    if (control.id.starts_with("method-"))
      contents.methodTabs.push_back({control.id, {.width = tabWidth(fonts, control)}});
    if (control.id == "first-wrong" || control.id == "counterexample" || control.id == "restart")
      contents.bannerButtons.push_back(control.id);
    contents.hasUndo |= control.id == "undo";
    contents.hasOrder |= control.id == "order";
    contents.hasMistakes |= control.id == "mistake";
    contents.isMap |= control.id == "cell";
  }
  return contents;
}

void StepHeights::addTo(Contents& contents, const Fonts& fonts, const Lesson& lesson,
                        PanelStyle style) {
  const Trace& trace = *lesson.trace;
  if (lesson.trace != trace_.lock() || style != style_ || lesson.mode != mode_ ||
      lesson.tongue() != tongue_) {
    const auto heightAt = [&](Step step) {
      return stepPanel(fonts, storyAt(trace, step), style).height();
    };
    trace_ = lesson.trace;
    style_ = style;
    mode_ = lesson.mode;
    tongue_ = lesson.tongue();
    result_ = heightAt(trace.lastStep());
    usual_ = heightAt(0);
    const Step stride =
        1 + trace.lastStep() / (trace.isRecorded() ? stepsSampled : mapStepsSampled);
    for (Step step = trace.lastStep() - 1; step > 0; step -= stride)
      usual_ = std::max(usual_, heightAt(step));
  }
  // What a student will try cannot be measured ahead, so the panel keeps the room it once needed.
  if (!lesson.atEnd() || isInGame(lesson)) usual_ = std::max(usual_, contents.step);
  contents.usualStep = usual_;
  contents.tallestStep = std::max({contents.step, usual_, result_});
}

}  // namespace coinline
