// The options that set a course's notation.
#include "lesson/options.h"

namespace coinline {

std::span<const Option> notationOptions() { return {}; }

}  // namespace coinline
