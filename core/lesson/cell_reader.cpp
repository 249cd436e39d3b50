#include "cell_reader.h"

#include <algorithm>

#include "characters.h"
#include "reader.h"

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
    const Coin i = read->coins.front();
    const Coin j = read->coins.back();
    if (0 <= i && i <= j && j < count) return Interval{static_cast<int>(i), static_cast<int>(j)};
  }
  return Problem{.cause = Cause::NoSuchCell,
                 .token = excerpt(text),
                 .limit = static_cast<std::size_t>(count - 1)};
}

}  // namespace coinline
