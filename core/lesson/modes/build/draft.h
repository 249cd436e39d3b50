// What the student has written: reads it, judges it, and lays out its editor.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

auto& draftOf(auto& lesson) { return modeState<BuildState>(lesson); }

/// The problem's base case, in the lesson's notation.
std::string givenBase(const Lesson& lesson);

/// Keeps the texts in any case, and the old table unless they can be read.
void loadDraft(Lesson& lesson, std::string base, std::string recurrence);

/// Reads and judges the same texts for another problem, which brings its own base case unless the
/// student has changed it.
void carryDraftOver(Lesson& lesson, const Problem& before);

/// What stops the draft from being read, or from filling this row. Nothing in other modes.
std::optional<ExpressionDiagnostic> draftDiagnostic(const Lesson& lesson);

/// The same in words.
std::string draftError(const Lesson& lesson);

namespace ids {

inline constexpr ControlId base{"base"};
inline constexpr ControlId recurrence{"recurrence"};

}  // namespace ids

void layOutEditor(TextFlow& flow, const Lesson& lesson);

}  // namespace coinline
