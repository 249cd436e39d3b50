#include "lesson/homework/homework.h"

#include "base/characters.h"
#include "lesson/modes/mode_rules.h"
#include "lesson/modes/predict/answers.h"
#include "lesson/modes/predict/quiz.h"
#include "lesson/notation_change.h"
#include "lesson/options.h"
#include "problems/assigned_row.h"

namespace coinline {
namespace {

std::string trimmed(std::string_view text) {
  std::size_t start = 0;
  std::size_t end = 0;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, bytes] = firstFolded(text.substr(at));
    if (code > ' ' && code != noBreakSpace && code != invisible) {
      if (end == 0) start = at;
      end = at + bytes;
    }
    at += bytes;
  }
  return std::string(text.substr(start, end - start));
}

std::optional<Value> readName(std::string_view text) {
  return characterCount(text) <= longestName ? std::optional<Value>(0) : std::nullopt;
}

std::string requestedName(const Lesson& lesson, std::string_view option) {
  return trimmed(requestedText(lesson, option).value_or(""));
}

void applyHomework(Lesson& lesson, const OptionValue&) {
  std::string assignment = requestedName(lesson, "assignment");
  std::string student = assignment.empty() ? "" : requestedName(lesson, "student");
  if (assignment == lesson.homework.assignment && student == lesson.homework.student) return;
  lesson.homework = {std::move(assignment), std::move(student)};
  lesson.tourStop = 0;
  lesson.history = {};
  loadRequestedRow(lesson);
  if (lesson.homework.isSet()) switchTo(lesson, Modes::indexOf<PredictState>, lesson.chosen);
  // Two students may draw the same row.
  savedQuizzesOf(lesson).clear();
  if (lesson.isIn<PredictState>()) startQuiz(lesson, 0);
}

template <std::string Homework::* Name>
constexpr Option optionOf(Phrase name) {
  static_assert(longestName == 200, "as the refusal says");
  return {.name = name,
          .syntax = {.read = readName, .takes = tr("at most 200 characters")},
          .request = requestText,
          .apply = applyHomework,
          .link = [](const Lesson& lesson) { return linkText(lesson.homework.*Name); }};
}

constexpr std::array options{optionOf<&Homework::assignment>(tr("name|assignment")),
                             optionOf<&Homework::student>(tr("name|student"))};

std::string describeBadCount(const Diagnostic& diagnostic) {
  return format(tr("Homework takes {0} to {1} items, and not “{2}”."), fewestAssignedItems,
                mostAssignedItems, diagnostic.token);
}

std::string describeBadName(const Diagnostic& /*diagnostic*/) {
  return format(tr("Give the assignment a name, of at most {0} characters."), longestName);
}

/// Those that decide what a student is asked.
bool setsTask(const Setting& setting) {
  return setting.name.starts_with("problem") || setting.name == "method" ||
         setting.name == "order" || setting.name == "random";
}

}  // namespace

std::span<const Option> homeworkOptions() { return options; }

std::vector<Setting> keptInHomework(const Lesson& lesson, std::vector<Setting> changes) {
  const auto change = std::ranges::find(changes, "assignment", &Setting::name);
  const bool isHomework = change == changes.end() ? lesson.homework.isSet()
                                                  : !trimmed(change->value.value_or("")).empty();
  if (isHomework)
    std::erase_if(changes, [](const Setting& setting) {
      return setting.name == "mode" || setting.name == "tour" || setting.name == "bug";
    });
  return changes;
}

void loadAssignedRow(Lesson& lesson) {
  const std::size_t asked = lesson.host.requested.randomCount;
  const std::size_t count =
      asked == 0 ? usualAssignedItems : std::clamp(asked, fewestAssignedItems, mostAssignedItems);
  std::erase_if(lesson.diagnostics,
                [](const Diagnostic& old) { return old.describe == describeBadCount; });
  if (asked != 0 && asked != count)
    lesson.diagnostics.push_back(badOption("random", std::to_string(asked), describeBadCount));
  const Problem& problem = *lesson.problem;
  const Row row = assignedRow(problem, lesson.homework.assignment, lesson.homework.student, count);
  loadText(lesson, inputText(problem.input.kind, row, ", "), Input::List);
}

Result<std::vector<Setting>> assignmentSettings(const Lesson& lesson, std::string_view name,
                                                std::string_view items) {
  if (const auto refusal = refusalOfProblem(lesson)) return *refusal;
  if (trimmed(name).empty() || !readName(name))
    return badOption("assignment", name, describeBadName);
  const auto count = static_cast<std::size_t>(readCount(items).value_or(0));
  if (count < fewestAssignedItems || count > mostAssignedItems)
    return badOption("random", items, describeBadCount);
  std::vector<Setting> settings{{"assignment", trimmed(name)}};
  if (count != usualAssignedItems) settings.push_back({"random", std::to_string(count)});
  Lesson quiz = lesson;
  // A quiz cannot ask for every method's steps.
  quiz.chosen = PredictState::rules.runFor(lesson);
  for (Setting& setting : settingsOf(quiz)) {
    const bool isWording =
        setting.name == "lang" || setting.name == "index-from" || setting.name == "notation";
    if (isWording || (setsTask(setting) && setting.name != "random"))
      settings.push_back(std::move(setting));
  }
  return settings;
}

HandIn handInOf(const Lesson& lesson) {
  assert(lesson.homework.isSet());
  const Quiz& quiz = quizOf(lesson);
  Lesson shown = lesson;
  shown.preferences.presenting = false;
  shown.chosen = PredictState::rules.runFor(lesson);
  jumpTo(shown, std::min(quiz.reached, lesson.trace().lastStep() - 1));
  HandIn handIn{.answers = quiz.reached == 0 ? "" : answersOf(quiz),
                .right = quiz.right,
                .asked = quiz.asked,
                .questions = questionCount(lesson.run()),
                .isFinished = hasFinishedQuiz(lesson),
                .task = {},
                .link = settingsOf(shown)};
  // A lecturer's own recurrence is written in the link's notation.
  setNotation(shown, usualNotation());
  for (const Setting& setting : settingsOf(shown)) {
    if (setsTask(setting))
      handIn.task += format("{0}={1}\n", setting.name, setting.value.value_or(""));
  }
  return handIn;
}

void homework::handle(Lesson& lesson, const Action& action, Effects&) {
  Homework& work = lesson.homework;
  if (const auto* typed = std::get_if<TypeName>(&action)) {
    work.typedName = typed->text;
    work.lacksName = false;
  } else if (std::holds_alternative<SubmitName>(action)) {
    work.lacksName = trimmed(work.typedName).empty();
    if (!work.lacksName) configure(lesson, {{"student", work.typedName}});
  } else if (std::holds_alternative<FixName>(action)) {
    work.isNameFixed = true;
  } else {
    std::string name = work.student;
    configure(lesson, {{"student"}});
    lesson.homework.typedName = std::move(name);
  }
}

}  // namespace coinline
