#include "base/phrase.h"

#include <algorithm>
#include <utility>

namespace coinline {
namespace {

std::span<const Translation> current;

std::string_view keyOf(const Translation& translation) { return translation.key; }

}  // namespace

Phrase::operator std::string_view() const {
  const auto found = std::ranges::lower_bound(current, std::string_view(key_), {}, keyOf);
  const bool isTranslated = found != current.end() && keyOf(*found) == key_ && *found->text != 0;
  return isTranslated ? found->text : english();
}

ScopedLocale::ScopedLocale(const Locale& locale)
    : before_(std::exchange(current, locale.catalogue())) {}

ScopedLocale::~ScopedLocale() { current = before_; }

}  // namespace coinline
