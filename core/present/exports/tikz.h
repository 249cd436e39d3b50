// A still as a LaTeX document that holds one TikZ picture.
#pragma once

#include <string>

#include "still.h"

namespace coinline {

std::string tikzOf(const Still& still, const Palette& palette);

}  // namespace coinline
