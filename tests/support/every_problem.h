// The catalogue's problems, all read.
#pragma once

#include "problems/catalogue.h"

namespace coinline {

inline std::span<const Problem* const> everyProblem() {
  static const auto all = [] {
    std::vector<const Problem*> problems;
    for (const CatalogueEntry& entry : catalogue()) problems.push_back(&entry.problem());
    return problems;
  }();
  return all;
}

}  // namespace coinline
