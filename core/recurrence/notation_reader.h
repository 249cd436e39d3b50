// Reads the pattern of a course's notation, such as V(i,j), with the lexer of recurrences, so that
// every name that it takes can be typed in one.
#pragma once

#include "base/diagnostic.h"
#include "base/notation.h"

namespace coinline {

/// It counts from 0. A blank pattern is the usual one.
Result<Notation> readNotation(std::string_view pattern);

}  // namespace coinline
