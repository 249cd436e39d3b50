// What the Help dialog says. web/element/help-dialog.ts sets it.
#pragma once

#include <array>
#include <span>

#include "base/phrase.h"
#include "problems/problem.h"

namespace coinline {

struct HelpEntry {
  Phrase term;  ///< A key or a text to paste or, for a mark, its class in help-dialog.css.
  Phrase meaning;
};

struct HelpSection {
  Phrase title;
  std::string_view kind;  ///< Of its terms: mark, kbd or samp.
  std::vector<HelpEntry> entries;
};

inline constexpr auto coinColoursHelp = std::to_array<HelpEntry>({
    {"left", tr("Blue: take the left coin. Its bracket shows the coins that remain, and its arrow "
                "comes from their cell.")},
    {"right", tr("Orange: the same for the right coin.")},
});

inline constexpr auto otherColoursHelp = std::to_array<HelpEntry>({
    {"left", tr("Blue: what the first choice reads, or the left part of a split.")},
    {"right", tr("Orange: what the second choice reads, or the right part. Point at a split in the "
                 "list to see its two cells.")},
});

inline constexpr auto marksHelp = std::to_array<HelpEntry>({
    {"current", tr("The cell that this step fills.")},
    {"pass", tr("The diagonal that is being filled: all intervals of one length.")},
    {"empty", tr("Not filled yet.")},
    {"repeat", tr("In a tree: this interval was searched before.")},
    {"hit", tr("In a tree: a cache hit. The answer was remembered.")},
    {"wrong", tr("A wrong value. The right one follows the sign ≠.")},
});

inline constexpr auto keysHelp = std::to_array<HelpEntry>({
    {"← →", tr("One step back, or on. A clicker works too.")},
    {"↑ ↓", tr("A whole diagonal or branch back, or on.")},
    {"Home End", tr("The first step, or the last.")},
    {tr("Space"), tr("Play or pause.")},
    {"Shift+← Shift+→", tr("Look at an earlier cell or box, as a click does. Escape lets go. Not "
                           "while a question waits.")},
    {"+ - 0", tr("Zoom in, zoom out, or fit. You can also pinch, or hold Ctrl and scroll.")},
    {"?", tr("This help.")},
});

inline constexpr auto typingKeysHelp = std::to_array<HelpEntry>({
    {"Shift+Enter", tr("A new line in a recurrence.")},
    {"Ctrl+Enter", tr("In My code: run the program.")},
    {"Ctrl+Z", tr("Bring back the row that was replaced.")},
});

inline constexpr auto coinKeysHelp = std::to_array<HelpEntry>({
    {"L R", tr("In a game: take the left coin, or the right.")},
    {"B N", tr("In the tour: back, or next.")},
});

inline constexpr auto pastingHelp = std::to_array<HelpEntry>({
    {"1, 5, 2", tr("Whole numbers, between commas or spaces.")},
    {"nums = [1,5,2]", tr("An example from LeetCode, or a line of code.")},
    {"3\n1 5 2", tr("A judge's input: a count, and then the numbers.")},
    {"Value\n1\n5\n2",
     tr("A column of a spreadsheet. You can also drop a text or CSV file on the page.")},
});

inline constexpr auto pastingTextHelp = std::to_array<HelpEntry>({
    {"character", tr("Any text on one line.")},
    {"s = \"bbbab\"", tr("An example from LeetCode, or a line of code.")},
});

inline constexpr auto pastingDimensionsHelp = std::to_array<HelpEntry>({
    {"30, 35, 15", tr("The dimensions: one number more than there are matrices.")},
    {"A1 30×35, A2 35×15", tr("The size of each matrix.")},
    {"2\n30 35\n35 15", tr("A judge's input: a count, and then the numbers.")},
});

inline std::vector<HelpSection> helpSectionsFor(const Problem& problem, bool isHomework) {
  const auto listed = [](std::span<const HelpEntry> entries) {
    return std::vector(entries.begin(), entries.end());
  };
  std::vector<HelpEntry> marks = listed(problem.isCoinGame() ? coinColoursHelp : otherColoursHelp);
  std::ranges::copy(marksHelp, std::back_inserter(marks));
  std::vector<HelpSection> sections{{tr("Colours and marks"), "mark", marks},
                                    {tr("Keys"), "kbd", listed(keysHelp)}};
  // It has no row to type, and no other mode.
  if (isHomework) return sections;
  std::vector<HelpEntry>& keys = sections.back().entries;
  std::ranges::copy(typingKeysHelp, std::back_inserter(keys));
  if (problem.isCoinGame()) std::ranges::copy(coinKeysHelp, std::back_inserter(keys));
  // In the order of InputKind.
  const std::array<std::span<const HelpEntry>, 3> pastings{pastingHelp, pastingTextHelp,
                                                           pastingDimensionsHelp};
  std::vector<HelpEntry> pasting = listed(pastings[static_cast<std::size_t>(problem.input.kind)]);
  if (problem.input.mayHaveKeys)
    pasting.push_back(
        {"keys = {10, 12}\nfreq = {34, 50}", tr("The keys, and then their frequencies.")});
  sections.push_back({tr("What you can paste"), "samp", pasting});
  return sections;
}

inline std::string helpIntroduction(const Problem& problem) {
  constexpr Phrase lead =
      tr("The lead is the total of the player to move, minus the total of their opponent. dp[i][j] "
         "is the lead on coins i to j.");
  return joinSentences({problem.rules, problem.isCoinGame() ? format(lead) : meaningOf(problem)});
}

}  // namespace coinline
