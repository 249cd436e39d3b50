// What a link promises to bring back.
#pragma once

#include "view.h"

namespace coinline {

/// A link leaves behind bad values, a quiz's answers, and whether a rival has begun to think.
inline State linkedState(const Lesson& lesson) {
  State state = stateOf(lesson);
  state.error.clear();
  state.quiz.reset();
  if (lesson.mode == Mode::Predict || lesson.mode == Mode::Play) state.text.clear();
  // It holds a draft as typed, and not the last table that could be read.
  if (lesson.mode == Mode::Build && lesson.draft.fault)
    return {.count = state.count, .method = state.method, .mode = state.mode};
  return state;
}

}  // namespace coinline
