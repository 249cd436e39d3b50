#include "lesson/lesson.h"

#include "lesson/modes/mode_rules.h"
#include "problems/catalogue.h"

namespace coinline {
namespace {

/// More would make the text field crawl.
constexpr std::size_t mostRandomItemsAsText = 5'000;

/// Drops what belonged to the text that is being replaced.
void replaceText(Lesson& lesson, std::string text) {
  lesson.input.text = std::move(text);
  lesson.input.isUnchosen = false;
  lesson.input.games.reset();
  lesson.input.game.reset();
  lesson.beforeMistake = {.method = lesson.beforeMistake.method};
}

std::optional<std::size_t> exampleMatching(const Problem& problem, const Row& row) {
  for (std::size_t index = 0; index < problem.examples.size(); ++index) {
    if (readInput(problem.examples[index].row, problem.input)->coins == row) return index;
  }
  return std::nullopt;
}

std::optional<Diagnostic> refusalOf(const Problem& problem, std::size_t count) {
  if (count <= problem.mostItemsToSolve) return std::nullopt;
  return Diagnostic{.cause = Cause::TooManyCoins,
                    .found = count,
                    .limit = problem.mostItemsToSolve,
                    .describe = [](const Diagnostic& self) {
                      return format(
                          tr("This problem is solved for at most {0} items, and this row has {1}."),
                          grouped(self.limit), grouped(self.found));
                    }};
}

/// The modes start afresh on the run.
void startRow(Lesson& lesson) {
  lesson.playback.playing = false;
  for (const ModeRules* rules : Modes::rules) rules->forgetRow(lesson);
  lesson.rules().start(lesson, lesson.rules().opensAtResult ? lesson.trace().lastStep() : 0);
  lesson.rules().followRow(lesson);
}

void loadRow(Lesson& lesson, Row row, Reading reading) {
  lesson.input.diagnostic = refusalOf(*lesson.problem, itemCount(lesson.problem->input.kind, row));
  if (lesson.input.diagnostic) return;
  lesson.input.reading = std::move(reading);
  lesson.input.random.reset();
  lesson.input.example = exampleMatching(*lesson.problem, row);
  // A space or a comma typed after the same row should not cost the student their place.
  if (*lesson.run().row == row) return;
  RunOptions options = lesson.activeRun.options();
  options.program.reset();  // It was recorded on the old row.
  lesson.activeRun = {lesson.problem, std::make_shared<const Row>(std::move(row)), options};
  startRow(lesson);
}

void changeMode(Lesson& lesson, std::size_t mode) {
  std::swap(lesson.mode, lesson.otherModes[lesson.mode.index()]);
  std::swap(lesson.mode, lesson.otherModes[mode]);
  lesson.preferences.panel = Panel::Steps;
  lesson.playback.playing = false;
  // "No mistake" must not restore a lesson saved before the student's work in another mode.
  if (!lesson.beforeMistake.isOnTriedRow) lesson.beforeMistake.lesson.reset();
}

/// The catalogue lasts for ever, so nobody need own its problems.
std::shared_ptr<const Problem> unowned(const Problem& problem) {
  return {std::shared_ptr<const Problem>(), &problem};
}

LazyRun sampleRun(const std::shared_ptr<const Problem>& problem, const Method* method) {
  auto sample = readInput(problem->examples.front().row, problem->input);
  return {problem, std::make_shared<const Row>(std::move(sample->coins)), {method}};
}

void loadSample(Lesson& lesson) {
  loadText(lesson, std::string(lesson.problem->examples.front().row));
  lesson.input.isUnchosen = true;
}

void replaceProblem(Lesson& lesson, std::shared_ptr<const Problem> problem) {
  const std::shared_ptr<const Problem> before = std::exchange(lesson.problem, std::move(problem));
  const Method* method = lesson.problem->methodNamed(lesson.chosen.method->name);
  lesson.chosen = {method != nullptr ? method : lesson.problem->defaultMethod};
  lesson.activeRun = sampleRun(lesson.problem, lesson.chosen.method);
  lesson.beforeMistake = {};
  lesson.tourStop = 0;
  if (!lesson.rules().suits(*lesson.problem)) changeMode(lesson, 0);
  jumpTo(lesson, 0);
  for (const ModeRules* rules : Modes::rules) rules->followProblem(lesson, *before);
  lesson.activeRun = {lesson.problem, lesson.run().row, lesson.rules().runFor(lesson)};
  loadSample(lesson);
  startRow(lesson);
}

}  // namespace

Parts Lesson::parts() const {
  if (!homework.isSet()) return preferences.parts;
  const unsigned words = Parts::bitOf(Part::Question) | Parts::bitOf(Part::Steps);
  const unsigned work = Parts::bitOf(Part::Table) | Parts::bitOf(Part::Transport);
  return {preferences.parts.bits & (homework.asksForName() ? words : words | work)};
}

Lesson defaultLesson() {
  const auto problem = unowned(defaultProblem());
  Lesson lesson{.problem = problem,
                .chosen = {problem->defaultMethod},
                .activeRun = sampleRun(problem, problem->defaultMethod)};
  loadSample(lesson);
  return lesson;
}

void loadProblem(Lesson& lesson, const Problem& fromCatalogue) {
  lesson.custom.reset();
  replaceProblem(lesson, unowned(fromCatalogue));
}

void loadProblem(Lesson& lesson, CustomTexts texts) {
  lesson.custom = std::move(texts);
  replaceProblem(lesson, customProblem(*lesson.custom));
}

void changeProblem(Lesson& lesson, CustomTexts texts) {
  const RowInput input = lesson.input;
  // Nobody typed a sample, and it would mean nothing as another kind of input.
  const bool dropsRow = input.isUnchosen && texts.input != lesson.problem->input.kind;
  loadProblem(lesson, std::move(texts));
  if (dropsRow) return;
  input.random && !input.diagnostic ? loadRandom(lesson, *input.random)
                                    : loadText(lesson, input.text, input.readAs);
  if (input.game) loadGame(lesson, *input.game);
  lesson.input.isUnchosen = input.isUnchosen;
}

void switchTo(Lesson& lesson, std::size_t mode, RunOptions options) {
  assert(mode < Modes::rules.size());
  lesson.chosen = std::move(options);
  if (lesson.chosen.mistake == nullptr)
    lesson.beforeMistake = {.isOnTriedRow = lesson.beforeMistake.isOnTriedRow};
  const ModeRules& rules = *Modes::rules[mode];
  const RunOptions wanted = rules.runFor(lesson);
  const bool keepsMode = mode == lesson.mode.index();
  const bool keepsRun = wanted == lesson.activeRun.options();
  if (keepsMode && keepsRun) return;
  // Someone who looks at a result wants to compare it with the next.
  const bool showsResult = rules.opensAtResult || (keepsMode && lesson.atEnd());
  for (const ModeRules* each : Modes::rules) each->beforeSwitch(lesson, keepsMode);
  if (!keepsMode) changeMode(lesson, mode);
  if (!keepsRun) lesson.activeRun = {lesson.problem, lesson.run().row, wanted};
  jumpTo(lesson, showsResult ? lesson.trace().lastStep() : 0);
  rules.resume(lesson);
}

void loadRun(Lesson& lesson, RunOptions options) {
  if (options.mistake != nullptr) options.method = options.mistake->method;
  switchTo(lesson, lesson.mode.index(), std::move(options));
}

void loadText(Lesson& lesson, std::string text, Input readAs) {
  replaceText(lesson, std::move(text));
  RowInput& input = lesson.input;
  input.readAs = readAs;
  auto row = readInput(input.text, lesson.problem->input, readAs);
  if (row) {
    loadRow(lesson, std::move(row->coins), row->how);
  } else {
    input.diagnostic = row.diagnostic();
  }
  if (!row && row.diagnostic().cause == Cause::SeveralGames) {
    if (auto games = readInputs(input.text, lesson.problem->input, readAs))
      input.games = std::make_shared<const std::vector<ReadRow>>(std::move(*games));
  }
  // Bad text shows whatever its length, to be corrected.
  input.hidesText = (!input.diagnostic || input.games) && input.text.size() > longestTextShown;
}

void loadGame(Lesson& lesson, std::size_t index) {
  if (!lesson.input.games || index >= lesson.input.games->size()) return;
  const ReadRow& chosen = (*lesson.input.games)[index];
  loadRow(lesson, chosen.coins, chosen.how);
  lesson.input.game = index;
  lesson.beforeMistake.lesson.reset();
}

void loadRandom(Lesson& lesson, RandomRow row) {
  assert(row.count >= 1 && row.count <= mostRandomItems);
  const InputKind kind = lesson.problem->input.kind;
  Row items = randomInput(kind, row);
  replaceText(lesson, row.count <= mostRandomItemsAsText ? inputText(kind, items, ", ") : "");
  lesson.input.hidesText = false;
  loadRow(lesson, std::move(items), {});
  if (!lesson.input.diagnostic) lesson.input.random = row;
}

}  // namespace coinline
