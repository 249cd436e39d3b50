// Lays out the panels beside the picture: the step, and the cost.
#pragma once

#include "lesson/lesson.h"
#include "lesson/panel_parts.h"

namespace coinline {

/// The lesson's mode lays out a CustomPanel. The aside stands beside a step's heading.
TextFlow stepPanel(const FontMetrics& fonts, const Lesson& lesson, const Explanation& explanation,
                   PanelStyle style, std::string_view aside = {});

/// The line under the code: its variables at the explained step, named and counted as in that code.
std::string variablesOf(const Lesson& lesson, const Explanation& explanation);

/// The problem's own picture of its solution, such as a tree of merges.
bool hasSolutionFigure(const Run& run);
Layer solutionFigure(const Run& run, Rect rect);

/// What the run has cost so far, and how every method grows with n.
Layer costFigure(const Run& run, Step step, Rect rect);

std::string costInSentences(const Run& run, Step step);

}  // namespace coinline
