// Text that the bundle's own fonts lack.
#include <gtest/gtest.h>

#include "built_fonts.h"
#include "lessons.h"
#include "ui/screen.h"
#include "viewers.h"

namespace coinline {
namespace {

class SystemFontsTest : public testing::Test {
 protected:
  int tilesDrawnInFrame() {
    runFrame(screen, viewer, {.pixelWidth = 1280, .pixelHeight = 720, .reducesMotion = true});
    // As a renderer would, which lets ImGui free the textures that it has replaced.
    for (ImTextureData* texture : ImGui::GetIO().Fonts->TexList) {
      const bool isOld = texture->Status == ImTextureStatus_WantDestroy;
      texture->SetStatus(isOld ? ImTextureStatus_Destroyed : ImTextureStatus_OK);
    }
    return std::exchange(static_cast<const BlockFonts&>(*sources.system).tilesDrawn, 0);
  }

  FontSources sources = builtFonts();
  Screen screen{sources};
  Viewer viewer;
};

TEST_F(SystemFontsTest, EnglishNeedsNoneAndChineseIsDrawnOnce) {
  EXPECT_EQ(tilesDrawnInFrame(), 0);
  configure(viewer, {{"lang", "zh"}});
  EXPECT_GT(tilesDrawnInFrame(), 20);
  EXPECT_EQ(tilesDrawnInFrame(), 0);
}

TEST_F(SystemFontsTest, TheAtlasStaysSmallThroughALongLesson) {
  configure(viewer, {{"lang", "zh"}, {"random", "20"}});
  while (!viewer.lesson().atEnd()) {
    viewer.dispatch(action::Next{});
    ASSERT_GT(tilesDrawnInFrame(), 0);
  }
  const ImTextureData& atlas = *ImGui::GetIO().Fonts->TexData;
  EXPECT_LE(atlas.Width * atlas.Height, 1024 * 1024);
}

TEST_F(SystemFontsTest, AWordLongerThanALineBreaksBetweenClusters) {
  tilesDrawnInFrame();
  const Fonts fonts(sources);
  const TextFlow flow(fonts, 40);
  EXPECT_EQ(flow.linesOf("क्षिक्षिक्षिक्षिक्षि", {Face::Sans, 16}, 40).front(), "क्षिक्षि");
}

TEST(SvgText, ALineWithHebrewTakesItsOwnDirection) {
  const Palette palette;
  Svg svg({0, 0, 100, 100}, palette);
  for (const char* text : {"שני (2).", "two (2)."}) svg.add(Label{{}, text, {Face::Sans, 14}});
  EXPECT_TRUE(contains(svg.text(), ">&#x2068;שני (2).&#x2069;<"));
  EXPECT_TRUE(contains(svg.text(), ">two (2).<"));
}

}  // namespace
}  // namespace coinline
