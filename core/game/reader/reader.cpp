#include "reader.h"

#include <optional>
#include <utility>

#include "brackets.h"
#include "characters.h"
#include "headings.h"
#include "numbers.h"
#include "numeral.h"

namespace coinline {
namespace {

bool firstCountsTheRest(const Numbers& numbers) {
  return std::cmp_equal(numbers.values.front(), numbers.values.size() - 1);
}

bool looksLikeJudgeInput(const Numbers& numbers) {
  if (numbers.onFirstLine > 1 || numbers.linesWithSeveral == 0) return false;
  return !numbers.isWrapped() || firstCountsTheRest(numbers);
}

std::optional<Problem> doubtfulMark(const Numbers& numbers, Marks::Context context,
                                    std::string_view text) {
  const auto doubt = numbers.marks.doubt(context);
  if (!doubt) return std::nullopt;
  return problemAt(doubt->cause, doubt->text, text);
}

std::optional<Problem> doubtfulLayout(const Numbers& numbers, const Body& body,
                                      std::string_view text) {
  if (numbers.lines > 1 && numbers.onFirstLine == 1 && firstCountsTheRest(numbers) &&
      (numbers.isColumn() || numbers.isWrapped())) {
    return problemAt(Cause::CountOrCoin, numbers.first, text);
  }
  if (numbers.linesWithSeveral == 0 && !body.labelledNumber.empty() &&
      std::cmp_not_equal(readNumeral(body.labelledNumber).value, numbers.values.size())) {
    return problemAt(Cause::HeadingOrCoin, body.labelledNumber, text);
  }
  if (numbers.linesWithSeveral > 1 && !numbers.isWrapped() && !looksLikeJudgeInput(numbers)) {
    return problemAt(Cause::Grid, numbers.secondLineWithSeveral, text);
  }
  return std::nullopt;
}

Result<ReadRow> withinLimits(Row coins, Reading how) {
  if (coins.empty()) return Problem{.cause = Cause::NoCoins};
  if (coins.size() > mostCoins) return Problem{.cause = Cause::TooManyCoins, .limit = mostCoins};
  if (!staysExact(coins)) return Problem{.cause = Cause::SumTooLarge};
  return ReadRow{std::move(coins), how};
}

Result<ReadRow> readBracketed(std::string_view inside, std::string_view text) {
  auto numbers = readNumbers(inside, text);
  if (!numbers) return numbers.problem();
  if (auto doubt = doubtfulMark(*numbers, {.linesWrap = true}, text)) return *doubt;
  return withinLimits(std::move(numbers->values), {.inBrackets = true});
}

Result<ReadRow> readBare(std::string_view text, Input input) {
  const auto body = skipHeadings(text);
  if (!body) return body.problem();
  auto numbers = readNumbers(body->text, text);
  if (!numbers) return numbers.problem();

  if (input == Input::Auto) {
    if (auto doubt = doubtfulLayout(*numbers, *body, text)) return *doubt;
  }
  const bool counted =
      input == Input::Judge || (input == Input::Auto && looksLikeJudgeInput(*numbers));
  const bool countFits = counted && firstCountsTheRest(*numbers);
  const Marks::Context context{.firstIsCount = countFits,
                               .linesWrap = counted || input == Input::List};
  if (auto doubt = doubtfulMark(*numbers, context, text)) return *doubt;

  if (counted && !countFits) {
    Problem mismatch = problemAt(Cause::CountMismatch, numbers->first, text);
    mismatch.found = numbers->values.size() - 1;
    return mismatch;
  }
  if (counted) numbers->values.erase(numbers->values.begin());
  return withinLimits(std::move(numbers->values),
                      {.afterCount = counted, .headings = body->headings});
}

}  // namespace

Result<Input> inputNamed(std::string_view name) {
  if (name == "list") return Input::List;
  if (name == "judge") return Input::Judge;
  return Problem{.cause = Cause::BadOption, .token = excerpt(name), .subject = "input"};
}

Result<ReadRow> readRow(std::string_view text, Input input) {
  if (text.size() > mostTextBytes) return Problem{.cause = Cause::TextTooLong};
  // A workbook, say.
  if (text.find('\0') != std::string_view::npos) return Problem{.cause = Cause::NotPlainText};
  const auto bracketed = findBracketedRow(text);
  if (!bracketed) return bracketed.problem();
  const std::optional<std::string_view> inside = *bracketed;
  return inside ? readBracketed(*inside, text) : readBare(text, input);
}

}  // namespace coinline
