// The course of one check, from the press of Run to the verdict. A lesson runs nothing: it says
// what it waits for, and the browser answers with a check::RunnerReply.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

struct ProgramRequest {
  int number;
  const Source& source;
  std::optional<Batch> batch;  ///< Without one, the program is to be loaded.
};

bool awaitsProgram(const Lesson& lesson);
/// Nothing unless it awaits the program.
std::optional<ProgramRequest> programRequestOf(const Lesson& lesson);

void startCheck(Lesson& lesson);
/// A verdict that has been reached stays.
void stopCheck(Lesson& lesson);
/// Drops the verdict too.
void forgetCheck(Lesson& lesson);

}  // namespace coinline
