// The input that an assignment gives one student. Handed-in links hold only the two names, so what
// is drawn must never change.
#pragma once

#include "problems/problem.h"

namespace coinline {

/// On fewer, the larger end is always a best move. More would not fit a worksheet.
inline constexpr std::size_t fewestAssignedItems = 4;
inline constexpr std::size_t usualAssignedItems = 6;
inline constexpr std::size_t mostAssignedItems = 20;

/// A random row on which the problem's tempting idea, if it has one, goes wrong. Names that differ
/// only in ASCII case, spacing or full-width forms draw the same.
Row assignedRow(const Problem& problem, std::string_view assignment, std::string_view student,
                std::size_t count);

}  // namespace coinline
