// The sizes in which figures write numbers.
#pragma once

#include "base/row.h"
#include "figure/figure.h"

namespace coinline {

/// The largest size up to `most` at which the characters fit the width, or 0 if none is legible.
inline float fittingSize(std::size_t characters, float width, float most) {
  // Every size used is baked into the font atlas, so there are only a few.
  constexpr std::array<float, 11> sizes{32, 26, 22, 19, 16, 14, 12, 11, 10, 9, 8};
  const auto size = std::ranges::find_if(
      sizes, [&](float each) { return each <= most && monoWidth(characters, each) <= width; });
  return size == sizes.end() ? 0 : *size;
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that is no smaller.
inline Value roundedUp(Value least) {
  for (Value power = 1;; power *= 10) {
    for (const int digit : {1, 2, 5}) {
      if (digit * power >= least) return digit * power;
    }
  }
}

}  // namespace coinline
