// Any text as LaTeX source that prints it.
#pragma once

#include <string>
#include <string_view>

namespace coinline {

/// Greek letters and mathematical signs are spelled as commands. Other scripts stay as typed.
std::string escapedForTex(std::string_view text);

/// Whether escaped text still has characters that pdfLaTeX has no font for.
bool needsUnicodeEngine(std::string_view source);

}  // namespace coinline
