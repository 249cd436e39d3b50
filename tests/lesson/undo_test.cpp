// Nothing that a student typed or earned goes without a way back.
#include <gtest/gtest.h>

#include <random>

#include "break_it.h"
#include "lessons.h"
#include "linked.h"
#include "saved_lesson.h"
#include "viewer.h"

namespace coinline {
namespace {

using namespace action;

Lesson following(Lesson lesson, std::initializer_list<Action> actions) {
  for (const Action& each : actions) lesson = update(std::move(lesson), each);
  return lesson;
}

TEST(Undo, BringsBackTheTextAndThePlaceFromWhateverReplacedTheRow) {
  const Lesson mine =
      following(opened({{"bug", "tie"}}), {action::Type{"nums = [3,9,1,2]"}, Seek{6}});
  for (const Action& replace :
       std::vector<Action>{ChooseExample{1}, DrawRandom{5}, Paste{"4 7"}, Paste{"4 x"}, Open{"8"},
                           action::Type{"5"}, TryCounterexample{}}) {
    const Lesson replaced = update(mine, replace);
    ASSERT_NE(replaced.text, mine.text);
    const Lesson undone = update(replaced, Undo{});
    EXPECT_EQ(undone.text, "nums = [3,9,1,2]");
    EXPECT_EQ(stateOf(undone), stateOf(mine));
    EXPECT_EQ(update(undone, Redo{}).text, replaced.text);
  }
}

TEST(Undo, TakesARunOfKeystrokesAsOneAndKeepsTheRecurrenceTypedSince) {
  const Lesson lesson = following(opened({{"mode", "build"}}),
                                  {action::Type{"4"}, action::Type{"4,"}, action::Type{"4,7"},
                                   Fill{Field::Recurrence, "a[j]"}, Undo{}});
  EXPECT_EQ(rowOf(lesson), (Row{1, 5, 2}));
  EXPECT_EQ(lesson.draft.recurrence, "a[j]");
}

TEST(Undo, BringsBackAQuizOrAGameThatWasStartedOver) {
  const Lesson quiz = following(opened({{"mode", "predict"}}), {Continue{}, Next{}});
  for (const Action& restart : std::vector<Action>{Restart{}, Submit{}})
    EXPECT_EQ(stateOf(following(quiz, {restart, Undo{}})), stateOf(quiz));
  const Lesson game = opened({{"mode", "play"}, {"moves", "LL"}});
  for (const Action& restart : std::vector<Action>{Restart{}, ChooseSeat{Seat::Second}})
    EXPECT_EQ(stateOf(following(game, {restart, Undo{}})), stateOf(game));
}

TEST(Undo, HoldsABoundedNumberOfRows) {
  Lesson lesson = defaultLesson();
  for (std::uint32_t seed = 0; seed < 130; ++seed)
    lesson = update(std::move(lesson), DrawRandom{seed});
  EXPECT_EQ(lesson.history.undo.size(), 100U);
  EXPECT_EQ(rowOf(update(lesson, Undo{})), randomRow(6, 128));
}

TEST(NoMistake, ReturnsToTheRowTheMethodAndTheCell) {
  const Lesson mine = following(opened({{"method", "total"}}), {action::Type{"3 9 1 2"}, Seek{6}});
  for (std::size_t index = 1; index < mistakeNames.size(); ++index) {
    const Lesson broken = update(mine, ChooseMistake{static_cast<Mistake>(index)});
    const Lesson tried = update(broken, TryCounterexample{});
    for (const Lesson& from :
         {broken, tried, following(tried, {Undo{}}), following(tried, {Undo{}, Redo{}}),
          update(defaultLesson(), Restore{save(tried)})}) {
      const Lesson mended = update(from, ChooseMistake{Mistake::None});
      EXPECT_EQ(stateOf(mended), stateOf(mine)) << mistakeNames[index];
      EXPECT_EQ(mended.text, "3 9 1 2");
    }
  }
}

TEST(NoMistake, StaysOnTheCellOfALinkAndOnARowTypedSince) {
  const Lesson linked = opened({{"coins", "3,9,1,2"}, {"bug", "fill-order"}, {"step", "3"}});
  for (const Lesson& from : {linked, update(linked, TryCounterexample{})}) {
    const Lesson mended = update(from, ChooseMistake{Mistake::None});
    EXPECT_EQ(rowOf(mended), (Row{3, 9, 1, 2}));
    EXPECT_EQ(stateOf(mended).cell, stateOf(linked).cell);
  }
  const Lesson typed =
      following(opened({{"method", "memo"}}), {ChooseMistake{Mistake::Tie}, TryCounterexample{},
                                               action::Type{"4 7"}, ChooseMistake{Mistake::None}});
  EXPECT_EQ(rowOf(typed), (Row{4, 7}));
  EXPECT_EQ(stateOf(typed).method, "memo");
}

TEST(Try, OffersPositiveCoinsOnWhichAJudgeWouldFailTheCode) {
  for (std::size_t index = 1; index < mistakeNames.size(); ++index) {
    SCOPED_TRACE(mistakeNames[index]);
    const auto mistake = static_cast<Mistake>(index);
    const Lesson hidden = opened({{"coins", "9,1"}, {"bug", std::string(mistakeNames[index])}});
    const Lesson tried = following(hidden, {TryCounterexample{}, Seek{1000}});
    EXPECT_NE(stateOf(tried).verdict, solve(rowOf(tried))->predictTheWinner());
    EXPECT_GE(rowOf(tried).size(), 2U);
    EXPECT_GT(std::ranges::min(rowOf(tried)), 0);
    EXPECT_TRUE(rowToTry(tried).empty());
    EXPECT_EQ(stateOf(tried).counterexample, shortestCounterexample(mistake));
  }
  EXPECT_EQ(rowThatFailsJudge(Mistake::Tie), (Row{1, 1}));
}

TEST(LookingElsewhere, KeepsTheStepOfAMap) {
  const Lesson map = opened({{"random", "300"}, {"step", "777"}});
  EXPECT_EQ(following(map, {ChooseMethod{&linearMethod}, ChooseMethod{&gapMethod}}).step, 777);
  EXPECT_EQ(following(map, {ChooseMistake{Mistake::Tie}, ChooseMistake{Mistake::None}}).step, 777);
  EXPECT_EQ(following(map, {ChooseMode{Mode::Play}, ShowMap{}}).step, 777);
  EXPECT_EQ(following(map, {ChooseMode{Mode::Build}, ChooseMode{Mode::Watch}}).step, 777);
}

TEST(LookingElsewhere, KeepsAGame) {
  const Lesson game = following(opened({{"mode", "play"}}), {Fill{Field::Moves, "l, l"}});
  const Lesson back = following(game, {ChooseMode{Mode::Watch}, Next{}, ChooseMode{Mode::Play}});
  EXPECT_EQ(stateOf(back), stateOf(game));
  EXPECT_EQ(back.match.text, "l, l");
}

TEST(SeveralGames, AreChosenAmongAndTheTextStays) {
  const std::string file = "2\n3\n1 5 2\n4\n6 11 2 9\n";
  Viewer viewer;
  viewer.dispatch(Paste{file});
  EXPECT_TRUE(contains(stateOf(viewer.lesson()).error, "2 games"));
  viewer.activate("game", 1);
  EXPECT_EQ(rowOf(viewer.lesson()), (Row{6, 11, 2, 9}));
  EXPECT_EQ(stateOf(viewer.lesson()).error, "");
  viewer.activate("game", 0);
  viewer.dispatch(Undo{});
  EXPECT_EQ(viewer.lesson().game, 1U);
  EXPECT_EQ(viewer.lesson().text, file);
}

TEST(SeveralGames, AreAllInReachOfAShortMenu) {
  std::string file;
  for (int game = 1; game <= 260; ++game) file += "2\n7 " + std::to_string(game) + "\n";
  Viewer viewer;
  viewer.dispatch(Paste{file});
  for (int turn = 0; turn < 6; ++turn) {
    const std::vector<Control> controls = viewer.controls();
    const auto listed = std::ranges::find(controls, "game", &Control::id)->choices.size();
    EXPECT_LE(listed, 100U);
    viewer.activate("game", static_cast<Step>(listed) - 1);
  }
  EXPECT_EQ(rowOf(viewer.lesson()), (Row{7, 260}));
}

TEST(SavedLessons, KeepWhetherTheRivalThinksOrWaits) {
  const Lesson waiting = opened({{"mode", "play"}, {"moves", "R"}});
  for (const Lesson& lesson : {waiting, update(waiting, Play{})})
    EXPECT_EQ(stateOf(update(defaultLesson(), Restore{save(lesson)})), stateOf(lesson));
}

TEST(SavedLessons, OpenWholeAfterAnyUse) {
  const std::vector<std::string> texts{"7", "", "2\n4\n7", "-3 0 4 4", "x", "2\n7 3\n3\n1 5 2"};
  const std::vector<std::string> entries{"", "3", "l r", "a[j+1]", "a[i] - dp[i+1][j]", "max("};
  std::mt19937 chance(11);
  Viewer viewer;
  for (int turn = 0; turn < 1500; ++turn) {
    const std::vector<Control> controls = viewer.controls();
    const Control& control = controls[chance() % controls.size()];
    if (control.role == Role::Field) viewer.dispatch(action::Type{texts[chance() % texts.size()]});
    viewer.fill(control.id, entries[chance() % entries.size()]);
    viewer.activate(control.id, static_cast<int>(chance() % 5));

    const Lesson& lesson = viewer.lesson();
    const Lesson reopened = update(defaultLesson(), Restore{save(lesson)});
    ASSERT_EQ(*save(reopened), *save(lesson));
    ASSERT_EQ(reopened.text, lesson.text);
    ASSERT_EQ(reopened.textProblem.has_value(), lesson.textProblem.has_value());
    ASSERT_EQ(linkedState(reopened), linkedState(lesson));
  }
}

}  // namespace
}  // namespace coinline
