// A phrase is written in English, and reads in the tongue being spoken.
#pragma once

#include <span>
#include <string_view>

#include "lesson.h"

namespace coinline {

/// The English is also the key to other catalogues. Where one word has two meanings, "mode|Play"
/// tells them apart, and only what follows the bar is shown.
class Phrase {
 public:
  constexpr Phrase(const char* key) : key_(key) {}

  constexpr std::string_view key() const { return key_; }
  operator std::string_view() const;

 private:
  const char* key_;
};

struct Translation {
  Phrase phrase;
  const char* text;

  std::string_view key() const { return phrase.key(); }
};

/// Sorted by key.
std::span<const Translation> chineseCatalogue();

/// While one lives, phrases read in its tongue. Whatever puts a lesson into words begins with one.
class Speaking {
 public:
  explicit Speaking(Tongue tongue);
  ~Speaking();
  Speaking(const Speaking&) = delete;
  Speaking& operator=(const Speaking&) = delete;

 private:
  std::span<const Translation> before_;
};

}  // namespace coinline
