// Which run the picture shows: the program's own, a printed table, or else the right table.
#pragma once

#include "check/printed_table.h"
#include "lesson/lesson.h"

namespace coinline {

auto& checkOf(auto& lesson) { return modeState<CheckState>(lesson); }

/// Read for the lesson's row, with any refusal in the current language. Nothing if there is none.
std::optional<PrintedTable> printedTableOf(const Lesson& lesson);

/// A better row than the lesson's: the one that a printed table seems to be for, or one on which
/// the program writes a wrong value.
std::optional<Row> offeredRow(const Lesson& lesson);

/// Shows what there is for the lesson's row, and asks for a recording if that is lacking.
void showRunOnRow(Lesson& lesson);
/// Null for the right table.
void showRun(Lesson& lesson, std::shared_ptr<const RecordedProgram> program);
/// Goes to the first wrong value, or else to the result.
void seekFault(Lesson& lesson);

}  // namespace coinline
