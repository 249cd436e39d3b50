#include "view/controls.h"

#include <iterator>

#include "lesson/control_ids.h"
#include "lesson/modes/mode_view.h"
#include "lesson/modes/predict/quiz.h"
#include "lesson/tour/tour.h"
#include "lesson/wording.h"
#include "view/focus.h"

namespace coinline {
namespace {

using namespace action;

std::vector<const MethodView*> methodsOffered(const Lesson& lesson) {
  std::vector<const MethodView*> offered;
  std::ranges::copy_if(
      lesson.problem->methods, std::back_inserter(offered),
      [&](const MethodView* method) { return lesson.view().offersMethod(*method); });
  return offered;
}

Action chooseMethod(const Lesson& lesson, Step index) {
  return ChooseMethod{methodsOffered(lesson)[index]->method};
}

Action chooseMistake(const Lesson& lesson, Step index) {
  return ChooseMistake{lesson.problem->mistakeAt(index)};
}

void addMistakeMenu(Controls& controls, const Lesson& lesson) {
  Menu menu{{format(tr("No mistake"))}, 0};
  for (const Mistake* mistake : lesson.problem->mistakes) {
    if (mistake == lesson.chosen.mistake) menu.chosen = std::ssize(menu.choices);
    menu.choices.push_back(format(mistake->title));
  }
  const Look look = menu.chosen == 0 ? Look::Plain : Look::Danger;
  addControl(controls, ids::mistake, tr("Break it"), std::move(menu), chooseMistake).look = look;
}

void addOrderMenu(Controls& controls, const Lesson& lesson) {
  const RunOptions& run = lesson.activeRun.options();
  const bool isFixed =
      (run.mistake != nullptr && run.mistake->fixesOrder) || lesson.trace().isOnDemand();
  if (!run.method->hasOrder || isFixed) return;
  addMenu(controls, ids::order, tr("Order"),
          {{format(tr("By diagonals")), format(tr("By rows"))}, static_cast<int>(run.order)},
          choose<ChooseOrder, Order>);
}

void addMethodControls(Controls& controls, const Lesson& lesson) {
  const ModeView& mode = lesson.view();
  const bool isTouring = lesson.isTouring();
  if (mode.offersMethod == nullptr || (isTouring && !stopNumbered(lesson.tourStop).offersMethods))
    return;
  if (methodsOffered(lesson).size() == 1) return;
  const std::size_t first = controls.size();
  int index = 0;
  for (const MethodView* view : methodsOffered(lesson)) {
    addControl(controls, ids::methodTab[index], view->title,
               Toggle{Toggle::Style::Tab, view->method == lesson.activeRun.options().method, index},
               chooseMethod);
    ++index;
    // The tour ends with the default method.
    if (isTouring && view->method == lesson.problem->defaultMethod) break;
  }
  if (!isTouring) addOrderMenu(controls, lesson);
  listIn(ids::methodMenu, controls, first);
  Control& more = addControl(controls, ids::methodMenu, tr("More methods"), MenuButton{});
  more.face = tr("More");
  more.look = Look::Quiet;
  if (mode.offersMistakes && !isTouring && !lesson.problem->mistakes.empty())
    addMistakeMenu(controls, lesson);
}

void addFlawControls(Controls& controls, const Lesson& lesson) {
  const Run& run = lesson.run();
  if (run.options.program || !run.verdict.isFlawed() || lesson.rules().hasUnreadText(lesson))
    return;
  if (run.verdict.firstWrongStep)
    addButton(controls, ids::firstWrong, tr("First wrong step"), always<SeekFirstWrong{}>);
  const Row row = run.problem->rowToTry(run);
  if (row.empty()) return;
  addButton(controls, ids::counterexample,
            format(tr("Try {0}"), quotedInput(run.style.input, row, 24)),
            always<TryCounterexample{}>);
}

Action pointAtCandidate(const Lesson&, Step index) {
  return PointAtCandidate{index < 0 ? std::nullopt : std::optional(static_cast<int>(index))};
}

void addCandidates(Controls& controls, const Lesson& lesson) {
  if (lesson.problem->isCoinGame() || !lesson.trace().hasEvent(stepInFocus(lesson))) return;
  const Explanation explanation = explanationOf(lesson);
  const auto* step = std::get_if<StepExplanation>(&explanation);
  if (step == nullptr || !step->listsChoices) return;
  CardList list{
      .cards = {},
      .lit = lesson.playback.candidate.value_or(lesson.trace().event(stepInFocus(lesson)).chosen)};
  for (const Choice& choice : step->choices)
    list.cards.push_back({choice.title, choice.arithmetic, std::string(choice.tag)});
  addControl(controls, ids::candidates, tr("Candidates"), std::move(list), pointAtCandidate);
}

void addPanelControls(Controls& controls, const Lesson& lesson) {
  const Preferences& preferences = lesson.preferences;
  int index = 0;
  for (const Phrase label : {tr("Step"), tr("Code"), tr("Cost")}) {
    addControl(controls, ids::panelTab[index], label,
               Toggle{Toggle::Style::Tab, static_cast<int>(preferences.panel) == index, index},
               choose<ShowPanel, Panel>);
    ++index;
  }
  const auto language = static_cast<int>(preferences.language);
  addMenu(controls, ids::language, tr("Language of the code"), {namesOf(languageTitles), language},
          choose<ChooseLanguage, Language>)
      .look = Look::Quiet;
  addCopyButton(controls, lesson);
  addControl(controls, ids::code, format(tr("The code in {0}"), languageTitles[language]),
             Region{Region::Kind::Code});
}

/// From a row that is too long for the picture.
void addFallback(Controls& controls, const Lesson& lesson) {
  const Problem& problem = *lesson.problem;
  if (lesson.activeRun.count() <= problem.defaultMethod->mostItemsToStep) {
    addButton(
        controls, ids::fallback, tr("Show it as a table"),
        [](const Lesson& now, Step) -> Action { return ChooseMethod{now.problem->defaultMethod}; });
  } else if (lesson.items().size() <= problem.mostItemsToMap) {
    addButton(controls, ids::fallback, tr("Show it as a map"), always<watch::ShowMap{}>);
  }
}

Action inspectByKey(const Lesson&, Step key) {
  constexpr std::array<InspectBy, 4> moves{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  if (key < 0 || key >= std::ssize(moves)) return Inspect{std::nullopt};
  return moves[key];
}

void addPictureControls(Controls& controls, const Lesson& lesson, const Camera& camera) {
  lesson.view().addPictureControls(controls, lesson);
  Phrase label = hasOwnMoves(lesson) || !lesson.trace().canStep() ? tr("The row, as a picture.")
                                                                  : tr("{0}, as a picture.");
  if (lesson.rules().canInspect(lesson))
    label = tr("{0}, as a picture. Hold Shift and press the arrow keys to look at its parts.");
  // An idle Escape is left to a slide deck.
  constexpr std::string_view keys =
      "Shift+ArrowLeft Shift+ArrowRight Shift+ArrowUp Shift+ArrowDown Escape";
  addControl(controls, ids::picture, format(label, lesson.run().view->title),
             Region{Region::Kind::Picture}, inspectByKey)
      .keys = {lesson.playback.inspected ? keys : keys.substr(0, keys.rfind(' '))};
  addButton(controls, ids::zoomOut, tr("Zoom out"), always<MoveCamera{Zoom::Out}>, !camera.fits(),
            {"-"});
  addButton(controls, ids::zoomIn, tr("Zoom in"), always<MoveCamera{Zoom::In}>, !camera.isClosest,
            {"Plus ="});
  addButton(controls, ids::fit, tr("Fit"), always<MoveCamera{Zoom::Fit}>, !camera.fits(), {"0"});
}

void addExit(Controls& controls, const Host& host) {
  // Where a slide asks for it, Escape is the deck's.
  const bool isOnSlide = host.requested.setsPresenting && !host.fillsWindow;
  addButton(controls, ids::exit, tr("Exit"), always<SetPresenting{false}>, true,
            {isOnSlide ? "" : "Escape"});
}

}  // namespace

Controls controlsOf(const Lesson& lesson, const Camera& camera) {
  const ScopedWording wording(lesson);
  Controls controls;
  controls.reserve(64);
  addHeaderControls(controls, lesson);
  lesson.view().addSetUp(controls, lesson);
  addFlawControls(controls, lesson);
  const bool isHomework = lesson.homework.isSet();
  if (!isHomework) addMethodControls(controls, lesson);
  lesson.trace().canStep() ? addPictureControls(controls, lesson, camera)
                           : addFallback(controls, lesson);
  lesson.view().addTasks(controls, lesson);
  addCandidates(controls, lesson);
  if (!hasOwnMoves(lesson)) {
    if (lesson.atEnd()) std::ranges::move(resultControlsOf(lesson), std::back_inserter(controls));
    if (!lesson.view().layout.hasProgram && !isHomework) addPanelControls(controls, lesson);
    addTransport(controls, lesson);
    if (withholdsHelp(lesson))
      std::ranges::find(controls, ids::next, &Control::id)->enabled = false;
  }
  addTourOffer(controls, lesson);
  if (lesson.preferences.presenting) addExit(controls, lesson.host);
  return controls;
}

}  // namespace coinline
