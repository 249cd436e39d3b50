// Finding the entry, calling it as it expects, and reading its answer.
#include <gtest/gtest.h>

#include <sstream>

#include "fake_programs.h"

namespace coinline::fake {
namespace {

using enum CheckStatus;
using Names = std::vector<std::string>;

ProgramFunction helper(std::string name, const Names& parameters) {
  ProgramFunction made = function(std::move(name), parameters);
  made.isHelper = true;
  return made;
}

/// Empty if the student is asked.
std::string entryOf(const Program& program) {
  const Entries entries = entriesOf(program, defaultProblem());
  return entries.isClear ? entries.names.front() : "";
}

TEST(Entries, PrefersAJudgesNameAndThenAWrapper) {
  EXPECT_EQ(entryOf({{function("other"), function("Solution.PredictTheWinner")}}),
            "Solution.PredictTheWinner");
  EXPECT_EQ(entryOf({{helper("best", {"a", "i", "j"}), function("solve")}}), "solve");
  EXPECT_EQ(entryOf({{function("printTable"), function("solve")}}), "solve");
  EXPECT_EQ(entryOf({{function("best", {"a", "i", "j"})}}), "best");
}

TEST(Entries, AsksAmongEquals) {
  const Program program{{function("byMemo"), function("byTable"), function("fib", {"n"})}};
  EXPECT_EQ(entryOf(program), "");
  EXPECT_EQ(entriesOf(program, defaultProblem()).names, (Names{"byMemo", "byTable"}));
  EXPECT_EQ(check(program, onRow(totalOf)).obstacle, Obstacle::NoEntry);
  EXPECT_EQ(check(program, onRow(totalOf), {.options = {.entry = "byTable"}}).entry, "byTable");
}

TEST(Entries, UsesStandardInputUnlessOneFunctionFits) {
  EXPECT_EQ(entryOf({{function("best", {"i", "j"})}, true}), "stdin");
  EXPECT_EQ(entryOf({{function("byMemo"), function("byTable")}, true}), "stdin");
  EXPECT_EQ(entryOf({{function("solve")}, true}), "solve");
}

TEST(Conventions, ProbesTheOrderOfArgumentsThatNamesDoNotTell) {
  for (const std::size_t rowPlace : {0, 1}) {
    const Checked checked = check(programOf("solve", {"x", "y"}), [=](const Call& call) {
      const Row* row = std::get_if<Row>(&call.arguments[rowPlace]);
      if (row == nullptr) return raised("TypeError");
      EXPECT_EQ(call.arguments[1 - rowPlace], CallArgument(Value{std::ssize(*row)}));
      return returned(totalOf(*row));
    });
    EXPECT_EQ(checked.status, Right);
  }
}

TEST(Conventions, LeavesOutOptionalParameters) {
  Program program = programOf("solve", {"a", "memo"});
  program.functions.front().parameters.back().isOptional = true;
  const Checked checked = check(program, [](const Call& call) {
    EXPECT_EQ(call.arguments.size(), 1U);
    return returned(totalOf(rowIn(call.arguments.front())));
  });
  EXPECT_EQ(checked.status, Right);
}

TEST(Conventions, FindsWhereARangeEnds) {
  for (const Value pastEnd : {0, 1}) {
    const Checked checked = check(programOf("best", {"a", "i", "j"}), [=](const Call& call) {
      Row row = rowIn(call.arguments.front());
      const Value size = std::get<Value>(call.arguments[2]) + 1 - pastEnd;
      if (size < 1 || size > std::ssize(row)) return raised("IndexError");
      row.resize(size);
      return returned(leadOf(row));
    });
    EXPECT_EQ(checked.status, Right);
  }
}

TEST(Conventions, GivesNoVerdictOnAFunctionThatItCannotCall) {
  const Checked checked =
      check(programOf("lcs", {"x", "y"}), [](const Call&) { return raised("TypeError"); });
  EXPECT_EQ(checked.obstacle, Obstacle::UnknownInput);
}

TEST(Conventions, DoesNotTakeATurnForACount) {
  const Checked checked = check(programOf("play", {"a", "turn"}), [](const Call& call) {
    if (!std::holds_alternative<Row>(call.arguments.front())) return raised("TypeError");
    const bool isFirst = call.arguments[1] == CallArgument(Value{1});
    return returned(leadOf(rowIn(call.arguments.front())) * (isFirst ? 1 : -1));
  });
  EXPECT_EQ(checked.obstacle, Obstacle::UnknownInput);
  EXPECT_EQ(entryOf(programOf("play", {"a", "i", "j", "turn"})), "");
}

TEST(Conventions, BlamesABareRecursionUnlessItsOwnTestFilledItsMemo) {
  const Program program = programOf("best", {"a", "i", "j"});
  EXPECT_EQ(check(program, onRow(greedyLeadOf)).status, Wrong);
  const Answerer stale = onRow([](const Row& row) { return row.size() > 1 ? 22 : row.front(); });
  EXPECT_EQ(check(program, stale).obstacle, Obstacle::UnknownInput);
}

const Program wholeProgram{.readsInput = true};

/// As C++ reads: after so many counts comes the row, and what is missing is 0.
Answerer reading(int counts, const std::function<std::string(const Row&)>& print) {
  return [=](const Call& call) {
    std::istringstream input(call.input);
    Value count = 0;
    for (int skipped = 0; skipped < counts; ++skipped) input >> count;
    Row row;
    for (Value item = 0; input >> item;) row.push_back(item);
    if (counts > 0) row.resize(std::clamp<Value>(count, 0, 200));
    return returned(row.empty() ? "" : print(row));
  };
}

std::string printTotal(const Row& row) { return std::to_string(totalOf(row)); }

TEST(StandardInput, FindsTheLayoutOfRightAndWrongPrograms) {
  for (const int counts : {0, 1, 2}) {
    EXPECT_EQ(check(wholeProgram, reading(counts, printTotal)).status, Right) << counts;
    const Checked greedy =
        check(wholeProgram,
              reading(counts, [](const Row& row) { return std::to_string(greedyLeadOf(row)); }));
    EXPECT_EQ(greedy.status, Wrong) << counts;
    EXPECT_NE(greedyLeadOf(greedy.counterexample), leadOf(greedy.counterexample));
    const Checked winner =
        check(wholeProgram,
              reading(counts, [](const Row& row) { return leadOf(row) > 0 ? "First" : "Second"; }));
    EXPECT_EQ(winner.status, Right) << counts;
  }
}

TEST(StandardInput, ReadsAListInBrackets) {
  const Checked checked = check(wholeProgram, [](Call call) {
    if (!call.input.starts_with('[')) return raised("JSONDecodeError");
    std::ranges::replace_if(call.input, [](char byte) { return byte == '[' || byte == ','; }, ' ');
    return reading(0, printTotal)(call);
  });
  EXPECT_EQ(checked.status, Right);
}

TEST(StandardInput, FindsTheAnswerAmongOtherNumbers) {
  for (const std::string_view output : {"Case #1: {0}\n", "{0} {1}\n", "Enter 4 coins:\n{0}.0\n",
                                        "Player 1: {0}\nPlayer 2: {1}\n", "{0}\nTook 0.003 s\n"}) {
    const Checked checked = check(wholeProgram, reading(1, [=](const Row& row) {
                                    return format(output, totalOf(row), sumOf(row) - totalOf(row));
                                  }));
    EXPECT_EQ(checked.status, Right) << output;
    EXPECT_EQ(checked.answers, AnswerKind::Total) << output;
  }
}

TEST(StandardInput, NeedsSixtyFourBitsInTheFormatOfContests) {
  const auto overflows = [](const Row& row) {
    return std::to_string(static_cast<std::int32_t>(totalOf(row)));
  };
  const Checked contest = check(wholeProgram, reading(1, overflows));
  EXPECT_EQ(contest.status, Wrong);
  EXPECT_TRUE(contest.mentions("Its input was: "));
  const Checked severalGames = check(wholeProgram, reading(2, overflows));
  EXPECT_EQ(severalGames.status, Right);
  EXPECT_TRUE(severalGames.mentions("large numbers"));
}

TEST(ProgramJudge, GivesNoVerdictOnAnAnswerInACodeOfItsOwn) {
  const auto naming = [](const char* first, const char* second) {
    return [=](const Row& row) -> std::string { return leadOf(row) >= 0 ? first : second; };
  };
  const auto returning = [&](const char* first, const char* second) {
    return check(programOf("solve"), [&](const Call& call) {
      return CallResult{.text = naming(first, second)(std::get<Row>(call.arguments.front()))};
    });
  };
  EXPECT_EQ(returning("Player 1", "Player 2").status, Right);
  EXPECT_EQ(returning("1", "2").obstacle, Obstacle::UnreadableAnswer);
  EXPECT_EQ(returning("1", "-1").obstacle, Obstacle::UnreadableAnswer);
  EXPECT_EQ(check(wholeProgram, reading(1, naming("A", "B"))).obstacle, Obstacle::UnreadableAnswer);
}

TEST(ProgramJudge, SaysWhenAJudgesFunctionAnswersAnotherQuestion) {
  const Checked checked = check(programOf("maximumAmount"), onRow(leadOf<>));
  EXPECT_EQ(checked.words.heading, "Right, but not what GeeksforGeeks asks");
}

TEST(StandardInput, MayRelyOnAnEvenCount) {
  const auto failingFrom = [](std::size_t size, int linesBefore = 2) {
    return check(wholeProgram, reading(linesBefore, [=](const Row& row) {
                   return row.size() % 2 == 0 && row.size() < size ? printTotal(row) : "0";
                 }));
  };
  const Checked evenOnly = failingFrom(1000);
  EXPECT_EQ(evenOnly.status, Right);
  EXPECT_TRUE(evenOnly.mentions("only if your judge promises an even count"));
  EXPECT_EQ(failingFrom(8).counterexample, Row{1});
  EXPECT_EQ(failingFrom(1000, 1).counterexample, Row{1}) << "CSES gives any count";
}

TEST(StandardInput, GivesNoVerdictOnAProgramThatIgnoresOrRefusesIt) {
  for (const CallResult& result : {returned(Value{2222}), returned(true), raised("EOFError")}) {
    const Checked checked = check(wholeProgram, [&](const Call&) { return result; });
    EXPECT_EQ(checked.obstacle, Obstacle::UnknownInput) << result.text;
  }
}

TEST(StandardInput, GivesNoVerdictBeforeItHasTriedEveryLayout) {
  const Checked checked = check(wholeProgram, reading(0, printTotal), {.millisecondsPerCall = 450});
  EXPECT_EQ(checked.obstacle, Obstacle::NoTime);
}

TEST(StandardInput, DoesNotWaitForAnEndlessProgramInEveryLayout) {
  const auto endless = [](const Call&) { return CallResult{ResultKind::TimedOut}; };
  for (const double most : {10'000, 60'000}) {
    const Checked checked = check(wholeProgram, endless, {.options = {most}});
    EXPECT_EQ(checked.status, Timeout);
    EXPECT_LE(checked.milliseconds, std::min(most, 15'000.0));
  }
}

TEST(StandardInput, TakesOverFromAFunctionThatNeedsTheRestOfTheProgram) {
  const Checked checked = check({{function("solve")}, true}, [](const Call& call) {
    return call.function.empty() ? reading(1, printTotal)(call) : raised("NameError: n");
  });
  EXPECT_EQ(checked.status, Right);
  EXPECT_EQ(checked.entry, "");
}

TEST(OutputReader, ReadsTheUsualSpellings) {
  const std::vector<std::pair<std::string_view, ProgramAnswer>> cases{
      {"-12", Value{-12}},
      {"12.0", Value{12}},
      {"1.2e+1", Value{12}},
      {"np.int64(12)", Value{12}},
      {"The total is 12.\n", Value{12}},
      {"Enter coins12", Value{12}},
      {"true", true},
      {"1 2\n3 4\nNO\n", false},
      {"Enter no of coins: First", true},
      {"Player 2 wins", false},
      {"The first player cannot win", false},
      {"12.5", std::string("12.5")},
      {"-inf", std::string("inf")},
      {"None", std::string("None")},
      {"[[1, 2], [0, 3]]", std::string("[[1, 2], [0, 3]]")},
  };
  for (const auto& [output, answer] : cases)
    EXPECT_EQ(answerIn(output, AnswerPlace::Last).answer, answer) << output;
}

}  // namespace
}  // namespace coinline::fake
