#include "base/sentences.h"

#include "base/format.h"
#include "base/line_breaks.h"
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
  return format(text.empty() || text.ends_with(stop) ? "{0}" : "{0}{1}", text, stop);
}

std::string allOf(const std::vector<std::string>& items) {
  return listOf(items, tr("{0} and {1}"));
}

std::string oneOf(const std::vector<std::string>& items) { return listOf(items, tr("{0} or {1}")); }

}  // namespace coinline
