#include "ui/text_flows.h"

#include "lesson/control_ids.h"
#include "lesson/tour/tour.h"
#include "lesson/wording.h"
#include "ui/widgets.h"
#include "view/controls.h"
#include "view/narration.h"

namespace coinline {
namespace {

constexpr int mostFieldLines = 4;
constexpr std::size_t longestTextScanned = 10'000;
constexpr int stepsSampled = 60;
constexpr int mapStepsSampled = 3;

int fieldLinesFor(std::string_view text) {
  const auto breaks = std::ranges::count(text.substr(0, longestTextScanned), '\n');
  return std::min(mostFieldLines, 1 + static_cast<int>(breaks));
}

TextFlow variablesFlow(const FontMetrics& fonts, const std::string& text, float width) {
  TextFlow flow(fonts, width);
  flow.write({6, flow.line(20)}, text, flow.shrunk(text, {Face::MonoBold, 13}, width - 6, 6));
  return flow;
}

TextFlow bannerFlow(const FontMetrics& fonts, const Banner& banner, const Mistake* mistake,
                    float width) {
  TextFlow flow(fonts, width);
  const float size = width < 400 ? 12.5F : 13.5F;
  flow.paragraph(banner.title, {Face::SansBold, 14, inkOf(banner.tone)});
  // On a phone the steps say it, and the room is better spent on the picture.
  if (width >= 400 || (mistake != nullptr && mistake->finalTest != nullptr))
    flow.paragraph(banner.explanation, {Face::Sans, size});
  flow.paragraph(banner.outcome, {banner.tone == Tone::Bad ? Face::SansBold : Face::Sans, size});
  return flow;
}

TextFlow tourFlow(const FontMetrics& fonts, const TourText& text, const TextWidths& widths) {
  const float size = widths.step.compact ? 13.5F : 16;
  TextFlow flow(fonts, widths.question);
  flow.paragraph(text.title, {Face::SansBold, size}, text.body, {Face::Sans, size});
  return flow;
}

TextFlow questionFlow(const FontMetrics& fonts, const Lesson& lesson, const TextWidths& widths) {
  if (lesson.isTouring()) {
    TextFlow flow = tourFlow(fonts, tourTextOf(lesson), widths);
    // As tall as the stop's longest text, so that the picture holds still.
    for (const TourText& text : stopNumbered(lesson.tourStop).texts)
      flow.skip(std::max(0.0F, tourFlow(fonts, text, widths).height() - flow.height()));
    return flow;
  }
  const Problem& problem = *lesson.problem;
  const bool isShort = widths.question < 560;
  const float size = widths.question < 420 ? 13 : 15;
  TextFlow flow(fonts, widths.question);
  const TextStyle rules{Face::Sans, size, Ink::Muted};
  if (lesson.custom) {
    flow.paragraph(asSentence(problem.title), {Face::SansBold, size}, problem.rules,
                   {Face::Sans, size});
    return flow;
  }
  flow.paragraph(isShort ? problem.shortRules : problem.rules, rules, problem.question,
                 {Face::SansBold, size});
  return flow;
}

TextFlow footerOf(const FontMetrics& fonts, const Lesson& lesson, float width) {
  const Run& run = lesson.run();
  TextFlow flow(fonts, width);
  // A map's key is set later, once the view is known.
  if (run.picture->keyHeight != nullptr) flow.skip(run.picture->keyHeight(fonts, width));
  // In the tour a caption would give the tasks away.
  if (run.trace->isRecorded() && run.view->caption.title.english().empty() && !lesson.isTouring())
    flow.paragraph(captionOf(run), {Face::Sans, width < 480 ? 11.5F : 13.0F, Ink::Muted});
  return flow;
}

std::string asideFor(const Lesson& lesson) {
  const Step focus = stepInFocus(lesson);
  return focus == lesson.step || !lesson.trace().isRecorded() ? ""
                                                              : format(tr("from step {0}"), focus);
}

}  // namespace

TextFlows layOutTexts(const FontMetrics& fonts, const Lesson& lesson, const TextWidths& widths) {
  const ScopedWording wording(lesson);
  const Explanation explanation = explanationOf(lesson);
  // The editor holds its own judgement.
  const ModeView& view = lesson.view();
  const Banner banner =
      view.layOutEditor != nullptr ? Banner{} : view.banner(lesson).value_or(Banner{});
  TextFlow editor(fonts, widths.editor);
  if (view.layOutEditor != nullptr) view.layOutEditor(editor, lesson);
  return {.step = stepPanel(fonts, lesson, explanation, widths.step, asideFor(lesson)),
          .variables = variablesFlow(fonts, variablesOf(lesson, explanation), widths.step.width),
          .editor = std::move(editor),
          .banner = bannerFlow(fonts, banner, lesson.run().options.mistake, widths.banner),
          .bannerTone = banner.tone,
          .footer = footerOf(fonts, lesson, widths.footer),
          .question = questionFlow(fonts, lesson, widths)};
}

Contents contentsOf(const FontMetrics& fonts, const Lesson& lesson, const Controls& controls,
                    const TextFlows& texts) {
  Contents contents{.controls = controls,
                    .fieldLines = lesson.input.hidesText ? 1 : fieldLinesFor(lesson.input.text),
                    .question = texts.question.height(),
                    .hasError = !noteErrorIn(lesson).empty(),
                    .hasTriedRow = lesson.beforeMistake.isOnTriedRow,
                    .editor = texts.editor.height(),
                    .banner = texts.banner.height(),
                    .leastPicture = pictureOf(lesson).leastHeight,
                    .footer = texts.footer.height(),
                    .panel = lesson.preferences.panel,
                    .step = texts.step.height()};
  for (const Control& control : controls) {
    if (control.id.name != ids::methodTab.name) continue;
    if (isOn(control)) contents.chosenMethod = contents.methodTabs.size();
    contents.methodTabs.push_back({control.id, {.width = tabWidth(fonts, control)}});
  }
  const Step last = lesson.trace().lastStep();
  contents.counterWidth =
      fonts.widthOf(last < 100'000 ? format("{0} / {0}", last) : "100%", {Face::Sans, 14}) + 32;
  return contents;
}

void StepHeights::addTo(Contents& contents, const FontMetrics& fonts, const Lesson& lesson,
                        PanelStyle style) {
  const Trace& trace = lesson.trace();
  const bool hasProgram = lesson.view().layout.hasProgram;
  if (lesson.activeRun.id() != runId_ || style != style_ || &lesson.view() != mode_ ||
      &lesson.locale() != locale_ || lesson.preferences.notation != notation_ ||
      offersTour(lesson) != offersTour_) {
    const auto heightAt = [&](Step step) {
      // A verdict stands in the place of the step.
      if (hasProgram) return 0.0F;
      return stepPanel(fonts, lesson, stepExplanationOf(lesson, step), style).height();
    };
    runId_ = lesson.activeRun.id();
    style_ = style;
    mode_ = &lesson.view();
    locale_ = &lesson.locale();
    notation_ = lesson.preferences.notation;
    offersTour_ = offersTour(lesson);
    result_ = heightAt(trace.lastStep());
    usual_ = heightAt(0);
    const Step stride =
        1 + trace.lastStep() / (trace.isRecorded() ? stepsSampled : mapStepsSampled);
    for (Step step = trace.lastStep() - 1; step > 0; step -= stride)
      usual_ = std::max(usual_, heightAt(step));
  }
  // What a student will try cannot be measured ahead, so the panel keeps the room it once needed.
  if (!lesson.atEnd() || hasOwnMoves(lesson) || hasProgram)
    usual_ = std::max(usual_, contents.step);
  contents.usualStep = usual_;
  contents.tallestStep = std::max({contents.step, usual_, result_});
}

}  // namespace coinline
