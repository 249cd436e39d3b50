// An expression as code in a programming language.
// Tested by compiling and running it in all five.
#pragma once

#include "recurrence/expression.h"
#include "recurrence/language.h"

namespace coinline {

struct PrintedCode {
  std::string text;  ///< May hold line breaks.
  // Which helpers it calls: cell(dp, i, j) and rangeSum(prefix, i, j).
  bool guardsCells = false;
  bool sums = false;
};

PrintedCode printCode(const Expression& expression, Clause clause, Language language);

}  // namespace coinline
