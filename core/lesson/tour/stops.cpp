// The stops of the tour, which teach interval DP through the coin game.
#include "lesson/modes/build/draft.h"
#include "lesson/modes/play/match.h"
#include "lesson/modes/predict/quiz.h"
#include "lesson/tour/tour.h"
#include "problems/coins/methods/methods.h"
#include "problems/coins/strategies.h"

namespace coinline {
namespace {

bool hasPlayed(const Lesson& lesson) { return isInGame(lesson) && restOf(lesson).length() == 0; }

bool hasWon(const Lesson& lesson) {
  return hasPlayed(lesson) && scoreAfter(lesson.items(), matchOf(lesson).moves).firstWillWin();
}

constexpr auto greed = std::to_array<TourText>({
    {tr("Try being greedy."),
     tr("You and your opponent take turns to take a coin from either end. The larger total wins. "
        "You go first: always take the larger end.")},
    {tr("Your opponent got the 233."),
     tr("What a move uncovers counts too. Press “New game” to find the win, or go on."), hasPlayed,
     true},
    {tr("Greed loses."),
     tr("Taking the 7 uncovered the 233. A good move must look ahead. Press “New game” to find the "
        "win, or go on."),
     [](const Lesson& lesson) { return hasPlayed(lesson) && matchOf(lesson).moves.front() == 'R'; },
     true},
    {tr("Looking ahead wins."),
     tr("The larger end, 7, would have uncovered the 233. So greed loses here. How can a program "
        "look ahead?"),
     hasWon, true},
});

template <const Method& Wanted>
bool shows(const Lesson& lesson) {
  return lesson.chosen.method == &Wanted;
}

template <const Method& Wanted>
bool showsResultOf(const Lesson& lesson) {
  return shows<Wanted>(lesson) && lesson.atEnd();
}

constexpr auto tree = std::to_array<TourText>({
    {tr("Try everything."),
     tr("Each box shows the coins that remain, and the lead: how far ahead the player to move "
        "finishes. Press Play, and watch both moves being tried at every turn.")},
    {tr("It works, but it is slow."),
     tr("The first player's lead is 222. Four coins took 15 calls, and each new coin doubles that. "
        "Thirty coins take over a billion."),
     showsResultOf<treeMethod>, true},
});

bool hasClicked(const Lesson& lesson) { return lesson.playback.pinned.has_value(); }

Interval clickedCall(const Lesson& lesson) {
  return lesson.trace().cellNear(lesson.playback.pinned.value_or(0));
}

/// Stepping back ends both searches at the second [5, 233], and they stay ended further back.
bool hasSteppedToRepeat(const Lesson& lesson) {
  constexpr Step repeat = 16;
  return lesson.step <= repeat;
}

constexpr auto repeats = std::to_array<TourText>({
    {tr("Find the wasted work."), tr("One pair of coins is in two different boxes. Pick one of "
                                     "those boxes, or step back until you reach it.")},
    {tr("Not that box."), tr("Look at the boxes that hold two coins. Which pair is there twice?"),
     hasClicked},
    {tr("The same coins come up twice."),
     tr("Left then right leaves [5, 233]. So does right then left. Each dashed box repeats work, "
        "so we should remember the answers."),
     [](const Lesson& lesson) {
       return hasClicked(lesson) ? clickedCall(lesson) == Interval{1, 2}
                                 : hasSteppedToRepeat(lesson);
     },
     true},
});

constexpr auto state = std::to_array<TourText>({
    {tr("Is the number of coins enough to remember?"),
     tr("[1, 5] has two coins and a lead of 4. Pick another box with two coins, or step back until "
        "you reach one.")},
    {tr("Not that box."), tr("Find a box with two coins that are not [1, 5]. Is its lead 4 too?"),
     hasClicked},
    {tr("The number of coins is not enough."),
     tr("Two coins can give 4, 226 or 228. We need both ends: i, the first coin that remains, and "
        "j, the last. That is an interval."),
     [](const Lesson& lesson) {
       const Interval call = clickedCall(lesson);
       return hasClicked(lesson) ? call.length() == 2 && call.i > 0 : hasSteppedToRepeat(lesson);
     },
     true},
});

constexpr auto cache = std::to_array<TourText>({
    {tr("Remember each answer."), tr("A cache keeps the lead of coins i to j in row i, column j. "
                                     "Press Play. A green box finds its answer there.")},
    {tr("This tree has no cache."), tr("Press “With a cache”, above the picture, to go on."),
     shows<treeMethod>},
    {tr("The cache is a table."),
     tr("Thirty coins now take 871 calls, not a billion. Do we still need the tree? Press “Table”, "
        "above the picture."),
     showsResultOf<cachedTreeMethod>},
    {tr("The same table, with no tree."),
     tr("Fill short intervals first, and the cells that you need are always ready. Press Play to "
        "see it."),
     shows<gapMethod>, true},
});

constexpr auto predicting = std::to_array<TourText>({
    {tr("Now you fill the table."),
     tr("dp[i][j] is the lead on coins i to j. Take an end coin, and subtract your opponent's lead "
        "on the rest. Try both ends, and keep the larger result.")},
    {tr("Every cell took the same steps."),
     tr("So one rule can fill the whole table. You will write it at the last stop."),
     hasFinishedQuiz, true},
});

/// Not while the first try is still being typed, since the hint is nearly the answer.
bool hasTried(const Lesson& lesson) {
  return lesson.run().judgement || draftOf(lesson).recurrence.find(')') != std::string::npos;
}

bool isRight(const Lesson& lesson) {
  const auto& judgement = lesson.run().judgement;
  return judgement && judgement->computes && !draftOf(lesson).diagnostic;
}

constexpr auto writing = std::to_array<TourText>({
    {tr("Write the rule: the recurrence."),
     tr("The left coin is a[i], and taking it gives a[i] - dp[i+1][j]. What does the right coin, "
        "a[j], give? In the empty field, put both results inside max( , ).")},
    {tr("Keep going."),
     tr("The left coin gives a[i] - dp[i+1][j]. From the right coin, a[j], subtract the lead on "
        "the rest, dp[i][j-1]. Put both results inside max( , )."),
     hasTried},
    {tr("That is interval DP."),
     tr("Name each state by its two ends. Build its value from shorter intervals, and fill those "
        "first. Press Finish, try your own coins, and find your program under “Code”."),
     isRight, true},
});

constexpr std::array<TourStop, stopCount> stops{{
    {"coins=1, 5, 233, 7&mode=play", greed},
    {"coins=1, 5, 233, 7&method=tree", tree},
    {"coins=1, 5, 233, 7&method=tree&step=22", repeats},
    {"coins=1, 5, 233, 7&method=tree&step=20", state},
    {"coins=1, 5, 233, 7&method=cached-tree", cache, true},
    {"coins=3, 9, 1, 2&mode=predict&step=4", predicting},
    {"coins=3, 9, 1, 2&mode=build&step=end", writing},
}};

}  // namespace

const TourStop& stopNumbered(int stop) {
  assert(stop >= 1 && stop <= stopCount);
  return stops[stop - 1];
}

}  // namespace coinline
