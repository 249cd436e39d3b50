#include <gtest/gtest.h>

#include "figure/writers.h"
#include "lesson/options.h"
#include "lessons.h"
#include "view/exports/exports.h"
#include "view/exports/snapshot.h"
#include "view/narration.h"
#include "viewers.h"

namespace coinline {
namespace {

std::size_t countOf(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

TEST(Export, TheTableIsWholeWhateverTheStep) {
  EXPECT_EQ(*exportAs(defaultLesson(), "csv"),
            "gap,j=0,j=1,j=2\ncoin,1,5,2\ni=0,1,4,-2\ni=1,,5,3\ni=2,,,2\n");
  EXPECT_TRUE(contains(*exportAs(opened({{"method", "total"}}), "md"), "| i=0 | 1 | 5 | 3 |"));
  EXPECT_TRUE(contains(*exportAs(opened({{"method", "memo"}}), "csv"), "total,j=0"));
  EXPECT_EQ(*exportAs(opened({{"bug", "raw-score"}}), "md"), *exportAs(defaultLesson(), "md"));
  EXPECT_EQ(*exportAs(opened({{"method", "linear"}}), "csv"), *exportAs(defaultLesson(), "csv"));
}

TEST(Export, AWorksheetIsBlankAndItsKeyIsRightEvenUnderAMistake) {
  const std::string page = *exportAs(opened({{"bug", "raw-score"}}), "worksheet");
  const std::size_t key = page.find(R"(<section class="key">)");
  EXPECT_EQ(countOf(page.substr(0, key), R"(<td class="cell"></td>)"), 6U);
  EXPECT_TRUE(contains(page.substr(key), R"(<td class="cell">-2</td>)"));
}

TEST(Export, ASnapshotHoldsItsWholePictureWithLegibleNumbers) {
  for (const auto& run : everyRun()) {
    const Lesson lesson = configured(lessonAt("3,9,-1,2,700,4", "9"), run);
    const Snapshot snapshot = snapshotOf(lesson);
    for (const Layer& layer : snapshot.figure) {
      for (const Label& label : layer.labels)
        EXPECT_TRUE(snapshot.frame.contains(label.at) && layer.clip.contains(label.at))
            << nameOf(run) << label.text;
    }
    const std::string svg = *exportAs(lesson, "svg");
    EXPECT_TRUE(contains(svg, "700")) << nameOf(run);
    EXPECT_EQ(countOf(svg, "<svg "), countOf(svg, "</svg>"));
  }
  const Lesson largest = opened({{"random", "200"}, {"step", "end"}});
  EXPECT_GT(countOf(*exportAs(largest, "svg"), "<text"), 20'100U);
}

TEST(Export, TextStaysText) {
  const Layer layer{.clip = {}, .labels = {{{}, R"(<a href="x">&\input{y}$%)", {}}}};
  Svg svg({}, Palette(), "</title>");
  svg.add(layer);
  EXPECT_TRUE(contains(svg.text(), R"(&lt;a href=&quot;x&quot;&gt;&amp;)"));
  EXPECT_EQ(countOf(svg.text(), "</title>"), 1U);
  EXPECT_TRUE(contains(tikzOf({layer}, Palette()), R"(\&\textbackslash{}input\{y\}\$\%)"));
  EXPECT_EQ(decimal(-0.004F) + " " + decimal(-12.5F) + " " + decimal(100), "0 -12.5 100");
}

TEST(Export, TheLargestTikzSparesTexItsRoundedCorners) {
  const auto roundedIn = [](const char* count) {
    const std::string tikz =
        *exportAs(opened({{"random", count}, {"method", "memo"}, {"step", "end"}}), "tikz");
    return countOf(tikz, "rounded corners");
  };
  EXPECT_EQ(roundedIn("40"), 40U);
  EXPECT_GT(roundedIn("15"), 300U);
}

TEST(Export, RefusesPastItsLimits) {
  EXPECT_EQ(exportAs(opened({{"random", "21"}}), "worksheet").diagnostic().limit, 20U);
  EXPECT_EQ(exportAs(opened({{"random", "13"}, {"method", "tree"}}), "svg").diagnostic().limit,
            12U);
  EXPECT_EQ(exportAs(defaultLesson(), "gif").diagnostic().cause, Cause::BadOption);
}

TEST(Viewer, LeavesAStepPastEitherEndToTheDeck) {
  Viewer viewer;
  EXPECT_FALSE(viewer.press("PageUp"));
  EXPECT_TRUE(viewer.press("PageDown"));
  EXPECT_TRUE(viewer.press("End"));
  EXPECT_FALSE(viewer.press("ArrowRight"));
  viewer.dispatch(action::SetPresenting{true});
  EXPECT_TRUE(viewer.press("Escape"));
  EXPECT_FALSE(viewer.lesson().preferences.presenting);
  configure(viewer, {{"present", ""}});
  EXPECT_FALSE(viewer.press("Escape"));
}

TEST(Viewer, WorksItsRunOutAgainAfterReleasingIt) {
  Viewer viewer;
  configure(viewer, {{"random", "9"}, {"bug", "tie"}, {"step", "12"}});
  const State before = stateOf(viewer.lesson());
  const std::weak_ptr<const Row> row = viewer.lesson().run().row;
  viewer.release();
  EXPECT_TRUE(row.expired());
  EXPECT_FALSE(viewer.lesson().activeRun.isHeld());
  EXPECT_EQ(stateOf(viewer.lesson()), before);
}

}  // namespace
}  // namespace coinline
