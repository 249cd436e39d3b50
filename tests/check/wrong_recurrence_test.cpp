// Games whose tables have the right outline, and whose recurrence or last line is wrong.
#include <gtest/gtest.h>

#include "check/finding.h"
#include "imitations.h"

namespace coinline {
namespace {

using Lookup = std::function<Value(int i, int j)>;
using Rule = std::function<Value(const Row& a, int i, int j, const Lookup& dp)>;
using LastLine = std::function<Value(Value whole, Value sum)>;

Value lead(const Row& a, int i, int j, const Lookup& dp) {
  return std::max(a[i] - dp(i + 1, j), a[j] - dp(i, j - 1));
}
Value rawScore(const Row& a, int i, int j, const Lookup& dp) {
  return std::max(a[i] + dp(i + 1, j), a[j] + dp(i, j - 1));
}
Value worstMove(const Row& a, int i, int j, const Lookup& dp) {
  return std::min(a[i] - dp(i + 1, j), a[j] - dp(i, j - 1));
}
Value leftCoinTwice(const Row& a, int i, int j, const Lookup& dp) {
  return std::max(a[i] - dp(i + 1, j), a[i] - dp(i, j - 1));
}
Value swappedNeighbours(const Row& a, int i, int j, const Lookup& dp) {
  return std::max(a[i] - dp(i, j - 1), a[j] - dp(i + 1, j));
}
Value oneChoice(const Row& a, int i, int j, const Lookup& dp) { return a[i] - dp(i + 1, j); }
Value opponentHelps(const Row& a, int i, int j, const Lookup& dp) {
  if (j == i + 1) return std::max(a[i], a[j]);
  return std::max(a[i] + std::max(dp(i + 2, j), dp(i + 1, j - 1)),
                  a[j] + std::max(dp(i + 1, j - 1), dp(i, j - 2)));
}

Value itself(Value whole, Value /*sum*/) { return whole; }
Value isNotNegative(Value whole, Value /*sum*/) { return whole >= 0 ? 1 : 0; }
Value isAtLeastHalf(Value whole, Value sum) { return 2 * whole >= sum ? 1 : 0; }
Value totalFromLead(Value whole, Value sum) { return (sum + whole) / 2; }

Imitated table(const Rule& rule, const LastLine& lastLine) {
  return [=](Imitation& dp, const Row& a) {
    const Lookup read = [&](int i, int j) { return dp.get({i, j}); };
    Value last = 0;
    forEachCell(static_cast<int>(a.size()), Order::Diagonal, [&](Interval cell, int) {
      const auto [i, j] = cell;
      last = i == j ? dp.set(3, {i, i}, a[i]) : dp.set(5, {i, j}, rule(a, i, j, read));
    });
    dp.answer = lastLine(last, sumOf(a));
  };
}

/// It does not store its base cases.
Imitated memo(const Rule& rule, const LastLine& lastLine) {
  return [=](Imitation& dp, const Row& a) {
    std::map<Key, Value> known;
    const Lookup best = [&](int i, int j) {
      return dp.call(6, {i, j}, [&] {
        if (i == j) return a[i];
        if (known.contains({i, j})) return dp.get({i, j});
        return known[{i, j}] = dp.set(5, {i, j}, rule(a, i, j, best));
      });
    };
    dp.answer = lastLine(best(0, static_cast<int>(a.size()) - 1), sumOf(a));
  };
}

Report reportOn(const Imitated& program, const Row& row, AnswerKind kind) {
  Report report{.status = CheckStatus::Wrong, .answers = kind, .counterexample = row};
  for (const Row& each : {row, {7, 19, 3, 31, 12, 5}, {11, 2, 29, 17, 6}, {9, 23, 4, 13}})
    report.recordings.push_back(recordingOf(program, each));
  return report;
}

std::string markOf(const Imitated& program, const Row& row, AnswerKind kind) {
  const auto wrong = findingOf(reportOn(program, row, kind), defaultProblem()).firstWrong;
  if (!wrong) return {};
  return format("line {0}, {1}..{2}: {3} for {4}", wrong->line, wrong->cell.i, wrong->cell.j,
                wrong->got, wrong->expected);
}

TEST(WrongRecurrence, IsMarkedInATableAndInAMemo) {
  const std::vector<std::pair<Rule, Value>> bugs{
      {rawScore, 7}, {worstMove, -3}, {leftCoinTwice, 0}, {swappedNeighbours, 0}, {oneChoice, -3}};
  for (const auto& [rule, got] : bugs) {
    for (const auto form : {table, memo})
      EXPECT_EQ(markOf(form(rule, isNotNegative), {2, 5}, AnswerKind::TieWins),
                format("line 5, 0..1: {0} for 3", got));
  }
}

TEST(WrongRecurrence, TheProgramsAnswerTellsALeadFromATotal) {
  EXPECT_EQ(markOf(table(worstMove, itself), {2, 5}, AnswerKind::Total), "line 5, 0..1: -3 for 5");
  EXPECT_EQ(markOf(table(rawScore, itself), {1, 1}, AnswerKind::Total), "line 5, 0..1: 2 for 1");
  EXPECT_EQ(markOf(table(worstMove, itself), {2, 5}, AnswerKind::Lead), "line 5, 0..1: -3 for 3");
  EXPECT_EQ(markOf(table(worstMove, totalFromLead), {2, 5}, AnswerKind::Total),
            "line 5, 0..1: -3 for 3");
}

TEST(WrongRecurrence, FindsAnOpponentWhoHelps) {
  for (const auto form : {table, memo}) {
    EXPECT_EQ(markOf(form(opponentHelps, itself), {1, 5, 2}, AnswerKind::Total),
              "line 5, 0..2: 7 for 3");
    EXPECT_EQ(markOf(form(opponentHelps, isAtLeastHalf), {1, 5, 2}, AnswerKind::TieWins),
              "line 5, 0..2: 7 for 3");
  }
}

TEST(WrongRecurrence, IsNotTakenForOnePlayersLeadWhereBaseCasesAreZero) {
  const auto addsLeads = [](Imitation& dp, const Row& a) {
    forEachCell(static_cast<int>(a.size()), Order::Diagonal, [&](Interval cell, int length) {
      const auto [i, j] = cell;
      if (length == 1) return;
      const Value sum = sumOf(Values(a).subspan(i, length));
      const Value left = sum - a[i] + dp.get({i + 1, j});
      dp.answer = dp.set(5, {i, j}, std::max(left, sum - a[j] + dp.get({i, j - 1})));
    });
  };
  const Finding finding =
      findingOf(reportOn(addsLeads, {1, 1, 1}, AnswerKind::Lead), problemCalled("stone-game-7"));
  EXPECT_EQ(finding.firstWrong.value_or(WrongValue{}).cell, (Interval{0, 2}));
}

TEST(WrongRecurrence, IsNotBlamedForAWrongLastLine) {
  EXPECT_EQ(markOf(table(lead, itself), {2, 5}, AnswerKind::Total), "");
  EXPECT_EQ(markOf(memo(lead, isAtLeastHalf), {2, 5}, AnswerKind::TieWins), "");
}

TEST(WrongRecurrence, IsNotSeenInATableThatTheAnswerDoesNotComeFrom) {
  const auto unrelated = [](Value, Value sum) { return sum / 3; };
  EXPECT_EQ(markOf(table(rawScore, unrelated), {2, 5}, AnswerKind::Total), "");
}

TEST(WrongLoopBound, MarksTheAnswersCellWhereItIsRead) {
  const auto stopsShort = [](Imitation& dp, const Row& a) {
    table(lead, itself)(dp, a);
    dp.recording.steps.pop_back();
    dp.readUnwritten(7, {0, std::ssize(a) - 1});
    dp.answer = 0;
  };
  EXPECT_EQ(markOf(stopsShort, {2, 5}, AnswerKind::Lead), "line 7, 0..1: 0 for 3");
  const auto run = runOf(defaultProblem(), recorded(stopsShort, {2, 5}));
  EXPECT_NE(inSentences(explanationAt(run, 3)).find("dp[0][1], which is never filled"),
            std::string::npos);
}

TEST(KeptState, DoesNotBlameTheLastLinesOfAFreshRun) {
  Report report = reportOn(memo(lead, itself), {2, 5}, AnswerKind::Lead);
  report.passesAlone = true;
  const auto run = runOf(defaultProblem(), *recordedProgramOf(report.recordings.front(), report));
  const std::string said = inSentences(explanationAt(run, run.trace->lastStep()));
  EXPECT_NE(said.find("started fresh"), std::string::npos);
  EXPECT_EQ(said.find("last lines"), std::string::npos);
}

}  // namespace
}  // namespace coinline
