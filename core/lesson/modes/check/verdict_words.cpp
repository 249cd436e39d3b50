// The verdict in words, and what stands in its place until there is one.
#include "base/characters.h"
#include "lesson/modes/check/shown_run.h"
#include "lesson/modes/check/verdict.h"

namespace coinline {
namespace {

VerdictWords progressWords(check::Progress progress, const Source& source) {
  const std::string language = languageNameOf(source);
  if (progress == check::Progress::Judging) return {format(tr("Trying your program…"))};
  if (progress == check::Progress::Starting) return {format(tr("Starting {0}…"), language)};
  return {format(tr("Loading {0}…"), language), format(tr("This happens only once."))};
}

/// A Chinese keyboard types these in place of ; , ( and the like, which they hardly differ from.
std::string fullWidthAdvice(const Source& source, int line) {
  std::string_view rest = source.text;
  while (--line > 0) takeUntil(rest, '\n');
  std::string_view code = takeUntil(rest, '\n');
  const std::string_view comment = source.language == Language::Python ? "#" : "//";
  while (!code.empty() && !code.starts_with(comment)) {
    const auto [character, bytes] = firstCharacter(code);
    if (within(character, U'！', U'～'))
      return format(tr("That line has the full-width “{0}”. Type “{1}” in its place."),
                    code.substr(0, bytes), std::string(1, static_cast<char>(fold(character))));
    code.remove_prefix(bytes);
    if (isAmong(character, U"\"'`")) takeUntil(code, static_cast<char>(character));
  }
  return {};
}

std::vector<std::string> otherProblemAdvice(const CatalogueEntry* other) {
  if (other == nullptr) return {};
  return {format(tr("If it is meant for “{0}”, choose that problem first."), other->title)};
}

VerdictWords findingWords(const Lesson& lesson, const ProgramCheck& last) {
  const Report& report = last.finding->report;
  ReportWords said = wordsOf(report, *lesson.problem);
  if (checkOf(lesson).hasChanged())
    return {format(tr("Run it again")),
            joinSentences({tr("The program has changed since this verdict:"),
                           asSentence(said.heading), said.summary})};
  if (report.failure && report.failure->kind == CallResult::Kind::SyntaxError) {
    appendSentence(said.summary, fullWidthAdvice(last.source, report.failure->line));
  } else {
    for (std::string& advice : otherProblemAdvice(otherProblemSuggestedBy(report, *lesson.problem)))
      said.notes.push_back(std::move(advice));
  }
  if (!last.finding->hasVerdict()) return {std::move(said.heading), "", std::move(said.notes)};
  if (const auto& failure = last.rowFailure)
    said.notes.push_back(
        failure->line > 0
            ? format(tr("On the row above, its run stops at line {0}."), failure->line)
            : format(tr("On the row above, its run does not finish.")));
  return {std::move(said.heading), std::move(said.summary), std::move(said.notes),
          report.status == CheckStatus::Right ? Tone::Good : Tone::Bad, std::move(said.question)};
}

VerdictWords checkWords(const Lesson& lesson, const ProgramCheck& last) {
  if (last.progress) return progressWords(*last.progress, last.source);
  if (last.finding) return findingWords(lesson, last);
  if (last.wasStopped) return {format(tr("Stopped")), format(tr("It has no verdict yet."))};
  if (last.fault || last.entries.empty())
    return {format(tr("It could not be run")), "", otherProblemAdvice(last.otherProblem)};
  return {format(tr("Which function gives the answer?")), format(tr("Several could. Choose one."))};
}

VerdictWords tableWords(const Run& run) {
  const std::string row = quotedInput(run.style.input, run.items(), 24);
  if (firstWrongValue(run))
    return {.heading = format(tr("The table is wrong for {0}"), row), .tone = Tone::Bad};
  if (!knowsMeaning(run))
    return {format(tr("What this table means is unclear")),
            format(tr("It is like none of the usual tables for {0}, so nothing is marked. Is that "
                      "the input that it was printed for?"),
                   row)};
  return {.heading = format(tr("The table is right for {0}"), row),
          .summary = format(tr("That says nothing of other inputs.")),
          .tone = Tone::Good};
}

std::string faultMessage(const check::RunnerFault& fault) {
  using enum check::RunnerFault::Reason;
  if (fault.reason == MissingPack)
    return format(tr("This needs the file {0} from Coin Line's dist folder, beside coin-line.js or "
                     "this page."),
                  fault.file);
  return format(fault.reason == Blocked
                    ? tr("This page's Content Security Policy does not let programs run.")
                    : tr("This browser could not start the program."));
}

}  // namespace

std::string languageNameOf(const Source& source) {
  if (!source.language) return std::string(source.otherLanguage);
  if (source.isTypeScript) return "TypeScript";
  return std::string(languageTitles[static_cast<std::size_t>(*source.language)]);
}

VerdictWords verdictWordsOf(const Lesson& lesson) {
  const CheckState& state = checkOf(lesson);
  if (state.last) return checkWords(lesson, *state.last);
  if (state.shown) return tableWords(lesson.run());
  if (state.kind == SourceKind::Table) return {format(tr("The table could not be read"))};
  if (state.kind == SourceKind::NeedsCommand)
    return {
        format(tr("{0} is checked in a terminal"), languageNameOf(state.source)),
        format(tr("The page runs Python and JavaScript. This command gives the same verdict:"))};
  if (state.kind == SourceKind::Runnable)
    return {format(tr("Press Run")),
            format(tr("It is tried on every tiny input, and then on larger ones. It runs in your "
                      "browser, and is sent nowhere."))};
  return {format(tr("Where does your program go wrong?")),
          format(tr("Paste it just as you submitted it, to see the shortest input on which it "
                    "fails and, for Python, the line. A table that it printed will do too."))};
}

std::string sourceTooLongMessage() {
  return format(tr("The program is longer than the limit of {0} characters."),
                grouped(longestSource));
}

std::string checkError(const Lesson& lesson) {
  const CheckState& state = checkOf(lesson);
  if (state.kind == SourceKind::TooLong) return sourceTooLongMessage();
  if (!lesson.isIn<CheckState>()) return {};
  if (const auto table = printedTableOf(lesson)) return table->refusal;
  if (state.kind == SourceKind::Unknown)
    return format(tr("This does not look like a program in Python, JavaScript, Java, C++ or C#."));
  if (!state.last || state.isRunning()) return {};
  const ProgramCheck& last = *state.last;
  if (last.fault) return faultMessage(*last.fault);
  if (last.finding && !last.finding->hasVerdict() && !state.hasChanged())
    return wordsOf(last.finding->report, *lesson.problem).summary;
  if (last.finding || last.wasStopped || !last.entries.empty()) return {};
  return format(
      tr("Which part gives the answer? Put it in a function that takes this problem's "
         "input, or read standard input and print it."));
}

std::optional<StepWords> stepWordsOf(const Lesson& lesson, Step step) {
  const Run& run = lesson.run();
  if (!run.trace->hasEvent(step) && (!run.options.program || step == 0)) return std::nullopt;
  Explanation explanation = explanationAt(run, step);
  auto* told = std::get_if<StepExplanation>(&explanation);
  if (told == nullptr) return std::nullopt;
  if (!run.options.program)
    return StepWords{std::move(told->shortHeading), std::move(told->conclusion), "", false};
  return StepWords{std::move(told->heading), std::move(told->conclusion), std::move(told->shortWhy),
                   told->isWrong};
}

}  // namespace coinline
