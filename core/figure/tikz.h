// A figure as a LaTeX document that holds one TikZ picture.
#pragma once

#include "figure/figure.h"

namespace coinline {

std::string tikzOf(const Figure& figure, const Palette& palette);

}  // namespace coinline
