// Numbers and text as the export formats want them.
#include <cstdlib>

#include "base/format.h"
#include "figure/writers.h"

namespace coinline {

std::string decimal(float value) {
  const auto hundredths = static_cast<int>(std::lround(std::abs(value) * 100));
  return (value < 0 && hundredths > 0 ? "-" : "") + hundredthsText(hundredths);
}

std::string hexadecimal(std::uint32_t rgb) {
  std::string digits;
  for (int shift = 20; shift >= 0; shift -= 4) digits += "0123456789ABCDEF"[(rgb >> shift) & 0xF];
  return digits;
}

std::string escapedForXml(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    switch (letter) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += letter;
    }
  }
  return escaped;
}

}  // namespace coinline
