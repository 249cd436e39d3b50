// What each step of a program's own run has to say, in the program's own names.
#include "check/run/program_view.h"

namespace coinline {
namespace {

using Fault = ShownRead::Fault;
using Kind = StoreEntry::Kind;

bool isOfPrint(const Run& run) { return isPrinted(run.options.program->shown.recording); }

std::string faultInWords(const ShownRead& read) {
  switch (read.fault) {
    case Fault::None: break;
    case Fault::NotYetWritten:
      return format(tr("It read {0} before its value was written there. Fill the shorter "
                       "intervals first."),
                    read.text);
    case Fault::NeverWritten:
      return format(tr("It read {0}, which is never filled. Check the base case and the loop "
                       "bounds."),
                    read.text);
    case Fault::SharedRow:
      return format(tr("It read {0} and got what was written to {1}: the rows are one list, as "
                       "[[0] * n] * n makes them. Make a new list for each row."),
                    read.text, read.writtenAs);
    case Fault::NotEmpty:
      return format(tr("{0} stands for no items, so it should be 0."), read.text);
    case Fault::Overwritten:
      return format(tr("It read {0} after the value that it needed there was overwritten. Check "
                       "the direction of the inner loop."),
                    read.text);
  }
  return {};
}

std::vector<std::string> readsOf(const ShownStep& step) {
  std::vector<std::string> reads;
  reads.reserve(step.reads.size());
  for (const ShownRead& read : step.reads)
    reads.push_back(format("{0} = {1}", read.text, read.valueText));
  return reads;
}

/// Nothing for a step with nothing to remark on.
std::string causeOf(const Run& run, Step step) {
  const ShownStep& shown = asProgram(*run.trace).shown(step);
  for (const ShownRead& read : shown.reads) {
    if (read.fault != Fault::None) return faultInWords(read);
  }
  if (shown.isTakenForEmpty)
    return format(tr("This was worked out before, but {0} also marks an empty cell. Use None for "
                     "that."),
                  shown.valueText);
  if (shown.isRemembered) return format(tr("This value was remembered."));
  if (shown.isDraft && shown.value) return format(tr("This is not yet the cell's final value."));
  if (run.verdict.firstWrongStep != step) return {};
  if (isOfPrint(run)) return format(tr("No shorter interval has a wrong value."));
  return format(shown.place.length() == 1
                    ? tr("No value before it is wrong. Check the base case.")
                    : tr("No value before it is wrong. Check how this one is worked out."));
}

std::string headingOf(const Run& run, Step step) {
  const int line = asProgram(*run.trace).shown(step).lines.first;
  if (run.verdict.firstWrongStep == step)
    return format(line == 0 ? tr("First wrong value") : tr("First wrong value: line {0}"), line);
  return format(line == 0 ? tr("Your printed table") : tr("Line {0}"), line);
}

StepExplanation explainEvent(const Run& run, Step step) {
  const ProgramTrace& trace = asProgram(*run.trace);
  const ShownStep& shown = trace.shown(step);
  const std::string heading = headingOf(run, step);
  const std::string cause = causeOf(run, step);
  const std::string reads = readsInWords(readsOf(shown));
  StepExplanation explanation{
      .heading = heading,
      .shortHeading = heading,
      .why = joinSentences({reads, cause}),
      .shortWhy = cause.empty() ? reads : cause,
      .conclusion = format(shown.kind == Kind::Call ? tr("It calls {0}") : "{0} = {1}", shown.text,
                           shown.valueText),
      .isWrong = shown.correction.has_value()};
  if (shown.correction)
    explanation.conclusion =
        format(tr("{0} = {1}, and should be {2}"), shown.text, shown.valueText, *shown.correction);
  return explanation;
}

std::string cutInWords(const Run& run) {
  if (!run.options.program->shown.recording.isCut) return {};
  return format(tr("Only the first {0} steps were recorded."), grouped(mostRecordedSteps));
}

std::string outcomeOf(const Run& run) {
  const ProgramTrace& trace = asProgram(*run.trace);
  if (!trace.hasEvent(1) && run.options.program->mayBeWrong && !trace.store().name.empty())
    return joinSentences({meaningInWords(run), tr("Check the base case and the loop bounds.")});
  if (!trace.meaning()) return meaningInWords(run);
  if (const auto wrong = trace.firstWrongStep())
    return format(tr("The first wrong value is {0}, at step {1}."), trace.shown(*wrong).text,
                  *wrong);
  const RecordedProgram& program = *run.options.program;
  const Step last = trace.lastStep() - 1;
  if (trace.hasEvent(last) && trace.shown(last).kind == Kind::Call &&
      !program.shown.recording.isCut)
    return format(tr("The call {0} never returns."), trace.shown(last).text);
  bool isAllNumbers = true;
  for (Step step = 1; trace.hasEvent(step); ++step) {
    const ShownStep& shown = trace.shown(step);
    if (!shown.value && shown.kind != Kind::Call &&
        trace.stepOf(shown.place, trace.lastStep()) == step)
      isAllNumbers = false;
  }
  if (!isAllNumbers) return format(tr("Some cells end without a whole number."));
  std::string text = format(tr("Every value here is right."));
  if (program.passesAlone)
    appendSentence(text, format(tr("This run started fresh, with nothing left from other calls.")));
  if (!program.mayBeWrong || !program.mayAnswerWrongly || program.shown.recording.isCut)
    return text;
  const auto whole = trace.stepOf({0, trace.count() - 1}, trace.lastStep());
  appendSentence(text, whole && !trace.shown(*whole).isDraft
                           ? format(tr("If the answer is wrong, look at the last lines, which make "
                                       "it from {0}."),
                                    trace.shown(*whole).text)
                           : format(tr("But none is for the whole row. If the answer is read from "
                                       "there, check the loop bounds.")));
  return text;
}

StepExplanation inProse(std::string_view heading, const std::string& text) {
  return {std::string(heading), std::string(heading), text, text};
}

Phrase gameValueOf(const Meaning& meaning) {
  using Owner = Meaning::Owner;
  const bool isLead = meaning.measure == Measure::Gap;
  if (meaning.owner == Owner::PlayerToMove)
    return isLead ? tr("Each value is taken as the lead of the player to move.")
                  : tr("Each value is taken as the total of the player to move.");
  return isLead ? tr("Each value is taken as one player's lead, by whose turn it is.")
                : tr("Each value is taken as one player's total, by whose turn it is.");
}

}  // namespace

std::string meaningInWords(const Run& run) {
  const ProgramTrace& trace = asProgram(*run.trace);
  const auto& meaning = trace.meaning();
  if (!trace.hasEvent(1))
    return format(
        trace.store().name.empty() || trace.store().isFunction
            ? tr("It wrote to no table and made no recursive call, so there are no steps.")
            : tr("On this row it writes nothing to {0}."),
        trace.store().name);
  if (!meaning)
    return format(
        tr("What these values stand for is not clear, so none is marked right or wrong."));
  return joinSentences(
      {isGame(*run.problem) ? gameValueOf(*meaning)
                            : tr("Each value is taken as the answer for its part of the row."),
       meaning->layout.isRolling()
           ? tr("Your array is drawn as the table that it stands for. Pale cells are overwritten.")
           : ""});
}

StepExplanation explainProgramStep(const Run& run, Step step) {
  if (run.trace->hasEvent(step)) return explainEvent(run, step);
  if (step == 0)
    return inProse(titleOfProgramRun(run), joinSentences({meaningInWords(run), cutInWords(run)}));
  return inProse(tr("The end of the run"), joinSentences({cutInWords(run), outcomeOf(run)}));
}

}  // namespace coinline
