#include "banner.h"

#include "draft_story.h"
#include "mistake_words.h"
#include "mistakes.h"
#include "quiz.h"
#include "quiz_words.h"
#include "say.h"

namespace coinline {
namespace {

static_assert(words::mistakes.size() == mistakeNames.size());

Banner mistakeBanner(const Trace& trace) {
  const auto& [name, explanation] = words::mistakes[static_cast<std::size_t>(trace.mistake())];
  const Score right = trace.rightScore();
  const Phrase onThisRow = trace.endsWrong() ? words::mistakeShows : words::mistakeHides;
  return {Tone::Bad, say(words::mistakeTitle, name), say(explanation),
          say(trace.canStep() ? onThisRow : words::mistakeNotRun, trace.value(),
              truth(trace.verdict()), right.gap(), truth(right.predictTheWinner()))};
}

Banner scoreBanner(const Quiz& quiz, int questions) {
  if (quiz.asked == 0)
    return {
        .tone = Tone::Good, .title = say(words::nothingAsked), .outcome = say(words::startOverWhy)};
  Phrase outcome = quiz.right == quiz.asked ? words::perfectScore : words::partScore;
  if (quiz.asked < questions) outcome = words::beganPartWay;
  return {.tone = Tone::Good,
          .title = say(words::scoreTitle, quiz.right, quiz.asked),
          .outcome = say(outcome, questions)};
}

}  // namespace

std::optional<Banner> bannerOf(const Lesson& lesson) {
  if (lesson.mode == Mode::Build) return judgementBanner(lesson);
  if (hasFinishedQuiz(lesson)) return scoreBanner(lesson.quiz, questionCount(*lesson.trace));
  if (lesson.trace->mistake() != Mistake::None) return mistakeBanner(*lesson.trace);
  return std::nullopt;
}

std::string bannerInSentences(const Lesson& lesson) {
  const auto banner = bannerOf(lesson);
  return banner ? joinSentences({asSentence(banner->title), banner->explanation, banner->outcome})
                : "";
}

}  // namespace coinline
