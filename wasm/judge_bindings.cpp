#include "judge_bindings.h"

#include <emscripten/bind.h>

#include "base/characters.h"
#include "check_values.h"
#include "lesson/modes/check/verdict.h"
#include "lesson_values.h"
#include "values.h"

namespace coinline {

using emscripten::val;

namespace {

val cleanSource(const std::string& text) {
  if (characterCount(text) <= longestSource) return object({{"text", readSource(text).text}});
  return object({{"error", sourceTooLongMessage()}});
}

}  // namespace

JudgeHandle::JudgeHandle(Lesson lesson, const val& program, const val& flags)
    : lesson_(std::move(lesson)),
      judge_(judgeFor(lesson_, programFrom(program),
                      {flags["mostMilliseconds"].as<double>(), flags["entry"].as<std::string>(),
                       flags["answers"].as<std::string>()})) {}

std::string JudgeHandle::refusal() {
  const auto* why = std::get_if<std::string>(&judge_);
  return why == nullptr ? "" : *why;
}

val JudgeHandle::batch() { return batchValue(judge().batch()); }

void JudgeHandle::take(const val& results, double milliseconds) {
  judge().take(resultsFrom(results), milliseconds);
}

val JudgeHandle::report() {
  const PrintedReport printed = printedReportOf(judge().report(), lesson_);
  return object({{"check", checkValue(printed.check)},
                 {"hasVerdict", printed.hasVerdict},
                 {"heading", printed.heading},
                 {"sentences", printed.sentences},
                 {"settings", settingsValue(printed.link)}});
}

EMSCRIPTEN_BINDINGS(judge) {
  emscripten::function("cleanSource", &cleanSource);
  emscripten::class_<JudgeHandle>("Judge")
      .function("refusal", &JudgeHandle::refusal)
      .function("batch", &JudgeHandle::batch)
      .function("take", &JudgeHandle::take)
      .function("inputsTried", &JudgeHandle::inputsTried)
      .function("report", &JudgeHandle::report);
}

}  // namespace coinline
