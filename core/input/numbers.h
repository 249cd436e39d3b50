// Reads a stretch of text that holds only numbers, and notes how they are laid out.
#pragma once

#include "input/marks.h"
#include "input/skipped.h"

namespace coinline {

struct Numbers {
  Row values{};
  std::string_view first{};
  Marks marks{};

  std::size_t lines = 0;
  std::size_t onFirstLine = 0;
  std::size_t linesWithSeveral = 0;
  std::string_view secondLineWithSeveral{};  ///< Its first number.
  std::size_t linesEndingInSeparator = 0;
  bool endsInSeparator = false;
  SomeParts blankLines{};    ///< From the heading, or else the first number, to the last.
  SomeParts blankInLines{};  ///< Two tabs together, as a spreadsheet copies an empty cell of a row.

  bool isColumn() const { return lines > 1 && linesWithSeveral == 0; }
  /// Each line could be one number with thousands marks.
  bool isGroupedColumn() const { return linesWithSeveral > 0 && marks.countIfGrouped() == lines; }
  /// One list broken over lines, each but the last ending in a comma.
  bool isWrapped() const { return linesEndingInSeparator + 1 == lines && !endsInSeparator; }
};

/// `part` must lie inside `text`, against which places are counted.
Result<Numbers> readNumbers(std::string_view part, std::string_view text);

}  // namespace coinline
