#include "mistake_story.h"

#include "mistake_words.h"
#include "mistakes.h"
#include "say.h"

namespace coinline {

static_assert(words::mistakes.size() == mistakeNames.size());

std::optional<MistakeStory> mistakeStoryOf(const Trace& trace) {
  if (trace.mistake() == Mistake::None) return std::nullopt;
  const auto& [name, explanation] = words::mistakes[static_cast<std::size_t>(trace.mistake())];
  const Score right = trace.rightScore();
  const std::string_view onThisRow = trace.endsWrong() ? words::mistakeShows : words::mistakeHides;
  return MistakeStory{say(words::mistakeTitle, name), say(explanation),
                      say(trace.canStep() ? onThisRow : words::mistakeNotRun, trace.value(),
                          truth(trace.verdict()), right.gap(), truth(right.predictTheWinner()))};
}

std::string mistakeInSentences(const Trace& trace) {
  const auto story = mistakeStoryOf(trace);
  return story ? say("{0}. {1} {2}", story->title, story->explanation, story->outcome) : "";
}

}  // namespace coinline
