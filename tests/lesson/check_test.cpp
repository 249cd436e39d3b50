// Check mode, with the test in the place of the browser that runs the program.
#include <gtest/gtest.h>

#include "lesson/modes/check/judging.h"
#include "lesson/options.h"
#include "lesson/saved_lesson.h"
#include "lessons.h"
#include "rows.h"
#include "view/narration.h"

namespace coinline {
namespace {

const std::string python = "def largest(coins):\n    return max(coins)\n";

Lesson running() {
  return after(opened({{"mode", "check"}, {"source", python}}), check::RunProgram{});
}

Program programWith(std::initializer_list<const char*> names) {
  Program program{.canRecord = true};
  for (const char* name : names) program.functions.push_back({name, {{"coins"}}});
  return program;
}

int requestIn(const Lesson& lesson) { return modeState<CheckState>(lesson).request; }

Lesson loaded(const Lesson& lesson, Program program) {
  return after(lesson, check::RunnerReply{requestIn(lesson), std::move(program)});
}

/// As `python` would answer.
Lesson judged(Lesson lesson) {
  while (const auto request = programRequestOf(lesson)) {
    check::BatchResults batch{{}, 1};
    for (const Call& call : request->batch.value_or(Batch{}).calls)
      batch.results.push_back(
          {.text = std::to_string(std::ranges::max(std::get<Row>(call.arguments.front()))),
           .recording = Recording{}});
    lesson = after(lesson, check::RunnerReply{request->number, std::move(batch)});
  }
  return lesson;
}

Lesson withVerdict() { return judged(loaded(running(), programWith({"largest"}))); }

std::string_view statusOf(const Lesson& lesson) {
  return stateOf(lesson).check.value_or(State::Check{"none"}).status;
}

TEST(CheckMode, NothingButRunAsksForAProgram) {
  Lesson lesson = opened({{"mode", "check"}, {"source", python}, {"autoplay", ""}});
  for (const Action& each :
       std::vector<Action>{action::Play{}, action::Next{}, action::Type{"4 7"}, action::Submit{},
                           action::Undo{}, action::Restore{save(running())}}) {
    lesson = after(lesson, each);
    EXPECT_FALSE(awaitsProgram(lesson));
  }
  EXPECT_TRUE(awaitsProgram(running()));
}

TEST(CheckMode, AnyChangeOfProgramProblemOrModeEndsTheRun) {
  for (const Action& each :
       std::vector<Action>{check::Stop{}, check::TypeProgram{python + "#"}, action::ChooseMode{0},
                           action::ChooseProblem{1}, action::Configure{{{"source", python + "#"}}}})
    EXPECT_FALSE(awaitsProgram(after(running(), each)));
}

TEST(CheckMode, ALateReplyIsIgnored) {
  const Lesson first = running();
  const Lesson second = after(first, {check::Stop{}, check::RunProgram{}});
  const Lesson lesson = after(second, check::RunnerReply{requestIn(first), programWith({})});
  EXPECT_EQ(requestIn(lesson), requestIn(second));
  EXPECT_TRUE(awaitsProgram(lesson));
}

TEST(CheckMode, OpensTheFailingRowWithAWayBack) {
  const Lesson lesson = withVerdict();
  const State state = stateOf(lesson);
  EXPECT_EQ(statusOf(lesson), "wrong");
  EXPECT_EQ(state.row, state.counterexample);
  EXPECT_NE(rowOf(lesson), (Row{1, 5, 2}));
  const Lesson undone = after(lesson, action::Undo{});
  EXPECT_EQ(rowOf(undone), (Row{1, 5, 2}));
  EXPECT_EQ(stateOf(undone).check, state.check);
}

TEST(CheckMode, ShowsTheRightTableForAProgramWithNoSteps) {
  const Lesson lesson = judged(after(withVerdict(), action::Type{"3 9 1 2"}));
  EXPECT_EQ(lesson.activeRun.options().program, nullptr);
  EXPECT_EQ(stateOf(lesson).value, 7);
  EXPECT_EQ(statusOf(lesson), "wrong");
}

TEST(CheckMode, AVerdictHoldsOnlyForItsOwnProgramAndProblem) {
  const Lesson edited = after(withVerdict(), check::TypeProgram{python + "x"});
  EXPECT_EQ(statusOf(edited), "none");
  EXPECT_TRUE(contains(stateOf(edited).text, "has changed"));
  EXPECT_EQ(statusOf(after(edited, check::TypeProgram{python})), "wrong");
  EXPECT_EQ(statusOf(after(withVerdict(), action::ChooseProblem{1})), "none");
  EXPECT_EQ(statusOf(after(withVerdict(), {action::ChooseMode{0},
                                           action::ChooseMode{Modes::indexOf<CheckState>}})),
            "wrong");
}

TEST(CheckMode, AsksForTheEntry) {
  EXPECT_TRUE(contains(stateOf(loaded(running(), programWith({}))).error, "Which part"));
  const Lesson asking = loaded(running(), programWith({"one", "other"}));
  EXPECT_FALSE(awaitsProgram(asking));
  const Lesson chosen = loaded(after(asking, check::ChooseEntry{1}), programWith({"one", "other"}));
  const auto request = programRequestOf(chosen);
  EXPECT_EQ(request ? request->batch.value_or(Batch{}).calls.at(0).function : "", "other");
}

TEST(CheckMode, ALongProgramStaysOutOfLinksAndIsNeverLost) {
  for (const std::size_t length : {2'000, 2'001, 20'000, 20'001}) {
    const std::string text = python + std::string(length - python.size(), '#');
    const Lesson lesson = opened({{"mode", "check"}, {"source", text}});
    EXPECT_EQ(std::ranges::count(linkTo(lesson), "source", &Setting::name), length <= 2'000);
    EXPECT_EQ(awaitsProgram(after(lesson, check::RunProgram{})), length <= 20'000);
    EXPECT_EQ(contains(stateOf(lesson).error, "20,000"), length > 20'000);
    const Lesson reloaded = after(defaultLesson(), action::Restore{save(lesson)});
    EXPECT_EQ(modeState<CheckState>(reloaded).text, text);
  }
}

TEST(CheckMode, APasteIsAProgramOrARowAndReplacesNoProgram) {
  const Lesson lesson =
      after(opened({{"mode", "check"}}), {action::Paste{python}, action::Paste{"nums = [4,7]"},
                                          action::Paste{"def f(a):\n    return a\n"}});
  EXPECT_EQ(modeState<CheckState>(lesson).text, python);
  EXPECT_EQ(rowOf(lesson), (Row{4, 7}));
  EXPECT_TRUE(contains(stateOf(lesson).error, "That is a program"));
}

TEST(CheckMode, APrintedTableOpensAtItsFirstWrongCell) {
  const auto stateWith = [](const char* table) {
    return stateOf(opened({{"mode", "check"}, {"coins", "3,9,1,2"}, {"source", table}}));
  };
  const State wrong = stateWith("3 6 -5 7\n0 9 8 6\n0 0 1 1\n0 0 0 2");
  EXPECT_EQ(wrong.check.value_or(State::Check{}).cell, (Interval{1, 3}));
  EXPECT_EQ(wrong.cell, (Interval{1, 3}));
  EXPECT_EQ(stateWith("3 6 -5 7\n0 9 8 8\n0 0 1 1\n0 0 0 2").check, State::Check{"right"});
  const char* memo = "{(2, 3): 1, (1, 2): 8, (1, 3): 8, (0, 1): 6, (0, 2): -5, (0, 3): 7}";
  EXPECT_EQ(stateWith(memo).check, State::Check{"right"});
  EXPECT_NE(stateWith("1 4\n0 5").error, "");
}

std::string leadsWithOneSpoilt(const Row& row, Interval spoilt, Value error) {
  std::string table;
  for (int i = 0; i < std::ssize(row); ++i) {
    for (int j = 0; j < std::ssize(row); ++j) {
      const Score score = bruteForce(Coins(row).subspan(i, std::max(0, j - i + 1)));
      const Value value = score.first - score.second + (Interval{i, j} == spoilt ? error : 0);
      table += format("{0} ", value);
    }
    table += '\n';
  }
  return table;
}

// Some other way to read the keys may fit a part of a small table by chance.
TEST(CheckMode, APrintedTableWithAWrongCellIsNeverRight) {
  std::mt19937_64 chance(1);
  std::vector<Row> rows{{1, 5, 2}};
  for (std::size_t drawn = 0; drawn < 30; ++drawn)
    rows.push_back(seededRow(chance, 2 + drawn % 3, 1, 6));
  for (const Row& row : rows) {
    const auto statusWith = [&](Interval spoilt, Value error) {
      return statusOf(opened({{"mode", "check"},
                              {"coins", joinValues(row, ",")},
                              {"source", leadsWithOneSpoilt(row, spoilt, error)}}));
    };
    for (int j = 0; j < std::ssize(row); ++j) {
      for (int i = 0; i <= j; ++i)
        EXPECT_NE(statusWith({i, j}, 19), "right") << leadsWithOneSpoilt(row, {i, j}, 19);
    }
  }
}

TEST(CheckMode, ATypedRowOpensAtTheWrongCellToo) {
  const Lesson lesson =
      opened({{"mode", "check"}, {"source", "3 6 -5 7\n0 9 8 6\n0 0 1 1\n0 0 0 2"}});
  EXPECT_EQ(stateOf(after(lesson, action::Type{"3 9 1 2"})).cell, (Interval{1, 3}));
}

TEST(CheckMode, AChosenQuestionHoldsForOneProgram) {
  const Lesson chosen = after(withVerdict(), check::ChooseAnswers{1});
  const auto questionOf = [](const Lesson& lesson) {
    return stateOf(judged(loaded(lesson, programWith({"largest"}))))
        .check.value_or(State::Check{})
        .answers;
  };
  EXPECT_EQ(questionOf(chosen), "strict");
  EXPECT_EQ(questionOf(after(chosen, {check::TypeProgram{python + "#"}, check::RunProgram{}})),
            "total");
}

TEST(CheckMode, TheCommandNamesTheProblem) {
  const Lesson lesson =
      opened({{"mode", "check"},
              {"problem", "custom"},
              {"problem-input", "text"},
              {"problem-base", "s[i] == 'a'"},
              {"problem-recurrence", "dp[i+1][j]"},
              {"source", "#include <string>\nint f(std::string s) { return 0; }"}});
  EXPECT_EQ(listingOf(lesson).at(0).text,
            "coin-line check solution.cpp --problem custom --problem-input text "
            R"(--problem-base='s[i] == '\''a'\''' --problem-recurrence='dp[i+1][j]')");
}

TEST(CheckMode, AFunctionOfAnotherProblemPointsToThatProblem) {
  const auto said = [](const char* name) {
    return stateOf(judged(loaded(running(), programWith({name})))).text;
  };
  EXPECT_TRUE(contains(said("maxCoins"), "meant for “Bursting balloons”")) << said("maxCoins");
  EXPECT_TRUE(contains(said("longestPalindromeSubseq"), "meant for “Palindrome"));
  EXPECT_FALSE(contains(said("predictTheWinner"), "meant for"));
}

TEST(CheckMode, AFullWidthCharacterInABadLineIsNamed) {
  const auto said = [](const char* line, const char* header = "function f(a) {") {
    const std::string source = format("{0}\n  {1}", header, line);
    const Lesson lesson =
        after(opened({{"mode", "check"}, {"source", source}}), check::RunProgram{});
    return stateOf(
               loaded(lesson, {.failure = CallResult{CallResult::Kind::SyntaxError, "Invalid", 2}}))
        .text;
  };
  EXPECT_TRUE(contains(said("return a[0]；"), "“；”. Type “;”")) << said("return a[0]；");
  EXPECT_FALSE(contains(said("return a[0 // 左，右"), "full-width"));
  EXPECT_FALSE(contains(said("console.log('结果：' + a;"), "full-width"));
  EXPECT_TRUE(contains(said("print('结果：#', n // 2）", "def f(n):"), "“）”. Type “)”"));
}

}  // namespace
}  // namespace coinline
