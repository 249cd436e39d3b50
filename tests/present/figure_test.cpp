#include <gtest/gtest.h>

#include <algorithm>

#include "lessons.h"
#include "table_figure.h"
#include "viewer.h"

namespace coinline {
namespace {

Viewer viewing(const std::vector<Setting>& settings, Rect viewport = {10, 20, 700, 480}) {
  Viewer viewer;
  viewer.setViewport(viewport);
  viewer.configure(settings);
  return viewer;
}

template <class Shape>
std::vector<Shape> all(const Viewer& viewer, std::vector<Shape> Layer::* kind, float phase = 1) {
  std::vector<Shape> shapes;
  for (const Layer& layer : tableFigure(viewer.lesson(), viewer.geometry(), phase)) {
    shapes.insert(shapes.end(), (layer.*kind).begin(), (layer.*kind).end());
  }
  return shapes;
}

std::vector<std::string> textsIn(const Viewer& viewer, Interval cell, float phase) {
  std::vector<std::string> texts;
  for (const Label& label : all(viewer, &Layer::labels, phase)) {
    if (label.opacity > 0.5F && viewer.geometry().cell(cell).contains(label.at))
      texts.push_back(label.text);
  }
  return texts;
}

TEST(Figure, HasAnArrowFromEachCellThatIsRead) {
  const Viewer viewer = viewing({{"step", "6"}});
  const TableGeometry geometry = viewer.geometry();
  const auto arrows = all(viewer, &Layer::arrows);
  ASSERT_EQ(arrows.size(), 2U);
  for (const Arrow& arrow : arrows) {
    EXPECT_EQ(geometry.cellAt(arrow.from),
              (arrow.ink == Ink::Left ? Interval{1, 2} : Interval{0, 1}));
    EXPECT_EQ(geometry.cellAt(arrow.to), (Interval{0, 2}));
  }
}

TEST(Figure, BothValuesArriveAndTheBetterStays) {
  const Viewer viewer = viewing({{"step", "4"}});
  EXPECT_TRUE(textsIn(viewer, {0, 1}, 0).empty());
  EXPECT_EQ(textsIn(viewer, {0, 1}, 0.5F), (std::vector<std::string>{"-4", "4"}));
  EXPECT_EQ(textsIn(viewer, {0, 1}, 0.85F), (std::vector<std::string>{"4"}));
  EXPECT_EQ(textsIn(viewer, {0, 1}, 1).back(), "4");
}

TEST(Figure, TracesThePerfectGameAtTheEnd) {
  const Viewer viewer = viewing({{"coins", "3,9,1,2,7,4"}, {"step", "end"}});
  std::string moves;
  for (const Arrow& arrow : all(viewer, &Layer::arrows))
    moves += arrow.ink == Ink::Left ? 'L' : 'R';
  EXPECT_EQ(moves, "RLLRR");
}

TEST(Figure, NumbersNeverOverflowACell) {
  for (const std::string coins :
       {"7", "3,9,1,2,7,4", "1e9 1 1e9 1 1e9 1", "-4503599627370495 4503599627370495 1"}) {
    for (const float width : {290.0F, 740.0F, 1300.0F}) {
      Viewer viewer = viewing({{"coins", coins}, {"step", "end"}}, {0, 0, width, 400});
      for (int zooms = 0; zooms < 5; ++zooms, viewer.press("Plus")) {
        const Rect cell = viewer.geometry().cell({0, 0});
        for (const Label& label : all(viewer, &Layer::labels)) {
          if (label.text.find_first_not_of("-0123456789") != std::string::npos) continue;
          ASSERT_LT(monoWidth(label.text.size(), label.type.size), cell.width) << label.text;
          ASSERT_LT(label.type.size, cell.height);
        }
      }
      EXPECT_GT(viewer.geometry().numeralSize(), 0);
    }
  }
}

TEST(Camera, FitsTheWholeTableWithCoinsAboveTheirColumns) {
  for (const int count : {1, 3, 40, 200}) {
    for (const float width : {290.0F, 740.0F, 1300.0F}) {
      const TableGeometry geometry =
          viewing({{"random", std::to_string(count)}}, {0, 0, width, 400}).geometry();
      for (const Interval corner : {Interval{0, 0}, {0, count - 1}, {count - 1, count - 1}}) {
        const Point centre = geometry.cell(corner).centre();
        EXPECT_EQ(geometry.cellAt(centre), corner);
        EXPECT_EQ(geometry.coinCentre(corner.j).x, centre.x);
        EXPECT_LT(geometry.coinCentre(corner.j).y, geometry.cell({0, 0}).y);
      }
    }
  }
}

TEST(Camera, ZoomsAboutThePointerAndLaysOutOnlyWhatIsInView) {
  Viewer viewer = viewing({{"random", "200"}, {"step", "end"}});
  const Point pointer = viewer.geometry().cell({60, 130}).centre();
  viewer.zoomAt(pointer, 20);
  EXPECT_EQ(viewer.geometry().cellAt(pointer), (Interval{60, 130}));
  EXPECT_LT(all(viewer, &Layer::boxes).size(), 300U);
  viewer.pan(viewer.geometry().pitch() * 2);
  EXPECT_EQ(viewer.geometry().cellAt(pointer), (Interval{58, 128}));
  viewer.press("0");
  EXPECT_TRUE(viewer.geometry().camera().fits());
}

TEST(Camera, CannotLoseTheTable) {
  Viewer viewer = viewing({{"random", "200"}});
  viewer.zoomAt({300, 300}, 1000);
  for (const Point far : {Point{1e6, 1e6}, {-1e6, 1e6}, {1e6, -1e6}, {-1e6, -1e6}}) {
    viewer.pan(far);
    const TableGeometry geometry = viewer.geometry();
    EXPECT_LT(geometry.visibleRows().first, geometry.visibleColumns().end);
  }
}

TEST(Camera, FollowsTheCurrentCell) {
  Viewer viewer = viewing({{"random", "200"}, {"step", "198"}});
  viewer.zoomAt({300, 300}, 1000);
  for (const Interval cell : {Interval{198, 198}, {199, 199}, {0, 1}}) {
    viewer.press("ArrowRight");
    EXPECT_TRUE(viewer.geometry().body().contains(viewer.geometry().cell(cell).centre()));
  }
}

}  // namespace
}  // namespace coinline
