#include "texts.h"

#include <algorithm>

#include "messages.h"
#include "method_view.h"
#include "mistake_story.h"
#include "say.h"
#include "spotlight.h"
#include "widgets.h"
#include "words.h"

namespace coinline {
namespace {

constexpr int mostFieldLines = 4;
constexpr int stepsSampled = 60;

int fieldLinesFor(std::string_view text) {
  int lines = 1;
  for (std::size_t at = text.find('\n'); at != std::string_view::npos && lines < mostFieldLines;
       at = text.find('\n', at + 1))
    ++lines;
  return lines;
}

Sheet variablesOf(const Fonts& fonts, const Story& story, const Trace& trace, float width) {
  const auto* step = std::get_if<StepStory>(&story);
  const std::string text = step != nullptr ? step->variables : say("n = {0}", trace.count());
  Sheet sheet(fonts, width);
  sheet.add({{6, sheet.line(20)},
             text,
             sheet.shrunk(text, {Face::MonoBold, 13}, width - 6, 6),
             Align::Start});
  return sheet;
}

Sheet bannerOf(const Fonts& fonts, const Trace& trace, float width) {
  Sheet sheet(fonts, width);
  if (const auto story = mistakeStoryOf(trace)) {
    const float size = width < 400 ? 12.5F : 13.5F;
    sheet.paragraph(story->title, {Face::SansBold, 14, Ink::Danger});
    // On a phone the steps say it, and the room is better spent on the picture.
    if (width >= 400 || trace.mistake() == Mistake::Tie)
      sheet.paragraph(story->explanation, {Face::Sans, size});
    sheet.paragraph(story->outcome, {Face::SansBold, size});
  }
  return sheet;
}

Sheet footerOf(const Fonts& fonts, const Trace& trace, float width) {
  Sheet sheet(fonts, width);
  if (!trace.canStep()) return sheet;
  const Caption caption = viewOf(trace.method()).caption(trace);
  if (caption.title.empty())
    sheet.paragraph(caption.text, {Face::Sans, width < 480 ? 11.5F : 13.0F, Ink::Muted});
  return sheet;
}

}  // namespace

Texts setTexts(const Fonts& fonts, const Lesson& lesson, const Measures& measures) {
  const Trace& trace = *lesson.trace;
  const int focus = stepInFocus(lesson);
  const Story story = storyAt(trace, focus);
  return {.step = stepPanel(fonts, story, measures.step,
                            focus == lesson.step ? "" : say(words::filledAt, focus)),
          .variables = variablesOf(fonts, story, trace, measures.step.width),
          .banner = bannerOf(fonts, trace, measures.banner),
          .footer = footerOf(fonts, trace, measures.footer)};
}

Contents contentsOf(const Fonts& fonts, const Lesson& lesson, const std::vector<Control>& controls,
                    const Texts& texts) {
  Contents contents{.fieldLines = lesson.hidesText ? 1 : fieldLinesFor(lesson.text),
                    .hasError = !errorIn(lesson).empty(),
                    .offersReadings = offersReadings(lesson),
                    .banner = texts.banner.height(),
                    .leastPicture = viewOf(lesson.trace->method()).picture.leastHeight,
                    .footer = texts.footer.height(),
                    .panel = lesson.panel,
                    .step = texts.step.height()};
  for (const Control& control : controls) {
    if (control.id.starts_with("method-"))
      contents.methodTabs.push_back({control.id, {.width = tabWidth(fonts, control)}});
    if (control.id == "first-wrong" || control.id == "counterexample")
      contents.bannerButtons.push_back(control.id);
    contents.hasOrder |= control.id == "order";
  }
  return contents;
}

void StepHeights::addTo(Contents& contents, const Fonts& fonts,
                        const std::shared_ptr<const Trace>& trace, PanelStyle style) {
  if (trace != trace_.lock() || style != style_) {
    const auto heightAt = [&](int step) {
      return stepPanel(fonts, storyAt(*trace, step), style).height();
    };
    trace_ = trace;
    style_ = style;
    result_ = heightAt(trace->lastStep());
    usual_ = heightAt(0);
    for (int step = trace->lastStep() - 1; step > 0; step -= 1 + trace->lastStep() / stepsSampled)
      usual_ = std::max(usual_, heightAt(step));
  }
  contents.usualStep = usual_;
  contents.tallestStep = std::max({contents.step, usual_, result_});
}

}  // namespace coinline
