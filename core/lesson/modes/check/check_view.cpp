#include <algorithm>

#include "base/characters.h"
#include "check/program_judge.h"
#include "lesson/control_ids.h"
#include "lesson/modes/check/shown_run.h"
#include "lesson/modes/check/verdict.h"

namespace coinline {
namespace {

/// As a text field holds it.
std::string withLineFeeds(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at, 2) != "\r\n") plain += text[at] == '\r' ? '\n' : text[at];
  }
  return plain;
}

/// The lines that made the step in focus, or else the one that failed.
void lightLines(ProgramField& field, const Lesson& lesson) {
  const CheckState& state = checkOf(lesson);
  const Finding* finding = state.finding();
  if (finding == nullptr || state.hasChanged()) return;
  const Step focus = stepInFocus(lesson);
  if (state.shown && lesson.trace().hasEvent(focus)) {
    field.lit = linesAt(lesson.run(), focus);
    field.isWrong = stepWordsOf(lesson, focus).value_or(StepWords{}).isWrong;
  } else if (const auto& failure = finding->report.failure) {
    field.lit = {failure->line, failure->line};
    field.isWrong = true;
  }
}

void addEntryMenu(Controls& controls, const ProgramCheck& last) {
  Menu menu{};
  for (const std::string& entry : last.entries) {
    if (entry == last.entry) menu.chosen = std::ssize(menu.choices);
    menu.choices.push_back(entry == standardInputEntry ? format(tr("The whole program")) : entry);
  }
  const bool isAsking = menu.chosen < 0;
  Control& control = addMenu(controls, ids::entry, tr("Function to call"), std::move(menu),
                             choose<check::ChooseEntry, std::size_t>);
  control.face = excerpt(control.face, 28);
  control.look = isAsking ? Look::Strong : Look::Plain;
}

void addQuestionMenu(Controls& controls, const Problem& problem, AnswerKind answers) {
  const std::span<const AnswerKind> kinds = answerKindsOf(problem);
  Control& control =
      addMenu(controls, ids::answerKind, tr("What the program answers"),
              {namesOf(kinds, titleOf), std::ranges::find(kinds, answers) - kinds.begin()},
              choose<check::ChooseAnswers, std::size_t>);
  control.face = format(tr("Question: {0}"), control.face);
}

void addProgramControls(Controls& controls, const Lesson& lesson) {
  const CheckState& state = checkOf(lesson);
  ProgramField field{withLineFeeds(state.text), format(tr("Python, JavaScript, Java, C++ or C#")),
                     typing<check::TypeProgram>, state.source.language};
  lightLines(field, lesson);
  addControl(controls, ids::program, tr("Your program"), std::move(field),
             always<check::RunProgram{}>);
  const bool isRunning = state.isRunning();
  Control& run = addButton(controls, ids::runProgram, isRunning ? tr("Stop") : tr("Run"),
                           isRunning ? always<check::Stop{}> : always<check::RunProgram{}>,
                           state.kind != SourceKind::Blank && state.kind != SourceKind::TooLong,
                           {.ignoresRepeats = true});
  run.look = isRunning ? Look::Danger : Look::Strong;
  run.inheritsFocus = true;
}

void addVerdictControls(Controls& controls, const Lesson& lesson) {
  const CheckState& state = checkOf(lesson);
  if (state.kind == SourceKind::NeedsCommand) {
    addControl(controls, ids::code, tr("The command"), Region{Region::Kind::Code});
    addCopyButton(controls, lesson);
    addControl(controls, ids::printedTable, tr("The table that it printed"),
               Field{.text = state.table,
                     .hint = "",
                     .onType = typing<check::TypeTable>,
                     .takesLines = true,
                     .expectsMoreLines = true},
               always<check::RunProgram{}>);
  }
  addControl(controls, ids::message, "", Region{Region::Kind::Message, checkError(lesson)});
  if (const auto row = offeredRow(lesson))
    addButton(controls, ids::useRow,
              format(state.last ? tr("See a wrong value on {0}") : tr("Use the row {0}"),
                     quotedInput(lesson.problem->input.kind, *row, 24)),
              always<check::UseOfferedRow{}>);
  if (state.last && offersEntries(state)) addEntryMenu(controls, *state.last);
  if (const auto answers = questionOnOffer(lesson))
    addQuestionMenu(controls, *lesson.problem, *answers);
}

/// What stands above the program.
void layOutHeading(TextFlow& flow, const Lesson& lesson) {
  const CheckState& state = checkOf(lesson);
  Rect bar = flow.strip(30);
  flow.add(Slot{ids::runProgram, bar.cutRight(64, 10)});
  const std::string language = languageNameOf(state.source);
  const TextStyle languageStyle{Face::Sans, 13, Ink::Muted};
  flow.write(bar.cutRight(flow.widthOf(language, languageStyle), 8).midLeft(), language,
             languageStyle);
  const Phrase title = tr("Paste your whole solution");
  flow.write(bar.midLeft(), title, flow.shrunk(title, {Face::SansBold, 14}, bar.width, 9));
}

std::optional<CustomPanel> panelOf(const Lesson& lesson, Step focus) {
  const VerdictWords words = verdictWordsOf(lesson);
  std::string sentences = joinSentences({asSentence(words.heading), words.summary});
  if (checkOf(lesson).kind == SourceKind::NeedsCommand)
    appendSentence(sentences, commandFor(lesson));
  if (const auto step = stepWordsOf(lesson, focus))
    appendSentence(sentences,
                   joinSentences({asSentence(step->title), asSentence(step->value), step->why}));
  for (const std::string& note : words.notes) appendSentence(sentences, note);
  appendSentence(sentences, words.question);
  return CustomPanel{words.heading, std::move(sentences)};
}

void addToState(State& state, const Lesson& lesson) {
  state.check = publicCheck(lesson);
  state.counterexample = state.check ? state.check->counterexample : std::nullopt;
  const Run& run = lesson.run();
  if (!run.options.program) return;
  // A recording holds the values that were written, and no more.
  state.candidates.clear();
  state.verdict.reset();
  state.solution.reset();
  if (lesson.atEnd()) state.value.reset();
  if (!knowsMeaning(run)) state.cell.reset();
}

}  // namespace

const ModeView CheckState::view{
    .title = tr("My code"),
    .layout = {.needsStepPanel = true, .hasProgram = true},
    .addSetUp = addProgramControls,
    .addTasks = addVerdictControls,
    .layOutEditor = layOutHeading,
    .banner = [](const Lesson&) { return std::optional<Banner>(); },
    .panel = panelOf,
    .layOutPanel = layOutVerdict,
    .listing =
        [](const Lesson& lesson) {
          return std::vector<CodeLine>{{.text = commandFor(lesson), .isProse = true}};
        },
    .addToState = addToState,
    .fieldError = checkError,
};

}  // namespace coinline
