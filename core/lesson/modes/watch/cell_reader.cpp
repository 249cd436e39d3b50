#include "lesson/modes/watch/cell_reader.h"

#include <algorithm>

#include "base/characters.h"
#include "base/format.h"
#include "base/phrase.h"
#include "input/reader.h"

namespace coinline {

Result<Interval> readCell(std::string_view text, int count) {
  std::string numbers = lowerCase(text);
  // With j named first, the order would be misread.
  const bool isInOrder = numbers.find('i', numbers.find('j')) == std::string::npos;
  std::ranges::replace_if(
      numbers,
      [](char letter) {
        return std::string_view("dp[]()ij=").find(letter) != std::string_view::npos;
      },
      ' ');
  if (const auto read = readRow(numbers, Input::List);
      read && isInOrder && read->coins.size() == 2) {
    const Value i = read->coins.front();
    const Value j = read->coins.back();
    if (0 <= i && i <= j && j < count) return Interval{static_cast<int>(i), static_cast<int>(j)};
  }
  return Diagnostic{.cause = Cause::BadOption,
                    .token = excerpt(text),
                    .limit = static_cast<std::size_t>(count - 1),
                    .describe = [](const Diagnostic& refusal) {
                      return format(
                          tr("A cell is two numbers i, j with 0 ≤ i ≤ j ≤ {1}, not “{0}”."),
                          refusal.token, refusal.limit);
                    }};
}

}  // namespace coinline
