// The pieces of a TikZ picture that goes into someone else's document.
#pragma once

#include "figure/figure.h"

namespace coinline {

/// One line for each box, arrow and label, in the order of painting.
std::vector<std::string> tikzCommandsOf(const Figure& figure);

/// The picture of these commands, shrunk to fit the line and a height, which is a TeX length.
std::string fittedTikz(std::string_view commands, Rect frame, const Palette& palette,
                       std::string_view mostHeight);

}  // namespace coinline
