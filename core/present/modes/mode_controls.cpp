#include "mode_controls.h"

#include "control_kit.h"
#include "draft.h"
#include "draft_words.h"
#include "match.h"
#include "match_words.h"
#include "messages.h"
#include "method_view.h"
#include "quiz.h"
#include "quiz_story.h"
#include "quiz_words.h"
#include "say.h"

namespace coinline {
namespace {

using namespace action;

Control message(const Lesson& lesson) {
  return {.id = "message", .role = Role::Message, .text = entryErrorIn(lesson)};
}

Control leading(Control control, Look look = Look::Plain) {
  control.inheritsFocus = true;
  control.look = look;
  return control;
}

void addEditor(std::vector<Control>& controls, const Lesson& lesson) {
  const auto fault = faultIn(lesson);
  const auto add = [&](Clause clause, Control control) {
    if (fault && fault->clause == clause) control.fault = {fault->start, fault->length};
    controls.push_back(std::move(control));
  };
  add(Clause::Base, entry("base", Field::Base, words::baseLabel, words::baseHint, lesson.draft.base,
                          always<SubmitDraft{}>));
  add(Clause::Recurrence,
      entry("recurrence", Field::Recurrence, words::recurrenceLabel, words::recurrenceHint,
            lesson.draft.recurrence, always<SubmitDraft{}>));
  controls.push_back(message(lesson));
}

Command togglePeeking(const Lesson& lesson, Step) { return SetPeeking{!lesson.match.peeks}; }

void addGameSettings(std::vector<Control>& controls, const Match& match) {
  controls.push_back(menu("opponent", words::opponent, namesOf(words::opponents),
                          static_cast<int>(match.opponent),
                          choose<ChooseOpponent, Opponent, opponentNames.size()>));
  if (match.opponent != Opponent::Human) {
    controls.push_back(menu("side", words::seat, namesOf(words::seats),
                            static_cast<int>(match.seat),
                            choose<ChooseSeat, Seat, seatNames.size()>));
  }
  controls.push_back(choice(Role::Toggle, "peek", words::peek, 0, match.peeks, togglePeeking));
  controls.back().face = words::peekFace;
}

Control takeButton(const Lesson& lesson, Side side) {
  const bool isLeft = side == Side::Left;
  const Interval rest = restOf(lesson);
  std::string label = say(isLeft ? words::takeLeftButton : words::takeRightButton);
  if (rest.length() > 0)
    label = say(words::buttonWithCoin, label, lesson.trace->coins()[endOf(rest, side)]);
  Control control = isLeft ? button("take-left", label, always<Take{Side::Left}>, true, "L l")
                           : button("take-right", label, always<Take{Side::Right}>, true, "R r");
  control.enabled = isPersonsTurn(lesson);
  control.look = isLeft ? Look::Left : Look::Right;
  return control;
}

void addGameTasks(std::vector<Control>& controls, const Lesson& lesson) {
  const Match& match = lesson.match;
  for (const Side side : {Side::Left, Side::Right}) controls.push_back(takeButton(lesson, side));
  controls.push_back(button("take-back", words::takeBack, always<Previous{}>, canTakeBack(lesson),
                            "ArrowLeft PageUp Backspace"));
  controls.back().yieldsKeys = true;
  controls.push_back(button("next-move", words::nextMove, always<NextMove{}>,
                            restOf(lesson).length() > 0, "ArrowRight PageDown"));
  controls.back().ignoresRepeats = match.undone.empty() && isPersonsTurn(lesson);
  controls.back().yieldsKeys = true;
  controls.push_back(button("new-game", words::newGame, always<Restart{}>));
  controls.push_back(
      entry("moves", Field::Moves, words::moves, words::movesHint, match.text, always<Play{}>));
  if (match.problem) controls.back().fault = {0, 0};
  controls.push_back(message(lesson));
}

Command pickOffered(const Lesson& lesson, Step index) {
  return Pick{cellsOffered(lesson)[static_cast<std::size_t>(index)]};
}

void addPicks(std::vector<Control>& controls, const Lesson& lesson) {
  Step index = 0;
  for (const Interval cell : cellsOffered(lesson)) {
    const bool isPicked = std::ranges::count(lesson.quiz.guess.picks, cell) > 0;
    controls.push_back(
        leading(choice(Role::Toggle, say("pick-{0}", index), cellWithValue(*lesson.trace, cell),
                       index, isPicked, pickOffered)));
    ++index;
  }
}

void addQuizTasks(std::vector<Control>& controls, const Lesson& lesson) {
  if (!isAtFrontier(lesson)) return;
  const auto question = questionIn(lesson);
  if (!question) {
    const Phrase later = lesson.trace->eventAt(lesson.step + 1) ? words::goOn : words::seeResult;
    controls.push_back(
        leading(button("continue", lesson.step == 0 ? words::start : later, always<Continue{}>),
                Look::Strong));
    return;
  }
  if (isPicking(lesson)) {
    addPicks(controls, lesson);
  } else {
    const std::string name = viewOf(*lesson.trace).nameOf(question->cell);
    controls.push_back(leading(entry("answer", Field::Answer, say(words::answerLabel, name), "",
                                     lesson.quiz.guess.answer, always<CheckAnswer{}>)));
    if (lesson.quiz.guess.isStillTyped) controls.back().fault = {0, controls.back().text.size()};
    controls.push_back(button("check", words::check, always<CheckAnswer{}>));
    controls.back().look = Look::Strong;
  }
  controls.push_back(
      button("hint", words::hint, always<AskForHint{}>, !lesson.quiz.guess.showsHint));
  controls.push_back(button("reveal", words::showAnswer, always<Next{}>));
  controls.back().ignoresRepeats = true;
}

}  // namespace

void addModeToggles(std::vector<Control>& controls, const Lesson& lesson) {
  for (std::size_t index = 0; index < modeNames.size(); ++index) {
    const Phrase name = words::modes[index];
    controls.push_back(choice(Role::Toggle, say("mode-{0}", modeNames[index]),
                              say(words::modeLabel, name), static_cast<Step>(index),
                              static_cast<Mode>(index) == lesson.mode,
                              choose<ChooseMode, Mode, modeNames.size()>));
    controls.back().face = name;
  }
}

void addModeSetUp(std::vector<Control>& controls, const Lesson& lesson) {
  if (lesson.mode == Mode::Build) addEditor(controls, lesson);
  if (isInGame(lesson)) addGameSettings(controls, lesson.match);
  if (hasFinishedQuiz(lesson)) {
    controls.push_back(button("restart", lesson.quiz.asked > 0 ? words::tryAgain : words::startOver,
                              always<Restart{}>));
  }
}

void addModeTasks(std::vector<Control>& controls, const Lesson& lesson) {
  if (isInGame(lesson)) addGameTasks(controls, lesson);
  addQuizTasks(controls, lesson);
}

}  // namespace coinline
