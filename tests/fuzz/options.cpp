// The input is a query such as "coins=1,2&step=3". A name without "=" removes its option, and a
// "|" starts a later change to the same lesson. An unknown name stands for one of the options.

#include "lesson/options.h"

#include "base/characters.h"
#include "fuzz.h"
#include "lessons.h"
#include "linked.h"

namespace coinline {
namespace {

/// Past every limit on stepping but one, and still quick.
constexpr Coin mostCoinsToDraw = 300;

std::vector<Setting> settingsIn(std::string_view query) {
  std::vector<Setting> settings;
  while (!query.empty()) {
    std::string_view value = takeUntil(query, '&');
    const bool hasValue = value.find('=') != std::string_view::npos;
    std::string_view name = takeUntil(value, '=');
    if (name.empty()) continue;
    if (optionNamed(name) == nullptr) {
      name = allOptions()[static_cast<unsigned char>(name.front()) % allOptions().size()]
                 ->name.english();
    }
    if (name == "random" && readCount(value) > mostCoinsToDraw) continue;
    if (std::ranges::find(settings, name, &Setting::name) != settings.end()) continue;
    settings.push_back({std::string(name)});
    if (hasValue) settings.back().value = value;
  }
  return settings;
}

void checkLink(const Lesson& lesson) {
  const Lesson reopened = configured(defaultLesson(), settingsOf(lesson));
  require(reopened.diagnostics.empty() && !reopened.input.diagnostic, "a link has no bad value");
  require(settingsOf(reopened) == settingsOf(lesson), "a link gives the same link");
  require(std::ranges::equal(reopened.items(), lesson.items()), "a link has the row");
  require(linkedState(reopened) == linkedState(lesson), "a link opens the same state");
}

}  // namespace

void checkInput(std::string_view input) {
  const bool isText = isUtf8(input);
  Lesson lesson = defaultLesson();
  while (!input.empty()) {
    const std::vector<Setting> changes = settingsIn(takeUntil(input, '|'));
    const Lesson reversed = configured(lesson, {changes.rbegin(), changes.rend()});
    lesson = configured(lesson, changes);

    const State state = stateOf(lesson);
    require(state == stateOf(reversed), "the order of the settings does not matter");
    require(state.step >= 0 && state.step <= state.steps, "the step is one of the lesson's");
    require(!isText || (isUtf8(state.text) && isUtf8(state.error)), "the words are valid text");
    const bool hasDiagnostic = lesson.input.diagnostic || !lesson.diagnostics.empty();
    require(!hasDiagnostic || !state.error.empty(), "a bad value has a message");
    checkLink(lesson);
  }
}

}  // namespace coinline
