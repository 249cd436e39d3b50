// The words of the code and cost panels.
#pragma once

#include "words.h"

namespace coinline::words {

inline constexpr Phrase stepTab = "Step";
inline constexpr Phrase codeTab = "Code";
inline constexpr Phrase costTab = "Cost";
inline constexpr Phrase language = "Language";
inline constexpr auto languages =
    std::to_array<Phrase>({"Python", "C++", "Java", "C#", "JavaScript"});
inline constexpr Phrase copy = "Copy";
inline constexpr Phrase copied = "Copied";
inline constexpr Phrase selected = "Selected";
inline constexpr Phrase listing = "The code in {0}";
inline constexpr Phrase wrongLine = "wrong";

inline constexpr Phrase calls = "Calls";
inline constexpr Phrase cells = "Cells";
inline constexpr Phrase memory = "Memory";
inline constexpr Phrase costInWords =
    "So far: {0} recursive calls, {1} cells written, and at most {2} values or open calls held at "
    "once.";
inline constexpr Phrase workInWords =
    "On {0} coins, the most calls or cells that each method needs:";
inline constexpr Phrase workOfMethod = "{0}, {1};";
inline constexpr Phrase workOfLastMethod = "{0}, {1}.";
inline constexpr Phrase growth = "Calls or cells against n, both logarithmic";
inline constexpr Phrase overAMillion = "over a million";

}  // namespace coinline::words
