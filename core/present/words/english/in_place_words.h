// The words of the in-place method.
#pragma once

#include "words.h"

namespace coinline::words {

inline constexpr Phrase inPlaceTitle = "One array";
inline constexpr Phrase inPlaceStart = "The array is empty";
inline constexpr Phrase inPlacePlan =
    "A diagonal of the gap table needs only the one before it. So one array will do: slot j holds "
    "the latest cell of column j.";
inline constexpr Phrase inPlaceMeaning =
    "The latest cell of column j. Faded cells have been overwritten.";
inline constexpr Phrase copyWhy =
    "The array starts as a copy of the coins: the diagonal of length 1.";
inline constexpr Phrase fallingWhy =
    "Slots {0} and {1} both still hold length {2}. That is why j must fall: going up, slot {0} "
    "would be overwritten before it is read.";
inline constexpr Phrase lastSlotWhy =
    "Slots {0} and {1} both still hold length {2}. This write ends the pass, since no interval of "
    "length {3} ends further left.";
inline constexpr Phrase shortFallingWhy = "j falls, so slot {0} still holds length {1}.";
inline constexpr Phrase risingWhy =
    "This step needs length {1} from slot {0}, and finds length {2} there.";
inline constexpr Phrase slotLength = "len {0}";
inline constexpr Phrase jFalls = "j falls";
inline constexpr Phrase jRises = "j rises";
inline constexpr Phrase arrayCaption = "The array, and the interval that each slot holds now.";
inline constexpr Phrase slotHeading = "Slot";
inline constexpr Phrase holdsHeading = "Holds";
inline constexpr Phrase slotHolds = "coins {0} to {1}, length {2}";

}  // namespace coinline::words
