#include "lesson/saved_lesson.h"

#include "lesson/modes/mode_rules.h"
#include "lesson/notation_change.h"
#include "lesson/options.h"

namespace coinline {
namespace {

constexpr std::string_view beforeMistakePrefix = "before-mistake:";

/// In the order of Input.
constexpr std::array<std::string_view, 3> textNames{"text", "text-as-list", "text-as-judge"};

/// In the order in which `save` writes them.
void restoreUnlinked(Lesson& lesson, const std::string& name, const std::string& value) {
  if (const auto readAs = readChoice(name, namesOf(textNames)))
    loadText(lesson, value, static_cast<Input>(*readAs));
  if (name == "game") loadGame(lesson, static_cast<std::size_t>(readStep(value).value_or(0)));
  for (const ModeRules* rules : Modes::rules) rules->restore(lesson, name, value);
  if (name == "unchosen") lesson.input.isUnchosen = true;
  if (name == "tried") lesson.beforeMistake.isOnTriedRow = true;
  if (name == "method-before-mistake")
    lesson.beforeMistake.method = lesson.problem->methodNamed(value);
}

SavedLesson beforeMistakeIn(const std::vector<Setting>& saved) {
  std::vector<Setting> before;
  for (const auto& [name, value] : saved) {
    if (name.starts_with(beforeMistakePrefix))
      before.push_back({name.substr(beforeMistakePrefix.size()), value});
  }
  return before.empty() ? nullptr : std::make_shared<const std::vector<Setting>>(std::move(before));
}

void addBeforeMistake(std::vector<Setting>& saved, const BeforeMistake& before) {
  if (before.isOnTriedRow) saveIfSet(saved, "tried", "true");
  if (before.method != nullptr)
    saveIfSet(saved, "method-before-mistake", std::string(before.method->name));
  if (!before.lesson) return;
  for (const auto& [name, value] : *before.lesson)
    saved.push_back({std::string(beforeMistakePrefix).append(name), value});
}

}  // namespace

void saveIfSet(std::vector<Setting>& saved, std::string name, const std::string& value) {
  if (!value.empty()) saved.push_back({std::move(name), value});
}

SavedLesson save(const Lesson& lesson) {
  const RowInput& input = lesson.input;
  // Where the text gives the row by itself, a long row is not saved twice.
  const bool textIsRow =
      !input.random && !input.diagnostic && !input.games && input.readAs == Input::Auto;
  std::vector<Setting> saved =
      settingsOf(lesson, textIsRow ? OptionScope::Position : OptionScope::Items);
  if (textIsRow) {
    saveIfSet(saved, "coins", input.text);
  } else if (!input.random || input.diagnostic) {
    saved.push_back({std::string(textNames[static_cast<std::size_t>(input.readAs)]), input.text});
  }
  if (input.isUnchosen) saveIfSet(saved, "unchosen", "true");
  if (input.game) saveIfSet(saved, "game", std::to_string(*input.game));
  for (const ModeRules* rules : Modes::rules) rules->save(lesson, saved);
  addBeforeMistake(saved, lesson.beforeMistake);
  return std::make_shared<const std::vector<Setting>>(std::move(saved));
}

void restore(Lesson& lesson, const std::vector<Setting>& saved) {
  // What the options asked for outlasts the lesson.
  setNotation(lesson, notationIn(saved));
  // The old run goes first, since a long one is large.
  lesson.activeRun.release(lesson.input.random);
  Lesson restored = defaultLesson();
  configure(restored, saved);
  const std::optional<Step> inspected = restored.playback.inspected;
  restored.playback.playing = false;
  for (const auto& [name, value] : saved) restoreUnlinked(restored, name, value.value_or(""));
  for (const ModeRules* rules : Modes::rules) rules->carryOver(restored, lesson);
  restored.playback.inspected = restored.playback.pinned = inspected;
  restored.beforeMistake.lesson = beforeMistakeIn(saved);
  restored.history = std::move(lesson.history);
  restored.host = std::move(lesson.host);
  lesson = std::move(restored);
}

void restoreRow(Lesson& lesson, const std::vector<Setting>& saved) {
  // A lecturer's problem is saved in the notation of its time.
  const Notation notation = lesson.preferences.notation;
  if (std::ranges::count(saved, Setting{"problem", std::string(customName)}) > 0)
    setNotation(lesson, notationIn(saved));
  std::vector<Setting> merged = settingsOf(lesson, OptionScope::Preference);
  for (const Setting& setting : saved) {
    const Option* option = optionNamed(setting.name);
    if (option == nullptr || option->scope != OptionScope::Preference) merged.push_back(setting);
  }
  // A link names the page's language, which must not become the student's own choice.
  const Locale* locale = lesson.preferences.locale;
  restore(lesson, merged);
  lesson.preferences.locale = locale;
  setNotation(lesson, notation);
}

}  // namespace coinline
