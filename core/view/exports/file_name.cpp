#include "view/exports/file_name.h"

#include "base/characters.h"
#include "lesson/modes/play/match.h"

namespace coinline {
namespace {

struct Suffix {
  std::string_view formatName;
  std::string_view pattern;  ///< From the steps.
};

constexpr auto suffixes = std::to_array<Suffix>({
    {"svg", "{0}.svg"},
    {"png", "{0}.png"},
    {"svg-for-png", "{0}.png"},
    {"tikz", "{0}.tex"},
    {"tikz-picture", "{0}-picture.tex"},
    {"pptx", "{0}.pptx"},
    {"beamer", "{0}-beamer.tex"},
    {"gif", "{0}.gif"},
    {"csv", "table.csv"},
    {"md", "table.md"},
    {"worksheet", "worksheet.html"},
    {"key", "key.html"},
    {"scorm", "scorm.zip"},
    {"html", "lesson.html"},
});

/// The letters and digits of a lecturer's title, in any script, with hyphens between the words.
std::string stemOf(const Lesson& lesson) {
  constexpr std::size_t mostCharacters = 40;
  std::string stem;
  std::string_view title =
      lesson.custom ? firstCharacters(lesson.custom->title, mostCharacters) : "";
  for (bool isParted = false; !title.empty();) {
    const auto [code, bytes] = firstFolded(title);
    const bool isKept = isLetter(code) || isDigit(code);
    if (isKept && isParted && !stem.empty()) stem += '-';
    if (isKept) appendUtf8(stem, code);
    isParted = !isKept;
    title.remove_prefix(bytes);
  }
  return lowerCase(stem.empty() ? lesson.problem->name : stem);
}

}  // namespace

std::string fileNameFor(const Lesson& lesson, std::string_view formatName) {
  const Step step = isInGame(lesson) ? std::ssize(matchOf(lesson).moves) : lesson.step;
  return fileNameFor(lesson, formatName, {step, step});
}

std::string fileNameFor(const Lesson& lesson, std::string_view formatName, StepRange steps) {
  const auto found = std::ranges::find(suffixes, formatName, &Suffix::formatName);
  const std::string range =
      format(steps.count() == 1 ? "step-{0}" : "steps-{0}-{1}", steps.first, steps.last);
  return format("{0}-{1}", stemOf(lesson),
                format(found == suffixes.end() ? "{0}" : found->pattern, range));
}

}  // namespace coinline
