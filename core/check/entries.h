// Finds where to enter a program: by the names that judges use, and by the shape of a function.
#pragma once

#include "check/program.h"
#include "problems/catalogue.h"

namespace coinline {

/// Stands among the names of functions for the whole program, run on standard input.
inline constexpr std::string_view standardInputEntry = "stdin";

struct Entries {
  /// All that could be called with the problem's input, the likeliest first.
  std::vector<std::string> names{};
  bool isClear = false;  ///< Otherwise the student must choose.
  /// What a function's name suggests that the student meant to choose, if anything.
  const CatalogueEntry* otherProblem = nullptr;
};

Entries entriesOf(const Program& program, const Problem& problem);

}  // namespace coinline
