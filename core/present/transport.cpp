#include "transport.h"

#include "control_kit.h"
#include "method_view.h"
#include "option_links.h"
#include "quiz.h"
#include "say.h"
#include "words.h"

namespace coinline {
namespace {

using namespace action;

/// The usual speeds, and the lesson's own if a link set another.
std::vector<int> speedsFor(const Lesson& lesson) {
  std::vector<int> speeds{25, 50, 100, 200, 400, 800};
  const int current = lesson.playback.speedPercent;
  const auto place = std::ranges::lower_bound(speeds, current);
  if (place == speeds.end() || *place != current) speeds.insert(place, current);
  return speeds;
}

Command chooseSpeed(const Lesson& lesson, Step index) {
  const std::vector<int> speeds = speedsFor(lesson);
  return SetSpeed{speeds[std::clamp<Step>(index, 0, std::ssize(speeds) - 1)]};
}

Control speedMenu(const Lesson& lesson) {
  const std::vector<int> speeds = speedsFor(lesson);
  return menu("speed", words::speed,
              namesOf(speeds, [](int percent) { return say("{0}×", hundredthsText(percent)); }),
              std::ranges::find(speeds, lesson.playback.speedPercent) - speeds.begin(),
              chooseSpeed);
}

Command togglePlaying(const Lesson& lesson, Step) {
  return lesson.playback.playing ? Action(Pause{}) : Action(Play{});
}

Command seek(const Lesson&, Step step) { return Seek{step}; }

Command seekEnd(const Lesson& lesson, Step) { return Seek{lesson.trace->lastStep()}; }

Control yielding(Control control) {
  control.yieldsKeys = true;
  return control;
}

}  // namespace

void addTransport(std::vector<Control>& controls, const Lesson& lesson) {
  const Step last = lesson.trace->lastStep();
  const bool isQuiz = lesson.mode == Mode::Predict;
  const bool back = lesson.step > 0;
  const bool canLeap = lesson.step < (isQuiz ? lesson.quiz.reached : last);
  const Passes& passes = passesOf(*lesson.trace);
  controls.push_back(button("first", words::firstStep, always<Seek{0}>, back, "Home"));
  controls.push_back(
      button("previous-pass", passes.previous, always<PreviousPass{}>, back, "ArrowUp"));
  controls.push_back(yielding(
      button("previous", words::previousStep, always<Previous{}>, back, "ArrowLeft PageUp")));
  controls.push_back(button("play", lesson.playback.playing ? words::pause : words::play,
                            togglePlaying, last > 0 && !isQuiz, "Space"));
  controls.back().look = Look::Strong;
  controls.push_back(yielding(
      button("next", words::nextStep, always<Next{}>, !lesson.atEnd(), "ArrowRight PageDown")));
  controls.back().ignoresRepeats = questionIn(lesson).has_value();
  controls.push_back(button("next-pass", passes.next, always<NextPass{}>, canLeap, "ArrowDown"));
  controls.push_back(button("last", words::lastStep, seekEnd, canLeap, "End"));
  controls.push_back({.id = "scrubber",
                      .role = Role::Slider,
                      .label = say(words::scrubber),
                      .enabled = last > 0,
                      .value = lesson.step,
                      .most = last,
                      .valueText = say(words::stepOfSteps, lesson.step, last),
                      .command = seek});
  controls.push_back(speedMenu(lesson));
}

}  // namespace coinline
