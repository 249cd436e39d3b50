// Numbers and text as the export formats want them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace coinline {

/// To two decimals, without the weight of printf.
std::string decimal(float value);

/// Six digits.
std::string hexadecimal(std::uint32_t rgb);

std::string escapedForXml(std::string_view text);

}  // namespace coinline
