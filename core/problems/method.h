// One way of solving a row. It links no words or pictures, so the solver stays small.
#pragma once

#include <array>

#include "base/phrase.h"
#include "trace/recorded_trace.h"
#include "trace/verdict.h"

namespace coinline {

enum class Order : std::uint8_t { Diagonal, Rows };
inline constexpr std::array<std::string_view, 2> orderNames{"diagonal", "rows"};

/// Returns the run's own final value. The row must not be empty, and must stay exact.
using RecordedSolver = Value (*)(Values, Order, Recorder);

struct Method {
  std::string_view name;
  Measure measure = Measure::Gap;
  bool hasOrder = false;
  std::size_t mostItems = 0;
  std::size_t mostItemsToStep = 200;

  Value (*solve)(Values) = nullptr;
  RecordedSolver record = nullptr;
  CostCounter count = nullptr;
  /// The most calls or cells that n items can take.
  double (*work)(double n) = nullptr;
};

/// A classic bug, as a real run of the wrong code.
struct Mistake {
  std::string_view name;
  Phrase title;
  Phrase explanation;
  const Method* method;  ///< Whose code it is made in.
  RecordedSolver record;
  bool fixesOrder = false;  ///< It goes by rows, whichever order is chosen.
  bool spoilsOnlyResult = false;
};

}  // namespace coinline
