// The judge as `coin-line check` uses it: with flags in place of menus, and sentences to print.
#pragma once

#include "check/program_judge.h"
#include "lesson/lesson.h"
#include "lesson/state.h"

namespace coinline {

/// As typed. Each text is empty if its flag was not given.
struct JudgeFlags {
  double mostMilliseconds;
  std::string entry;
  std::string answers;
};

/// A judge, or else why there can be none.
std::variant<ProgramJudge, std::string> judgeFor(const Lesson& lesson, const Program& program,
                                                 const JudgeFlags& flags);

struct PrintedReport {
  State::Check check;
  std::string heading;
  std::vector<std::string> sentences;
  std::vector<Setting> link;  ///< To the failing input, if there is one.
  bool hasVerdict = true;     ///< Otherwise the sentences say why not.
};

PrintedReport printedReportOf(const Report& report, Lesson lesson);

}  // namespace coinline
