#include "base/characters.h"
#include "input/input_messages.h"
#include "lesson/actions.h"
#include "lesson/modes/mode_rules.h"
#include "lesson/modes/predict/answers.h"
#include "lesson/modes/predict/quiz.h"
#include "lesson/options.h"
#include "lesson/saved_lesson.h"

namespace coinline {
namespace {

using namespace predict;

constexpr std::string_view savedPrefix = "quiz:";

/// Only the student's own last answer is reported, and not a link that opens a finished quiz.
void answerWith(void (*answer)(Lesson&), Lesson& lesson, Effects& effects) {
  const bool wasFinished = hasFinishedQuiz(lesson);
  answer(lesson);
  if (wasFinished || !hasFinishedQuiz(lesson)) return;
  const Quiz& quiz = quizOf(lesson);
  effects.emplace_back(ReportScore{quiz.right, quiz.asked, questionCount(lesson.run()),
                                   publicRow(lesson.problem->input.kind, lesson.items()),
                                   format(lesson.run().options.method->name)});
}

void apply(Lesson& lesson, Pick pick, Effects&) { togglePick(lesson, pick.cell); }
void apply(Lesson& lesson, PickSplit pick, Effects&) { pickSplit(lesson, pick.index); }
void apply(Lesson& lesson, const TypeAnswer& type, Effects&) { typeAnswer(lesson, type.text); }
void apply(Lesson& lesson, CheckAnswer, Effects& effects) {
  answerWith(checkAnswer, lesson, effects);
}
void apply(Lesson& lesson, AskForHint, Effects&) {
  quizOf(lesson).guess.showsHint = !withholdsHelp(lesson);
}
void apply(Lesson& lesson, Continue, Effects&) { skipGivenCells(lesson); }

RunOptions runFor(const Lesson& lesson) {
  const Problem& problem = *lesson.problem;
  const bool canAsk = problem.viewOf(*lesson.chosen.method).hints != nullptr;
  return {.method = canAsk ? lesson.chosen.method : problem.defaultMethod,
          .order = lesson.chosen.order,
          .allowsOnDemand = false};
}

std::string describeBadAnswers(const Diagnostic& diagnostic) {
  return badOptionMessage(diagnostic, tr("what a link to this row's quiz holds"));
}

void applyAnswers(Lesson& lesson, const OptionValue& value) {
  const std::string answers = value.textOr("");
  // Homework has not gone to a step that no answers had reached.
  const Step step = lesson.homework.isSet() ? lesson.host.requested.step : lesson.step;
  if (!lesson.isIn<PredictState>()) {
    std::vector<SavedQuiz>& saved = savedQuizzesOf(lesson);
    const std::string table = quizTableOf(runFor(lesson));
    std::erase_if(saved, [&](const SavedQuiz& old) { return old.table == table; });
    if (!answers.empty()) saved.push_back({table, answers});
  } else if (answers.empty()) {
    startQuiz(lesson, 0);
    goToRequestedStep(lesson);
  } else if (!loadAnswers(lesson, answers)) {
    lesson.diagnostics.push_back(badOption("answers", answers, describeBadAnswers));
    if (!value.comesWithStep) jumpTo(lesson, quizOf(lesson).reached);
  } else if (value.comesWithStep) {
    jumpTo(lesson, std::min(step, quizOf(lesson).reached));
  }
}

LinkValue linkAnswers(const Lesson& lesson) {
  const Quiz& quiz = quizOf(lesson);
  const bool stepSaysAll = lesson.homework.isSet()
                               ? quiz.reached == 0
                               : quiz.tries.empty() && lesson.step == quiz.reached;
  return lesson.isIn<PredictState>() && !stepSaysAll ? answersOf(quiz) : LinkValue();
}

/// Only answers take homework forward, and nothing but a new row starts it again.
void start(Lesson& lesson, Step step) {
  lesson.homework.isSet() ? jumpTo(lesson, std::min(step, quizOf(lesson).reached))
                          : startQuiz(lesson, step);
}

void forgetRow(Lesson& lesson) {
  savedQuizzesOf(lesson).clear();
  if (lesson.homework.isSet()) quizOf(lesson) = {};
}

constexpr std::array options{
    Option{.name = tr("name|answers"),
           .scope = OptionScope::Position,
           .apply = applyAnswers,
           .link = linkAnswers,
           .followsStep = true},
};

}  // namespace

void predict::handle(Lesson& lesson, const Action& action, Effects& effects) {
  if (lesson.isIn<PredictState>())
    std::visit([&](const auto& each) { apply(lesson, each, effects); }, action);
}

const ModeRules PredictState::rules{
    .name = "predict",
    .options = options,
    .runFor = runFor,
    .overridesChoice = true,
    .start = start,
    .resume = resumeQuiz,
    .furthestStep = [](const Lesson& lesson) { return quizOf(lesson).reached; },
    .next =
        [](Lesson& lesson, Effects& effects) {
          if (!withholdsHelp(lesson)) answerWith(stepQuiz, lesson, effects);
        },
    .play = nullptr,
    .isAsking = [](const Lesson& lesson) { return questionIn(lesson).has_value(); },
    .canInspect = [](const Lesson& lesson) { return !isAtFrontier(lesson); },
    .hidesOutcome = [](auto& lesson) { return quizOf(lesson).reached < lesson.trace().lastStep(); },
    .hasProgress = [](const Lesson& lesson) { return !quizOf(lesson).tries.empty(); },
    .forgetRow = forgetRow,
    .beforeSwitch =
        [](Lesson& lesson, bool) {
          if (lesson.isIn<PredictState>()) saveQuiz(lesson);
        },
    .save =
        [](const Lesson& lesson, std::vector<Setting>& saved) {
          if (lesson.isIn<PredictState>()) saveIfSet(saved, "answer", quizOf(lesson).guess.answer);
          for (const SavedQuiz& quiz : savedQuizzesOf(lesson))
            saveIfSet(saved, std::string(savedPrefix).append(quiz.table), quiz.answers);
        },
    .restore =
        [](Lesson& lesson, std::string_view name, const std::string& value) {
          if (name == "answer") typeAnswer(lesson, value);
          if (name.starts_with(savedPrefix))
            savedQuizzesOf(lesson).push_back({std::string(name.substr(savedPrefix.size())), value});
        },
};

}  // namespace coinline
