#include "option_messages.h"

#include <algorithm>

#include "lesson.h"
#include "mistakes.h"
#include "say.h"
#include "words.h"

namespace coinline {
namespace {

std::string oneOf(std::span<const std::string_view> names) {
  return listOf(std::vector<std::string>(names.begin(), names.end()), words::takesOneOf);
}

std::string_view translatedName(std::string_view name) {
  const std::string key = say("name|{0}", name);
  const auto found = std::ranges::find(words::publicNames, key, &Phrase::key);
  return found == words::publicNames.end() ? name : std::string_view(*found);
}

std::string whatOptionTakes(std::string_view name) {
  if (name == "random") return say(words::takesCount, grouped(mostRandomCoins));
  if (name == "seed") return say(words::takesSeed);
  if (name == "answers") return say(words::takesAnswers);
  if (name == "tab") return oneOf(tabNames);
  if (name == "step" || name == "inspect") return say(words::takesStep);
  if (name == "speed") return say(words::takesSpeed);
  if (name == "theme") return oneOf(themeNames);
  if (name == "mode") return oneOf(modeNames);
  if (name == "opponent") return oneOf(opponentNames);
  if (name == "side") return oneOf(seatNames);
  if (name == "lang") return oneOf(tongueNames);
  if (name == "input") return say(words::takesInput);
  if (name == "format") return say(words::takesFormat);
  if (name == "panels") return say(words::takesPanels, oneOf(partNames));
  if (name == "order") return oneOf(orderNames);
  if (name == "bug") return oneOf(mistakeNames);
  if (name == "code") return oneOf(languageNames);
  if (name != "method") return say(words::takesSwitch);
  std::vector<std::string_view> names(methods().size());
  std::ranges::transform(methods(), names.begin(),
                         [](const Method* method) { return translatedName(method->name); });
  return oneOf(names);
}

}  // namespace

std::string optionMessage(const Problem& problem) {
  if (problem.cause == Cause::StepPastEnd)
    return say(words::stepPastEnd, problem.token, problem.limit);
  if (problem.cause == Cause::TooManyForMethod) {
    return say(words::tooManyForMethod, translatedName(problem.subject), grouped(problem.limit),
               grouped(problem.found));
  }
  return say(words::badOption, translatedName(problem.subject), whatOptionTakes(problem.subject),
             problem.token);
}

}  // namespace coinline
