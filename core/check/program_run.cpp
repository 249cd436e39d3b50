#include "check/program_run.h"

#include "check/run/program_view.h"

namespace coinline {
namespace {

std::string nameOfPart(const Trace& trace, int index) {
  if (index > 0) return format(tr("after the first wrong value"));
  return format(asProgram(trace).store().isFunction ? tr("your program's calls")
                                                    : tr("your program's writes"));
}

const Passes programPasses{tr("Previous part"), tr("Next part"), "{0}", nameOfPart};

const MethodView programView{
    .method = nullptr,
    .title = tr("Your program's run"),
    .complexity = {},
    .startHeading = tr("Your program's run"),
    .plan = "",
    .explain = explainProgramStep,
    .caption = {"", "", meaningInWords},
    .picture = programTablePicture,
    .passes = programPasses,
};

}  // namespace

Run runOfProgram(const Problem& problem, std::shared_ptr<const Row> row,
                 const RunOptions& options) {
  auto trace = std::make_unique<ProgramTrace>(problem, *options.program);
  Run run{.problem = &problem,
          .row = std::move(row),
          .options = {.method = problem.defaultMethod, .program = options.program},
          .view = &programView,
          .picture = trace->isSearch() ? &programTreePicture : &programTablePicture,
          .style = {.items = &trace->items(), .input = problem.input.kind, .table = trace->shape()},
          .mostItemsToStep = mostItems};
  if (const auto& meaning = trace->meaning()) {
    run.measure = meaning->measure;
    run.value = trace->valueOf({0, trace->count() - 1});
  }
  run.verdict.firstWrongStep = trace->firstWrongStep();
  run.trace = std::move(trace);
  return run;
}

std::string titleOfProgramRun(const Run& run) {
  const Store& store = asProgram(*run.trace).store();
  if (store.name.empty()) return format(programView.title);
  return format(store.isFunction ? tr("Your calls of {0}") : tr("Your {0}"), store.name);
}

SourceLines linesAt(const Run& run, Step step) {
  if (!run.options.program) return {};
  if (run.trace->hasEvent(step)) return asProgram(*run.trace).shown(step).lines;
  const Recording& recording = run.options.program->shown.recording;
  if (step == 0 || recording.isCut || recording.steps.empty()) return {};
  const RecordedStep& last = recording.steps.back();
  if (last.kind != RecordedStep::Kind::Return) return {};
  return {last.line, std::max(last.line, last.lastLine)};
}

std::optional<WrongValue> firstWrongValue(const Run& run) {
  const auto step = run.verdict.firstWrongStep;
  if (!run.options.program || !step) return std::nullopt;
  const ShownStep& shown = asProgram(*run.trace).shown(*step);
  return WrongValue{*step, shown.place, shown.lines.first, shown.value.value_or(0),
                    shown.correction.value_or(0)};
}

bool knowsMeaning(const Run& run) { return run.options.program && asProgram(*run.trace).meaning(); }

}  // namespace coinline
