#include "base/format.h"

#include "base/characters.h"
#include "base/phrase.h"

namespace coinline {
namespace {

std::string listOf(const std::vector<std::string>& items, Phrase lastJoint) {
  std::string text;
  for (const std::string& item : items) {
    const Phrase joint = &item == &items.back() ? lastJoint : tr("{0}, {1}");
    text = text.empty() ? item : format(joint, text, item);
  }
  return text;
}

}  // namespace

std::string fillIn(std::string_view phrase, std::initializer_list<Argument> arguments) {
  std::string text;
  while (!phrase.empty()) {
    const bool isSlot = phrase.size() >= 3 && phrase[0] == '{' && phrase[2] == '}';
    const std::size_t index = isSlot ? phrase[1] - '0' : arguments.size();
    if (index < arguments.size()) {
      const auto [start, sizeOrNumber] = arguments.begin()[index];
      text += start == nullptr ? std::to_string(sizeOrNumber) : std::string(start, sizeOrNumber);
      phrase.remove_prefix(3);
    } else {
      const std::string_view plain = phrase.substr(0, phrase.find('{', 1));
      text += plain;
      phrase.remove_prefix(plain.size());
    }
  }
  return text;
}

std::string grouped(std::uint64_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string abridged(Values values, std::size_t room) {
  if (values.size() <= room) {
    std::string whole = joinValues(values, ", ");
    if (whole.size() <= room || values.size() <= 2) return whole;
  }
  const auto ends = [&](std::size_t each) {
    return joinValues(values.first(each), ", ") + ", …, " + joinValues(values.last(each), ", ");
  };
  std::size_t each = 1;
  while (2 * (each + 1) < values.size() && ends(each + 1).size() <= room) ++each;
  return ends(each);
}

std::string hundredthsText(int hundredths) {
  std::string text =
      std::to_string(hundredths / 100) + "." + std::to_string(100 + hundredths % 100).substr(1);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

std::string operand(Value value) { return format(value < 0 ? "({0})" : "{0}", value); }

void appendSentence(std::string& text, std::string_view sentence) {
  if (!text.empty() && !sentence.empty() && !endsWide(text)) text += ' ';
  text += sentence;
}

std::string joinSentences(std::initializer_list<std::string_view> sentences) {
  std::string text;
  for (const std::string_view sentence : sentences) appendSentence(text, sentence);
  return text;
}

std::string asSentence(std::string_view text) {
  const std::string_view stop = tr(".");
  const auto endsWith = [&](std::string_view mark) { return text.ends_with(mark); };
  const bool hasEnded = endsWith(stop) || endsWith("?") || endsWith("？") || endsWith("…");
  return format(text.empty() || hasEnded ? "{0}" : "{0}{1}", text, stop);
}

std::string allOf(const std::vector<std::string>& items) {
  return listOf(items, tr("{0} and {1}"));
}

std::string oneOf(const std::vector<std::string>& items) { return listOf(items, tr("{0} or {1}")); }

}  // namespace coinline
