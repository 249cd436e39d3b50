#include "controls.h"

#include <array>

#include "break_it.h"
#include "control_kit.h"
#include "cost_words.h"
#include "draft.h"
#include "examples.h"
#include "export_words.h"
#include "map_words.h"
#include "match.h"
#include "method_view.h"
#include "mistake_words.h"
#include "mode_controls.h"
#include "quiz.h"
#include "say.h"
#include "transport.h"

namespace coinline {
namespace {

using namespace action;

static_assert(exampleRows.size() == words::examplePoints.size());

Command chooseExample(const Lesson&, Step index) {
  return ChooseExample{static_cast<std::size_t>(index)};
}

Command drawRandom(const Lesson&, Step chance) {
  return DrawRandom{static_cast<std::uint32_t>(chance)};
}

Command switchTongue(const Lesson& lesson, Step) {
  return ChooseTongue{lesson.tongue() == Tongue::English ? Tongue::Chinese : Tongue::English};
}

Command inspectByKey(const Lesson&, Step key) {
  constexpr std::array<InspectBy, 4> moves{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  if (key < 0 || key >= std::ssize(moves)) return Inspect{std::nullopt};
  return moves[key];
}

std::vector<const Method*> methodsOffered(const Lesson& lesson) {
  std::vector<const Method*> offered(methods().begin(), methods().end());
  if (lesson.mode == Mode::Predict)
    std::erase_if(offered, [](const Method* method) { return !canPredict(*method); });
  return offered;
}

Command chooseMethod(const Lesson& lesson, Step index) {
  const auto offered = methodsOffered(lesson);
  return ChooseMethod{offered[std::clamp<Step>(index, 0, std::ssize(offered) - 1)]};
}

Command chooseMethodThatSteps(const Lesson& lesson, Step) {
  return ChooseMethod{methodThatSteps(lesson.trace->coins().size())};
}

Control exampleMenu(const Lesson& lesson) {
  std::vector<std::string> choices(exampleRows.size());
  for (std::size_t index = 0; index < choices.size(); ++index) {
    choices[index] = say(keepsSecrets(lesson) ? "[{0}]" : "[{0}] {1}", exampleRows[index],
                         words::examplePoints[index]);
  }
  const int current =
      lesson.example && !lesson.textProblem ? static_cast<int>(*lesson.example) : -1;
  Control control = menu("examples", words::examples, std::move(choices), current, chooseExample);
  control.face.clear();
  return control;
}

// A menu of a million games would freeze the page, so it lists those around the chosen one.
constexpr std::size_t mostGamesListed = 100;

std::size_t firstGameListed(const Lesson& lesson) {
  const std::size_t chosen = lesson.game.value_or(0);
  return lesson.games->size() <= mostGamesListed ? 0
                                                 : chosen - std::min(chosen, mostGamesListed / 2);
}

Command chooseGame(const Lesson& lesson, Step index) {
  return ChooseGame{firstGameListed(lesson) + static_cast<std::size_t>(index)};
}

Control gameMenu(const Lesson& lesson, const std::vector<ReadRow>& games) {
  const std::size_t first = firstGameListed(lesson);
  std::vector<std::string> choices(std::min(games.size() - first, mostGamesListed));
  for (std::size_t index = 0; index < choices.size(); ++index) {
    choices[index] = say(words::gameOfGames, grouped(first + index + 1), grouped(games.size()),
                         abridged(games[first + index].coins, 20));
  }
  return menu("game", words::chooseGame, std::move(choices),
              lesson.game ? static_cast<int>(*lesson.game - first) : -1, chooseGame);
}

/// Both or neither, so that one does not slide under a finger that is pressing the other.
void addUndoControls(std::vector<Control>& controls, const UndoHistory& history) {
  if (history.undo.empty() && history.redo.empty()) return;
  controls.push_back(
      button("undo", words::undo, always<Undo{}>, !history.undo.empty(), "Control+Z Meta+Z"));
  controls.push_back(button("redo", words::redo, always<Redo{}>, !history.redo.empty(),
                            "Control+Shift+Z Meta+Shift+Z Control+Y"));
}

void addMethodControls(std::vector<Control>& controls, const Lesson& lesson) {
  if (lesson.mode != Mode::Watch && lesson.mode != Mode::Predict) return;
  const Run& run = lesson.trace->run();
  const auto offered = methodsOffered(lesson);
  const auto titles = namesOf(offered, [](const Method* method) { return viewOf(*method).title; });
  const auto current = std::ranges::find(offered, run.method) - offered.begin();
  for (int index = 0; index < std::ssize(titles); ++index) {
    controls.push_back(choice(Role::Tab, say("method-{0}", offered[index]->name), titles[index],
                              index, index == current, chooseMethod));
  }
  controls.push_back(menu("method", words::method, titles, current, chooseMethod));

  const auto [order, mistake] = run.variant;
  if (lesson.mode == Mode::Watch) {
    controls.push_back(menu("mistake", words::breakIt,
                            namesOf(words::mistakes, [](const auto& each) { return each.name; }),
                            static_cast<int>(mistake),
                            choose<ChooseMistake, Mistake, words::mistakes.size()>));
    controls.back().face.clear();
    if (mistake != Mistake::None) controls.back().look = Look::Danger;
  }
  if (run.method->hasOrder && mistake != Mistake::FillOrder && lesson.trace->map() == nullptr) {
    controls.push_back(menu("order", words::order, {say(words::byDiagonals), say(words::byRows)},
                            static_cast<int>(order),
                            choose<ChooseOrder, Order, orderNames.size()>));
  }
}

void addFlawControls(std::vector<Control>& controls, const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  if (!trace.isFlawed() || (lesson.mode == Mode::Build && lesson.draft.fault)) return;
  if (trace.firstWrongStep())
    controls.push_back(button("first-wrong", words::firstWrongStep, always<SeekFirstWrong{}>));
  const Row row = rowToTry(lesson);
  if (row.empty()) return;
  controls.push_back(button("counterexample", say(words::tryCounterexample, abridged(row, 24)),
                            always<TryCounterexample{}>));
}

void addPanelControls(std::vector<Control>& controls, const Lesson& lesson) {
  if (isInGame(lesson)) return;
  const auto panelTab = [&](const char* id, std::string_view label, Panel panel) {
    controls.push_back(choice(Role::Tab, id, label, static_cast<int>(panel), lesson.panel == panel,
                              choose<ShowPanel, Panel, 3>));
  };
  panelTab("show-step", words::stepTab, Panel::Steps);
  panelTab("show-code", words::codeTab, Panel::Code);
  panelTab("show-cost", words::costTab, Panel::Cost);
  const auto language = static_cast<int>(lesson.language);
  controls.push_back(menu("language", words::language, namesOf(words::languages), language,
                          choose<ChooseLanguage, Language, words::languages.size()>));
  // Only the browser can reach the clipboard, so this one has no command.
  constexpr std::array copyLabels{words::copy, words::copied, words::selected};
  const Judgement* judgement = judgementIn(lesson);
  const bool hasCode = lesson.mode == Mode::Build ? judgement != nullptr && judgement->computes
                                                  : !hidesRecurrence(lesson);
  controls.push_back(
      button("copy", copyLabels[static_cast<std::size_t>(lesson.copy)], nullptr, hasCode));
  controls.push_back(
      {.id = "code", .role = Role::Code, .label = say(words::listing, words::languages[language])});
}

void addHeaderControls(std::vector<Control>& controls, const Lesson& lesson) {
  controls.push_back({.id = "row",
                      .role = Role::Field,
                      .label = say(words::row),
                      .valueText = say(words::rowHint)});
  controls.push_back({.id = "note", .role = Role::Note});
  if (lesson.textProblem && offersReadings(lesson)) {
    const std::string& count = lesson.textProblem->token;
    controls.push_back(
        button("as-list", say(words::readAsList, count), always<ReadAs{Input::List}>));
    controls.push_back(
        button("as-judge", say(words::readAsJudge, count), always<ReadAs{Input::Judge}>));
  }
  if (lesson.games) controls.push_back(gameMenu(lesson, *lesson.games));
  controls.push_back(exampleMenu(lesson));
  controls.push_back(button("random", words::random, drawRandom));
  // The browser does the work of Open and Share, so they have no command.
  controls.push_back(button("open", words::open, nullptr));
  addUndoControls(controls, lesson.history);
  addModeToggles(controls, lesson);
  controls.push_back(button("tongue", words::otherTongue, switchTongue));
  controls.push_back(button("share", words::share, nullptr));
  if (!lesson.presenting)
    controls.push_back(button("present", words::present, always<SetPresenting{true}>));
}

void addWayOut(std::vector<Control>& controls, std::size_t count) {
  if (const Method* fits = methodThatSteps(count)) {
    controls.push_back(
        button("switch", say(words::switchTo, viewOf(*fits).title), chooseMethodThatSteps));
  } else if (count <= mostCoinsToMap) {
    controls.push_back(button("switch", words::showMap, always<ShowMap{}>));
  }
}

void addPictureControls(std::vector<Control>& controls, const Lesson& lesson,
                        const Camera& camera) {
  const Trace& trace = *lesson.trace;
  if (!trace.canStep()) {
    addWayOut(controls, trace.coins().size());
    return;
  }
  if (trace.map() != nullptr) {
    controls.push_back(entry("cell", Field::Cell, words::cellLabel, words::cellLabel,
                             lesson.cellText, always<Zoom::ToCell>));
    controls.push_back(button("go", words::go, always<Zoom::ToCell>));
  }
  // An idle Escape is left to a slide deck.
  constexpr std::string_view keys =
      "Shift+ArrowLeft Shift+ArrowRight Shift+ArrowUp Shift+ArrowDown Escape";
  controls.push_back({.id = "picture",
                      .role = Role::Picture,
                      .label = canInspect(lesson) ? say(words::picture, viewOf(trace).title)
                                                  : say(words::plainPicture),
                      .keys = lesson.inspected ? keys : keys.substr(0, keys.rfind(' ')),
                      .command = inspectByKey});
  controls.push_back(button("zoom-out", words::zoomOut, always<Zoom::Out>, !camera.fits(), "-"));
  controls.push_back(
      button("zoom-in", words::zoomIn, always<Zoom::In>, !camera.isClosest, "Plus ="));
  controls.push_back(button("fit", words::fit, always<Zoom::Fit>, !camera.fits(), "0"));
}

Control exitButton(const Lesson& lesson) {
  // Where a slide asks for it, Escape is the deck's.
  const bool byOption = std::ranges::any_of(
      lesson.settings, [](const Setting& each) { return each.name == "present" && each.value; });
  return button("exit", words::leavePresenting, always<SetPresenting{false}>, true,
                byOption && !lesson.fillsWindow ? "" : "Escape");
}

}  // namespace

bool offersReadings(const Lesson& lesson) {
  return lesson.textProblem && lesson.textProblem->cause == Cause::CountOrCoin;
}

std::vector<Control> controlsOf(const Lesson& lesson, const Camera& camera) {
  const Speaking speaking(lesson.tongue());
  std::vector<Control> controls;
  controls.reserve(64);
  addHeaderControls(controls, lesson);
  addModeSetUp(controls, lesson);
  addFlawControls(controls, lesson);
  addMethodControls(controls, lesson);
  addPictureControls(controls, lesson, camera);
  addModeTasks(controls, lesson);
  addPanelControls(controls, lesson);
  if (!isInGame(lesson)) addTransport(controls, lesson);
  if (lesson.presenting) controls.push_back(exitButton(lesson));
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
