// What the lesson knows of the page around it.
#pragma once

#include "lesson/setting.h"
#include "problems/method.h"

namespace coinline {

/// What the link or the attributes asked for, where it still counts when another option changes:
/// a new `coins` opens at the `step` that was asked for, wherever the student has gone since.
struct Requested {
  std::size_t randomCount = 0;
  std::uint32_t seed = 1;
  bool coinsOutrankRandom = false;  ///< Of the two options, `coins` was set later.
  const Method* method = nullptr;
  const Mistake* mistake = nullptr;
  Step step = 0;
  bool autoplay = false;
  bool setsPresenting = false;
  std::vector<Setting> texts{};  ///< Those that can be read only beside other options.
};

struct Host {
  const Locale* locale = locales().data();
  bool fillsWindow = false;  ///< No deck or host page is around it.
  Requested requested{};
};

}  // namespace coinline
