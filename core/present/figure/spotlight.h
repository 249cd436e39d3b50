// What a moment of a lesson draws attention to. The parts of the table's figure all read it.
#pragma once

#include <optional>
#include <span>

#include "lesson.h"
#include "table_geometry.h"

namespace coinline {

struct Spotlight {
  const Lesson& lesson;
  const Trace& trace;
  const TableGeometry& geometry;

  std::optional<Write> focus{};   ///< The inspected cell, else the one this step writes.
  float phase = 1;                ///< Below 1 while values are on their way to the focus.
  std::span<const Move> moves{};  ///< As much of the perfect game as has been traced.
};

}  // namespace coinline
