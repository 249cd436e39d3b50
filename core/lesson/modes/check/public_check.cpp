// The `check` field of the element's state, which the command prints too.
#include "lesson/modes/check/shown_run.h"
#include "lesson/modes/check/verdict.h"

namespace coinline {
namespace {

/// A table is judged on one row only, so its answers are those of its first wrong cell.
Finding findingOfTable(const Run& run) {
  const std::optional<WrongValue> wrong = firstWrongValue(run);
  Finding finding{.report = {}, .firstWrong = wrong};
  if (!wrong) return finding;
  finding.report.status = CheckStatus::Wrong;
  finding.report.counterexample = *run.row;
  finding.report.expected = wrong->expected;
  finding.report.got = wrong->got;
  return finding;
}

}  // namespace

State::Check publicCheck(const Finding& finding, const Problem& problem) {
  const Report& report = finding.report;
  State::Check check{.status = checkStatusNames[static_cast<std::size_t>(report.status)],
                     .expected = report.expected,
                     .got = report.got};
  if (report.answers) check.answers = answerKindNames[static_cast<std::size_t>(*report.answers)];
  if (!report.counterexample.empty())
    check.counterexample = publicRow(problem.input.kind, report.counterexample);
  if (finding.line() > 0) check.line = finding.line();
  if (finding.firstWrong) check.cell = finding.firstWrong->cell;
  return check;
}

std::optional<State::Check> publicCheck(const Lesson& lesson) {
  const CheckState& state = checkOf(lesson);
  if (state.finding() != nullptr && state.finding()->hasVerdict() && !state.hasChanged())
    return publicCheck(*state.finding(), *lesson.problem);
  if (state.last || !state.shown || !knowsMeaning(lesson.run())) return std::nullopt;
  return publicCheck(findingOfTable(lesson.run()), *lesson.problem);
}

}  // namespace coinline
