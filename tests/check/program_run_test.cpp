#include "check/program_run.h"

#include <gtest/gtest.h>

#include "every_problem.h"
#include "imitations.h"

namespace coinline {
namespace {

using KeyOf = std::function<Key(Value i, Value j)>;

Key plainKey(Value i, Value j) { return {i, j}; }

int countOf(const Row& row) { return static_cast<int>(row.size()); }

void fillLead(Imitation& dp, const Row& a, int i, int j, const KeyOf& key = plainKey) {
  if (i == j) {
    dp.set(6, key(i, i), a[i]);
    return;
  }
  const Value left = a[i] - dp.get(key(i + 1, j));
  dp.set(8, key(i, j), std::max(left, a[j] - dp.get(key(i, j - 1))));
}

Imitated leadTable(const KeyOf& key = plainKey) {
  return [key](Imitation& dp, const Row& a) {
    forEachCell(countOf(a), Order::Diagonal,
                [&](Interval cell, int) { fillLead(dp, a, cell.i, cell.j, key); });
  };
}

Imitated leadTableFromTheTop(const KeyOf& key = plainKey) {
  return [key](Imitation& dp, const Row& a) {
    for (int i = 0; i < countOf(a); ++i) {
      for (int j = i; j < countOf(a); ++j) fillLead(dp, a, i, j, key);
    }
  };
}

/// The first player's total, with a flag for whose turn it is.
Imitated minimax(bool forgetsLastCoin) {
  return [=](Imitation& program, const Row& a) {
    const std::function<Value(int, int, int)> best = [&](int i, int j, int mine) {
      return program.call(3, {i, j, mine}, [&]() -> Value {
        if (i > j || (forgetsLastCoin && i == j)) return 0;
        const Value left = best(i + 1, j, 1 - mine);
        const Value right = best(i, j - 1, 1 - mine);
        return mine == 1 ? std::max(a[i] + left, a[j] + right) : std::min(left, right);
      });
    };
    best(0, countOf(a) - 1, 1);
  };
}

Imitated oneArray(bool jRises) {
  return [=](Imitation& dp, const Row& a) {
    const int n = countOf(a);
    for (int j = 0; j < n; ++j) dp.set(2, {j}, a[j]);
    for (int reach = 1; reach < n; ++reach) {
      for (int done = 0; done < n - reach; ++done) {
        const int j = jRises ? reach + done : n - 1 - done;
        const Value left = a[j - reach] - dp.get({j});
        dp.set(5, {j}, std::max(left, a[j] - dp.get({j - 1})));
      }
    }
  };
}

/// With a table of sums beside it, an initial infinity and a running minimum.
Imitated mergeStones(int itemsLeftOut) {
  return [=](Imitation& dp, const Row& a) {
    forEachCell(countOf(a), Order::Diagonal, [&](Interval cell, int length) {
      const auto [i, j] = cell;
      dp.set(2, {i, j}, (length > 1 ? dp.get({i, j - 1}, "sums") : 0) + a[j], "sums");
      if (length == 1) return;
      dp.set(4, {i, j}, 1'000'000'000);
      for (int k = i; k < j; ++k) {
        const Value parts = dp.get({i, k}) + dp.get({k + 1, j});
        dp.set(6, {i, j}, std::min(dp.get({i, j}), parts + dp.get({i, j - itemsLeftOut}, "sums")));
      }
    });
  };
}

/// The problem's own table, as its default method fills it.
Imitated tableOf(const Problem& problem) {
  return [&problem](Imitation& dp, const Row& row) {
    const auto keyOf = [&](Interval cell) {
      return problem.table == TableShape::Suffix ? Key{cell.i} : Key{cell.i, cell.j};
    };
    const Run run = problem.run(problem, std::make_shared<const Row>(row), {problem.defaultMethod});
    for (Step step = 1; run.trace->hasEvent(step); ++step) {
      const Event& event = run.trace->event(step);
      for (const Read& read : event.reads()) dp.get(keyOf(read.cell));
      dp.set(event.cell.length() == 1 ? 2 : 3, keyOf(event.cell), event.value);
    }
  };
}

Run runOnCoins(const Imitated& program, const Row& row, bool mayBeWrong = true) {
  return runOf(defaultProblem(), recorded(program, row, mayBeWrong));
}

std::string saidAt(const Run& run, Step step) { return inSentences(explanationAt(run, step)); }
std::string saidAtEnd(const Run& run) { return saidAt(run, run.trace->lastStep()); }

/// "line 8, 0..2: 1 for -1", or nothing.
std::string markOf(const Run& run) {
  const auto wrong = firstWrongValue(run);
  if (!wrong) return {};
  return format("line {0}, {1}..{2}: {3} for {4}", wrong->line, wrong->cell.i, wrong->cell.j,
                wrong->got, wrong->expected);
}

std::string saidAtMark(const Run& run) {
  return saidAt(run, run.verdict.firstWrongStep.value_or(0));
}

testing::AssertionResult has(const std::string& text, std::string_view part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << text;
}

/// Draws and tells every step, and says whether any is red.
bool showsRed(const Run& run) {
  bool isRed = false;
  for (Step step = 0; step <= run.trace->lastStep(); ++step) {
    const Scene scene{*run.trace, run.verdict, run.items(), run.style, {}, {}, step, step};
    for (const Layer& layer : run.picture->draw({scene, {0, 0, 640, 480}})) {
      for (const Box& box : layer.boxes) isRed |= box.stroke == Ink::Danger;
    }
    EXPECT_FALSE(run.picture->asText(scene).rows.empty());
    EXPECT_FALSE(saidAt(run, step).empty());
  }
  return isRed;
}

RecordedProgram printed(const std::vector<Row>& table, const Row& row) {
  Imitation dp;
  for (int i = 0; i < std::ssize(table); ++i) {
    for (int j = 0; j < countOf(table[i]); ++j) dp.set(0, {i, j}, table[i][j]);
  }
  return {.shown = {row, dp.recording}, .mayBeWrong = true};
}

const std::vector<KeyOf> keyStyles{
    plainKey,
    [](Value i, Value j) { return Key{i + 1, j + 1}; },
    [](Value i, Value j) { return Key{i, j + 1}; },
    [](Value i, Value j) { return Key{i, j + 2}; },
    [](Value i, Value j) { return Key{j, i}; },
    [](Value i, Value j) { return Key{i, j - i + 1}; },
    [](Value i, Value j) { return Key{j - i, i}; },
};

TEST(ProgramRun, MarksAValueThatReadACellTooEarly) {
  const auto run = runOnCoins(leadTableFromTheTop(), {1, 3, 1});
  EXPECT_EQ(markOf(run), "line 8, 0..2: 1 for -1");
  EXPECT_TRUE(has(saidAtMark(run), "dp[0][2] = 1, and should be -1"));
  EXPECT_TRUE(has(saidAtMark(run), "It read dp[1][2] before its value was written"));
  EXPECT_EQ(linesAt(run, 3).first, 8);
  EXPECT_EQ(titleOfProgramRun(run), "Your dp");
  EXPECT_TRUE(showsRed(run));
}

TEST(ProgramRun, FindsTheSameCellHoweverItsKeyIsWritten) {
  for (const KeyOf& key : keyStyles) {
    SCOPED_TRACE(joinValues(key(10, 30), ", "));
    EXPECT_EQ(markOf(runOnCoins(leadTableFromTheTop(key), {1, 3, 1})), "line 8, 0..2: 1 for -1");
    const auto right = runOnCoins(leadTable(key), {1, 5, 233, 7});
    EXPECT_TRUE(knowsMeaning(right));
    EXPECT_FALSE(showsRed(right));
  }
}

TEST(ProgramRun, MarksNothingUnlessTheProgramMayBeWrong) {
  const auto run = runOnCoins(leadTableFromTheTop(), {1, 3, 1}, false);
  EXPECT_FALSE(knowsMeaning(run));
  EXPECT_FALSE(showsRed(run));
}

TEST(ProgramRun, KnowsEachProblemsTableAndOneWrongValueInIt) {
  for (const Problem* problem : everyProblem()) {
    SCOPED_TRACE(problem->name);
    RecordedProgram program = recorded(tableOf(*problem), {3, 9, 3, 2, 7});
    const auto right = runOf(*problem, program);
    EXPECT_FALSE(showsRed(right));
    EXPECT_TRUE(has(saidAtEnd(right), "look at the last lines"));

    RecordedStep& last = program.shown.recording.steps.back();
    const Value value = last.value.value_or(0);
    last.value = value + 1;
    const auto wrong = runOf(*problem, program);
    EXPECT_EQ(markOf(wrong),
              format("line 3, 0..{0}: {1} for {2}", wrong.count() - 1, value + 1, value));
    EXPECT_TRUE(showsRed(wrong));
  }
}

TEST(ProgramRun, ExplainsRowsThatAreOneList) {
  const auto shared = [](Imitation& dp, const Row& a) {
    dp.sharesRows = true;
    leadTable()(dp, a);
  };
  const auto run = runOnCoins(shared, {14, 1, 17});
  EXPECT_EQ(markOf(run), "line 8, 1..2: 4 for 16");
  EXPECT_TRUE(has(saidAtMark(run), "It read dp[1][1] and got what was written to dp[0][1]"));
}

TEST(ProgramRun, SaysWhatIsNeverFilled) {
  const auto between = [](int shortest, int itemsShort) {
    return [=](Imitation& dp, const Row& a) {
      forEachCell(countOf(a), Order::Diagonal, [&](Interval cell, int length) {
        if (length >= shortest && length <= countOf(a) - itemsShort)
          fillLead(dp, a, cell.i, cell.j);
      });
    };
  };
  EXPECT_TRUE(
      has(saidAtMark(runOnCoins(between(2, 0), {1, 3})), "dp[1][1], which is never filled"));
  const auto stopsShort = runOnCoins(between(1, 1), {1, 3, 1});
  EXPECT_FALSE(showsRed(stopsShort));
  EXPECT_TRUE(has(saidAtEnd(stopsShort), "none is for the whole row"));
}

TEST(ProgramRun, ReadsOneArrayAsTheTableThatItStandsFor) {
  const auto right = runOnCoins(oneArray(false), {14, 1, 17});
  EXPECT_TRUE(knowsMeaning(right));
  EXPECT_FALSE(showsRed(right));
  const auto wrong = runOnCoins(oneArray(true), {14, 1, 17});
  EXPECT_EQ(markOf(wrong), "line 5, 1..2: 4 for 16");
  EXPECT_TRUE(has(saidAtMark(wrong), "overwritten"));
}

TEST(ProgramRun, ShowsRecursionAsATreeAndFindsAWrongBaseCase) {
  const auto right = runOnCoins(minimax(false), {1, 5, 2});
  EXPECT_EQ(right.trace->tree().nodes().size(), 7U);
  EXPECT_FALSE(showsRed(right));
  const auto wrong = runOnCoins(minimax(true), {1, 5, 2});
  EXPECT_EQ(markOf(wrong), "line 3, 2..2: 0 for 2");
  EXPECT_TRUE(showsRed(wrong));
}

TEST(ProgramRun, SaysWhenZeroIsTakenForAnEmptyCell) {
  const auto memo = [](Imitation& dp, const Row& a) {
    const std::function<Value(int, int)> best = [&](int i, int j) {
      return dp.call(2, {i, j}, [&] {
        if (i == j) return a[i];
        if (const Value known = dp.get({i, j}); known != 0) return known;
        const Value left = a[i] - best(i + 1, j);
        return dp.set(5, {i, j}, std::max(left, a[j] - best(i, j - 1)));
      });
    };
    best(0, countOf(a) - 1);
  };
  const auto run = runOnCoins(memo, {1, 4, 4, 2}, false);
  EXPECT_TRUE(has(saidAt(run, 4), "0 also marks an empty cell"));
  EXPECT_FALSE(showsRed(run));
}

TEST(ProgramRun, JudgesOnlyTheLastWriteOfARunningMinimum) {
  const Problem& problem = problemCalled("merge-stones");
  const auto right = runOf(problem, recorded(mergeStones(0), {9, 1, 2, 8}));
  EXPECT_TRUE(knowsMeaning(right));
  EXPECT_EQ(titleOfProgramRun(right), "Your dp");
  EXPECT_FALSE(showsRed(right));
  EXPECT_EQ(markOf(runOf(problem, recorded(mergeStones(1), {9, 1}))), "line 6, 0..1: 9 for 10");
}

TEST(ProgramRun, ClaimsNothingOfATableThatMeansSomethingElse) {
  const auto fewestDeletions = [](Imitation& dp, const Row& s) {
    forEachCell(countOf(s), Order::Rows, [&](Interval cell, int) {
      const auto [i, j] = cell;
      if (i == j) return;
      dp.set(4, {i, j},
             s[i] == s[j] ? dp.get({i + 1, j - 1})
                          : 1 + std::min(dp.get({i + 1, j}), dp.get({i, j - 1})));
    });
  };
  const auto run =
      runOf(problemCalled("palindrome"), recorded(fewestDeletions, {'a', 'b', 'c', 'a'}));
  EXPECT_FALSE(knowsMeaning(run));
  EXPECT_EQ(run.trace->lastStep(), 7);
  EXPECT_FALSE(showsRed(run));
}

TEST(ProgramRun, BlamesNoValueOfATableThatAlwaysEndsRight) {
  const auto spoilsUsedCell = [](Imitation& dp, const Row& a) {
    leadTable()(dp, a);
    dp.set(9, {0, 1}, 1000);
  };
  EXPECT_FALSE(showsRed(runOnCoins(spoilsUsedCell, {1, 5, 2})));
}

TEST(ProgramRun, JudgesAPrintedTableFromItsShortestIntervals) {
  const auto runOfPrint = [](const std::vector<Row>& table, const Row& row) {
    return runOf(defaultProblem(), printed(table, row));
  };
  EXPECT_EQ(markOf(runOfPrint({{1, 2, 1}, {0, 3, 3}, {0, 0, 1}}, {1, 3, 1})),
            "line 0, 1..2: 3 for 2");
  const auto padded =
      runOfPrint({{9, 9, 9, 9}, {9, 1, 2, -1}, {9, 9, 3, 2}, {9, 9, 9, 1}}, {1, 3, 1});
  EXPECT_TRUE(knowsMeaning(padded));
  EXPECT_FALSE(showsRed(padded));
  // Looking two moves ahead, it needs only every other diagonal.
  const auto sparse =
      runOfPrint({{0, 5, 0, 234}, {0, 0, 233, 0}, {0, 0, 0, 233}, {0, 0, 0, 0}}, {1, 5, 233, 7});
  EXPECT_TRUE(knowsMeaning(sparse));
  EXPECT_FALSE(showsRed(sparse));
}

TEST(ProgramRun, SaysWhenTheRecordingIsCutOrEmpty) {
  RecordedProgram program = recorded(leadTable(), {1, 5, 2});
  program.shown.recording.steps.pop_back();
  program.shown.recording.isCut = true;
  EXPECT_TRUE(has(saidAtEnd(runOf(defaultProblem(), program)), "Only the first 5,000 steps"));
  const auto empty = runOnCoins([](Imitation&, const Row&) {}, {1, 5, 2});
  EXPECT_FALSE(empty.trace->hasEvent(1));
  EXPECT_FALSE(showsRed(empty));
}

TEST(ProgramRun, SurvivesRecordingsThatMakeNoSense) {
  constexpr std::array<Value, 4> oddValues{-1, 0, exactLimit - 1, 1 - exactLimit};
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    RecordedProgram program =
        recorded(seed % 2 == 0 ? minimax(false) : leadTable(), {1, 5, 2, 4}, seed % 3 != 0);
    program.others.resize(1);
    std::vector<RecordedStep>& steps = program.shown.recording.steps;
    const Row dice = randomRow(4, seed);
    const auto stepAt = [&](int die) { return steps.begin() + dice[die] % std::ssize(steps); };
    stepAt(0)->key.front() = oddValues[seed / 3];
    stepAt(1)->value = oddValues[seed % 4];
    stepAt(2)->value.reset();
    steps.erase(stepAt(3));
    const bool isRed = showsRed(runOf(defaultProblem(), program));
    EXPECT_TRUE(program.mayBeWrong || !isRed);
  }
}

TEST(ProgramRun, ACallThatNeverReturnsIsNotCalledRight) {
  RecordedProgram program = recorded(minimax(false), {3, 9, 1, 2});
  std::vector<RecordedStep>& steps = program.shown.recording.steps;
  steps.resize(3);
  ASSERT_EQ(steps.back().kind, RecordedStep::Kind::Call);
  const auto run = runOf(defaultProblem(), program);
  EXPECT_NE(saidAtEnd(run).find("never returns"), std::string::npos) << saidAtEnd(run);
}

}  // namespace
}  // namespace coinline
