// The problems that come with the page.
#pragma once

#include "problems/problem.h"

namespace coinline {

/// What a menu needs of a problem. Reading its recurrence waits until it is asked for.
struct CatalogueEntry {
  std::string_view name;
  Phrase title;
  Phrase teaches;
  const Problem& (*problem)();
};

/// In the order of a course. The first is the coin game, which the bare page shows.
std::span<const CatalogueEntry> catalogue();

inline const Problem& defaultProblem() { return catalogue().front().problem(); }

}  // namespace coinline
