// Students' programs as C++ functions, and a runner for them whose clock is made up.
#pragma once

#include <climits>
#include <functional>

#include "base/format.h"
#include "check/program_judge.h"
#include "every_problem.h"

namespace coinline::fake {

using Answerer = std::function<CallResult(const Call&)>;
using ResultKind = CallResult::Kind;

inline CallResult returned(std::string text) { return {.text = std::move(text)}; }
inline CallResult returned(Value number) { return returned(std::to_string(number)); }
inline CallResult returned(bool wins) { return returned(std::string(wins ? "True" : "False")); }
inline CallResult returned(CallResult result) { return result; }
inline CallResult raised(std::string text, int line = 0) {
  return {ResultKind::Raised, std::move(text), line};
}

inline Row rowIn(const CallArgument& argument) {
  if (const auto* text = std::get_if<std::string>(&argument))
    return Row(text->begin(), text->end());
  return std::get<Row>(argument);
}

/// A function whose first argument is the row.
template <class Solve>
Answerer onRow(Solve solve) {
  return [solve](const Call& call) { return returned(solve(rowIn(call.arguments.front()))); };
}

inline ProgramFunction function(std::string name,
                                const std::vector<std::string>& parameters = {"nums"}) {
  ProgramFunction made{std::move(name)};
  for (const std::string& parameter : parameters) made.parameters.push_back({parameter});
  return made;
}

inline Program programOf(std::string name, const std::vector<std::string>& parameters = {"a"}) {
  return {{function(std::move(name), parameters)}};
}

inline std::shared_ptr<const Problem> problemNamed(std::string_view name) {
  return {std::shared_ptr<void>(), *std::ranges::find(everyProblem(), name, &Problem::name)};
}

struct Conditions {
  std::shared_ptr<const Problem> problem = problemNamed("coins");
  JudgeOptions options{};
  /// So high by default that the plan is thinned, which keeps the tests quick.
  double millisecondsPerCall = 15;
};

struct Checked : Report {
  ReportWords words;
  double milliseconds = 0;

  bool mentions(std::string_view part) const {
    return std::ranges::any_of(
        words.notes, [&](const std::string& note) { return note.find(part) != std::string::npos; });
  }
};

inline Checked check(Program program, const Answerer& answer, const Conditions& conditions = {}) {
  ProgramJudge judge(conditions.problem, std::move(program), conditions.options);
  double spent = 0;
  while (!judge.isDone()) {
    std::vector<CallResult> results;
    double milliseconds = 0;
    for (const Call& call : judge.batch().calls) {
      CallResult result = answer(call);
      result.milliseconds += conditions.millisecondsPerCall;
      if (result.kind == ResultKind::TimedOut || result.milliseconds > call.mostMilliseconds)
        result = {.kind = ResultKind::TimedOut, .milliseconds = call.mostMilliseconds};
      milliseconds += result.milliseconds;
      results.push_back(result);
      if (result.kind != ResultKind::Returned || milliseconds > judge.batch().mostMilliseconds)
        break;
    }
    spent += milliseconds;
    judge.take(std::move(results), milliseconds);
  }
  return {judge.report(), wordsOf(judge.report(), *conditions.problem), spent};
}

/// The coin game's lead, in numbers of that type.
template <class Number = Value>
Value leadOf(const Row& coins) {
  std::vector<Number> dp(coins.begin(), coins.end());
  for (std::size_t length = 1; length < coins.size(); ++length) {
    for (std::size_t i = 0; i + length < coins.size(); ++i) {
      dp[i] = std::max(static_cast<Number>(coins[i] - dp[i + 1]),
                       static_cast<Number>(coins[i + length] - dp[i]));
    }
  }
  return dp[0];
}

inline Value totalOf(const Row& coins) { return (sumOf(coins) + leadOf(coins)) / 2; }

inline Value greedyLeadOf(const Row& coins) {
  Value lead = 0;
  Value sign = 1;
  for (Values rest = coins; !rest.empty(); sign = -sign) {
    const bool takesLeft = rest.front() >= rest.back();
    lead += sign * (takesLeft ? rest.front() : rest.back());
    rest = takesLeft ? rest.subspan(1) : rest.first(rest.size() - 1);
  }
  return lead;
}

}  // namespace coinline::fake
