// Chooses the store to show, and tells what it means by holding each possible meaning against the
// right values. Where the evidence is weak or divided, it has no meaning.
#pragma once

#include "check/program_run.h"
#include "check/run/evidence.h"

namespace coinline {

struct InterpretedStore {
  Store store{};
  StoreEntries entries{};  ///< On the row that is shown.
  std::optional<Meaning> meaning{};
  Corrections corrections{};  ///< Empty without a meaning.
};

/// The coin game has its recurrence only as text.
Recurrence recurrenceOfProblem(const Problem& problem);

/// It points into the program.
InterpretedStore interpret(const Problem& problem, const RecordedProgram& program);

}  // namespace coinline
