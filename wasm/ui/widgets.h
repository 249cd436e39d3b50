// How buttons, tabs and menus look. Pressing them is the business of the native controls above
// them.
#pragma once

#include "lesson/control.h"
#include "ui/painter.h"

namespace coinline {

/// The width that a tab needs for its label.
float tabWidth(const FontMetrics& fonts, const Control& control);

void paintCard(Painter& painter, Rect rect, Ink fill = Ink::Card, Ink stroke = Ink::Border);
void paintButton(Painter& painter, const Control& control, Rect rect);
void paintTab(Painter& painter, const Control& control, Rect rect);
void paintMenu(Painter& painter, const Control& control, Rect rect);

}  // namespace coinline
