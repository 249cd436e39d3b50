#include "saved_lesson.h"

#include <algorithm>
#include <array>
#include <utility>

#include "match.h"
#include "option_values.h"
#include "options.h"
#include "quiz.h"

namespace coinline {
namespace {

constexpr std::string_view quizPrefix = "quiz:";
constexpr std::string_view beforeMistakePrefix = "before-mistake:";

bool outlastsRow(const Setting& setting) {
  constexpr auto names =
      std::to_array<std::string_view>({"base", "recurrence", "last-base", "last-recurrence", "code",
                                       "panels", "present", "speed", "theme", "lang"});
  return std::ranges::count(names, setting.name) > 0;
}

/// In the order in which `save` writes them.
void restoreUnlinked(Lesson& lesson, const std::string& name, const std::string& value) {
  if (name == "text") loadText(lesson, value);
  if (name == "text-as-list") loadText(lesson, value, Input::List);
  if (name == "text-as-judge") loadText(lesson, value, Input::Judge);
  if (name == "game") loadGame(lesson, static_cast<std::size_t>(readStep(value).value_or(0)));
  if (name == "line") loadMoves(lesson, value);
  if (name == "answer") typeAnswer(lesson, value);
  if (name == "cell") lesson.cellText = value;
  if (name == "map-step") lesson.mapStep = readStep(value);
  if (name == "thinking") lesson.playback.playing = isComputersTurn(lesson);
  if (name == "tried") lesson.isOnTriedRow = true;
  if (name == "method-before-mistake")
    lesson.methodBeforeMistake = readMethod(value).value_or(nullptr);
  if (name.starts_with(quizPrefix))
    lesson.savedQuizzes.push_back({name.substr(quizPrefix.size()), value});
}

SavedLesson beforeMistakeIn(const std::vector<Setting>& saved) {
  std::vector<Setting> before;
  for (const auto& [name, value] : saved) {
    if (name.starts_with(beforeMistakePrefix))
      before.push_back({name.substr(beforeMistakePrefix.size()), value});
  }
  return before.empty() ? nullptr : std::make_shared<const std::vector<Setting>>(std::move(before));
}

void addBeforeMistake(std::vector<Setting>& saved, const Lesson& lesson) {
  if (lesson.isOnTriedRow) saved.push_back({"tried", "true"});
  if (lesson.methodBeforeMistake != nullptr)
    saved.push_back({"method-before-mistake", std::string(lesson.methodBeforeMistake->name)});
  if (!lesson.beforeMistake) return;
  for (const auto& [name, value] : *lesson.beforeMistake)
    saved.push_back({std::string(beforeMistakePrefix).append(name), value});
}

}  // namespace

SavedLesson save(const Lesson& lesson) {
  // Where the text gives the row by itself, a long row is not saved twice.
  const bool textIsRow =
      !lesson.drawn && !lesson.textProblem && !lesson.games && lesson.input == Input::Auto;
  std::vector<Setting> saved = textIsRow ? settingsOf(lesson, {"coins"}) : settingsOf(lesson);
  const auto keep = [&](std::string name, const std::string& value) {
    if (!value.empty()) saved.push_back({std::move(name), value});
  };
  if (textIsRow) {
    keep("coins", lesson.text);
  } else if (!lesson.drawn || lesson.textProblem) {
    constexpr std::array names{"text", "text-as-list", "text-as-judge"};
    saved.push_back({names[static_cast<std::size_t>(lesson.input)], lesson.text});
  }
  if (lesson.game) keep("game", std::to_string(*lesson.game));
  keep("line", lesson.match.moves);
  if (lesson.mode == Mode::Play && lesson.match.text != lesson.match.moves)
    keep("line", lesson.match.text);
  if (lesson.mode == Mode::Play && (lesson.playback.playing || lesson.match.isSuspended))
    keep("thinking", "true");
  if (lesson.mode == Mode::Predict) keep("answer", lesson.quiz.guess.answer);
  keep("cell", lesson.cellText);
  if (lesson.mapStep) keep("map-step", std::to_string(*lesson.mapStep));
  for (const SavedQuiz& quiz : lesson.savedQuizzes)
    keep(std::string(quizPrefix).append(quiz.table), quiz.answers);
  addBeforeMistake(saved, lesson);
  return std::make_shared<const std::vector<Setting>>(std::move(saved));
}

void restore(Lesson& lesson, const std::vector<Setting>& saved) {
  // The old run goes first, since a long one is large.
  lesson.trace.reset();
  Lesson restored = configure(defaultLesson(), saved);
  const std::optional<Step> inspected = restored.inspected;
  restored.playback.playing = false;
  for (const auto& [name, value] : saved) restoreUnlinked(restored, name, value.value_or(""));
  restored.inspected = restored.pinned = inspected;
  restored.beforeMistake = beforeMistakeIn(saved);
  restored.history = std::move(lesson.history);
  restored.settings = std::move(lesson.settings);
  restored.coinsOutrankRandom = lesson.coinsOutrankRandom;
  restored.quizzesFinished = lesson.quizzesFinished;
  restored.pageTongue = lesson.pageTongue;
  restored.fillsWindow = lesson.fillsWindow;
  lesson = std::move(restored);
}

void restoreRow(Lesson& lesson, const std::vector<Setting>& saved) {
  std::vector<Setting> merged = saved;
  std::erase_if(merged, outlastsRow);
  for (Setting& setting : settingsOf(lesson, {"coins"})) {
    if (outlastsRow(setting)) merged.push_back(std::move(setting));
  }
  restore(lesson, merged);
}

}  // namespace coinline
