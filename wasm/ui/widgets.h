// How buttons and menus look. Pressing them is the business of the native controls above them.
#pragma once

#include "controls.h"
#include "painter.h"

namespace coinline {

void paintCard(Painter& painter, Rect rect);
void paintButton(Painter& painter, const Control& control, Rect rect);
void paintMenu(Painter& painter, const Control& control, Rect rect);

}  // namespace coinline
