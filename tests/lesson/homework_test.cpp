#include "lesson/homework/homework.h"

#include <gtest/gtest.h>

#include "every_problem.h"
#include "lesson/control_ids.h"
#include "lesson/homework/homework_view.h"
#include "lesson/modes/predict/question.h"
#include "lesson/modes/predict/quiz.h"
#include "lesson/options.h"
#include "lessons.h"
#include "view/controls.h"
#include "view/exports/exports.h"
#include "view/narration.h"

namespace coinline {
namespace {

Lesson homeworkWith(std::vector<Setting> settings = {}) {
  settings.insert(settings.end(), {{"assignment", "Week 3"}, {"student", "s1042"}});
  return opened(settings);
}

bool offers(const Lesson& lesson, ControlId id) {
  return std::ranges::any_of(controlsOf(lesson, {}), [&](const Control& control) {
    return control.id.name == id.name && control.enabled;
  });
}

Lesson atQuestion(Lesson lesson) {
  return questionIn(lesson) ? std::move(lesson) : after(std::move(lesson), predict::Continue{});
}

Lesson afterPicks(Lesson lesson) {
  lesson = atQuestion(std::move(lesson));
  const Event question = questionIn(lesson).value_or(Event{});
  if (!isPicking(lesson)) return lesson;
  if (question.isSplit()) return after(lesson, predict::PickSplit{question.chosen});
  for (const Interval cell : cellsReadBy(question)) lesson = after(lesson, predict::Pick{cell});
  return lesson;
}

/// Picks rightly, and types a value that is off by so much.
Lesson afterTry(Lesson lesson, Value error = 0) {
  lesson = afterPicks(std::move(lesson));
  const Value value = questionIn(lesson).value_or(Event{}).value + error;
  return after(lesson, {predict::TypeAnswer{std::to_string(value)}, predict::CheckAnswer{}});
}

TEST(Homework, AsksForANameBeforeItShowsARow) {
  Lesson lesson = opened({{"assignment", "Week 3"}});
  EXPECT_TRUE(offers(lesson, ids::student));
  EXPECT_FALSE(offers(lesson, ids::handIn));
  EXPECT_FALSE(lesson.parts().has(Part::Table));
  EXPECT_EQ(after(lesson, action::Next{}).step, 0);
  EXPECT_TRUE(after(lesson, {homework::TypeName{" "}, homework::SubmitName{}}).homework.lacksName);

  lesson = after(lesson, {homework::TypeName{" s1042 "}, homework::SubmitName{}});
  EXPECT_EQ(stateOf(lesson), stateOf(homeworkWith()));
  EXPECT_EQ(after(lesson, homework::ChangeName{}).homework.typedName, "s1042");
  EXPECT_FALSE(offers(afterTry(lesson, 1), ids::changeName));
}

TEST(Homework, OffersNothingThatGivesTheAnswersAway) {
  for (const Problem* problem : everyProblem()) {
    SCOPED_TRACE(problem->name);
    const Lesson lesson = atQuestion(homeworkWith({{"problem", std::string(problem->name)}}));
    for (const ControlId id :
         {ids::mode, ids::problem, ids::share, ids::row, ids::hint, ids::reveal, ids::tour})
      EXPECT_FALSE(offers(lesson, id)) << id.name;
    for (const Part part : {Part::Code, Part::Methods, Part::Input})
      EXPECT_FALSE(lesson.parts().has(part));
    EXPECT_TRUE(listingOf(lesson).empty());
    EXPECT_EQ(detailsOf(lesson)[2], "");
    for (const Action& action :
         std::vector<Action>{action::Next{}, action::Seek{99}, action::GoToStop{3},
                             predict::AskForHint{}, action::ChooseMode{Modes::indexOf<WatchState>}})
      EXPECT_EQ(stateOf(after(lesson, action)), stateOf(lesson)) << action.index();
  }
}

TEST(Homework, IgnoresOptionsThatLeadOutOfIt) {
  for (const Setting& setting : std::vector<Setting>{{"mode", "watch"},
                                                     {"step", "end"},
                                                     {"tour", "3"},
                                                     {"bug", "raw-score"},
                                                     {"coins", "1,1"},
                                                     {"autoplay", ""},
                                                     {"seed", "7"}}) {
    EXPECT_EQ(stateOf(homeworkWith({setting})), stateOf(homeworkWith())) << setting;
    const Lesson missed = afterTry(homeworkWith(), 1);
    EXPECT_EQ(handInOf(configured(missed, {setting})).answers, handInOf(missed).answers) << setting;
  }
}

TEST(Homework, HelpsOnlyAfterAMissAndNeverForgetsOne) {
  const Lesson missed = afterTry(homeworkWith(), 1);
  EXPECT_TRUE(offers(missed, ids::hint));
  EXPECT_TRUE(offers(missed, ids::reveal));
  for (const Lesson& later :
       {after(missed, action::Restart{}), after(missed, action::Undo{}), opened(linkTo(missed))}) {
    EXPECT_EQ(handInOf(later).right, 0);
    EXPECT_EQ(handInOf(later).asked, 1);
  }
}

TEST(Homework, ALinkBringsBackTheMarkOfEveryProblem) {
  for (const Problem* problem : everyProblem()) {
    SCOPED_TRACE(problem->name);
    Lesson lesson =
        afterTry(homeworkWith({{"problem", std::string(problem->name)}, {"random", "5"}}), 1);
    const int questions = handInOf(lesson).questions;
    for (int cell = 0; cell < questions; ++cell) lesson = afterTry(lesson);
    const HandIn handedIn = handInOf(lesson);
    EXPECT_TRUE(handedIn.isFinished);

    const Lesson marked = opened(handedIn.link);
    EXPECT_EQ(errorIn(marked), "");
    EXPECT_EQ(rowOf(marked), rowOf(lesson));
    EXPECT_EQ(handInOf(marked).right, questions - 1);
    EXPECT_EQ(handInOf(marked).asked, questions);
    EXPECT_EQ(std::ssize(triesOf(marked)), questions);
  }
}

TEST(Homework, ShowsTheRecurrenceOfAProblemThatHasNoStatement) {
  const auto textWith = [](const char* statement) {
    return stateOf(atQuestion(homeworkWith({{"problem", "custom"},
                                            {"problem-statement", statement},
                                            {"problem-recurrence", "dp[i+1][j] + 7*a[i]"}})))
        .text;
  };
  EXPECT_TRUE(contains(textWith(""), "7 * a[i]"));
  EXPECT_FALSE(contains(textWith("Add seven times each."), "7 * a[i]"));
}

TEST(Homework, IsNotSetOnABrokenProblem) {
  const Lesson lesson = opened({{"problem", "custom"}, {"problem-recurrence", "max("}});
  EXPECT_EQ(messageFor(assignmentSettings(lesson, "A", "6").diagnostic()), errorIn(lesson));
  EXPECT_EQ(messageFor(exportAs(lesson, "worksheet").diagnostic()), errorIn(lesson));
}

TEST(Homework, ListsEachTry) {
  Lesson lesson = afterTry(afterTry(homeworkWith(), 1));
  lesson = after(afterTry(lesson, -1), action::Next{});
  EXPECT_EQ(triesOf(lesson),
            (std::vector<std::string>{"dp[0][1]: right cells, 3 (wrong), 2 (right)",
                                      "dp[1][2]: right cells, 3 (wrong), answer shown"}));
}

TEST(Homework, IsSetWithTheLessonsProblemAndWordsAlone) {
  const Lesson lesson = opened({{"coins", "3,9"},
                                {"method", "total"},
                                {"step", "2"},
                                {"theme", "dark"},
                                {"lang", "zh"},
                                {"index-from", "1"}});
  EXPECT_EQ(*assignmentSettings(lesson, " Week 3 ", "8"),
            (std::vector<Setting>{{"assignment", "Week 3"},
                                  {"random", "8"},
                                  {"method", "total"},
                                  {"lang", "zh"},
                                  {"index-from", "1"}}));
  EXPECT_EQ(*assignmentSettings(opened({{"method", "tree"}, {"random", "9"}}), "A", "6"),
            (std::vector<Setting>{{"assignment", "A"}}));
  EXPECT_TRUE(contains(messageFor(assignmentSettings(lesson, " ", "6").diagnostic()), "a name"));
  for (const char* items : {"3", "21", "", "six"})
    EXPECT_TRUE(
        contains(messageFor(assignmentSettings(lesson, "A", items).diagnostic()), "4 to 20"))
        << items;
  EXPECT_TRUE(contains(errorIn(homeworkWith({{"random", "1000000"}})), "4 to 20"));
}

}  // namespace
}  // namespace coinline
