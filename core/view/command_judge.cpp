#include "view/command_judge.h"

#include <algorithm>

#include "lesson/modes/check/verdict.h"
#include "lesson/options.h"

namespace coinline {
namespace {

/// "Solution.solve" also goes by "solve". Empty unless exactly one does.
std::string entryNamed(const std::string& wanted, const std::vector<std::string>& names) {
  if (std::ranges::count(names, wanted) > 0) return wanted;
  const auto matches = [&](const std::string& name) { return name.ends_with("." + wanted); };
  return std::ranges::count_if(names, matches) == 1 ? *std::ranges::find_if(names, matches) : "";
}

std::string_view nameOf(AnswerKind kind) { return answerKindNames[static_cast<std::size_t>(kind)]; }

std::string otherProblemAdvice(const CatalogueEntry* other) {
  if (other == nullptr) return {};
  return format("If it is meant for “{0}”, add --problem {1}.", other->title, other->name);
}

/// What the page says at the first wrong value, or at the end of a run that has none.
std::string diagnosisOf(const Finding& finding, const Problem& problem) {
  const Report& report = finding.report;
  const RecordedInput* recorded = recordingOn(report.counterexample, report);
  if (recorded == nullptr || report.status != CheckStatus::Wrong) return {};
  const Run run = runOfRecording(*recorded, report, problem);
  if (!knowsMeaning(run)) return {};
  const Explanation explanation =
      explanationAt(run, finding.firstWrong ? finding.firstWrong->step : run.trace->lastStep());
  const auto* told = std::get_if<StepExplanation>(&explanation);
  return told == nullptr ? "" : joinSentences({asSentence(told->conclusion), told->shortWhy});
}

}  // namespace

std::variant<ProgramJudge, std::string> judgeFor(const Lesson& lesson, const Program& program,
                                                 const JudgeFlags& flags) {
  JudgeOptions options{flags.mostMilliseconds};
  if (!flags.answers.empty()) {
    const std::span<const AnswerKind> kinds = answerKindsOf(*lesson.problem);
    const std::optional<Value> index = readChoice(flags.answers, namesOf(kinds, nameOf));
    if (!index)
      return format("--answers takes {0}, not “{1}”.", oneOf(namesOf(kinds, nameOf)),
                    flags.answers);
    options.answers = kinds[*index];
  }
  if (program.failure) return ProgramJudge(lesson.problem, program, options);
  const Entries entries = entriesOf(program, *lesson.problem);
  if (entries.names.empty())
    return joinSentences(
        {"No function takes this problem's input, and the program does not read standard input.",
         otherProblemAdvice(entries.otherProblem)});
  if (flags.entry.empty() && !entries.isClear)
    return format("Several functions could give the answer. Choose with --entry: {0}.",
                  oneOf(entries.names));
  if (!flags.entry.empty()) options.entry = entryNamed(flags.entry, entries.names);
  if (options.entry.empty() != flags.entry.empty())
    return format("--entry takes {0}, not “{1}”.", oneOf(entries.names), flags.entry);
  return ProgramJudge(lesson.problem, program, options);
}

PrintedReport printedReportOf(const Report& report, Lesson lesson) {
  const Finding finding = findingOf(report, *lesson.problem);
  ReportWords words = wordsOf(report, *lesson.problem);
  PrintedReport printed{publicCheck(finding, *lesson.problem), words.heading, {words.summary}, {}};
  if (const auto& wrong = finding.firstWrong)
    printed.sentences.push_back(
        format("The first wrong value is on line {0}: {1} for items {2} to {3}, and should be {4}.",
               wrong->line, wrong->got, wrong->cell.i, wrong->cell.j, wrong->expected));
  printed.sentences.push_back(diagnosisOf(finding, *lesson.problem));
  for (std::string& note : words.notes) printed.sentences.push_back(std::move(note));
  printed.sentences.push_back(otherProblemAdvice(otherProblemSuggestedBy(report, *lesson.problem)));
  printed.sentences.push_back(std::move(words.question));
  std::erase(printed.sentences, "");
  printed.hasVerdict = finding.hasVerdict();
  if (report.counterexample.empty()) return printed;
  loadText(lesson, inputText(lesson.problem->input.kind, report.counterexample, ","));
  printed.link = linkTo(lesson);
  std::erase_if(printed.link, [](const Setting& setting) { return setting.name == "step"; });
  return printed;
}

}  // namespace coinline
