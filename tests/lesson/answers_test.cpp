#include "lesson/modes/predict/answers.h"

#include <gtest/gtest.h>

#include <tuple>

#include "lesson/control_ids.h"
#include "lesson/modes/predict/quiz.h"
#include "lesson/options.h"
#include "lessons.h"
#include "view/controls.h"
#include "view/narration.h"

namespace coinline {
namespace {

using Tally = std::pair<int, int>;

Lesson quizWith(const std::string& answers) {
  return opened({{"mode", "predict"}, {"answers", answers}});
}

bool offers(const Lesson& lesson, ControlId id) {
  return std::ranges::count(controlsOf(lesson, {}), id, &Control::id) > 0;
}

// Stored links hold these, so they never change.
TEST(Answers, GiveTheScoreOfTheirTries) {
  for (const auto& [answers, step, tally] :
       std::vector<std::tuple<std::string, Step, Tally>>{{"0.3", 3, {0, 0}},
                                                         {"0.3_x", 3, {0, 1}},
                                                         {"0.4_r_4", 4, {1, 1}},
                                                         {"0.5_r_6_4_s", 5, {0, 2}},
                                                         {"0.7_r_4_x_r_3_r_-2", 7, {2, 3}},
                                                         {"5.6_r_-2", 6, {1, 1}}}) {
    const Lesson lesson = quizWith(answers);
    EXPECT_EQ(errorIn(lesson), "") << answers;
    EXPECT_EQ(lesson.step, step) << answers;
    EXPECT_EQ(stateOf(lesson).quiz, tally) << answers;
    EXPECT_EQ(answersOf(quizOf(lesson)), answers);
  }
}

TEST(Answers, ThatDoNotFitTheTableAreNamed) {
  for (const char* answers :
       {"7", "0.9", "4.3", "0.4_4", "0.4_r_5", "0.4_r_r", "0.3_r_z", "0.7_s_s_s_s", "0.end"}) {
    const Lesson lesson = quizWith(answers);
    EXPECT_TRUE(contains(errorIn(lesson), "“answers” takes")) << answers;
    EXPECT_EQ(stateOf(lesson).quiz, Tally(0, 0));
  }
}

TEST(Answers, KeepAStepLookedBackAtAndGiveNoLaterOne) {
  const Lesson back = opened(linkTo(after(quizWith("0.5_s_s"), action::Seek{2})));
  EXPECT_EQ(back.step, 2);
  EXPECT_EQ(quizOf(back).reached, 5);
  EXPECT_EQ(opened({{"mode", "predict"}, {"answers", "0.4_s"}, {"step", "end"}}).step, 4);
}

TEST(Answers, WaitWhileTheStudentLooksAtAnotherModeOrMethod) {
  const Lesson quiz = after(quizWith("0.4_r_4_r"), predict::TypeAnswer{"1"});
  for (const std::size_t mode :
       {Modes::indexOf<WatchState>, Modes::indexOf<PlayState>, Modes::indexOf<BuildState>}) {
    const Lesson back = after(after(quiz, action::ChooseMode{mode}),
                              action::ChooseMode{Modes::indexOf<PredictState>});
    EXPECT_EQ(stateOf(back), stateOf(quiz));
    EXPECT_EQ(quizOf(back).guess.answer, "1");
  }
  const Lesson other = after(quiz, action::ChooseMethod{&totalMethod});
  EXPECT_EQ(stateOf(other).quiz, Tally(0, 0));
  EXPECT_EQ(stateOf(after(other, action::ChooseMethod{&gapMethod})), stateOf(quiz));
  EXPECT_EQ(stateOf(configured(configured(quiz, {{"mode", "watch"}}), {{"mode", "predict"}})),
            stateOf(quiz));
}

TEST(Answers, BelongToOneRow) {
  EXPECT_EQ(stateOf(configured(quizWith("0.4_r_4"), {{"coins", "1,5,3"}})).quiz, Tally(0, 0));
}

TEST(AFinishedQuiz, ClaimsNoMoreThanWasAskedAndCanStartOver) {
  EXPECT_FALSE(contains(stateOf(quizWith("5.6_r_-2")).text, "Every cell"));
  EXPECT_TRUE(contains(stateOf(quizWith("0.6_r_4_r_3_r_-2")).text, "Every cell"));
  EXPECT_TRUE(offers(opened({{"mode", "predict"}, {"step", "end"}}), ids::restart));
  EXPECT_FALSE(offers(opened({{"mode", "predict"}, {"step", "5"}}), ids::restart));
}

TEST(AQuiz, HidesItsRecurrenceUntilACellIsAnswered) {
  const auto showsMax = [](const Lesson& lesson) {
    return std::ranges::any_of(listingOf(lesson), [](const CodeLine& line) {
      return contains(line.text, "max(") || contains(line.text, "Max(");
    });
  };
  for (const char* method : {"gap", "in-place", "total"}) {
    for (const std::string_view code : languageNames) {
      Lesson lesson =
          opened({{"mode", "predict"}, {"method", method}, {"code", std::string(code)}});
      for (; lesson.step < 6; lesson = after(lesson, action::Next{})) {
        EXPECT_FALSE(showsMax(lesson)) << method << code << lesson.step;
        EXPECT_FALSE(showsMax(after(lesson, action::Seek{0})));
      }
      EXPECT_TRUE(showsMax(lesson));
    }
  }
}

}  // namespace
}  // namespace coinline
