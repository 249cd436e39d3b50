#include "examples.h"

#include <algorithm>

#include "reader.h"

namespace coinline {

Row exampleRow(std::size_t index) { return readRow(exampleRows[index])->coins; }

std::optional<std::size_t> exampleMatching(Coins coins) {
  for (std::size_t index = 0; index < exampleRows.size(); ++index) {
    if (std::ranges::equal(exampleRow(index), coins)) return index;
  }
  return std::nullopt;
}

}  // namespace coinline
