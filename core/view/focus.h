// What the picture and the step panel show now, in any mode.
#pragma once

#include "lesson/modes/mode_view.h"

namespace coinline {

inline Explanation stepExplanationOf(const Lesson& lesson, Step step) {
  Explanation explanation = explanationAt(lesson.run(), step);
  // The rules need not be told twice.
  auto* opening = std::get_if<Prose>(&explanation);
  if (opening != nullptr && lesson.preferences.parts.has(Part::Question) &&
      !lesson.preferences.presenting)
    std::erase(opening->paragraphs, format(lesson.problem->rules));
  return explanation;
}
inline Explanation explanationOf(const Lesson& lesson, Step focus) {
  if (auto panel = lesson.view().panel(lesson, focus)) return std::move(*panel);
  return stepExplanationOf(lesson, focus);
}

inline Explanation explanationOf(const Lesson& lesson) {
  return explanationOf(lesson, stepInFocus(lesson));
}

inline const Picture& pictureOf(const Lesson& lesson) { return *lesson.view().picture(lesson); }

inline Scene sceneOf(const Lesson& lesson) {
  const Run& run = lesson.run();
  Scene scene{.trace = *run.trace,
              .verdict = run.verdict,
              .items = run.items(),
              .style = run.style,
              .step = lesson.step,
              .focusStep = stepInFocus(lesson),
              .isInspecting = lesson.playback.inspected.has_value(),
              .isPlaying = lesson.playback.playing,
              .pointedCandidate = lesson.playback.candidate,
              .notation = &lesson.preferences.notation};
  if (run.isComplete() && !run.verdict.isFlawed()) {
    if (run.problem->isCoinGame()) scene.solution = run.solution;
    scene.derivation = run.derivation;
  }
  lesson.view().addToScene(scene, lesson);
  return scene;
}

}  // namespace coinline
