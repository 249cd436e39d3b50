#include "check/output_reader.h"

#include "base/word_list.h"
#include "input/numeral.h"

namespace coinline {
namespace {

constexpr std::size_t longestSpelling = 40;

bool isAsciiLetter(char byte) { return within(byte, 'a', 'z') || within(byte, 'A', 'Z'); }

bool hasDigitAt(std::string_view text, std::size_t place) {
  return place < text.size() && isDigit(text[place]);
}

std::size_t lengthOfNumber(std::string_view text) {
  std::size_t end = 1;
  for (; end < text.size(); ++end) {
    if (isAmong(text[end], U"eE") && end + 1 < text.size() && isAmong(text[end + 1], U"+-") &&
        hasDigitAt(text, end + 2))
      ++end;
    else if (!isDigit(text[end]) && !(isAmong(text[end], U".eE") && hasDigitAt(text, end + 1)))
      break;
  }
  return end;
}

/// Digits belong to a short name, such as A1 or int64. After a longer word they follow a prompt.
std::size_t lengthOfWord(std::string_view text) {
  std::size_t end = 1;
  while (end < text.size() && isAsciiLetter(text[end])) ++end;
  if (end > 3) return end;
  while (hasDigitAt(text, end)) ++end;
  return end;
}

/// Removes and returns the next word or number. Empty at the end.
std::string_view takeToken(std::string_view& text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    const bool isNumber = hasDigitAt(text, text.front() == '-' ? 1 : 0);
    if (!isNumber && !isAsciiLetter(text.front())) continue;
    const std::string_view token =
        text.substr(0, isNumber ? lengthOfNumber(text) : lengthOfWord(text));
    text.remove_prefix(token.size());
    return token;
  }
  return {};
}

struct Line {
  std::string_view text{};
  std::vector<std::string_view> numbers{};
  int tokenCount = 0;
  std::optional<bool> plainTruth{};  ///< "True", "No".
  std::optional<bool> namesFirst{};  ///< "First", "Player 2".
  std::optional<bool> saysWins{};    ///< "wins", "cannot win".

  explicit Line(std::string_view line = {}) : text(line) {
    std::string before;
    for (std::string_view token = takeToken(line); !token.empty(); token = takeToken(line)) {
      std::string word = lowerCase(token);
      ++tokenCount;
      if (isAsciiLetter(token.front()) && !isListed(word, "inf infinity nan"))
        readWord(word, before, line);
      else if (before == "player" && isListed(word, "1 2") && (!line.empty() || tokenCount == 2))
        namesFirst = word == "1";
      else if (!isListed(before, "case test") || !line.starts_with(':'))
        numbers.push_back(token);
      before = std::move(word);
    }
  }

  std::optional<bool> firstWins() const {
    if (plainTruth || (!namesFirst && !saysWins)) return plainTruth;
    return namesFirst.value_or(true) == saysWins.value_or(true);
  }

 private:
  void readWord(std::string_view word, std::string_view before, std::string_view rest) {
    // "Enter no of coins" and "no. of coins" deny nothing.
    if (word == "no" && (rest.starts_with(" of") || rest.starts_with(". of"))) return;
    if (isListed(word, "true yes")) plainTruth = true;
    if (isListed(word, "false no tie draw")) plainTruth = false;
    if (isListed(word, "first alice alex")) namesFirst = true;
    if (isListed(word, "second bob lee")) namesFirst = false;
    if (isListed(word, "win wins won")) saysWins = !isListed(before, "not cannot t");
    if (isListed(word, "lose loses lost")) saysWins = false;
  }
};

FoundAnswer textAnswer(std::string_view text) {
  const std::size_t first = std::min(text.size(), text.find_first_not_of(" \t\r\n"));
  text.remove_prefix(first);
  const std::string spelling =
      excerpt(text.substr(0, text.find_last_not_of(" \t\r\n") + 1), longestSpelling);
  return {spelling, spelling};
}

FoundAnswer numberAnswer(std::string_view token) {
  FoundAnswer found = textAnswer(token);
  if (const Numeral numeral = readNumeral(token); numeral.form == Numeral::Form::Whole)
    found.answer = numeral.value;
  return found;
}

bool isOnlyATable(std::string_view output) {
  const bool isOneLine = output.find('\n') >= output.size() - 1;
  return isOneLine && isListed(output.substr(0, 2), "[[ ([ {(");
}

}  // namespace

bool isNothing(std::string_view output) {
  return isBlank(output) || isListed(output, "None undefined null");
}

FoundAnswer answerIn(std::string_view output, AnswerPlace place) {
  if (isOnlyATable(output)) return textAnswer(output);
  std::vector<std::string_view> numbers;
  std::size_t firstOfLastLine = 0;
  Line verdict;
  bool endsInVerdict = false;
  for (std::string_view rest = output; !rest.empty();) {
    Line line(takeUntil(rest, '\n'));
    if (line.tokenCount == 0) continue;
    if (!line.numbers.empty()) firstOfLastLine = numbers.size();
    for (const std::string_view number : line.numbers) numbers.push_back(number);
    endsInVerdict = line.tokenCount == 1 && line.firstWins();
    if (line.firstWins()) verdict = std::move(line);
  }

  if (place == AnswerPlace::WhoWins || numbers.empty() || endsInVerdict) {
    const std::optional<bool> wins = verdict.firstWins();
    return wins ? FoundAnswer{*wins, textAnswer(verdict.text).spelling} : textAnswer(output);
  }
  if (place == AnswerPlace::First) return numberAnswer(numbers.front());
  if (place == AnswerPlace::FirstOfLastLine) return numberAnswer(numbers[firstOfLastLine]);
  if (place == AnswerPlace::Last || numbers.size() == 1) return numberAnswer(numbers.back());
  return numberAnswer(numbers[numbers.size() - 2]);
}

}  // namespace coinline
