// The ways to hand a row to a program: the orders of a function's arguments, and the layouts that
// judges use on standard input.
#pragma once

#include "check/program.h"
#include "problems/problem.h"

namespace coinline {

struct Convention {
  std::string function{};  ///< Empty to run the whole program.
  /// A letter for each argument, or a pattern for standard input. conventions.cpp lists both.
  std::string_view layout{};
  bool passesString = false;  ///< In place of a list.
  /// Only the program's answers can tell whether it is meant to be called so.
  bool isGuess = true;
  bool isWellNamed = true;  ///< The names of its numbers say what is passed for them.

  bool isWholeProgram() const { return function.empty(); }
  /// It passes the first and the last index, as to a recursive function without a wrapper.
  bool passesRange() const;
  /// The count, and then the row on one line, as CSES and AtCoder give it.
  bool isContestInput() const;
  Call callOn(Values row) const;
};

/// Those that suit the types and names of its parameters, the likeliest first.
std::vector<Convention> conventionsOf(const ProgramFunction& function, const Problem& problem);
std::vector<Convention> standardInputConventions(const Problem& problem);

}  // namespace coinline
