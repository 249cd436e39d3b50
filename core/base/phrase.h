// Text that is translated. `tr` marks it in the source, and locales/*.po hold the translations.
#pragma once

#include <span>
#include <string_view>

namespace coinline {

/// The English is the key to the catalogues. In "mode|Play", what stands before the bar is the
/// gettext context, which tells two meanings of a word apart.
class Phrase {
 public:
  constexpr Phrase(const char* key) : key_(key) {}

  constexpr std::string_view english() const {
    const std::string_view key = key_;
    return key.substr(key.find('|') + 1);
  }
  /// In the language of the innermost ScopedLocale, and otherwise in English. Its cells and
  /// indices are written as the innermost ScopedNotation has them.
  operator std::string_view() const;

 private:
  const char* key_;
};

/// xgettext collects the literals that are passed here.
constexpr Phrase tr(const char* key) { return key; }

/// For ScopedNotation. A hook, so that the solver links none of that. Null leaves phrases alone.
void rewritePhrasesWith(std::string_view (*rewrite)(std::string_view));

struct Translation {
  const char* key;
  const char* text;
};

struct Locale {
  std::string_view code;  ///< As the `lang` option gives it.
  /// Sorted by key.
  std::span<const Translation> (*catalogue)();
};

/// English, and then one for each .po file.
std::span<const Locale> locales();

/// That of the innermost ScopedLocale.
std::span<const Translation> currentCatalogue();

/// Whatever puts a lesson into words begins with one of these.
class ScopedLocale {
 public:
  explicit ScopedLocale(const Locale& locale);
  ~ScopedLocale();
  ScopedLocale(const ScopedLocale&) = delete;
  ScopedLocale& operator=(const ScopedLocale&) = delete;

 private:
  std::span<const Translation> before_;
};

}  // namespace coinline
