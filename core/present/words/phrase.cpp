#include "phrase.h"

#include <algorithm>
#include <utility>

namespace coinline {
namespace {

/// Empty for English, so that the solver's module links no other catalogue.
std::span<const Translation> spoken;

}  // namespace

Phrase::operator std::string_view() const {
  const std::string_view english = key();
  const auto found = std::ranges::lower_bound(spoken, english, {}, &Translation::key);
  if (found != spoken.end() && found->key() == english) return found->text;
  return english.substr(english.find('|') + 1);
}

Speaking::Speaking(Tongue tongue)
    : before_(std::exchange(spoken, tongue == Tongue::Chinese ? chineseCatalogue()
                                                              : std::span<const Translation>())) {}

Speaking::~Speaking() { spoken = before_; }

}  // namespace coinline
