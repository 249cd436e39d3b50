// The four faces in one ImGui context, sized by the em as CSS sizes them.
#pragma once

struct ImFont;

#include "figure/text_flow.h"

namespace coinline {

/// The bytes of a TrueType file for each Face, and then one of Chinese, which they all share.
using FontFiles = std::array<std::string, 5>;

class Fonts final : public FontMetrics {
 public:
  /// Adds to the current context's atlas. The files must outlive that context.
  explicit Fonts(FontFiles& files);

  ImFont* font(Face face) const { return fonts_[static_cast<std::size_t>(face)]; }
  float widthOf(std::string_view text, const TextStyle& style) const override;

  /// ImGui sizes a font by the height of its line, in whole pixels.
  static float lineHeight(const TextStyle& style);

 private:
  std::array<ImFont*, 4> fonts_{};
};

}  // namespace coinline
