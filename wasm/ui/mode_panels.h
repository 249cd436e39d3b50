// The step panel in predict mode and in play mode, with the places of their controls.
#pragma once

#include "sheet.h"
#include "story.h"

namespace coinline {

void addQuestion(Sheet& sheet, const Question& question, bool compact);

/// `error` is the message about the typed moves.
void addPosition(Sheet& sheet, const Position& position, bool compact, std::string_view error);

}  // namespace coinline
