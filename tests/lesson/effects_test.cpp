// What `update` asks of the browser.
#include <gtest/gtest.h>

#include <tuple>

#include "input/tokens.h"
#include "lesson/saved_lesson.h"
#include "lessons.h"
#include "view/viewer.h"

namespace coinline {
namespace {

template <class Kind>
std::vector<Kind> asked(const Lesson& lesson, const Action& action) {
  std::vector<Kind> found;
  for (const Effect& effect : update(lesson, action).effects) {
    if (const auto* each = std::get_if<Kind>(&effect)) found.push_back(*each);
  }
  return found;
}

TEST(Effects, AChangeThatUndoCanTakeBackAddsOneHistoryEntry) {
  const Lesson mine = lessonAt("3,9,1,2", "6");
  const auto entries = asked<AddHistoryEntry>(mine, action::Paste{"4 7"});
  ASSERT_EQ(entries.size(), 1U);
  EXPECT_EQ(*entries.front().before, *save(mine));
  EXPECT_TRUE(update(mine, action::Next{}).effects.empty());
  EXPECT_TRUE(update(after(mine, action::Type{"4"}), action::Type{"4,"}).effects.empty());
}

TEST(Effects, OnlyTheStudentsLastAnswerReportsAScore) {
  const Lesson last = opened({{"mode", "predict"}, {"answers", "0.5_r_4_s_r"}});
  const Lesson typed = after(last, predict::TypeAnswer{"-2"});
  const auto scores = asked<ReportScore>(typed, predict::CheckAnswer{});
  ASSERT_EQ(scores.size(), 1U);
  EXPECT_EQ(std::tuple(scores[0].right, scores[0].asked, scores[0].questions), std::tuple(2, 3, 3));
  EXPECT_EQ(asked<ReportScore>(last, action::Next{}).size(), 1U);
  EXPECT_TRUE(update(after(typed, predict::CheckAnswer{}), action::Next{}).effects.empty());
  EXPECT_TRUE(update(last, action::Configure{{{"answers", "0.6_s_s_s"}}}).effects.empty());
}

TEST(Effects, ThePresentButtonAsksForFullscreenAndTheOptionDoesNot) {
  EXPECT_EQ(asked<BrowserCommand>(defaultLesson(), action::SetPresenting{true}),
            std::vector{BrowserCommand::EnterFullscreen});
  EXPECT_TRUE(update(defaultLesson(), action::Configure{{{"present", ""}}}).effects.empty());
}

TEST(Effects, TheViewerZoomsAndPassesTheRestOnOnce) {
  Viewer viewer;
  for (const char* id : {"open", "zoom-in", "share"}) viewer.activate(id, 0);
  EXPECT_FALSE(viewer.picture().camera(viewer.lesson()).fits());
  const Effects effects = viewer.takeEffects();
  ASSERT_EQ(effects.size(), 2U);
  EXPECT_EQ(std::get<BrowserCommand>(effects.back()), BrowserCommand::OpenShareDialog);
  EXPECT_TRUE(viewer.takeEffects().empty());
}

}  // namespace
}  // namespace coinline
