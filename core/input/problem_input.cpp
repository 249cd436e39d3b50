#include "input/problem_input.h"

#include <array>

#include "input/formats/dimensions.h"
#include "input/formats/example.h"
#include "input/formats/frequencies.h"
#include "input/formats/text.h"
#include "input/skipped.h"

namespace coinline {
namespace {

using ReadRows = std::vector<ReadRow>;

Result<ReadRows> readNumeric(std::string_view text, InputFormat format, Input input) {
  if (format.kind == InputKind::Dimensions) return readDimensions(text, input);
  return format.mayHaveKeys ? readFrequencies(text, input) : readRows(text, input);
}

/// An example's explanation is full of numbers and lists that are not its input.
Result<ReadRows> readAboveAnswer(std::string_view text, InputFormat format, Input input) {
  std::string_view answer = answerIn(text);
  if (answer.empty()) return readNumeric(text, format, input);
  auto rows = readNumeric(text.substr(0, text.size() - answer.size()), format, input);
  if (!rows) return rows;
  SkipNotes notes(text);
  notes.note(skippedAnswer(), takeLine(answer));
  for (ReadRow& row : *rows) row.how.skipped.push_back(notes.all().front());
  return rows;
}

Result<ReadRows> readAsKind(std::string_view text, InputFormat format, Input input) {
  if (format.kind == InputKind::Text) return readTexts(text);
  if (format.kind == InputKind::Numbers && !format.mayHaveKeys) {
    // Whatever the row reader takes keeps its meaning.
    auto rows = readRows(text, input);
    if (rows || answerIn(text).empty()) return rows;
  }
  return readAboveAnswer(text, format, input);
}

}  // namespace

Result<std::vector<ReadRow>> readInputs(std::string_view text, InputFormat format, Input input) {
  if (auto refusal = refusalOfText(text)) return *refusal;
  auto rows = readAsKind(text, format, input);
  if (!rows) return rows;
  if (rows->size() > mostGames) return Diagnostic{.cause = Cause::TooManyGames, .limit = mostGames};
  return withinLimits(std::move(*rows));
}

Result<ReadRow> readInput(std::string_view text, InputFormat format, Input input) {
  return onlyRowOf(readInputs(text, format, input));
}

Row randomInput(InputKind kind, RandomRow row) {
  // Each choice is as likely as the next, since 4 and 10 divide the 20 values of a random row.
  constexpr std::string_view letters = "abcd";
  constexpr std::array<Value, 10> sizes{2, 3, 4, 5, 10, 15, 20, 25, 30, 40};
  Row values = randomRow(row.count + (kind == InputKind::Dimensions ? 1 : 0), row.seed);
  for (Value& value : values) {
    const auto draw = static_cast<std::size_t>(value - 1);
    if (kind == InputKind::Text) value = static_cast<unsigned char>(letters[draw % letters.size()]);
    if (kind == InputKind::Dimensions) value = sizes[draw % sizes.size()];
  }
  return values;
}

}  // namespace coinline
