// Verdicts on right and wrong programs for the coin game.
#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "fake_programs.h"

namespace coinline::fake {
namespace {

using enum CheckStatus;

const Conditions quickCalls{.millisecondsPerCall = 0.05};

/// Answers each of the four questions from a lead.
Answerer answering(AnswerKind kind, Value (*lead)(const Row&)) {
  return onRow([=](const Row& row) {
    if (kind == AnswerKind::TieWins) return returned(lead(row) >= 0);
    if (kind == AnswerKind::Strict) return returned(lead(row) > 0);
    return returned(kind == AnswerKind::Lead ? lead(row) : (sumOf(row) + lead(row)) / 2);
  });
}

enum class Bug : std::uint8_t { ShortLoop, FillOrder, NoBase, AliasedRows };

template <Bug Which>
Value buggyLead(const Row& a) {
  const int n = static_cast<int>(a.size());
  std::vector<Row> table(n, Row(n));
  const auto dp = [&](int i, int j) -> Value& {
    return table[Which == Bug::AliasedRows ? 0 : i][j];
  };
  const auto write = [&](int i, int j) {
    dp(i, j) = std::max(a[i] - dp(i + 1, j), a[j] - dp(i, j - 1));
  };
  for (int i = 0; i < n; ++i) {
    if (Which != Bug::NoBase) dp(i, i) = a[i];
    for (int j = i + 1; j < n && Which == Bug::FillOrder; ++j) write(i, j);
  }
  const int longest = Which == Bug::ShortLoop ? n - 1 : n;
  for (int length = 2; length <= longest && Which != Bug::FillOrder; ++length) {
    for (int i = 0; i + length <= n; ++i) write(i, i + length - 1);
  }
  return dp(0, n - 1);
}

/// The better of all the even places and all the odd ones, which is only a lower bound.
Value parityLead(const Row& coins) {
  if (coins.size() % 2 != 0) return leadOf(coins);
  Value lead = 0;
  for (std::size_t place = 0; place < coins.size(); ++place)
    lead += place % 2 == 0 ? coins[place] : -coins[place];
  return std::abs(lead);
}

TEST(ProgramJudge, TellsWhichQuestionARightProgramAnswers) {
  for (const AnswerKind kind : answerKindsOf(defaultProblem())) {
    const Checked checked = check(programOf("solve"), answering(kind, leadOf));
    EXPECT_EQ(checked.status, Right);
    EXPECT_EQ(checked.answers, kind);
    EXPECT_TRUE(checked.excused.empty());
  }
}

TEST(ProgramJudge, SaysHowMuchItTried) {
  const Checked checked = check(programOf("solve"), onRow(leadOf<>), quickCalls);
  EXPECT_GT(checked.rowsPassed, 1000);
  EXPECT_LT(checked.rowsPassed, 3000);
  EXPECT_EQ(checked.words.heading, format("Right on {0} rows", grouped(checked.rowsPassed)));
  EXPECT_EQ(checked.words.summary, "It was tried on up to 120 coins. That is evidence, not proof.");
  EXPECT_FALSE(checked.isSlow);
}

TEST(ProgramJudge, CatchesTheUsualBugsUnderEveryQuestion) {
  for (const auto lead : {buggyLead<Bug::ShortLoop>, buggyLead<Bug::FillOrder>,
                          buggyLead<Bug::NoBase>, buggyLead<Bug::AliasedRows>, greedyLeadOf}) {
    for (const AnswerKind kind : answerKindsOf(defaultProblem())) {
      const Checked checked = check(programOf("solve"), answering(kind, lead), quickCalls);
      ASSERT_EQ(checked.status, Wrong) << checked.words.heading;
      EXPECT_LE(checked.counterexample.size(), 5U) << checked.words.heading;
      EXPECT_NE(checked.expected, checked.got);
      EXPECT_EQ(asksWhoWins(checked.answers.value_or(AnswerKind::Number)), asksWhoWins(kind));
      if (!asksWhoWins(kind)) {
        EXPECT_EQ(checked.answers, kind) << checked.words.heading;
      }
    }
  }
}

TEST(ProgramJudge, CatchesGreedWhenEachCallStartsAVirtualMachine) {
  for (const AnswerKind kind : answerKindsOf(defaultProblem())) {
    const Checked checked =
        check(programOf("solve"), answering(kind, greedyLeadOf), {.millisecondsPerCall = 300});
    EXPECT_EQ(checked.status, Wrong);
    EXPECT_LE(checked.milliseconds, 10'000);
  }
}

TEST(ProgramJudge, ExplainsAWrongAnswer) {
  const Checked checked =
      check(programOf("Solution.predictTheWinner"),
            answering(AnswerKind::TieWins, buggyLead<Bug::FillOrder>), quickCalls);
  EXPECT_EQ(checked.words.heading, "Wrong on [1, 3, 1]");
  EXPECT_EQ(checked.words.summary, "It returns True, but the first player loses 2 to 3.");
  EXPECT_EQ(checked.expected, ProgramAnswer(false));
  EXPECT_EQ(checked.got, ProgramAnswer(true));
}

TEST(ProgramJudge, KnowsThatParityTellsWhoWinsButNotByHowMuch) {
  EXPECT_EQ(check(programOf("solve"), answering(AnswerKind::TieWins, parityLead)).status, Right);
  for (const AnswerKind kind : {AnswerKind::Strict, AnswerKind::Total, AnswerKind::Lead})
    EXPECT_EQ(check(programOf("solve"), answering(kind, parityLead), quickCalls).status, Wrong);
}

TEST(ProgramJudge, LetsAJudgesNameSettleATie) {
  const Answerer strict = answering(AnswerKind::Strict, leadOf);
  const Checked checked = check(programOf("predict_the_winner"), strict, quickCalls);
  EXPECT_EQ(checked.status, Wrong);
  EXPECT_EQ(checked.words.summary,
            "It returns False, but the players tie 0 to 0, and a tie counts as a win.");
  EXPECT_EQ(check(programOf("firstWillWin"), answering(AnswerKind::TieWins, leadOf)).status, Wrong);
  EXPECT_EQ(
      check(programOf("predictTheWinner"), strict, {.options = {.answers = AnswerKind::Strict}})
          .status,
      Right);
}

TEST(ProgramJudge, HoldsAProgramToTheChosenQuestion) {
  const Checked checked =
      check(programOf("solve"), onRow(leadOf<>), {.options = {.answers = AnswerKind::Total}});
  EXPECT_EQ(checked.counterexample, (Row{1, 1}));
  EXPECT_EQ(checked.words.summary, "It returns 0, but the first player's total is 1.");
}

TEST(ProgramJudge, TakesOneAndZeroForTruthValues) {
  const Checked checked = check(
      programOf("solve"), onRow([](const Row& row) { return Value{leadOf(row) > 0 ? 1 : 0}; }));
  EXPECT_EQ(checked.status, Right);
  EXPECT_EQ(checked.answers, AnswerKind::Strict);
}

TEST(ProgramJudge, ExcusesWhatItsOwnJudgeNeverGives) {
  const Answerer alwaysTrue = onRow([](const Row&) { return true; });
  const Checked stoneGame = check(programOf("stoneGame"), alwaysTrue);
  EXPECT_EQ(stoneGame.status, Right);
  EXPECT_TRUE(stoneGame.mentions("always true"));
  EXPECT_EQ(check(programOf("solve"), alwaysTrue).status, Wrong);

  const Answerer evenOnly = onRow([](const Row& row) {
    return row.size() % 2 == 0 ? returned(totalOf(row)) : raised("IndexError");
  });
  EXPECT_TRUE(check(programOf("maximumAmount"), evenOnly).mentions("promises an even count"));
  EXPECT_EQ(check(programOf("solve"), evenOnly).status, Error);

  const Checked positive = check(
      programOf("solve"), onRow([](const Row& row) { return std::max<Value>(0, totalOf(row)); }));
  EXPECT_EQ(positive.status, Right);
  EXPECT_TRUE(positive.mentions("negative numbers"));

  const Checked fixedArray =
      check(programOf("predictTheWinner"), onRow([](const Row& row) {
              return row.size() > 21 ? raised("") : returned(leadOf(row) >= 0);
            }));
  EXPECT_EQ(fixedArray.status, Right);
  EXPECT_TRUE(fixedArray.mentions("LeetCode 486 gives at most 20"));
}

TEST(ProgramJudge, ExcusesAnOverflowOnlyWhereTheSignatureOrTheJudgeDoes) {
  const Answerer overflows = onRow(leadOf<std::int32_t>);
  Program program = programOf("solve");
  const Checked wide = check(program, overflows);
  EXPECT_EQ(wide.status, Wrong);
  EXPECT_TRUE(wide.mentions("32-bit"));

  program.functions.front().is32Bit = true;
  const Checked narrow = check(program, overflows, quickCalls);
  EXPECT_EQ(narrow.status, Right);
  EXPECT_TRUE(narrow.mentions("large numbers"));
}

TEST(ProgramJudge, SeesStateThatIsKeptBetweenCalls) {
  std::map<std::size_t, Value> memo;
  const auto keepsMemo = [&](const Call& call) {
    if (call.startsFresh) memo.clear();
    const Row row = rowIn(call.arguments.front());
    return returned(memo.try_emplace(row.size(), leadOf(row)).first->second);
  };
  const Checked checked = check(programOf("solve"), keepsMemo);
  EXPECT_EQ(checked.status, Wrong);
  EXPECT_EQ(checked.answers, AnswerKind::Lead);
  EXPECT_TRUE(checked.mentions("after an earlier call"));
  // Whatever calls a bare recursion also resets its memo.
  EXPECT_EQ(check(programOf("best", {"a", "i", "j"}), keepsMemo).status, Right);
}

TEST(ProgramJudge, MeasuresTheGrowthOfASlowProgram) {
  for (const double perCall : {0.05, 5.0}) {
    const Checked checked = check(programOf("solve"), onRow([](const Row& row) {
                                    CallResult result = returned(leadOf(row));
                                    result.milliseconds = std::pow(2, row.size()) / 1000;
                                    return result;
                                  }),
                                  {.millisecondsPerCall = perCall});
    EXPECT_EQ(checked.status, Right);
    EXPECT_GE(checked.longestPassed, 16);
    EXPECT_LE(checked.longestPassed, 19);
    EXPECT_TRUE(checked.mentions("about 2 times as long"));
  }
}

TEST(ProgramJudge, MeasuresGrowthPastAShortcutForEvenRows) {
  const Checked checked = check(programOf("predictTheWinner"), onRow([](const Row& row) {
                                  CallResult result = returned(leadOf(row) >= 0);
                                  if (row.size() % 2 != 0)
                                    result.milliseconds = std::pow(2, row.size()) / 1000;
                                  return result;
                                }),
                                quickCalls);
  EXPECT_TRUE(checked.mentions("about 2 times as long"));
}

TEST(ProgramJudge, CatchesZeroAsTheMarkOfAnEmptyCell) {
  const Checked checked = check(programOf("predictTheWinner"), onRow([](const Row& row) {
                                  return leadOf(row) >= 0 && std::ranges::count(row, 0) == 0;
                                }));
  EXPECT_EQ(checked.status, Wrong);
  EXPECT_EQ(checked.counterexample, Row{0});
}

TEST(ProgramJudge, StopsAnEndlessProgramInTime) {
  const Checked checked =
      check(programOf("solve"), onRow([](const Row& row) {
              return row.size() > 1 ? CallResult{ResultKind::TimedOut} : returned(row.front());
            }));
  EXPECT_EQ(checked.status, Timeout);
  EXPECT_EQ(checked.words.heading, "It does not end on [1, 1]");
  EXPECT_LT(checked.milliseconds, 5000);
}

TEST(ProgramJudge, ShrinksAnError) {
  const Checked checked = check(programOf("solve"), onRow([](const Row& row) {
                                  return row.size() > 10 ? raised("IndexError: out of range", 7)
                                                         : returned(leadOf(row));
                                }));
  EXPECT_EQ(checked.status, Error);
  EXPECT_EQ(checked.counterexample, Row(11, 1));
  EXPECT_EQ(checked.words.heading, "Line 7 raises an error");
}

TEST(ProgramJudge, NamesEachWayOfFailing) {
  const auto headingFor = [](ResultKind kind) {
    return check(programOf("solve"), [=](const Call&) { return CallResult{kind}; }).words.heading;
  };
  EXPECT_EQ(headingFor(ResultKind::TooDeep), "It recurses too deeply on [1]");
  EXPECT_EQ(headingFor(ResultKind::TooMuchOutput), "It prints too much on [1]");
  EXPECT_EQ(headingFor(ResultKind::OutOfMemory), "It runs out of memory on [1]");

  const Checked unloaded =
      check({.failure = CallResult{ResultKind::SyntaxError, std::string(999, 'x'), 3}}, {});
  EXPECT_EQ(unloaded.status, Error);
  EXPECT_EQ(unloaded.words.heading, "Line 3 does not compile");
  EXPECT_LT(unloaded.words.summary.size(), 250U);
}

TEST(ProgramJudge, ExcusesDeepRecursionOnLongRows) {
  const Checked checked =
      check(programOf("maximumAmount"), onRow([](const Row& row) {
              return row.size() > 100 ? CallResult{ResultKind::TooDeep} : returned(totalOf(row));
            }));
  EXPECT_EQ(checked.status, Right);
  EXPECT_TRUE(checked.mentions("too deeply on 120 coins"));
}

TEST(ProgramJudge, ExplainsAMissingReturn) {
  const Answerer none = onRow([](const Row&) { return std::string("None"); });
  const Checked named = check(programOf("predictTheWinner"), none);
  EXPECT_EQ(named.words.summary, "It returns None, but the first player wins 1 to 0.");
  EXPECT_TRUE(named.mentions("must end in a return"));
  // Under another name it may print its answer, and be right.
  EXPECT_EQ(check(programOf("solve"), none).obstacle, Obstacle::NoAnswer);
}

TEST(ProgramJudge, RecordsTheCounterexampleFirst) {
  Program program = programOf("solve");
  program.canRecord = true;
  const auto recorded = [&](Value (*lead)(const Row&)) {
    return check(program, [=](const Call& call) {
      CallResult result = returned(lead(rowIn(call.arguments.front())));
      if (call.records) result.recording = Recording{};
      return result;
    });
  };
  const Checked wrong = recorded(greedyLeadOf);
  ASSERT_EQ(wrong.recordings.size(), 4U);
  EXPECT_EQ(wrong.recordings.front().row, wrong.counterexample);
  EXPECT_EQ(recorded(leadOf).recordings.size(), 3U);
  EXPECT_EQ(wrong.recordings.back().answer, greedyLeadOf(wrong.recordings.back().row));
}

TEST(ProgramJudge, GivesNoVerdictWithoutTime) {
  const Checked checked = check(programOf("solve"), onRow(leadOf<>), {.options = {10}});
  EXPECT_EQ(checked.obstacle, Obstacle::NoTime);
}

TEST(ProgramJudge, SaysWhenItHadTimeForFewRows) {
  const Checked rushed = check(programOf("solve"), onRow(leadOf<>), {.millisecondsPerCall = 300});
  EXPECT_EQ(rushed.status, Right);
  EXPECT_TRUE(rushed.mentions("may have been missed"));
  EXPECT_FALSE(check(programOf("solve"), onRow(leadOf<>)).mentions("may have been missed"));
}

TEST(ProgramJudge, TriesAnEarlierFailureAgain) {
  const Row rare{71, 93, 55, 68};
  const Answerer answer =
      onRow([&](const Row& row) { return leadOf(row) + (row == rare ? 2 : 0); });
  EXPECT_EQ(check(programOf("solve"), answer).status, Right);
  EXPECT_EQ(check(programOf("solve"), answer, {.options = {.earlierFailure = rare}}).counterexample,
            rare);
}

TEST(ProgramJudge, BlamesLargeNumbersOnlyIfSmallerOnesWereTried) {
  Report report{.status = Wrong, .answers = AnswerKind::Lead, .counterexample = {9'999'990, 18}};
  EXPECT_TRUE(wordsOf(report, defaultProblem()).notes.empty());
  report.isShrunk = true;
  EXPECT_EQ(wordsOf(report, defaultProblem()).notes.size(), 1U);

  const Answerer overflows = onRow(leadOf<std::int32_t>);
  EXPECT_TRUE(check(programOf("solve"), overflows, quickCalls).isShrunk);
  EXPECT_FALSE(check(programOf("solve"), overflows).isShrunk);
}

TEST(ProgramJudge, SuggestsAnotherProblemOnlyWhereTheNameAndTheAnswersFitIt) {
  const auto suggested = [](const char* problem, const char* entry, AnswerKind answers) {
    Report report{.status = Wrong, .answers = answers};
    report.entry = entry;
    const CatalogueEntry* other = otherProblemSuggestedBy(report, *problemNamed(problem));
    return other == nullptr ? "" : other->name;
  };
  EXPECT_EQ(suggested("coins", "stoneGame", AnswerKind::Total), "merge-stones");
  EXPECT_EQ(suggested("coins", "stoneGame", AnswerKind::Strict), "");
  EXPECT_EQ(suggested("coins", "firstWillWin", AnswerKind::Strict), "coins-2");
  EXPECT_EQ(suggested("coins-2", "firstWillWin", AnswerKind::Strict), "");
  EXPECT_EQ(suggested("balloons", "maxCoins", AnswerKind::Number), "");
  EXPECT_EQ(suggested("balloons", "predictTheWinner", AnswerKind::Number), "coins");
}

TEST(ProgramJudge, SaysThatTheJudgeGivesLongerRowsThanWereTried) {
  EXPECT_TRUE(
      check(programOf("maximumAmount"), onRow(totalOf), quickCalls).mentions("up to 1000 coins"));
  EXPECT_FALSE(check(programOf("solve"), onRow(totalOf), quickCalls).mentions("goes up to"));
}

}  // namespace
}  // namespace coinline::fake
