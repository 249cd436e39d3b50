// The pieces of a TikZ picture that goes into someone else's document.
#pragma once

#include "figure/figure.h"

namespace coinline {

std::string escapedForTex(std::string_view text);

/// One line for each box, arrow and label, in the order of painting.
std::vector<std::string> tikzCommandsOf(const Figure& figure);

/// The picture of these commands, shrunk to fit the line and a Beamer frame's height.
std::string fittedTikz(std::string_view commands, Rect frame, const Palette& palette);

}  // namespace coinline
