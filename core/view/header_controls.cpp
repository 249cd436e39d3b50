// The controls along the top: the problem, the modes, help and sharing, the question, and the row.
#include "base/characters.h"
#include "lesson/control_ids.h"
#include "lesson/homework/homework_view.h"
#include "lesson/modes/mode_view.h"
#include "problems/catalogue.h"
#include "view/controls.h"

namespace coinline {
namespace {

using namespace action;

// A menu of a million games would freeze the page, so it lists those around the chosen one.
constexpr std::size_t mostGamesListed = 100;

std::size_t firstGameListed(const Lesson& lesson) {
  const std::size_t chosen = lesson.input.game.value_or(0);
  return lesson.input.games->size() <= mostGamesListed
             ? 0
             : chosen - std::min(chosen, mostGamesListed / 2);
}

Action chooseGame(const Lesson& lesson, Step index) {
  return ChooseGame{firstGameListed(lesson) + static_cast<std::size_t>(index)};
}

void addGameMenu(Controls& controls, const Lesson& lesson) {
  const std::vector<ReadRow>& games = *lesson.input.games;
  const std::size_t first = firstGameListed(lesson);
  const bool isCoinGame = lesson.problem->isCoinGame();
  Menu menu{std::vector<std::string>(std::min(games.size() - first, mostGamesListed))};
  for (std::size_t index = 0; index < menu.choices.size(); ++index)
    menu.choices[index] = format(
        isCoinGame ? tr("Game {0} of {1}: {2}") : tr("Case {0} of {1}: {2}"),
        grouped(first + index + 1), grouped(games.size()),
        isCoinGame ? abridged(games[first + index].coins, 20)
                   : quotedInput(lesson.problem->input.kind, games[first + index].coins, 20));
  if (lesson.input.game) menu.chosen = static_cast<int>(*lesson.input.game - first);
  addMenu(controls, ids::game, isCoinGame ? tr("Choose a game") : tr("Choose a case"),
          std::move(menu), chooseGame);
}

void addExampleMenu(Controls& controls, const Lesson& lesson) {
  Menu menu{};
  for (const auto& [row, point] : lesson.problem->examples)
    menu.choices.push_back(joinSentences(
        {format(lesson.problem->input.kind == InputKind::Text ? "“{0}”" : "[{0}]", row),
         lesson.rules().hidesOutcome(lesson) ? "" : point}));
  if (lesson.input.example && !lesson.input.diagnostic)
    menu.chosen = static_cast<int>(*lesson.input.example);
  addControl(controls, ids::examples, tr("Rows that make a point"), std::move(menu),
             choose<ChooseExample, std::size_t>);
}

/// Both or neither, so that one does not slide under a finger that is pressing the other.
void addUndoControls(Controls& controls, const UndoHistory& history) {
  if (history.undo.empty() && history.redo.empty()) return;
  addButton(controls, ids::undo, tr("Undo"), always<Undo{}>, !history.undo.empty(),
            {"Control+Z Meta+Z"});
  addButton(controls, ids::redo, tr("Redo"), always<Redo{}>, !history.redo.empty(),
            {"Control+Shift+Z Meta+Shift+Z Control+Y"});
}

Action chooseProblem(const Lesson& lesson, Step index) {
  const auto place = static_cast<std::size_t>(index);
  if (place < catalogue().size()) return ChooseProblem{place};
  const bool isOwn = (lesson.custom || lesson.host.ownProblem) && place == catalogue().size();
  return isOwn ? Action(ReturnToOwnProblem{}) : Action(edit::Begin{});
}

/// The catalogue, any problem of the lecturer's own, and the way to write one.
void addProblemMenu(Controls& controls, const Lesson& lesson) {
  Menu menu{};
  for (const CatalogueEntry& entry : catalogue()) {
    if (entry.name == lesson.problem->name) menu.chosen = std::ssize(menu.choices);
    menu.choices.push_back(format(tr("{0}: {1}"), entry.title, entry.teaches));
  }
  if (lesson.custom) {
    menu.chosen = std::ssize(menu.choices) + (lesson.isIn<EditState>() ? 1 : 0);
    menu.choices.push_back(excerpt(lesson.problem->title, 60));
  } else if (const Host& host = lesson.host; host.ownProblem) {
    menu.choices.push_back(host.ownProblemTitle.empty() ? format(tr("Your own problem"))
                                                        : excerpt(host.ownProblemTitle, 60));
  }
  menu.choices.push_back(
      format(lesson.custom ? tr("Edit this problem…") : tr("Make your own from this one…")));
  constexpr std::size_t mostColumns = 22;
  std::size_t characters = mostColumns;
  while (columnsOf(excerpt(lesson.problem->title, characters)) > mostColumns + 1) --characters;
  addControl(controls, ids::problem, tr("Problem"), std::move(menu), chooseProblem).face =
      excerpt(lesson.problem->title, characters);
}

void addModeToggles(Controls& controls, const Lesson& lesson) {
  for (int index = 0; index < std::ssize(Modes::views); ++index) {
    const ModeView* view = Modes::views[index];
    if (view != &lesson.view() &&
        !(view->alwaysHasButton && Modes::rules[index]->suits(*lesson.problem)))
      continue;
    addControl(controls, ids::mode[index], format(tr("{0} mode"), view->title),
               Toggle{Toggle::Style::Segment, view == &lesson.view(), index},
               choose<ChooseMode, std::size_t>)
        .face = view->title;
  }
}

const Locale& nextLocale(const Lesson& lesson) {
  return locales()[(&lesson.locale() - locales().data() + 1) % locales().size()];
}

/// In that language.
std::string nextLocaleName(const Lesson& lesson) {
  const ScopedLocale scopedLocale(nextLocale(lesson));
  return format(tr("this language, on the button that chooses it|EN"));
}

void addPageControls(Controls& controls, const Lesson& lesson) {
  const Preferences& preferences = lesson.preferences;
  // Where it has no button, the key is left to a deck's own help.
  if (!preferences.presenting && (preferences.parts.has(Part::Input) || lesson.isTouring()))
    addButton(controls, ids::help, tr("Help"), always<AskBrowser{BrowserCommand::OpenHelpDialog}>,
              true, {"?"})
        .look = Look::Quiet;
  const std::size_t first = controls.size();
  addButton(controls, ids::locale, nextLocaleName(lesson), [](const Lesson& now, Step) -> Action {
    return ChooseLocale{&nextLocale(now)};
  }).look = Look::Quiet;
  const bool isHomework = lesson.homework.isSet();
  if (!preferences.presenting && !lesson.isTouring() && !isHomework)
    addButton(controls, ids::present, tr("Present"), always<SetPresenting{true}>).look =
        Look::Quiet;
  if (isHomework) {
    addChangeName(controls, lesson);
  } else {
    addButton(controls, ids::share, tr("Share"),
              always<AskBrowser{BrowserCommand::OpenShareDialog}>);
  }
  listIn(ids::headerMenu, controls, first);
  addControl(controls, ids::headerMenu, tr("Menu"), MenuButton{});
  if (isHomework) addHandIn(controls, lesson);
}

void addRowControls(Controls& controls, const Lesson& lesson) {
  const bool isCoinGame = lesson.problem->isCoinGame();
  addControl(controls, ids::row, lesson.problem->items->plural,
             Region{Region::Kind::RowField, format(isCoinGame ? tr("Type or paste coins")
                                                              : tr("Type or paste the input"))});
  addControl(controls, ids::rowMenu, tr("Examples"), MenuButton{});
  const std::size_t first = controls.size();
  addButton(controls, ids::random, tr("A random row"), choose<DrawRandom, std::uint32_t>);
  addButton(controls, ids::open, tr("Open a file"), always<AskBrowser{BrowserCommand::PickFile}>);
  addExampleMenu(controls, lesson);
  listIn(ids::rowMenu, controls, first);
  if (lesson.input.diagnostic && lesson.input.diagnostic->cause == Cause::CountOrCoin) {
    const std::string& count = lesson.input.diagnostic->token;
    addButton(
        controls, ids::asList,
        format(isCoinGame ? tr("Read {0} as a coin") : tr("Read {0} as part of the row"), count),
        always<ReadAs{Input::List}>);
    addButton(controls, ids::asJudge, format(tr("Read {0} as the count"), count),
              always<ReadAs{Input::Judge}>);
  }
  if (lesson.input.games) addGameMenu(controls, lesson);
}

}  // namespace

void addHeaderControls(Controls& controls, const Lesson& lesson) {
  const bool isHomework = lesson.homework.isSet();
  if (isHomework) {
    addControl(controls, ids::homeworkTitle, "",
               Region{Region::Kind::PaintedText,
                      format(tr("{0}: {1}"), tr("Homework"), homeworkTitleOf(lesson.homework))});
  } else if (!lesson.isTouring()) {
    // The question is where a change of problem shows.
    if (lesson.preferences.parts.has(Part::Question)) addProblemMenu(controls, lesson);
    addModeToggles(controls, lesson);
  }
  addPageControls(controls, lesson);
  if (lesson.isTouring()) {
    addTourControls(controls, lesson);
  } else {
    addControl(controls, ids::question, "",
               Region{Region::Kind::PaintedText,
                      joinSentences({lesson.custom ? asSentence(lesson.problem->title) : "",
                                     lesson.problem->rules, lesson.problem->question})});
    if (!isHomework) addRowControls(controls, lesson);
  }
  addControl(controls, ids::note, "", Region{Region::Kind::Note});
  addUndoControls(controls, lesson.history);
}

}  // namespace coinline
