#include "controls.h"

#include <algorithm>
#include <array>

#include "cost_words.h"
#include "examples.h"
#include "export_words.h"
#include "method_view.h"
#include "mistake_words.h"
#include "options.h"
#include "say.h"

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
  return {.id = std::string(id),
          .label = std::string(label),
          .enabled = enabled,
          .keys = keys,
          .command = command};
}

/// Chooses the enumerator that a menu's or a tab's value stands for.
template <class Chooser, class Choice, std::size_t Count>
Command choose(const Lesson&, int index) {
  return Chooser{static_cast<Choice>(std::clamp<int>(index, 0, Count - 1))};
}

Command chooseMethod(const Lesson&, int index) {
  return ChooseMethod{methods()[std::clamp(index, 0, static_cast<int>(methods().size()) - 1)]};
}

Command chooseMethodThatSteps(const Lesson& lesson, int) {
  return ChooseMethod{methodThatSteps(lesson.trace->coins().size())};
}

/// Its face shows the current choice.
Control menu(std::string_view id, std::string_view label, std::vector<std::string> choices,
             std::ptrdiff_t value, Command (*command)(const Lesson&, int)) {
  std::string face = value < 0 ? "" : choices[value];
  return {.id = std::string(id),
          .role = Role::Menu,
          .label = std::string(label),
          .value = static_cast<int>(value),
          .valueText = std::move(face),
          .choices = std::move(choices),
          .command = command};
}

Control tab(std::string id, std::string_view label, int value, bool isChosen,
            Command (*command)(const Lesson&, int)) {
  return {.id = std::move(id),
          .role = Role::Tab,
          .label = std::string(label),
          .value = value,
          .isChosen = isChosen,
          .command = command};
}

template <class Items, class Namer>
std::vector<std::string> namesOf(const Items& items, Namer nameOf) {
  std::vector<std::string> names;
  names.reserve(std::size(items));
  for (const auto& item : items) names.emplace_back(nameOf(item));
  return names;
}

Control exampleMenu(const Lesson& lesson) {
  std::vector<std::string> choices(exampleRows.size());
  for (std::size_t index = 0; index < choices.size(); ++index)
    choices[index] = say(words::exampleChoice, exampleRows[index], words::examplePoints[index]);
  const int current =
      lesson.example && !lesson.textProblem ? static_cast<int>(*lesson.example) : -1;
  Control control = menu("examples", words::examples, std::move(choices), current, chooseExample);
  control.valueText = words::examples;
  return control;
}

Control speedMenu(const Lesson& lesson) {
  const std::vector<int> speeds = speedsFor(lesson);
  return menu(
      "speed", words::speed,
      namesOf(speeds, [](int percent) { return say(words::times, hundredthsText(percent)); }),
      std::ranges::find(speeds, lesson.playback.speedPercent) - speeds.begin(), chooseSpeed);
}

void addMethodControls(std::vector<Control>& controls, const Lesson& lesson) {
  const auto titles =
      namesOf(methods(), [](const Method* method) { return viewOf(*method).title; });
  const auto current = std::ranges::find(methods(), lesson.run.method) - methods().begin();
  for (int index = 0; index < std::ssize(titles); ++index) {
    controls.push_back(tab(say("method-{0}", methods()[index]->name), titles[index], index,
                           index == current, chooseMethod));
  }
  controls.push_back(menu("method", words::method, titles, current, chooseMethod));

  const auto [order, mistake] = lesson.run.variant;
  Control mistakes =
      menu("mistake", words::breakIt,
           namesOf(words::mistakes, [](const auto& each) { return each.name; }),
           static_cast<int>(mistake), choose<ChooseMistake, Mistake, words::mistakes.size()>);
  mistakes.valueText = words::breakIt;
  mistakes.isChosen = mistake != Mistake::None;
  controls.push_back(std::move(mistakes));
  if (lesson.run.method->hasOrder && mistake != Mistake::FillOrder) {
    controls.push_back(menu("order", words::order, {say(words::byDiagonals), say(words::byRows)},
                            static_cast<int>(order),
                            choose<ChooseOrder, Order, orderNames.size()>));
  }
}

