// The Chinese catalogue is this folder.
#include <algorithm>
#include <vector>

#include "chinese_exports.h"
#include "chinese_lesson.h"
#include "chinese_methods.h"
#include "chinese_modes.h"
#include "chinese_reader.h"

namespace coinline {

std::span<const Translation> chineseCatalogue() {
  static const std::vector<Translation> sorted = [] {
    std::vector<Translation> all;
    using List = std::span<const Translation>;
    for (const List list :
         {List(words::chineseLesson), List(words::chineseReader), List(words::chineseMethods),
          List(words::chineseModes), List(words::chineseExports)}) {
      for (const Translation& each : list)
        all.insert(std::ranges::lower_bound(all, each.key(), {}, &Translation::key), each);
    }
    return all;
  }();
  return sorted;
}

}  // namespace coinline
