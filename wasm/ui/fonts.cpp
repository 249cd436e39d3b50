#include "fonts.h"

#include <imgui.h>

#include <cfloat>
#include <cmath>

namespace coinline {
namespace {

// Ascent plus descent, in ems.
constexpr float interLine = 1.21F;
constexpr float jetBrainsMonoLine = 1.32F;

}  // namespace

Fonts::Fonts(FontFiles& files) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  for (std::size_t face = 0; face < files.size(); ++face) {
    fonts_[face] = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        files[face].data(), static_cast<int>(files[face].size()), 16, &config);
  }
}

float Fonts::widthOf(std::string_view text, const Type& type) const {
  if (text.empty()) return 0;
  return font(type.face)
      ->CalcTextSizeA(lineHeight(type), FLT_MAX, 0, &text.front(), &text.back() + 1)
      .x;
}

float Fonts::lineHeight(const Type& type) {
  // Numerals round down, so that they are never wider than the figure's layout allowed.
  return isMono(type.face) ? std::floor(type.size * jetBrainsMonoLine)
                           : std::round(type.size * interLine);
}

}  // namespace coinline
