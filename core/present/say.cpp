#include "say.h"

#include "line_breaks.h"
#include "words.h"

namespace coinline {

std::string fillIn(std::string_view phrase, std::initializer_list<Argument> arguments) {
  std::string text;
  while (!phrase.empty()) {
    const bool isSlot = phrase.size() >= 3 && phrase[0] == '{' && phrase[2] == '}';
    const std::size_t index = isSlot ? phrase[1] - '0' : arguments.size();
    if (index < arguments.size()) {
      text += arguments.begin()[index].text;
      phrase.remove_prefix(3);
    } else {
      const std::string_view plain = phrase.substr(0, phrase.find('{', 1));
      text += plain;
      phrase.remove_prefix(plain.size());
    }
  }
  return text;
}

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
  const std::string_view stop = words::fullStop;
  return say(text.empty() || text.ends_with(stop) ? "{0}" : "{0}{1}", text, stop);
}

std::string allOf(const std::vector<std::string>& items) { return listOf(items, words::both); }

std::string listOf(const std::vector<std::string>& items, Phrase lastJoint) {
  std::string text;
  for (const std::string& item : items) {
    const Phrase joint = &item == &items.back() ? lastJoint : words::listed;
    text = text.empty() ? item : say(joint, text, item);
  }
  return text;
}

std::string grouped(std::uint64_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string abridged(Coins coins, std::size_t room) {
  if (coins.size() <= room) {
    std::string whole = joinCoins(coins, ", ");
    if (whole.size() <= room || coins.size() <= 2) return whole;
  }
  const auto ends = [&](std::size_t each) {
    return joinCoins(coins.first(each), ", ") + ", …, " + joinCoins(coins.last(each), ", ");
  };
  std::size_t each = 1;
  while (2 * (each + 1) < coins.size() && ends(each + 1).size() <= room) ++each;
  return ends(each);
}

}  // namespace coinline
