#include "view/exports/step_range.h"

#include "base/characters.h"
#include "base/format.h"
#include "lesson/option.h"

namespace coinline {
namespace {

/// In lower case, and with a hyphen for whatever stands between the two ends.
std::string plainly(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto [code, bytes] = firstFolded(text);
    const char32_t spaced = code == noBreakSpace ? ' ' : code;
    if (code != invisible) appendUtf8(plain, isAmong(code, U"—~〜:…至到") ? '-' : spaced);
    text.remove_prefix(bytes);
  }
  plain = lowerCase(plain);
  for (const std::string_view word : {"...", "..", "to", "--"}) {
    if (const std::size_t at = plain.find(word); at != std::string::npos)
      plain.replace(at, word.size(), "-");
  }
  return plain;
}

std::string describeBadRange(const Diagnostic& refusal) {
  return format(tr("The steps run from 0 to {1}. Give one of them, or a first and a last such as "
                   "0-{1}, not “{0}”."),
                refusal.token, refusal.limit);
}

std::string describeLongRange(const Diagnostic& refusal) {
  return format(
      tr("One file holds at most {0} steps, and this would have {1}. Choose a range, such "
         "as {2}, under Steps or with --steps."),
      refusal.limit, refusal.subject, refusal.token);
}

}  // namespace

Result<StepRange> readStepRange(std::string_view text, Step lastStep) {
  const auto stepIn = [&](std::string_view part) {
    const Step step = readStep(part).value_or(-1);
    return step == exactLimit ? lastStep : step;
  };
  const std::string plain = plainly(text);
  StepRange range{0, lastStep};
  if (!isBlank(plain) && !readChoice(plain, {"all"})) {
    std::string_view rest = plain;
    range.first = stepIn(takeUntil(rest, '-'));
    if (plain.find('-') == std::string::npos) range.last = range.first;
    if (!isBlank(rest)) range.last = stepIn(rest);
  }
  if (range.first < 0 || range.first > range.last || range.last > lastStep) {
    Diagnostic refusal = badOption("steps", text, describeBadRange);
    refusal.limit = lastStep;
    return refusal;
  }
  if (range.count() <= mostSlides) return range;
  return Diagnostic{.cause = Cause::TooManyToExport,
                    .token = format("{0}-{1}", range.first, range.first + mostSlides - 1),
                    .subject = grouped(range.count()),
                    .limit = mostSlides,
                    .describe = describeLongRange};
}

}  // namespace coinline
