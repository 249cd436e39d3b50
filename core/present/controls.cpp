#include "controls.h"

#include <algorithm>
#include <array>

#include "examples.h"
#include "options.h"
#include "say.h"
#include "words.h"

namespace coinline {
namespace {

using namespace action;

static_assert(exampleRows.size() == words::examplePoints.size());

template <auto Fixed>
Command always(const Lesson&, int) {
  return Fixed;
}

/// The usual speeds, and the lesson's own if a link set another.
std::vector<int> speedsFor(const Lesson& lesson) {
  std::vector<int> speeds{25, 50, 100, 200, 400, 800};
  const int current = lesson.playback.speedPercent;
  const auto place = std::ranges::lower_bound(speeds, current);
  if (place == speeds.end() || *place != current) speeds.insert(place, current);
  return speeds;
}

Command chooseSpeed(const Lesson& lesson, int index) {
  const std::vector<int> speeds = speedsFor(lesson);
  return SetSpeed{speeds[std::clamp(index, 0, static_cast<int>(speeds.size()) - 1)]};
}

Command chooseExample(const Lesson&, int index) {
  return ChooseExample{static_cast<std::size_t>(index)};
}

Command drawRandom(const Lesson&, int chance) {
  return DrawRandom{static_cast<std::uint32_t>(chance)};
}

Command togglePlaying(const Lesson& lesson, int) {
  return lesson.playback.playing ? Action(Pause{}) : Action(Play{});
}

Command seek(const Lesson&, int step) { return Seek{step}; }

Command seekEnd(const Lesson& lesson, int) { return Seek{lesson.trace->lastStep()}; }

constexpr std::string_view inspectionKeys =
    "Shift+ArrowLeft Shift+ArrowRight Shift+ArrowUp Shift+ArrowDown Escape";

Command inspectByKey(const Lesson&, int key) {
  constexpr std::array<InspectBy, 4> moves{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  if (key < 0 || key >= std::ssize(moves)) return Inspect{std::nullopt};
  return moves[key];
}

Control button(std::string_view id, std::string_view label, bool enabled, std::string_view keys,
               Command (*command)(const Lesson&, int)) {
  return {
      .id = id, .label = std::string(label), .enabled = enabled, .keys = keys, .command = command};
}

Control exampleMenu(const Lesson& lesson) {
  Control menu{.id = "examples",
               .role = Role::Menu,
               .label = say(words::examples),
               .command = chooseExample};
  menu.value = lesson.example && !lesson.textProblem ? static_cast<int>(*lesson.example) : -1;
  for (std::size_t index = 0; index < exampleRows.size(); ++index) {
    menu.choices.push_back(
        say(words::exampleChoice, exampleRows[index], words::examplePoints[index]));
  }
  return menu;
}

Control speedMenu(const Lesson& lesson) {
  Control menu{
      .id = "speed", .role = Role::Menu, .label = say(words::speed), .command = chooseSpeed};
  for (const int percent : speedsFor(lesson)) {
    if (percent == lesson.playback.speedPercent) menu.value = static_cast<int>(menu.choices.size());
    menu.choices.push_back(say(words::times, speedText(percent)));
  }
  return menu;
}

void addRowControls(std::vector<Control>& controls, const Lesson& lesson) {
  controls.push_back({.id = "row",
                      .role = Role::Field,
                      .label = say(words::row),
                      .valueText = say(words::rowHint)});
  controls.push_back({.id = "note", .role = Role::Note});
  if (lesson.textProblem && offersReadings(lesson)) {
    const std::string& count = lesson.textProblem->token;
    controls.push_back(
        button("as-list", say(words::readAsList, count), true, "", always<ReadAs{Input::List}>));
    controls.push_back(
        button("as-judge", say(words::readAsJudge, count), true, "", always<ReadAs{Input::Judge}>));
  }
  controls.push_back(exampleMenu(lesson));
  controls.push_back(button("random", words::random, true, "", drawRandom));
}

void addTableControls(std::vector<Control>& controls, const Camera& camera) {
  controls.push_back({.id = "table",
                      .role = Role::Picture,
                      .label = say(words::tablePicture),
                      .keys = inspectionKeys,
                      .command = inspectByKey});
  controls.push_back(button("zoom-out", words::zoomOut, !camera.fits(), "-", always<Zoom::Out>));
  controls.push_back(
      button("zoom-in", words::zoomIn, !camera.isClosest, "Plus =", always<Zoom::In>));
  controls.push_back(button("fit", words::fit, !camera.fits(), "0", always<Zoom::Fit>));
}

void addTransport(std::vector<Control>& controls, const Lesson& lesson) {
  const bool back = lesson.step > 0;
  const bool on = !lesson.atEnd();
  const int last = lesson.trace->lastStep();
  const std::string_view playLabel = lesson.playback.playing ? words::pause : words::play;
  controls.push_back(button("first", words::firstStep, back, "Home", always<Seek{0}>));
  controls.push_back(button("previous-diagonal", words::previousDiagonal, back, "ArrowUp",
                            always<PreviousDiagonal{}>));
  controls.push_back(
      button("previous", words::previousStep, back, "ArrowLeft PageUp", always<Previous{}>));
  controls.push_back(button("play", playLabel, last > 0, "Space", togglePlaying));
  controls.push_back(button("next", words::nextStep, on, "ArrowRight PageDown", always<Next{}>));
  controls.push_back(
      button("next-diagonal", words::nextDiagonal, on, "ArrowDown", always<NextDiagonal{}>));
  controls.push_back(button("last", words::lastStep, on, "End", seekEnd));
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

}  // namespace

bool offersReadings(const Lesson& lesson) {
  return lesson.textProblem && lesson.textProblem->cause == Cause::CountOrCoin;
}

std::vector<Control> controlsOf(const Lesson& lesson, const Camera& camera) {
  std::vector<Control> controls;
  addRowControls(controls, lesson);
  if (lesson.trace->hasTable()) addTableControls(controls, camera);
  addTransport(controls, lesson);
  return controls;
}

std::optional<int> indexOfKey(const Control& control, std::string_view key) {
  std::string_view rest = control.keys;
  for (int index = 0; !rest.empty(); ++index) {
    const std::string_view first = rest.substr(0, rest.find(' '));
    if (first == key) return index;
    rest.remove_prefix(std::min(rest.size(), first.size() + 1));
  }
  return std::nullopt;
}

}  // namespace coinline
