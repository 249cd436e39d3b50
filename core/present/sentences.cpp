#include "sentences.h"

#include "match_words.h"
#include "say.h"
#include "story_parts.h"

namespace coinline {
namespace {

void addChoices(std::string& text, const std::vector<Choice>& choices) {
  for (const Choice& choice : choices) {
    appendSentence(text, say(words::namedSentence, choice.title,
                             say("{0} = {1}", choice.formula, choice.arithmetic)));
  }
}

void addAnswers(std::string& text, const std::vector<Answer>& answers) {
  for (const Answer& each : answers)
    appendSentence(text, say(words::namedSentence, each.name, each.answer));
}

std::string sentences(const Prose& prose) {
  std::string text = asSentence(prose.heading);
  for (const std::string& paragraph : prose.paragraphs) appendSentence(text, paragraph);
  return text;
}

std::string sentences(const StepStory& story) {
  std::string text = asSentence(story.heading);
  addChoices(text, story.choices);
  for (const std::string& line : story.working) appendSentence(text, asSentence(line));
  return joinSentences({text, story.verdict, asSentence(story.conclusion), story.why,
                        asSentence(story.note), story.spokenOnly});
}

std::string sentences(const Ending& ending) {
  std::string text =
      joinSentences({asSentence(ending.heading), ending.why, asSentence(ending.test)});
  addAnswers(text, ending.answers);
  return text;
}

std::string sentences(const Question& question) {
  // After a try the reply comes first, since it is the news.
  return joinSentences({question.reply, question.hint, asSentence(question.last.text),
                        asSentence(question.heading), question.task, asSentence(question.tally)});
}

std::string sentences(const Position& position) {
  const auto& [first, second] = position.players;
  std::string text =
      joinSentences({position.latest, asSentence(position.heading),
                     say(words::totalsInWords, first.name, first.total, second.name, second.total),
                     position.rest});
  addChoices(text, position.choices);
  for (const Remark& remark : position.review) appendSentence(text, remark.text);
  return text;
}

}  // namespace

std::string inSentences(const Story& story) {
  return std::visit([](const auto& told) { return sentences(told); }, story);
}

std::string gameInSentences(const Trace& trace) {
  std::string text = asSentence(words::perfectGame);
  bool firstMoves = true;
  for (const Move& move : movesTold(trace.moves(), trace.count())) {
    appendSentence(text, say(move.side == Side::Left ? words::moveLeft : words::moveRight,
                             firstMoves ? words::firstPlayer : words::secondPlayer,
                             trace.coins()[move.index()]));
    firstMoves = !firstMoves;
  }
  if (trace.moves().size() > mostMovesTold) appendSentence(text, "…");
  return text;
}

std::string strategiesInSentences(const Story& story) {
  const auto* position = std::get_if<Position>(&story);
  if (position == nullptr || position->strategies.empty()) return {};
  std::string text = asSentence(words::strategies);
  addAnswers(text, position->strategies);
  return text;
}

}  // namespace coinline
