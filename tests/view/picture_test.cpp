#include <gtest/gtest.h>

#include <set>

#include "lesson/options.h"
#include "lessons.h"
#include "pictures/table_geometry.h"
#include "viewers.h"

namespace coinline {
namespace {

Viewer viewing(const std::vector<Setting>& settings, Rect viewport = {10, 20, 700, 480}) {
  Viewer viewer;
  viewer.picture().setViewport(viewport);
  configure(viewer, settings);
  return viewer;
}

TableGeometry geometryOf(const Viewer& viewer) { return TableGeometry(contextOf(viewer)); }

template <class Part>
std::vector<Part> all(const Viewer& viewer, std::vector<Part> Layer::* kind, float phase = 1) {
  std::vector<Part> shapes;
  for (const Layer& layer : pictureOf(viewer.lesson()).draw(contextOf(viewer, phase))) {
    shapes.insert(shapes.end(), (layer.*kind).begin(), (layer.*kind).end());
  }
  return shapes;
}

std::vector<Arrow> arrowsIn(const Viewer& viewer) {
  std::vector<Arrow> arrows = all(viewer, &Layer::arrows);
  std::erase_if(arrows, [](const Arrow& line) { return line.head == 0; });
  return arrows;
}

std::vector<std::string> textsOf(const Viewer& viewer, Ink ink) {
  std::vector<std::string> texts;
  for (const Label& label : all(viewer, &Layer::labels)) {
    if (label.style.ink == ink) texts.push_back(label.text);
  }
  return texts;
}

std::vector<std::string> textsIn(const Viewer& viewer, Interval cell, float phase) {
  std::vector<std::string> texts;
  for (const Label& label : all(viewer, &Layer::labels, phase)) {
    if (label.opacity > 0.5F && geometryOf(viewer).cell(cell).contains(label.at))
      texts.push_back(label.text);
  }
  return texts;
}

TEST(Figure, HasAnArrowFromEachCellThatIsRead) {
  const Viewer viewer = viewing({{"step", "6"}});
  const TableGeometry geometry = geometryOf(viewer);
  const auto arrows = arrowsIn(viewer);
  ASSERT_EQ(arrows.size(), 2U);
  for (const Arrow& arrow : arrows) {
    EXPECT_EQ(geometry.cellAt(arrow.from),
              (arrow.ink == Ink::Left ? Interval{1, 2} : Interval{0, 1}));
    EXPECT_EQ(geometry.cellAt(arrow.to), (Interval{0, 2}));
  }
}

/// The columns that the bracket of that colour spans.
std::optional<Interval> bracketOf(const Viewer& viewer, Ink ink) {
  const TableGeometry geometry = geometryOf(viewer);
  std::optional<Interval> span;
  for (const Arrow& line : all(viewer, &Layer::arrows)) {
    if (line.ink != ink || !geometry.bracketStrip().contains(line.to)) continue;
    const auto column = static_cast<int>(geometry.placeOf(line.to).x);
    span = Interval{std::min(column, span ? span->i : column),
                    std::max(column, span ? span->j : column)};
  }
  return span;
}

TEST(Figure, ABracketSpansWhatEachMoveLeavesUnlessThatIsBeingAsked) {
  const Viewer pair = viewing({{"step", "4"}});
  EXPECT_EQ(bracketOf(pair, Ink::Left), (Interval{1, 1}));
  EXPECT_EQ(bracketOf(pair, Ink::Right), (Interval{0, 0}));
  const Viewer longer = viewing({{"coins", "3,9,1,2,7,4"}, {"step", "17"}});
  EXPECT_EQ(bracketOf(longer, Ink::Left), (Interval{2, 4}));
  EXPECT_EQ(bracketOf(longer, Ink::Right), (Interval{1, 3}));
  EXPECT_EQ(textsOf(longer, Ink::Left).back(), "remain after the 9");
  EXPECT_FALSE(bracketOf(viewing({{"mode", "predict"}, {"step", "3"}}), Ink::Left));
}

TEST(Figure, PartsOfASplitThatShareAnItemHaveABracketRowEach) {
  const auto rowsFor = [](const char* recurrence) {
    const Viewer viewer = viewing({{"problem", "custom"},
                                   {"row", "3,7,4"},
                                   {"problem-recurrence", recurrence},
                                   {"step", "6"}});
    std::set<float> rows;
    for (const Label& label : all(viewer, &Layer::labels)) {
      if (label.text.starts_with("dp[") && label.text != "dp[i][j]") rows.insert(label.at.y);
    }
    return rows.size();
  };
  EXPECT_EQ(rowsFor("min(dp[i][k] + dp[k+1][j] for k in range(i, j))"), 1U);
  EXPECT_EQ(rowsFor("0 if j - i < 2 else min(dp[i][k] + dp[k][j] for k in range(i+1, j))"), 2U);
}

TEST(Figure, ATreeNamesEachTurnAndTheCoinsOnEachEdge) {
  using Texts = std::vector<std::string>;
  const Viewer tree = viewing({{"method", "tree"}, {"step", "end"}});
  EXPECT_EQ(textsOf(tree, Ink::OnGold), (Texts{"1", "5", "2", "2", "1", "5"}));
  Texts turns = textsOf(tree, Ink::Muted);
  std::erase_if(turns, [](const std::string& text) { return !text.ends_with("player"); });
  EXPECT_EQ(turns, (Texts{"First player", "Second player", "First player"}));
  EXPECT_EQ(textsOf(viewing({{"method", "memo"}, {"step", "end"}}), Ink::OnGold),
            (Texts{"1,5", "1,2", "2,5", "2,1"}));
}

TEST(Figure, AHitPointsToTheCallThatItRemembersAndCountsWhatItSkips) {
  const Viewer viewer =
      viewing({{"coins", "1,5,233,7"}, {"method", "cached-tree"}, {"step", "13"}});
  const auto arrows = arrowsIn(viewer);
  ASSERT_EQ(arrows.size(), 1U);
  EXPECT_EQ(pictureOf(viewer.lesson()).stepAt(contextOf(viewer), arrows.front().to - Point{0, 4}),
            10);
  EXPECT_EQ(textsOf(viewer, Ink::Good), (std::vector<std::string>{"2 calls", "skipped"}));
  for (const char* index : {"i=3", "j=3"})
    EXPECT_EQ(std::ranges::count(textsOf(viewer, Ink::Muted), index), 1);
}

TEST(Figure, AFusedCoinIsNoWiderThanOneCoin) {
  Viewer viewer = viewing({{"coins", "8,3,9,1,2,7"}, {"method", "linear"}});
  const float column = gridOf(viewer).pitch().x;
  for (; !viewer.lesson().atEnd(); viewer.press("ArrowRight")) {
    for (const Box& box : all(viewer, &Layer::boxes)) ASSERT_LT(box.rect.width, column);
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
        const Rect cell = geometryOf(viewer).cell({0, 0});
        for (const Label& label : all(viewer, &Layer::labels)) {
          if (label.text.find_first_not_of("-0123456789") != std::string::npos) continue;
          ASSERT_LT(monoWidth(label.text.size(), label.style.size), cell.width) << label.text;
          ASSERT_LT(label.style.size, cell.height);
        }
      }
      EXPECT_GT(geometryOf(viewer).numeralSize(), 0);
    }
  }
}

