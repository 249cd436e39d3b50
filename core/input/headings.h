// Finds where the numbers start, below any headings and after a label such as "coins:".
#pragma once

#include "base/diagnostic.h"

namespace coinline {

struct Body {
  std::string_view text{};  ///< From the line after the last heading, or from the end of the label.
  bool namesColumns = false;  ///< The last heading has several cells, as in "id,value".
  /// The number in a last heading like "coins: 4", which might be the top of a column.
  std::string_view labelledNumber{};
};

Result<Body> skipHeadings(std::string_view text);

}  // namespace coinline
