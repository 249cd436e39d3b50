// Presses whatever is on the screen, under the sanitizers. --gtest_random_seed=N gives another
// walk.
#include <gtest/gtest.h>

#include <random>

#include "built_fonts.h"
#include "every_problem.h"
#include "lesson/options.h"
#include "lessons.h"
#include "ui/screen.h"
#include "view/narration.h"
#include "viewers.h"

namespace coinline {
namespace {

constexpr int movesPerWalk = 40;

constexpr std::array typed{"",
                           "0",
                           "-2",
                           "3, 9, 1, 2",
                           "4\n1 5 233 7",
                           "abcba",
                           "7 x",
                           "L",
                           "Ann",
                           "中文",
                           "a[i]",
                           "max(a[i] - dp[i+1][j], a[j] - dp[i][j-1])",
                           "min(dp[i][k] + dp[k+1][j] for k in range(i, j))",
                           "dp[i][j] +",
                           "1 4\n0 5",
                           "def f(a):\n    return 0"};
constexpr std::array keys{"ArrowRight", "ArrowLeft",       "ArrowDown", "ArrowUp", "End", "Home",
                          "Space",      "Escape",          "Plus",      "0",       "L",   "R",
                          "N",          "Shift+ArrowLeft", "Control+Z"};
constexpr std::array<std::pair<int, int>, 4> sizes{
    {{375, 667}, {667, 375}, {800, 720}, {1280, 720}}};

class Walk {
 public:
  Walk(const std::vector<Setting>& settings, unsigned seed) : chance_(seed) {
    configure(viewer_, settings);
  }

  void move() {
    std::tie(surface_.pixelWidth, surface_.pixelHeight) = oneOf(sizes);
    const Frame frame = runFrame(screen_, viewer_, surface_);
    const Point point{static_cast<float>(below(surface_.pixelWidth)),
                      static_cast<float>(below(surface_.pixelHeight))};
    switch (below(10)) {
      case 0: viewer_.dispatch(action::Type{oneOf(typed)}); break;
      case 1: viewer_.dispatch(action::Tick{0.7}); break;
      case 2: viewer_.point({PointerInput::Kind::Click, point}); break;
      case 3:
      case 4: viewer_.press(oneOf(keys)); break;
      default: use(oneOf(frame.controls).control);
    }
    viewer_.takeEffects();
    if (below(10) == 0) viewer_.release();
  }

  const Lesson& lesson() const { return viewer_.lesson(); }

 private:
  Step below(Step count) { return static_cast<Step>(chance_() % static_cast<unsigned>(count)); }
  template <class Items>
  const Items::value_type& oneOf(const Items& items) {
    return items[below(std::ssize(items))];
  }

  void use(const Control& control) {
    Step value = below(4);
    if (const auto* menu = std::get_if<Menu>(&control.widget))
      value = below(std::ssize(menu->choices));
    if (const auto* slider = std::get_if<Slider>(&control.widget)) value = below(slider->most + 1);
    if (std::holds_alternative<Field>(control.widget) ||
        std::holds_alternative<ProgramField>(control.widget))
      viewer_.fill(control.id.text(), oneOf(typed));
    viewer_.activate(control.id.text(), value);
  }

  std::mt19937 chance_;
  FontSources fonts_ = builtFonts();
  Screen screen_{fonts_};
  Viewer viewer_;
  Surface surface_{.noteHeight = 18};
};

class RandomUse : public testing::TestWithParam<Setting> {};

TEST_P(RandomUse, AlwaysLeavesALessonThatCanBeReadAndLinkedTo) {
  std::mt19937 seeds(GTEST_FLAG_GET(random_seed));
  seeds.discard(GetParam().value.value_or(" ").front());
  for (const Problem* problem : everyProblem()) {
    Walk walk({{"problem", std::string(problem->name)}, GetParam()}, seeds());
    for (int move = 0; move < movesPerWalk; ++move) {
      walk.move();
      const State state = stateOf(walk.lesson());
      ASSERT_TRUE(state.step >= 0 && state.step <= state.steps) << problem->name << " " << move;
      ASSERT_FALSE(state.text.empty()) << problem->name << " " << move;
      for (const CodeLine& line : listingOf(walk.lesson()))
        ASSERT_EQ(line.text.find('\n'), std::string::npos);
      for (const auto& row : textTableOf(walk.lesson()).rows) ASSERT_FALSE(row.empty());
    }
    const Lesson linked = configured(defaultLesson(), settingsOf(walk.lesson()));
    EXPECT_TRUE(std::ranges::equal(linked.items(), walk.lesson().items())) << problem->name;
  }
}

INSTANTIATE_TEST_SUITE_P(From, RandomUse,
                         testing::Values(Setting{"mode", "watch"}, Setting{"mode", "predict"},
                                         Setting{"mode", "play"}, Setting{"mode", "build"},
                                         Setting{"mode", "check"}, Setting{"mode", "edit"},
                                         Setting{"tour", "3"}, Setting{"assignment", "Week 3"}),
                         [](const auto& each) { return std::to_string(each.index); });

}  // namespace
}  // namespace coinline
