#include "problems/explanation.h"

#include "base/format.h"
#include "base/phrase.h"

namespace coinline {
namespace {

std::string sentences(const Prose& prose) {
  std::string text = asSentence(prose.heading);
  for (const std::string& paragraph : prose.paragraphs) appendSentence(text, paragraph);
  return text;
}

std::string sentences(const StepExplanation& explanation) {
  std::string text = asSentence(explanation.heading);
  appendSentence(text, inSentences(explanation.choices));
  for (const std::string& line : explanation.working) appendSentence(text, asSentence(line));
  return joinSentences({text, explanation.comparison, asSentence(explanation.conclusion),
                        explanation.why, asSentence(explanation.note), explanation.spokenOnly});
}

std::string sentences(const Ending& ending) {
  return joinSentences({asSentence(ending.heading), ending.why, asSentence(ending.test),
                        inSentences(ending.answers)});
}

std::string sentences(const CustomPanel& panel) { return panel.sentences; }

}  // namespace

std::string readsInWords(std::vector<std::string> reads) {
  constexpr std::size_t mostNamed = 6;
  if (reads.size() > mostNamed) reads = {format(tr("{0} other cells"), reads.size())};
  return reads.empty() ? "" : format(tr("It reads {0}."), allOf(reads));
}

std::string inSentences(const Explanation& explanation) {
  return std::visit([](const auto& each) { return sentences(each); }, explanation);
}

std::string inSentences(const std::vector<Choice>& choices) {
  std::string text;
  for (const Choice& choice : choices)
    appendSentence(text, format(tr("{0}: {1}."), choice.title,
                                format("{0} = {1}", choice.formula, choice.arithmetic)));
  return text;
}

std::string inSentences(const std::vector<Answer>& answers) {
  std::string text;
  for (const Answer& each : answers)
    appendSentence(text, format(tr("{0}: {1}."), each.name, each.answer));
  return text;
}

}  // namespace coinline
