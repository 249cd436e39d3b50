#include "playback.h"

#include <algorithm>

namespace coinline {
namespace {

// All in seconds at normal speed.
constexpr double plainHold = 0.9;
constexpr double choiceHold = 2.2;
constexpr double plainMotion = 0.5;
constexpr double choiceMotion = 1.3;
constexpr double resultMotion = 1.5;
constexpr double longestLesson = 90;  // Long rows go faster, or 200 coins would take all day.

// In real seconds.
constexpr double shortestFollowableHold = 0.25;
constexpr double startDelay = 0.5;
constexpr double longestCatchUp = 0.25;

double speedOf(const Lesson& lesson) { return lesson.playback.speedPercent / 100.0; }

bool weighsAChoice(const Lesson& lesson) {
  const Event* event = lesson.trace->eventAt(lesson.step);
  return event != nullptr && event->reads[0].has_value();
}

double holdSeconds(const Lesson& lesson) {
  const double natural = weighsAChoice(lesson) ? choiceHold : plainHold;
  return std::min(natural, longestLesson / std::max(1, lesson.trace->lastStep())) / speedOf(lesson);
}

double motionSeconds(const Lesson& lesson) {
  if (lesson.atEnd()) return resultMotion / speedOf(lesson);
  const double natural = (weighsAChoice(lesson) ? choiceMotion : plainMotion) / speedOf(lesson);
  if (!lesson.playback.playing) return natural;
  return isRacing(lesson) ? 0 : std::min(natural, 0.7 * holdSeconds(lesson));
}

}  // namespace

void jumpTo(Lesson& lesson, int step) {
  lesson.step = std::clamp(step, 0, lesson.trace->lastStep());
  lesson.inspected.reset();
  lesson.playback.elapsed = 0;
  lesson.playback.motionSeconds = 0;
  if (lesson.atEnd()) lesson.playback.playing = false;
}

void stepForward(Lesson& lesson) {
  if (lesson.atEnd()) return;
  jumpTo(lesson, lesson.step + 1);
  lesson.playback.motionSeconds = motionSeconds(lesson);
}

void startPlaying(Lesson& lesson) {
  if (lesson.playback.playing || !lesson.trace->canStep()) return;
  jumpTo(lesson, lesson.atEnd() ? 0 : lesson.step);
  lesson.playback.playing = true;
  lesson.playback.elapsed = std::max(0.0, holdSeconds(lesson) - startDelay);
}

void passTime(Lesson& lesson, double seconds) {
  Playback& playback = lesson.playback;
  // After a stall, carry on from where the student last saw the lesson.
  const auto wait = secondsToNextStep(lesson);
  playback.elapsed += wait ? std::min(seconds, *wait + longestCatchUp) : seconds;
  while (playback.playing && playback.elapsed >= holdSeconds(lesson)) {
    const double surplus = std::min(playback.elapsed - holdSeconds(lesson), longestCatchUp);
    stepForward(lesson);
    playback.elapsed = surplus;
  }
}

float motionPhase(const Lesson& lesson) {
  const Playback& playback = lesson.playback;
  if (playback.elapsed >= playback.motionSeconds) return 1;
  return static_cast<float>(playback.elapsed / playback.motionSeconds);
}

std::optional<double> secondsToNextStep(const Lesson& lesson) {
  if (!lesson.playback.playing) return std::nullopt;
  return std::max(0.0, holdSeconds(lesson) - lesson.playback.elapsed);
}

bool isRacing(const Lesson& lesson) {
  return lesson.playback.playing && holdSeconds(lesson) < shortestFollowableHold;
}

}  // namespace coinline
