// The code beside a lesson, read from the real source files in listings/.
//
// A comment such as "@choice" marks the steps at which a line is lit: its own line or, standing
// alone, the one above. "@tie CODE" gives the line that replaces the one above under that mistake.
#pragma once

#include <string>
#include <vector>

#include "lesson.h"

namespace coinline {

struct CodeLine {
  std::string text;
  bool isLit = false;
  bool isWrong = false;
  bool givesAnswer = false;  ///< It works out a cell that a quiz would ask for.
};

/// The code of the run, lit for the step, with the marks taken out.
std::vector<CodeLine> listingOf(const Trace& trace, Language language, Step step);

}  // namespace coinline
