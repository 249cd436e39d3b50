#include "view/exports/shorter_rows.h"

#include <cstdlib>

namespace coinline {

std::size_t mostItemsThatFit(const Lesson& lesson, std::size_t most,
                             const std::function<bool(Lesson& shorter)>& fits) {
  const auto wouldFit = [&](Values items) {
    Lesson shorter = lesson;
    shorter.activeRun = {lesson.problem, std::make_shared<const Row>(items.begin(), items.end()),
                         lesson.activeRun.options()};
    return shorter.trace().canStep() && fits(shorter);
  };
  // It tries the first items, which a reader would keep, and those by the longest one, which sets
  // the width of every column.
  const Values items = lesson.items();
  const std::size_t extra = items.size() - lesson.activeRun.count();
  const auto longest = static_cast<std::size_t>(
      std::ranges::max_element(items, {}, [](Value item) { return std::abs(item); }) -
      items.begin());
  std::size_t least = 1;
  for (std::size_t count = most; least < most; count = (least + most + 1) / 2) {
    const std::size_t size = count + extra;
    if (wouldFit(items.first(size)) &&
        (longest < size || wouldFit(items.subspan(longest + 1 - size, size)))) {
      least = count;
    } else {
      most = count - 1;
    }
  }
  return least;
}

}  // namespace coinline