TEST(Figure, TotalReadsThreeCells) {
  const Viewer viewer = viewing({{"method", "total"}, {"step", "6"}});
  std::vector<Interval> sources;
  for (const Arrow& arrow : arrowsIn(viewer)) {
    sources.push_back(geometryOf(viewer).cellAt(arrow.from).value_or(Interval{}));
    EXPECT_EQ(geometryOf(viewer).cellAt(arrow.to), (Interval{0, 2}));
  }
  EXPECT_EQ(sources, (std::vector<Interval>{{2, 2}, {1, 1}, {0, 0}, {1, 1}}));
}

TEST(Figure, AWrongValueHasTheRightOneBesideIt) {
  const Viewer viewer = viewing({{"coins", "1,3,1"}, {"bug", "raw-score"}, {"step", "end"}});
  EXPECT_EQ(textsIn(viewer, {0, 2}, 1), (std::vector<std::string>{"≠ -1", "5"}));
}

TEST(Figure, EveryPictureFitsAtEveryStepAndCanBePointedAt) {
  for (const auto& run : everyRun()) {
    for (const char* coins : {"0", "2,-1", "3,9,-1,2,2"}) {
      Viewer viewer = viewing({{"coins", coins}}, {10, 20, coins[0] == '3' ? 290.0F : 700.0F, 300});
      configure(viewer, run);
      SCOPED_TRACE(nameOf(run) + " on " + coins);
      const Rect room = contextOf(viewer).viewport.inset(-1, -1);
      for (; !viewer.lesson().atEnd(); viewer.press("ArrowRight")) {
        ASSERT_FALSE(all(viewer, &Layer::labels, 0.5F).empty());
        for (const Box& box : all(viewer, &Layer::boxes)) {
          ASSERT_TRUE(room.contains(box.rect.topLeft()) &&
                      room.contains({box.rect.right(), box.rect.bottom()}));
        }
        const int step = viewer.lesson().step;
        if (step == 0) continue;
        const Point point = gridOf(viewer).pointOf(
            pictureOf(viewer.lesson()).placeOf(viewer.lesson().trace(), step));
        ASSERT_EQ(pictureOf(viewer.lesson()).stepAt(contextOf(viewer), point), step);
      }
    }
  }
}

