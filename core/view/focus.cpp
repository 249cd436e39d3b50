#include "view/focus.h"

namespace coinline {

Explanation explanationOf(const Lesson& lesson, Step focus) {
  if (auto panel = lesson.view().panel(lesson, focus)) return std::move(*panel);
  return explanationAt(lesson.run(), focus);
}

Scene sceneOf(const Lesson& lesson) {
  const Run& run = lesson.run();
  Scene scene{.trace = *run.trace,
              .verdict = run.verdict,
              .items = run.items(),
              .style = run.style,
              .step = lesson.step,
              .focusStep = stepInFocus(lesson),
              .isInspecting = lesson.playback.inspected.has_value(),
              .isPlaying = lesson.playback.playing};
  if (run.isComplete() && !run.verdict.isFlawed()) scene.solution = run.solution;
  lesson.view().addToScene(scene, lesson);
  return scene;
}

}  // namespace coinline
