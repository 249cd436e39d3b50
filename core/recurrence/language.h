// The programming languages of the code panel.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace coinline {

enum class Language : std::uint8_t { Python, Cpp, Java, CSharp, JavaScript };

inline constexpr auto languageNames =
    std::to_array<std::string_view>({"python", "cpp", "java", "csharp", "javascript"});
inline constexpr auto languageTitles =
    std::to_array<std::string_view>({"Python", "C++", "Java", "C#", "JavaScript"});

}  // namespace coinline
