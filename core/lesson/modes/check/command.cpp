// The command that checks a program which the page cannot run.
#include "lesson/modes/check/shown_run.h"
#include "lesson/modes/check/verdict.h"
#include "lesson/notation_change.h"
#include "lesson/options.h"

namespace coinline {
namespace {

/// For a POSIX shell.
std::string inQuotes(std::string_view text) {
  std::string quoted = "'";
  for (const char byte : text) byte == '\'' ? quoted += "'\\''" : quoted += byte;
  return quoted + "'";
}

/// A lecturer's title and statement do not change the answers, and nor does the notation.
std::string problemFlags(Lesson lesson) {
  setNotation(lesson, usualNotation());
  std::string flags;
  for (const std::string_view name :
       {"problem", "problem-input", "problem-table", "problem-base", "problem-recurrence"}) {
    const LinkValue value = optionNamed(name)->link(lesson);
    if (!value) continue;
    const bool isFormula = name == "problem-base" || name == "problem-recurrence";
    flags += isFormula ? format(" --{0}={1}", name, inQuotes(*value))
                       : format(" --{0} {1}", name, *value);
  }
  return flags;
}

}  // namespace

std::string commandFor(const Lesson& lesson) {
  const std::optional<Language> language = checkOf(lesson).source.language;
  if (!language) return format("coin-line check{0} -- ./solution", problemFlags(lesson));
  std::string_view file = "solution.cpp";
  if (language == Language::Java) file = "Solution.java";
  if (language == Language::CSharp) file = "Solution.cs";
  return format("coin-line check {0}{1}", file, problemFlags(lesson));
}

}  // namespace coinline
