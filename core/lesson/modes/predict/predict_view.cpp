#include "lesson/control_ids.h"
#include "lesson/homework/homework_view.h"
#include "lesson/modes/mode_view.h"
#include "lesson/modes/predict/question.h"
#include "lesson/modes/predict/quiz.h"

namespace coinline {
namespace {

using predict::AskForHint;
using predict::CheckAnswer;
using predict::Continue;
using predict::Pick;
using predict::TypeAnswer;

Action pickOffered(const Lesson& lesson, Step index) {
  return Pick{cellsOffered(lesson)[static_cast<std::size_t>(index)]};
}

void addSplits(Controls& controls, const Event& question) {
  int index = 0;
  for (const Candidate& candidate : question.candidates) {
    addControl(controls, ids::pick[index], splitName(candidate, index),
               Toggle{Toggle::Style::Code, false, index}, choose<predict::PickSplit, int>)
        .inheritsFocus = true;
    ++index;
  }
}

void addPicks(Controls& controls, const Lesson& lesson) {
  int index = 0;
  for (const Interval cell : cellsOffered(lesson)) {
    const bool isPicked = std::ranges::count(quizOf(lesson).guess.picks.cells, cell) > 0;
    addControl(controls, ids::pick[index], cellWithValue(lesson.run(), cell),
               Toggle{Toggle::Style::Code, isPicked, index}, pickOffered)
        .inheritsFocus = true;
    ++index;
  }
}

void addAnswerField(Controls& controls, const Guess& guess, const std::string& name) {
  Field field{guess.answer, "", typing<TypeAnswer>};
  if (guess.isStillTyped) field.fault = {0, guess.answer.size()};
  addControl(controls, ids::answer, format(tr("The value of {0}"), name), std::move(field),
             always<CheckAnswer{}>)
      .inheritsFocus = true;
  addButton(controls, ids::check, tr("Check"), always<CheckAnswer{}>).look = Look::Strong;
}

void addQuestion(Controls& controls, const Lesson& lesson) {
  const Guess& guess = quizOf(lesson).guess;
  const auto question = questionIn(lesson);
  if (!question) {
    const Phrase later =
        lesson.trace().hasEvent(lesson.step + 1) ? tr("Continue") : tr("See the result");
    Control& goOn =
        addButton(controls, ids::goOn, lesson.step == 0 ? tr("Start") : later, always<Continue{}>);
    goOn.look = Look::Strong;
    goOn.inheritsFocus = goOn.scrollsIntoView = true;
    return;
  }
  if (isPicking(lesson)) {
    question->isSplit() ? addSplits(controls, *question) : addPicks(controls, lesson);
  } else {
    addAnswerField(controls, guess, lesson.run().view->nameOf(question->cell));
  }
  if (withholdsHelp(lesson)) return;
  addButton(controls, ids::hint, tr("Hint"), always<AskForHint{}>, !guess.showsHint);
  // It stands under the reply to a miss, and under the hint.
  addButton(controls, ids::reveal, tr("Show the answer"), always<action::Next{}>, true,
            {.ignoresRepeats = true})
      .scrollsIntoView =
      guess.showsHint || guess.isUnreadable || guess.wrongValue || !guess.picks.wrong.empty();
}

void addTasks(Controls& controls, const Lesson& lesson) {
  if (homeworkPanelOf(lesson)) {
    addHomeworkTasks(controls, lesson);
  } else if (isAtFrontier(lesson)) {
    addQuestion(controls, lesson);
  }
  if (lesson.homework.isSet()) addTries(controls, lesson);
}

void addRestart(Controls& controls, const Lesson& lesson) {
  if (!hasFinishedQuiz(lesson) || lesson.homework.isSet()) return;
  addButton(controls, ids::restart, quizOf(lesson).asked > 0 ? tr("Try again") : tr("Start over"),
            always<action::Restart{}>);
}

Banner scoreBanner(const Lesson& lesson) {
  const Quiz& quiz = quizOf(lesson);
  const int questions = questionCount(lesson.run());
  if (quiz.asked == 0)
    return {.tone = Tone::Good,
            .title = format(tr("This quiz opened at its end")),
            .outcome = format(tr("Start over to predict the table yourself."))};
  Phrase outcome = quiz.right == quiz.asked && !lesson.homework.isSet()
                       ? tr("Every cell at the first try. Can you write the recurrence?")
                       : tr("A cell counts when you find it yourself at the first try.");
  if (quiz.asked < questions)
    outcome = tr("This quiz began part-way. The whole table asks for {0} cells.");
  return {.tone = Tone::Good,
          .title = format(tr("Your score: {0} of {1}"), quiz.right, quiz.asked),
          .outcome = format(outcome, questions)};
}

std::optional<CustomPanel> panelOf(const Lesson& lesson, Step /*focus*/) {
  if (auto panel = homeworkPanelOf(lesson)) return panel;
  if (!isAtFrontier(lesson)) return std::nullopt;
  const Question question = questionOf(lesson);
  return CustomPanel{.heading = question.heading,
                     .sentences = inSentences(question),
                     .variables = question.variables};
}

void layOutPanel(TextFlow& flow, const Lesson& lesson, const PanelStyle& style) {
  homeworkPanelOf(lesson) ? layOutHomeworkPanel(flow, lesson, style.compact)
                          : layOutQuestion(flow, questionOf(lesson), style.compact);
  if (lesson.homework.isSet()) layOutTries(flow, lesson, style.compact);
}

std::optional<Action> tap(const Lesson& lesson, const RenderContext& context, Point point) {
  const auto step = isPicking(lesson) ? lesson.run().picture->stepAt(context, point) : std::nullopt;
  return step ? std::optional<Action>(Pick{lesson.trace().cellNear(*step)}) : std::nullopt;
}

/// Without the lines that would tell which cells a question reads, and how.
std::vector<CodeLine> listingOf(const Lesson& lesson) {
  if (lesson.homework.isSet()) return {};
  std::vector<CodeLine> lines =
      ModeView::listingAt(lesson, questionIn(lesson) ? lesson.step + 1 : stepInFocus(lesson));
  if (!hidesRecurrence(lesson)) return lines;
  for (CodeLine& line : lines) {
    if (!line.givesAnswer) continue;
    const std::size_t assignment = line.text.find(" = ");
    line.text.resize(assignment == std::string::npos ? line.text.find_first_not_of(' ')
                                                     : assignment + 3);
    line.text += "?";
  }
  return lines;
}

std::string warningOf(const Lesson& lesson) {
  const Run& run = lesson.run();
  if (lesson.chosen.method == run.options.method && lesson.chosen.mistake == nullptr) return {};
  if (!lesson.problem->isCoinGame())
    return format(tr("Predict mode works with the table, and with no mistake."));
  return format(tr("Predict mode works with “Table”, “One array” and “Totals”, and with no "
                   "mistake. So it shows “{0}”."),
                run.view->title);
}

}  // namespace

const ModeView PredictState::view{
    .title = tr("Predict"),
    .layout = {.needsStepPanel = true},
    .offersMethod = [](const MethodView& method) { return method.hints != nullptr; },
    .addSetUp = addRestart,
    .addTasks = addTasks,
    .banner = [](const Lesson& lesson) -> std::optional<Banner> {
      if (!hasFinishedQuiz(lesson)) return std::nullopt;
      return scoreBanner(lesson);
    },
    .panel = panelOf,
    .layOutPanel = layOutPanel,
    .addToScene =
        [](Scene& scene, const Lesson& lesson) {
          if (questionIn(lesson)) scene.picks = &quizOf(lesson).guess.picks;
        },
    .tap = tap,
    .listing = listingOf,
    .hidesCode = hidesRecurrence,
    .addToState =
        [](State& state, const Lesson& lesson) {
          state.quiz = {quizOf(lesson).right, quizOf(lesson).asked};
        },
    .warning = warningOf,
};

}  // namespace coinline
