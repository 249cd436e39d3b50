// The real ImGui screen, without a renderer.
#include "ui/screen.h"

#include <gtest/gtest.h>
#include <imgui.h>

#include <set>

#include "base/characters.h"
#include "built_fonts.h"
#include "lesson/control_ids.h"
#include "lesson/modes/play/match.h"
#include "lesson/modes/predict/quiz.h"
#include "lesson/options.h"
#include "lesson/tour/tour.h"
#include "lessons.h"
#include "pictures/table_geometry.h"
#include "sources.h"
#include "view/narration.h"
#include "viewers.h"

namespace coinline {
namespace {

class ScreenTest : public testing::Test {
 protected:
  /// Draws as the element does, growing the surface to the height that the screen asks for.
  Frame drawAt(int width, int height) {
    surface.pixelWidth = width;
    surface.pixelHeight = height;
    surface.pixelHeight =
        std::max(height, static_cast<int>(runFrame(screen, viewer, surface).leastHeight));
    return runFrame(screen, viewer, surface);
  }

  void drain() {
    for (int frame = 0; frame < 4; ++frame) runFrame(screen, viewer, surface);
  }

  void tap(Point point) {
    screen.movePointer(point, true);
    screen.pressPointer(true);
    screen.pressPointer(false);
    screen.movePointer(std::nullopt, true);
    drain();
  }

  Point centreOf(Interval cell) const {
    return TableGeometry(contextOf(viewer)).cell(cell).centre();
  }

