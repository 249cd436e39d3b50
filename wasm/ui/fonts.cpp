#include "ui/fonts.h"

#include <imgui.h>

#include <cfloat>

namespace coinline {
namespace {

// Ascent plus descent, in ems.
constexpr float interLine = 1.21F;
constexpr float jetBrainsMonoLine = 1.32F;
constexpr float notoSansLine = 1.448F;

}  // namespace

Fonts::Fonts(FontFiles& files) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  const auto add = [&](std::string& file, float size) {
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()),
                                                      size, &config);
  };
  constexpr float size = 16;
  for (std::size_t face = 0; face < fonts_.size(); ++face) {
    config.MergeMode = false;
    fonts_[face] = add(files[face], size);
    // At the same em, though its line is taller.
    config.MergeMode = true;
    add(files.back(),
        size * notoSansLine / (isMono(static_cast<Face>(face)) ? jetBrainsMonoLine : interLine));
  }
}

float Fonts::widthOf(std::string_view text, const TextStyle& style) const {
  if (text.empty()) return 0;
  return font(style.face)
      ->CalcTextSizeA(lineHeight(style), FLT_MAX, 0, &text.front(), &text.back() + 1)
      .x;
}

float Fonts::lineHeight(const TextStyle& style) {
  // Numerals round down, so that they are never wider than the figure's layout allowed.
  return isMono(style.face) ? std::floor(style.size * jetBrainsMonoLine)
                            : std::round(style.size * interLine);
}

}  // namespace coinline
