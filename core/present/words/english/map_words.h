// The words of the map, which is the gap table of a very long row.
#pragma once

#include "words.h"

namespace coinline::words {

inline constexpr Phrase showMap = "Show it as a map";
inline constexpr Phrase mapNeedsPlainRun = "By diagonals and with no mistake, it takes a million.";
inline constexpr Phrase cellLabel = "Go to i, j";
inline constexpr Phrase go = "Go";
inline constexpr Phrase noSuchCell = "A cell is two numbers i, j with 0 ≤ i ≤ j ≤ {1}, not “{0}”.";
inline constexpr Phrase leadKey = "The mover's lead";
inline constexpr Phrase evenSamples =
    "Sampled where i and j - 1 are multiples of {0}: even lengths, the first player's turns. Zoom "
    "in for numbers.";
inline constexpr Phrase oddSamples =
    "Sampled where i and j are multiples of {0}: odd lengths, the first player's turns. Zoom in "
    "for "
    "numbers.";
inline constexpr Phrase allSamples =
    "Every cell is shown. An even length never loses, hence the stripes. Zoom in for numbers.";
inline constexpr Phrase noStoredTable =
    "No table is stored: each cell in view is worked out exactly.";
inline constexpr Phrase diagonalsToFill = "Diagonals still to fill";
inline constexpr Phrase mapInvitation =
    "A table of {0} cells. Press Play, below, to fill it from the gold line, or Last step to see "
    "it full.";
inline constexpr Phrase singleCoinsTag = "Start: single coins";
inline constexpr Phrase wholeRowTag = "The whole row: the answer";
inline constexpr Phrase refining = "Refining, {0}%";

}  // namespace coinline::words
