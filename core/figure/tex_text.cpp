#include "figure/tex_text.h"

#include <algorithm>

#include "base/characters.h"
#include "base/format.h"

namespace coinline {
namespace {

// Plain LaTeX fonts lack these, or keep other signs in their places. Each list is followed by its
// spellings, in the same order.
constexpr std::u32string_view textSigns = U"…\\^~\"";
constexpr std::string_view textSpellings = R"(\dots{} \textbackslash{} \^{} \~{} \texttt{"})";
constexpr std::u32string_view mathSigns =
    U"<>|−×·≠≥≤∞∑→′²³ⁿ"
    U"αβγδεζηθικλμνξοπρςστυφχψω"
    U"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ";
constexpr std::string_view mathSpellings =
    R"(< > | - \times \cdot \neq \geq \leq \infty \sum \to ' ^2 ^3 ^n )"
    R"(\alpha \beta \gamma \delta \varepsilon \zeta \eta \theta \iota \kappa \lambda \mu \nu \xi )"
    R"(o \pi \rho \varsigma \sigma \tau \upsilon \varphi \chi \psi \omega )"
    R"(A B \Gamma \Delta E Z H \Theta I K \Lambda M N \Xi O \Pi P \Sigma T \Upsilon \Phi X \Psi )"
    R"(\Omega)";
static_assert(std::ranges::count(textSpellings, ' ') + 1 == std::ssize(textSigns));
static_assert(std::ranges::count(mathSpellings, ' ') + 1 == std::ssize(mathSigns));

std::string_view wordAt(std::string_view words, std::size_t index) {
  for (; index > 0; --index) takeUntil(words, ' ');
  return takeUntil(words, ' ');
}

}  // namespace

std::string escapedForTex(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto [code, bytes] = firstCharacter(text);
    if (isAmong(code, U"#$%&_{}")) result += '\\';
    // Otherwise -- would be one dash, and ?` an inverted question mark.
    if (code == '`' || (code == '-' && result.ends_with('-'))) result += "{}";
    if (isAmong(code, mathSigns)) {
      result += format("${0}$", wordAt(mathSpellings, mathSigns.find(code)));
    } else if (isAmong(code, textSigns)) {
      result += wordAt(textSpellings, textSigns.find(code));
    } else {
      result += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return result;
}

bool needsUnicodeEngine(std::string_view source) {
  constexpr char32_t lastLatin = 0x17F;
  while (!source.empty()) {
    const auto [code, bytes] = firstCharacter(source);
    if (code > lastLatin && !isAmong(code, U"–—‘’“”€")) return true;
    source.remove_prefix(bytes);
  }
  return false;
}

}  // namespace coinline
