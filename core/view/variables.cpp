// The values of the code's variables at a step.
#include "problems/pseudocode.h"
#include "view/focus.h"
#include "view/panels.h"

namespace coinline {
namespace {

std::string variablesIn(const Lesson& lesson, const Explanation& explanation) {
  std::string text;
  if (const auto* step = std::get_if<StepExplanation>(&explanation)) text = step->variables;
  if (const auto* panel = std::get_if<CustomPanel>(&explanation)) text = panel->variables;
  return text.empty() ? format("n = {0}", lesson.trace().count()) : text;
}

}  // namespace

std::string variablesOf(const Lesson& lesson, const Explanation& explanation) {
  if (currentNotation() == usualNotation()) return variablesIn(lesson, explanation);
  const Notation& ofCode = notationOf(lesson.preferences.language);
  const bool countsOtherwise = ofCode.firstIndex != currentNotation().firstIndex;
  // They are renamed as the code is, so that a variable whose name is taken gets its prime.
  const ScopedNotation unrenamed({ofCode.firstIndex});
  std::vector<CodeLine> line{{variablesIn(lesson, explanationOf(lesson))}};
  const ScopedNotation renamed(ofCode);
  putInNotation(line);
  return format(countsOtherwise ? tr("{0}  (code counts from 0)") : "{0}", line.front().text);
}

}  // namespace coinline
