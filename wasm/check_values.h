// What the judge and a program's runner exchange, on its way to and from JavaScript.
// web/check/protocol.ts declares the shapes.
#pragma once

#include <emscripten/val.h>

#include "lesson/lesson.h"
#include "lesson/state.h"

namespace coinline {

emscripten::val batchValue(const Batch& batch);
emscripten::val checkValue(const State::Check& check);
emscripten::val programRequestValue(const Lesson& lesson);

Program programFrom(const emscripten::val& program);
std::vector<CallResult> resultsFrom(const emscripten::val& results);
check::RunnerReply replyFrom(int request, const emscripten::val& reply);

}  // namespace coinline