  FontSources files = builtFonts();
  Screen screen{files};
  Viewer viewer;
  Surface surface{.noteHeight = 36};
};

const std::vector<std::pair<int, int>> sizes{{320, 568},   {768, 1024}, {1280, 720},
                                             {1920, 1080}, {667, 375},  {860, 900}};
const std::vector<std::string> rows{"1,5,2",
                                    "3,9,1,2,7,4",
                                    "2\n4\n7",
                                    "2\n7 3\n3\n1 5 2",
                                    "-4503599627370495 4503599627370495 1",
                                    joinValues(randomRow(200, 1), ","),
                                    joinValues(randomRow(201, 1), ",")};

void expectApart(const Frame& frame, const Surface& surface) {
  const Rect screen{0, 0, static_cast<float>(surface.pixelWidth) + 0.1F,
                    static_cast<float>(surface.pixelHeight) + 0.1F};
  std::set<std::string> names;
  for (const auto& [control, rect, holdsChosenTab] : frame.controls) {
    EXPECT_TRUE(control.label.empty() || names.insert(control.label).second) << control.label;
    if (control.menu != ControlId{}) continue;
    SCOPED_TRACE(control.id.text() + " at " + std::to_string(surface.pixelWidth));
    EXPECT_TRUE(screen.contains(rect.topLeft()) && screen.contains({rect.right(), rect.bottom()}));
    EXPECT_GE(std::min(rect.width, rect.height), 24) << "WCAG's least target";
    for (const auto& other : frame.controls) {
      EXPECT_TRUE(other.control.id == control.id || other.rect.width == 0 ||
                  !rect.inset(0.01F, 0.01F).overlaps(other.rect))
          << other.control.id.text();
    }
  }
}

/// Menus with nothing in them, and zoom where it is not needed, may be left out.
bool isOptional(const Control& control) {
  constexpr std::array optional{ids::panelTab[0], ids::headerMenu, ids::methodMenu,
                                ids::zoomIn,      ids::zoomOut,    ids::fit};
  return std::ranges::count(optional, control.id) > 0;
}

/// Those with a place of their own, which a student can press.
std::vector<std::string> buttonsOn(const Frame& frame) {
  std::vector<std::string> names;
  for (const PlacedControl& each : frame.controls) {
    if (each.rect.width > 0 && !std::holds_alternative<Region>(each.control.widget))
      names.push_back(each.control.id.text());
  }
  return names;
}

TEST_F(ScreenTest, ZoomAppearsOnlyWhenThePictureNeedsIt) {
  const auto hasZoom = [&](int width) {
    return std::ranges::count(buttonsOn(drawAt(width, 720)), "zoom-in") > 0;
  };
  EXPECT_FALSE(hasZoom(1280) || hasZoom(375));
  viewer.press("Plus");
  EXPECT_TRUE(hasZoom(1280));
  configure(viewer, {{"random", "12"}});
  EXPECT_TRUE(hasZoom(375));
  EXPECT_FALSE(hasZoom(1280));
}

TEST_F(ScreenTest, TheTableIsLargeAtEveryWidth) {
  surface.noteHeight = 0;
  for (int width = 360; width <= 1400; width += 40) {
    drawAt(width, 720);
    EXPECT_GE(TableGeometry(contextOf(viewer)).pitch().y, width < 640 ? 44 : 70) << width;
  }
}

TEST_F(ScreenTest, EveryStopOfTheTourHasItsControlsInReachAndHoldsStill) {
  for (int stop = 1; stop <= stopCount; ++stop) {
    for (const auto& [width, height] : sizes) {
      SCOPED_TRACE(stop);
      viewer = Viewer();
      configure(viewer,
                {{"tour", std::to_string(stop)}, {"lang", (stop + width) % 2 == 0 ? "zh" : "en"}});
      surface.inShortWindow = height <= 560;
      const Frame frame = drawAt(width, height);
      expectApart(frame, surface);
      for (const char* id : {"tour-back", "tour-next", "leave-tour"})
        EXPECT_EQ(std::ranges::count(buttonsOn(frame), id), 1);
      const float top = contextOf(viewer).viewport.y;
      viewer.press("End");
      drawAt(width, height);
      EXPECT_EQ(contextOf(viewer).viewport.y, top);
    }
  }
}

TEST_F(ScreenTest, ThePilesFillAsTheGameIsReplayed) {
  configure(viewer, {{"coins", "30,90,10,20"}, {"step", "end"}});
  drawAt(1280, 720);
  const Fonts fonts(files);
  const auto piles = [&] {
    std::string coins;
    const TextFlows texts = layOutTexts(fonts, viewer.lesson(), textWidthsFor({.width = 1280}));
    for (const Label& label : texts.step.layer().labels) {
      if (label.style.ink == Ink::OnGold) appendSentence(coins, label.text);
    }
    return coins;
  };
  EXPECT_EQ(piles(), "20 90 30 10");
  viewer.activate("replay", 0);
  for (const char* expected : {"20", "20 30", "20 90 30", "20 90 30 10"}) {
    viewer.dispatch(action::Tick{1.1});
    EXPECT_EQ(piles(), expected);
  }
}

TEST_F(ScreenTest, ControlsNeitherOverlapNorLeaveTheScreen) {
  for (const auto& [width, height] : sizes) {
    surface.inShortWindow = height <= 560;
    for (const std::string& row : rows) {
      viewer.dispatch(action::Type{row});
      expectApart(drawAt(width, height), surface);
    }
  }
}

TEST_F(ScreenTest, EveryRunAndPanelHasItsControlsInReach) {
  for (const auto& run : everyRun()) {
    viewer = Viewer();
    configure(viewer, {{"random", run.front().value == "tree" ? "13" : "4"}});
    configure(viewer, run);
    for (const auto& [width, height] : sizes) {
      SCOPED_TRACE(nameOf(run));
      surface.inShortWindow = height <= 560;
      std::set<std::string> placed;
      for (const Panel panel : {Panel::Steps, Panel::Code, Panel::Cost}) {
        viewer.dispatch(action::ShowPanel{panel});
        const Frame frame = drawAt(width, height);
        expectApart(frame, surface);
        for (const PlacedControl& each : frame.controls) placed.insert(each.control.id.text());
      }
      for (const Control& control : viewer.controls()) {
        EXPECT_TRUE(placed.contains(control.id.text()) || isOptional(control))
            << control.id.text() << " at " << width;
      }
    }
  }
}

TEST_F(ScreenTest, EveryChoiceOfPanelsShowsJustThose) {
  constexpr std::array signs{"row", "mistake", "picture", "", "panel-tab-1", "next", "question"};
  for (unsigned bits = 1; bits < 128; ++bits) {
    std::string list;
    for (std::size_t part = 0; part < signs.size(); ++part) {
      if ((bits >> part & 1U) != 0) list.append(partNames[part]).append(",");
    }
    configure(viewer, {{"panels", list}, {"bug", bits % 3 == 0 ? "tie" : "none"}});
    for (const int width : {320, 600, 1280}) {
      SCOPED_TRACE(list);
      const Frame frame = drawAt(width, 200);
      expectApart(frame, surface);
      for (const std::size_t part : {0, 1, 2, 4, 5, 6}) {
        const bool isPlaced = std::ranges::any_of(frame.controls, [&](const PlacedControl& each) {
          return each.control.id.text() == signs[part];
        });
        EXPECT_EQ(isPlaced, (bits >> part & 1U) != 0) << signs[part];
      }
    }
  }
}

TEST_F(ScreenTest, MyCodeHasItsControlsInReach) {
  for (const char* source :
       {"", "def f(a):\n  return 1", "#include <vector>\nint main() {}", "3 6 -5\n0 9 8\n0 0 1"}) {
    for (const auto& [width, height] : sizes) {
      SCOPED_TRACE(source);
      viewer = Viewer();
      configure(viewer, {{"mode", "check"},
                         {"source", source},
                         {"random", width == 768 ? "201" : "3"},
                         {"panels", width == 860 ? "question" : "input,methods,table,transport"},
                         {"lang", width < 700 ? "zh" : "en"}});
      surface.inShortWindow = height <= 560;
      viewer.activate("run", 0);
      const Frame frame = drawAt(width, height);
      expectApart(frame, surface);
      for (const char* id : {"program", "run"})
        EXPECT_EQ(std::ranges::count(buttonsOn(frame), id), 1);
    }
  }
}

TEST_F(ScreenTest, PresentingIsLargeAndFitsAProjector) {
  for (const auto& run : everyRun()) {
    viewer = Viewer();
    configure(viewer, {{"coins", "3,9,1,2,7,4"}, {"present", ""}});
    configure(viewer, run);
    for (const auto& [width, height] : {std::pair{1920, 1080}, {1280, 720}, {1024, 768}}) {
      const Frame frame = drawAt(width, height);
      expectApart(frame, surface);
      EXPECT_EQ(surface.pixelHeight, height) << nameOf(run);
      EXPECT_GE(frame.scale, static_cast<float>(width) / 960);
    }
  }
}

TEST_F(ScreenTest, TheLayoutHoldsStillAsTheLessonPlays) {
  for (const Method* method : methods()) {
    configure(viewer, {{"coins", "3,9,1,2"}, {"method", std::string(method->name)}});
    for (const int width : {320, 768, 1920}) {
      viewer.dispatch(action::Seek{0});
      drawAt(width, 600);
      const Rect picture = contextOf(viewer).viewport;
      while (!viewer.lesson().atEnd()) {
        viewer.dispatch(action::Next{});
        drawAt(width, 600);
        ASSERT_EQ(contextOf(viewer).viewport, picture) << method->name << " at " << width;
      }
    }
  }
}

void expectInside(const TextFlow& flow) {
  for (const Label& label : flow.layer().labels) {
    const float width = flow.widthOf(label.text, label.style);
    const float start = label.at.x - width * static_cast<float>(label.align) / 2;
    EXPECT_TRUE(start >= 0 && start + width <= flow.width() + 0.01F)
        << label.text << " in " << flow.width();
  }
}

void expectTextsInside(const Fonts& fonts, Lesson lesson) {
  for (const Locale& locale : locales()) {
    lesson.preferences.locale = &locale;
    for (const float width : {320.0F, 768.0F, 820.0F, 1920.0F}) {
      const TextFlows texts = layOutTexts(fonts, lesson, textWidthsFor({.width = width}));
      for (const TextFlow* flow : {&texts.step, &texts.variables, &texts.editor, &texts.banner,
                                   &texts.footer, &texts.question})
        expectInside(*flow);
    }
  }
}

const std::vector<std::vector<Setting>> modeScenes{
    {{"mode", "predict"}},
    {{"mode", "predict"}, {"step", "16"}},
    {{"mode", "predict"}, {"step", "6"}, {"method", "total"}},
    {{"mode", "play"}, {"moves", "LRX"}, {"peek", ""}},
    {{"mode", "play"}, {"moves", "RRRRLR"}, {"opponent", "human"}},
    {{"mode", "build"}, {"recurrence", "a[i]" + std::string(200, ')')}},
    {{"mode", "build"}, {"recurrence", "max(a[i]+dp[i+1][j],a[j]+dp[i][j-1])"}, {"step", "17"}},
    {{"random", "1000"}, {"step", "70000"}},
    {{"step", "end"}},
};

TEST_F(ScreenTest, EveryModeHasItsControlsInReachInBothLanguages) {
  for (const auto& scene : modeScenes) {
    for (const auto& [width, height] : sizes) {
      SCOPED_TRACE(nameOf(scene));
      viewer = Viewer();
      configure(viewer, {{"coins", "3,9,1,2,7,4"}, {"lang", width % 3 == 0 ? "zh" : "en"}});
      configure(viewer, scene);
      surface.inShortWindow = height <= 560;
      const Frame frame = drawAt(width, height);
      expectApart(frame, surface);
      std::set<std::string> placed{"copy", "language", "code", "message"};

      if (viewer.lesson().isIn<PlayState>() && stateOf(viewer.lesson()).step == 6)
        placed.insert({"take-left", "take-right"});
      for (const PlacedControl& each : frame.controls) placed.insert(each.control.id.text());
      for (const Control& control : viewer.controls()) {
        EXPECT_TRUE(placed.contains(control.id.text()) || isOptional(control))
            << control.id.text() << " at " << width;
      }
    }
    expectTextsInside(Fonts(files), viewer.lesson());
  }
}

TEST_F(ScreenTest, ATapPicksACellOrTakesACoin) {
  configure(viewer, {{"mode", "predict"}, {"step", "3"}});
  drawAt(320, 640);
  for (const int j : {0, 1}) tap(centreOf({j, j}));
  EXPECT_TRUE(quizOf(viewer.lesson()).guess.picks.areRight);

  configure(viewer, {{"mode", "play"}, {"opponent", "human"}});
  drawAt(320, 640);
  for (const double column : {1.5, 2.5}) tap(gridOf(viewer).pointOf({column, 0.5}));
  configure(viewer, {{"peek", ""}});
  drawAt(320, 640);
  tap(TableGeometry(contextOf(viewer)).itemCentre(0));
  EXPECT_EQ(matchOf(viewer.lesson()).moves, "RL");
}

TEST_F(ScreenTest, TextStaysInsideItsPanel) {
  drawAt(320, 568);
  const Fonts fonts(files);
  for (const auto& run : everyRun()) {
    for (const std::string row : {"3,9,1,2,7,4", "-4503599627370495 4503599627370495 1"}) {
      Lesson lesson = configured(lessonAt(row, "end"), run);
      for (const Step step : std::vector<Step>{0, 1, 4, lesson.step - 1, lesson.step}) {
        lesson.playback.inspected = std::min(step, lesson.step);
        expectTextsInside(fonts, lesson);
      }
    }
  }
}

TEST_F(ScreenTest, EveryWordButTheChineseHasItsGlyphs) {
  const Fonts fonts(files);
  const std::string words = contentsOfFolder("core/base/locales");
  ASSERT_TRUE(contains(words, "×") && contains(words, "硬"));
  for (std::string_view rest = words; !rest.empty();
       rest.remove_prefix(firstCharacter(rest).bytes)) {
    const auto code = static_cast<ImWchar>(firstCharacter(rest).code);
    for (const Face face : {Face::Sans, Face::SansBold, Face::Mono, Face::MonoBold}) {
      ASSERT_TRUE(code == '\n' || code >= 0x2E80 || fonts.font(face)->IsGlyphInFont(code))
          << rest.substr(0, 20);
    }
  }
}

TEST_F(ScreenTest, NumeralsAreNoWiderThanTheFigureAssumes) {
  drawAt(320, 568);
  const Fonts fonts(files);
  for (int size = 8; size <= 32; ++size) {
    const TextStyle style{Face::MonoBold, static_cast<float>(size)};
    EXPECT_LE(fonts.widthOf("-1234567890", style), monoWidth(11, style.size) + 0.01F);
    EXPECT_GE(fonts.widthOf("-1234567890", style), monoWidth(11, style.size - 1));
  }
}

TEST_F(ScreenTest, AsksForFramesOnlyWhileSomethingMoves) {
  EXPECT_FALSE(drawAt(1280, 720).secondsToNext);
  viewer.dispatch(action::Next{});
  EXPECT_EQ(drawAt(1280, 720).secondsToNext, 0);
  surface.reducesMotion = true;
  EXPECT_FALSE(drawAt(1280, 720).secondsToNext);
}

TEST_F(ScreenTest, HoveringInspectsUntilThePointerLeavesOrTheStepChanges) {
  configure(viewer, {{"step", "5"}});
  drawAt(1280, 720);
  screen.movePointer(centreOf({0, 1}), false);
  drain();
  EXPECT_EQ(viewer.lesson().playback.inspected, 4);
  viewer.dispatch(action::Next{});
  drain();
  EXPECT_FALSE(viewer.lesson().playback.inspected);
  screen.movePointer(centreOf({1, 1}), false);
  drain();
  EXPECT_TRUE(viewer.lesson().playback.inspected);
  screen.movePointer(std::nullopt, false);
  drain();
  EXPECT_FALSE(viewer.lesson().playback.inspected);
}

TEST_F(ScreenTest, AClickKeepsACellInspectedOnTheWayToShare) {
  configure(viewer, {{"step", "5"}});
  drawAt(1280, 720);
  screen.movePointer(centreOf({0, 1}), false);
  screen.pressPointer(true);
  screen.pressPointer(false);
  drain();
  screen.movePointer(centreOf({1, 1}), false);
  drain();
  EXPECT_EQ(viewer.lesson().playback.inspected, 2);
  screen.movePointer(std::nullopt, false);
  drain();
  EXPECT_EQ(viewer.lesson().playback.inspected, 4);
}

TEST_F(ScreenTest, ATapInspectsAndASecondLetsGo) {
  configure(viewer, {{"step", "5"}, {"autoplay", ""}});
  drawAt(320, 640);
  tap(centreOf({0, 1}));
  EXPECT_EQ(viewer.lesson().playback.inspected, 4);
  EXPECT_FALSE(viewer.lesson().playback.playing);
  tap(centreOf({0, 1}));
  EXPECT_FALSE(viewer.lesson().playback.inspected);
}

}  // namespace
}  // namespace coinline