void addMistakeControls(std::vector<Control>& controls, const Trace& trace) {
  if (trace.mistake() == Mistake::None) return;
  if (trace.firstWrongStep())
    controls.push_back(
        button("first-wrong", words::firstWrongStep, true, "", always<SeekFirstWrong{}>));
  if (!trace.endsWrong()) {
    controls.push_back(button(
        "counterexample", say(words::tryCounterexample, joinCoins(trace.counterexample(), ", ")),
        true, "", always<TryCounterexample{}>));
  }
}

void addPanelControls(std::vector<Control>& controls, const Lesson& lesson) {
  const auto panelTab = [&](const char* id, std::string_view label, Panel panel) {
    controls.push_back(tab(id, label, static_cast<int>(panel), lesson.panel == panel,
                           choose<ShowPanel, Panel, 3>));
  };
  panelTab("show-step", words::stepTab, Panel::Step);
  panelTab("show-code", words::codeTab, Panel::Code);
  panelTab("show-cost", words::costTab, Panel::Cost);
  const auto language = static_cast<int>(lesson.language);
  controls.push_back(menu("language", words::language,
                          {words::languages.begin(), words::languages.end()}, language,
                          choose<ChooseLanguage, Language, words::languages.size()>));
  // Only the browser can reach the clipboard, so this one has no command.
  constexpr std::array copyLabels{words::copy, words::copied, words::selected};
  controls.push_back(
      button("copy", copyLabels[static_cast<std::size_t>(lesson.copy)], true, "", nullptr));
  controls.push_back(
      {.id = "code", .role = Role::Code, .label = say(words::listing, words::languages[language])});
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
  // The browser does the work of these two, so they have no command.
  controls.push_back(button("open", words::open, true, "", nullptr));
  controls.push_back(button("share", words::share, true, "", nullptr));
  if (!lesson.presenting)
    controls.push_back(button("present", words::present, true, "", always<SetPresenting{true}>));
}

void addPictureControls(std::vector<Control>& controls, const Trace& trace, const Camera& camera) {
  if (!trace.canStep()) {
    if (const Method* fits = methodThatSteps(trace.coins().size())) {
      controls.push_back(button("switch", say(words::switchTo, viewOf(*fits).title), true, "",
                                chooseMethodThatSteps));
    }
    return;
  }
  controls.push_back({.id = "picture",
                      .role = Role::Picture,
                      .label = say(words::picture, viewOf(trace.method()).title),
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
  controls.push_back(button("previous-pass", passesOf(*lesson.trace).previous, back, "ArrowUp",
                            always<PreviousPass{}>));
  controls.push_back(
      button("previous", words::previousStep, back, "ArrowLeft PageUp", always<Previous{}>));
  controls.push_back(button("play", playLabel, last > 0, "Space", togglePlaying));
  controls.push_back(button("next", words::nextStep, on, "ArrowRight PageDown", always<Next{}>));
  controls.push_back(
      button("next-pass", passesOf(*lesson.trace).next, on, "ArrowDown", always<NextPass{}>));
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
  addMistakeControls(controls, *lesson.trace);
  addMethodControls(controls, lesson);
  addPictureControls(controls, *lesson.trace, camera);
  addPanelControls(controls, lesson);
  addTransport(controls, lesson);
  if (lesson.presenting) {
    // Where a slide asks for it, Escape is the deck's.
    const bool byOption = std::ranges::any_of(
        lesson.settings, [](const Setting& each) { return each.name == "present" && each.value; });
    controls.push_back(button("exit", words::leavePresenting, true, byOption ? "" : "Escape",
                              always<SetPresenting{false}>));
  }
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