TEST(Camera, TheLargestTreesFitAndZoomInToLegibleCalls) {
  for (const auto& [method, count] :
       {std::pair{"tree", "12"}, std::pair{"memo", "200"}, std::pair{"cached-tree", "200"}}) {
    Viewer viewer = viewing({{"method", method}, {"random", count}, {"step", "5000"}});
    const Trace& trace = viewer.lesson().trace();
    for (const int step : {1, trace.tree().depth(), trace.tree().nodes().back().firstStep}) {
      EXPECT_TRUE(gridOf(viewer).body().contains(
          gridOf(viewer).pointOf(pictureOf(viewer.lesson()).placeOf(trace, step))));
    }
    for (int presses = 0; presses < 8; ++presses) viewer.press("Plus");
    const Point point = gridOf(viewer).pointOf(pictureOf(viewer.lesson()).placeOf(trace, 5000));
    EXPECT_TRUE(gridOf(viewer).body().contains(point));
    EXPECT_TRUE(std::ranges::any_of(all(viewer, &Layer::labels), [&](const Label& label) {
      return Rect::around(point, 4, 30).contains(label.at);
    }));
  }
}

TEST(Camera, FitsTheWholeTableWithCoinsAboveTheirColumns) {
  for (const int count : {1, 3, 40, 200}) {
    for (const float width : {290.0F, 740.0F, 1300.0F}) {
      const TableGeometry geometry =
          geometryOf(viewing({{"random", std::to_string(count)}}, {0, 0, width, 400}));
      for (const Interval corner : {Interval{0, 0}, {0, count - 1}, {count - 1, count - 1}}) {
        const Point centre = geometry.cell(corner).centre();
        EXPECT_EQ(geometry.cellAt(centre), corner);
        EXPECT_EQ(geometry.itemCentre(corner.j).x, centre.x);
        EXPECT_LT(geometry.itemCentre(corner.j).y, geometry.cell({0, 0}).y);
      }
    }
  }
}

TEST(Camera, ZoomsAboutThePointerAndLaysOutOnlyWhatIsInView) {
  Viewer viewer = viewing({{"random", "200"}, {"step", "end"}});
  const Point pointer = geometryOf(viewer).cell({60, 130}).centre();
  viewer.gesture(pointer, {}, 20);
  EXPECT_EQ(geometryOf(viewer).cellAt(pointer), (Interval{60, 130}));
  EXPECT_LT(all(viewer, &Layer::boxes).size(), 300U);
  viewer.gesture({}, geometryOf(viewer).pitch() * 2);
  EXPECT_EQ(geometryOf(viewer).cellAt(pointer), (Interval{58, 128}));
  viewer.press("0");
  EXPECT_TRUE(geometryOf(viewer).camera().fits());
}

TEST(Camera, CannotLoseTheTable) {
  Viewer viewer = viewing({{"random", "200"}});
  viewer.gesture({300, 300}, {}, 1000);
  for (const Point far : {Point{1e6, 1e6}, {-1e6, 1e6}, {1e6, -1e6}, {-1e6, -1e6}}) {
    viewer.gesture({}, far);
    const TableGeometry geometry = geometryOf(viewer);
    EXPECT_LT(geometry.visibleRows().first, geometry.visibleColumns().end);
  }
}

TEST(Camera, FollowsTheCurrentCell) {
  Viewer viewer = viewing({{"random", "200"}, {"step", "198"}});
  viewer.gesture({300, 300}, {}, 1000);
  for (const Interval cell : {Interval{198, 198}, {199, 199}, {0, 1}}) {
    viewer.press("ArrowRight");
    EXPECT_TRUE(geometryOf(viewer).body().contains(geometryOf(viewer).cell(cell).centre()));
  }
}

}  // namespace
}  // namespace coinline
