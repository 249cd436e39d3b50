// How the lesson is shown, whatever its row and its mode.
#pragma once

#include "base/notation.h"
#include "input/reader.h"
#include "recurrence/printer.h"
#include "trace/trace.h"

namespace coinline {

enum class Theme : std::uint8_t { Auto, Light, Dark };
inline constexpr std::array<std::string_view, 3> themeNames{"auto", "light", "dark"};

/// Which tab is open beside the picture.
enum class Panel : std::uint8_t { Steps, Code, Cost };
inline constexpr std::array<std::string_view, 3> tabNames{"step", "code", "cost"};

/// The parts of the screen that the `panels` option chooses among.
enum class Part : std::uint8_t { Input, Methods, Table, Steps, Code, Transport, Question };
inline constexpr auto partNames = std::to_array<std::string_view>(
    {"input", "methods", "table", "step", "code", "transport", "question"});

struct Parts {
  unsigned bits = (1U << partNames.size()) - 1;

  static unsigned bitOf(Part part) { return 1U << static_cast<unsigned>(part); }
  bool has(Part part) const { return (bits & bitOf(part)) != 0; }
  bool operator==(const Parts&) const = default;
};

/// What became of the last press of Copy.
enum class Copy : std::uint8_t { NotAsked, Copied, Selected };

struct Preferences {
  Theme theme = Theme::Auto;
  Language language = Language::Python;  ///< Of the code.
  const Locale* locale = nullptr;        ///< Of the words. Null follows the page.
  Notation notation{};
  Panel panel = Panel::Steps;
  Copy copy = Copy::NotAsked;
  Parts parts{};
  bool presenting = false;
};

}  // namespace coinline
