#include "match.h"

#include <gtest/gtest.h>

#include "lessons.h"
#include "messages.h"
#include "move_reader.h"
#include "rows.h"
#include "view.h"

namespace coinline {
namespace {

using namespace action;

Lesson gameOn(const std::string& coins, std::vector<Setting> more = {}) {
  more.push_back({"coins", coins});
  more.push_back({"mode", "play"});
  return opened(more);
}

Lesson afterAThought(const Lesson& lesson) { return update(lesson, Tick{1}); }

TEST(Match, TheDisputedLineIsReviewed) {
  const State state = stateOf(gameOn("0,0,7,6,5,6,1", {{"moves", "RRRRRLL"}, {"step", "2"}}));
  EXPECT_EQ(state.scores, (Score{13, 12}));
  EXPECT_EQ(state.blunder, (std::pair<int, Coin>{4, 2}));
  EXPECT_TRUE(
      contains(state.text, "Move 4 (Rival) gave away 2. It took 6 from the right, where 0"));
  EXPECT_EQ(state.error, "");
}

TEST(Match, ThePerfectRivalNeverLosesValueFromEitherSeat) {
  std::mt19937_64 chance(5);
  for (int game = 0; game < 60; ++game) {
    const Row row = seededRow(chance, 1 + game % 9, -5, 9);
    const bool isSecond = game % 2 == 1;
    Lesson lesson = gameOn(joinCoins(row, ","), {{"side", isSecond ? "second" : "first"}});
    for (std::size_t turn = 0; turn < row.size(); ++turn)
      lesson = update(afterAThought(lesson), Take{chance() % 2 == 0 ? Side::Left : Side::Right});
    const Score score = stateOf(afterAThought(lesson)).scores.value_or(Score{});
    ASSERT_EQ(score.first + score.second, sumOf(row));
    ASSERT_TRUE(isSecond ? score.first >= bruteForce(row).first
                         : score.first <= bruteForce(row).first);
  }
}

TEST(Match, TheGreedyRivalTakesTheLargerEndAndAFriendWaits) {
  const auto reply = [](const char* opponent) {
    return afterAThought(update(gameOn("9,1,5,233,7", {{"opponent", opponent}}), Take{Side::Left}))
        .match.moves;
  };
  EXPECT_EQ(reply("perfect"), "LL");
  EXPECT_EQ(reply("greedy"), "LR");
  EXPECT_EQ(reply("human"), "L");
}

TEST(Match, NobodyMovesOutOfTurn) {
  const Lesson lesson = update(gameOn("1,5,2"), Take{Side::Left});
  EXPECT_EQ(update(lesson, Take{Side::Right}).match.moves, "L");
  EXPECT_EQ(update(gameOn("1,5,2"), Next{}).match.moves, "");
}

TEST(Match, ALinkHoldsItsPositionEvenOnTheRivalsTurn) {
  const Lesson lesson = afterAThought(gameOn("1,5,2", {{"moves", "L"}}));
  EXPECT_EQ(stateOf(lesson).scores, (Score{1, 0}));
  EXPECT_EQ(stateOf(update(lesson, Next{})).scores, (Score{1, 5}));
}

TEST(Match, TakingBackReturnsToTheStudentsTurnAndCanBeReplayed) {
  Lesson lesson = update(gameOn("3,9,1,2,7,4", {{"moves", "LRRL"}}), Previous{});
  EXPECT_EQ(lesson.match.moves, "LR");
  EXPECT_EQ(afterAThought(update(lesson, Next{})).match.moves, "LRRL");
  EXPECT_EQ(update(lesson, Take{Side::Left}).match.undone, "");
  lesson = gameOn("3,9,1,2", {{"moves", "LRR"}, {"side", "second"}});
  EXPECT_EQ(update(update(lesson, Previous{}), Previous{}).match.moves, "L");
}

TEST(Match, BadMovesAreNamedAndKeptAsTypedWhileThePositionStays) {
  const Lesson lesson = gameOn("1,5,2", {{"moves", "LR"}});
  for (const auto& [text, message] :
       {std::pair{"LRX", "“X” at line 1, character 3 is neither"},
        std::pair{"LRLR", "3 in all, so “R” at line 1, character 4 is too many"}}) {
    for (const Lesson& after :
         {update(lesson, Fill{Field::Moves, text}), configure(lesson, {{"moves", text}})}) {
      EXPECT_TRUE(contains(errorIn(after), message)) << errorIn(after);
      EXPECT_EQ(after.match.text, text);
      EXPECT_EQ(after.match.moves, "LR");
    }
  }
}

TEST(Match, MovesAreReadAsPeopleWriteThem) {
  for (const char* text : {"lrr", "L, R, R", "Left -> right -> RIGHT", "ＬＲＲ", "左右右",
                           "left right rig", "['L','R','R']", "\xEF\xBB\xBFL\r\nR\r\nR\r\n"}) {
    const auto moves = readMoves(text, 3);
    ASSERT_TRUE(moves) << text;
    EXPECT_EQ(*moves, "LRR");
  }
}

TEST(Match, TheTableKeepsItsSecretsUntilShownAndThenFollowsTheGame) {
  const Lesson hidden = gameOn("3,9,1,2,7,4", {{"moves", "LR"}});
  EXPECT_FALSE(contains(stateOf(hidden).text, "dp["));
  EXPECT_EQ(detailsOf(hidden).front(), "");
  EXPECT_FALSE(contains(readingOf(gameOn("1,5,233,7")), "smallest coin"));
  EXPECT_FALSE(update(hidden, Inspect{17}).inspected);
  const Lesson shown = configure(hidden, {{"peek", ""}});
  EXPECT_TRUE(contains(stateOf(shown).text, "9 - dp[2][4] = 9 - 6 = 3"));
  EXPECT_EQ(stateOf(shown).cell, (Interval{1, 4}));
}

TEST(Match, StrategiesAreComparedOnTheStudentsRow) {
  EXPECT_EQ(
      detailsOf(gameOn("3,2,2,3,1,2", {{"peek", ""}})).front(),
      "The first player against a perfect rival. Play perfectly: 8 to 5. Take the larger end: "
      "7 to 6. Take all odd places: 7 to 6.");
}

}  // namespace
}  // namespace coinline
