// How a method is shown: its words and its picture.
#pragma once

#include "pictures/picture.h"
#include "problems/explanation.h"
#include "problems/growth.h"
#include "problems/method.h"

namespace coinline {

struct Run;

/// What one round of a method's outer loop is called, on the transport and the scrubber.
struct Passes {
  Phrase previous;
  Phrase next;
  Phrase mark;
  std::string (*name)(const Trace&, int index);
};

extern const Passes diagonalPasses;
extern const Passes rowPasses;
extern const Passes branchPasses;

/// The key to a picture. One with a title stands in the table's empty corner, any other below.
struct Caption {
  Phrase title;
  Phrase text;
  std::string (*aboutRow)(const Run&) = nullptr;  ///< More sentences, about this very row.
};

/// What a quiz on a method says to a student who is stuck or wrong.
struct Hints {
  std::string (*whichCells)(Interval);  ///< If null, the step's own reason is the hint.
  Phrase wrongCell;                     ///< From its name, i and j.
  /// The known misconceptions that give this wrong value.
  std::vector<Phrase> (*diagnose)(const Run&, const Event&, Value answer);
  /// Of one array, where a cell is gone once the one above it is written.
  bool readsSlots = false;
};

/// In big O notation.
struct Complexity {
  std::string_view time;
  std::string_view memory;
};

struct MethodView {
  const Method* method;
  Phrase title;
  Complexity complexity;
  Phrase startHeading;
  Phrase plan;  ///< From the name of the function that a search calls.
  StepExplanation (*explain)(const Run&, Step step);
  CellNamer nameOf = cellName;
  Caption caption;
  const Picture& picture;
  const Passes& passes = diagonalPasses;
  /// How many calls a cache hit on the interval saves, if the picture is to say so.
  std::string (*callsSkipped)(Interval) = nullptr;
  const Hints* hints = nullptr;  ///< Without them, its cells cannot be asked for.
  /// Of a table that a worksheet can ask for: a line for each case, in the current notation.
  std::string (*formulas)(const Run&) = nullptr;
  const Growth* growth = nullptr;  ///< Where the method's `work` depends on the problem.

  double workFor(double n) const { return growth != nullptr ? growth->at(n) : method->work(n); }
};

}  // namespace coinline
