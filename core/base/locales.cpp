// The catalogues, apart from phrase.cpp so that the solver's module links none.
#include <algorithm>
#include <array>
#include <cstring>
#include <initializer_list>
#include <vector>

#include "base/phrase.h"

namespace coinline {
namespace {

/// `texts` has a null before each key's translation, which weighs less than a pointer to each. The
/// sort is by insertion, since std::sort would add kilobytes to the page.
std::vector<Translation> sorted(std::initializer_list<const char*> keys, const char* texts) {
  const auto keyOf = [](const Translation& entry) { return std::string_view(entry.key); };
  std::vector<Translation> all;
  for (const char* key : keys) {
    texts += std::strlen(texts) + 1;
    all.insert(std::ranges::lower_bound(all, std::string_view(key), {}, keyOf), {key, texts});
  }
  return all;
}

// A language's texts may pass the 64 KB that the standard promises for one literal.
#pragma GCC diagnostic ignored "-Woverlength-strings"
constexpr std::array everyLocale{
    Locale{"en", [] { return std::span<const Translation>(); }},
#include "locales.inc"
};

}  // namespace

std::span<const Locale> locales() { return everyLocale; }

}  // namespace coinline
