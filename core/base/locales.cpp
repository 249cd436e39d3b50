// The catalogues, apart from phrase.cpp so that the solver's module links none.
#include <algorithm>
#include <array>
#include <initializer_list>
#include <vector>

#include "base/phrase.h"

namespace coinline {
namespace {

/// By insertion, since std::sort would add kilobytes to the page.
std::vector<Translation> sorted(std::initializer_list<Translation> entries) {
  const auto keyOf = [](const Translation& entry) { return std::string_view(entry.key); };
  std::vector<Translation> all;
  for (const Translation& entry : entries)
    all.insert(std::ranges::lower_bound(all, keyOf(entry), {}, keyOf), entry);
  return all;
}

constexpr std::array everyLocale{
    Locale{"en", [] { return std::span<const Translation>(); }},
#include "locales.inc"
};

}  // namespace

std::span<const Locale> locales() { return everyLocale; }

}  // namespace coinline
