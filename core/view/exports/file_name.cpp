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

/// The letters and digits of a title or a name, in any script, each word after a hyphen.
std::string wordsOf(std::string_view text) {
  // Three of these in Chinese stay within the 255 bytes that a file's name may have.
  constexpr std::size_t mostCharacters = 24;
  std::string words;
  text = firstCharacters(text, mostCharacters);
  for (bool isParted = true; !text.empty();) {
    const auto [code, bytes] = firstFolded(text);
    const bool isKept = isLetter(code) || isDigit(code);
    if (isKept && isParted) words += '-';
    if (isKept) appendUtf8(words, code);
    isParted = !isKept;
    text.remove_prefix(bytes);
  }
  return lowerCase(words);
}

std::string stemOf(const Lesson& lesson) {
  const std::string title = lesson.custom ? wordsOf(lesson.custom->title) : "";
  std::string stem = title.empty() ? std::string(lesson.problem->name) : title.substr(1);
  if (lesson.homework.isSet())
    stem += wordsOf(lesson.homework.assignment) + wordsOf(lesson.homework.student);
  return stem;
}

}  // namespace

std::string fileNameFor(const Lesson& lesson, std::string_view formatName) {
  const Step step = isInGame(lesson) ? std::ssize(matchOf(lesson).moves) : lesson.step;
  return fileNameFor(lesson, formatName, {step, step});
}

std::string fileNameFor(const Lesson& lesson, std::string_view formatName, StepRange steps) {
  if (formatName == "html" && lesson.homework.isSet()) return stemOf(lesson) + ".html";
  const auto found = std::ranges::find(suffixes, formatName, &Suffix::formatName);
  const std::string range =
      format(steps.count() == 1 ? "step-{0}" : "steps-{0}-{1}", steps.first, steps.last);
  return format("{0}-{1}", stemOf(lesson),
                format(found == suffixes.end() ? "{0}" : found->pattern, range));
}

}  // namespace coinline
