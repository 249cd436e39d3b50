#include "base/phrase.h"

#include <algorithm>
#include <utility>

namespace coinline {
namespace {

std::span<const Translation> current;
std::string_view (*rewriter)(std::string_view) = nullptr;

std::string_view keyOf(const Translation& translation) { return translation.key; }

}  // namespace

Phrase::operator std::string_view() const {
  const auto found = std::ranges::lower_bound(current, std::string_view(key_), {}, keyOf);
  const bool isTranslated = found != current.end() && keyOf(*found) == key_ && *found->text != 0;
  const std::string_view text = isTranslated ? found->text : english();
  const bool staysAsItIs = rewriter == nullptr || std::string_view(key_).starts_with("as typed|");
  return staysAsItIs ? text : rewriter(text);
}

void rewritePhrasesWith(std::string_view (*rewrite)(std::string_view)) { rewriter = rewrite; }

std::span<const Translation> currentCatalogue() { return current; }

ScopedLocale::ScopedLocale(const Locale& locale)
    : before_(std::exchange(current, locale.catalogue())) {}

ScopedLocale::~ScopedLocale() { current = before_; }

}  // namespace coinline
