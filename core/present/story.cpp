#include "story.h"

#include "draft_story.h"
#include "draft_words.h"
#include "match.h"
#include "match_story.h"
#include "mistake_words.h"
#include "quiz.h"
#include "quiz_story.h"
#include "say.h"
#include "story_parts.h"

namespace coinline {
namespace {

Prose openingOf(const Trace& trace) {
  const MethodView& view = viewOf(trace);
  const auto opening = [&](Phrase first, Phrase second) {
    return Prose{say(view.startHeading), {say(first), say(second)}};
  };
  if (trace.mistake() != Mistake::None) {
    return opening(words::startRules,
                   words::mistakes[static_cast<std::size_t>(trace.mistake())].explanation);
  }
  if (trace.run().attempt) return opening(view.plan, words::ownVocabulary);
  return trace.goesByRows() ? opening(view.plan, words::rowsPlan)
                            : opening(words::startRules, view.plan);
}

StepStory stepStoryOf(const Trace& trace, Step step, const Event& event) {
  StepStory story = viewOf(trace).tell(trace, step);
  story.isWrong = trace.isWrong(event);
  if (story.isWrong) {
    const Coin right = trace.rightValues()[event.cell];
    story.note = say(trace.firstWrongStep() == step ? words::firstWrongValue : words::wrongValue,
                     event.value, right);
    if (trace.judgement())
      appendSentence(story.note,
                     trace.measure() == Measure::Gap ? words::heldAsGap : words::heldAsTotal);
  }
  return story;
}

std::string resultWhy(const Trace& trace) {
  const Score score = trace.rightScore();
  const Coin sum = score.first + score.second;
  if (trace.measure() == Measure::Total) {
    return say(words::totalResultWhy, score.first, sum,
               say("2 × {0} - {1} = {2}", operand(score.first), operand(sum), score.gap()));
  }
  return say(words::resultWhy, score.gap(), sum,
             say("({0} + {1}) / 2 = {2}", sum, operand(score.gap()), score.first));
}

std::string finalTest(const Trace& trace) {
  const Score score = trace.rightScore();
  const bool isStrict = trace.canStep() && trace.mistake() == Mistake::Tie;
  std::string test = trace.measure() == Measure::Total
                         ? say("2 × {0} > {1}", operand(trace.value()), score.first + score.second)
                         : say("{0} {1} 0", trace.value(), isStrict ? ">" : "≥");
  if (trace.canStep())
    test =
        say(words::valueAndTest, viewOf(trace).nameOf({0, trace.count() - 1}), trace.value(), test);
  return say(words::finalTest, test, truth(trace.verdict()));
}

Ending endingOf(const Trace& trace) {
  const Score score = trace.rightScore();
  return {
      .heading = outcomeInWords(score),
      .why = resultWhy(trace),
      .test = finalTest(trace),
      .isWrong = trace.endsWrong(),
      .players = playersAfter(trace.coins(), trace.moves(), score),
      .answers = {
          {words::leetCode, say("{0} ≥ 0", words::asksGap), say(truth(score.predictTheWinner()))},
          {words::lintCode, say("{0} > 0", words::asksGap), say(truth(score.firstWillWin()))},
          {words::cses, say(words::asksFirstTotal), std::to_string(score.first)},
          {words::atCoder, say(words::asksGap), std::to_string(score.gap())}}};
}

}  // namespace

Story storyAt(const Trace& trace, Step step) {
  if (const auto event = trace.eventAt(step)) return stepStoryOf(trace, step, *event);
  if (step != trace.lastStep()) return openingOf(trace);
  if (trace.run().attempt && trace.canStep() && (trace.isFlawed() || !trace.isComplete()))
    return ownEndingOf(trace);
  return endingOf(trace);
}

Story storyOf(const Lesson& lesson, bool followsPointer) {
  const Step step = stepInFocus(lesson, followsPointer);
  if (isInGame(lesson)) return positionOf(lesson, step);
  if (isAtFrontier(lesson)) return questionOf(lesson);
  return storyAt(*lesson.trace, step);
}

Step stepInFocus(const Lesson& lesson, bool followsPointer) {
  if (followsPointer && lesson.inspected) return *lesson.inspected;
  if (!isInGame(lesson)) return lesson.step;
  return lesson.trace->stepOf(restOf(lesson), lesson.step).value_or(lesson.step);
}

}  // namespace coinline
