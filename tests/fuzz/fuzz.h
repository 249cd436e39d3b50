// What the fuzz targets share. Each includes this once, and defines `checkInput`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace coinline {

void checkInput(std::string_view input);

inline void require(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "It is not true that %s.\n", property);
  std::abort();
}

/// Shares nothing with the core's decoder.
inline bool isUtf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    if (lead < 0x80) continue;
    if (lead < 0xC2 || lead > 0xF4) return false;
    unsigned least = lead == 0xE0 ? 0xA0 : 0x80;
    unsigned most = lead == 0xED ? 0x9F : 0xBF;
    if (lead == 0xF0) least = 0x90;
    if (lead == 0xF4) most = 0x8F;
    for (unsigned bit = 0x40; (lead & bit) != 0; bit >>= 1, least = 0x80, most = 0xBF) {
      const unsigned follower = at < text.size() ? static_cast<unsigned char>(text[at++]) : 0;
      if (follower < least || follower > most) return false;
    }
  }
  return true;
}

}  // namespace coinline

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's entry.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  coinline::checkInput({reinterpret_cast<const char*>(data), size});
  return 0;
}
