// The judge of programs for the command. web/element/wasm.d.ts declares it.
#pragma once

#include <emscripten/val.h>

#include "view/command_judge.h"

namespace coinline {

class JudgeHandle {
 public:
  JudgeHandle(Lesson lesson, const emscripten::val& program, const emscripten::val& flags);

  std::string refusal();

  // Only without a refusal.
  emscripten::val batch();
  void take(const emscripten::val& results, double milliseconds);
  int inputsTried() { return judge().inputsTried(); }
  emscripten::val report();

 private:
  ProgramJudge& judge() { return *std::get_if<ProgramJudge>(&judge_); }

  Lesson lesson_;
  std::variant<ProgramJudge, std::string> judge_;
};

}  // namespace coinline
