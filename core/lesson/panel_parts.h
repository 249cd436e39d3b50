// The pieces that the step panel and the modes' own panels share.
#pragma once

#include "figure/text_flow.h"
#include "problems/explanation.h"

namespace coinline {

struct PanelStyle {
  float width = 0;
  bool compact = false;
  bool hasPicture = true;  ///< Beside it or above it.
  bool isTouring = false;
  bool isPresenting = false;  ///< It then has a column to itself.

  bool operator==(const PanelStyle&) const = default;
};

struct Heading {
  std::string_view whole;
  std::string_view brief;  ///< Used where the whole does not fit.
  std::string_view aside{};
};

void addHeading(TextFlow& flow, Heading heading, bool compact);
void addSubheading(TextFlow& flow, std::string_view text);
void addChoices(TextFlow& flow, std::span<const Choice> choices, bool compact);

/// Room for the CardList that lists them, which scrolls past a few.
void addChoiceList(TextFlow& flow, std::size_t count, const PanelStyle& style);
/// Side by side: each player's total, and as many of their coins as fit.
void addPiles(TextFlow& flow, const std::array<Player, 2>& players, bool compact);
void addAnswers(TextFlow& flow, std::span<const Answer> answers, bool compact);

inline constexpr float fieldHeight = 36;

inline float panelTextSize(bool compact) { return compact ? 13 : 15; }

/// Of a field that grows with its text, up to `mostLines`.
float fieldHeightFor(std::string_view text, float width, std::size_t mostLines);
/// Returns what the name leaves of a field's strip.
Rect addFieldName(TextFlow& flow, const std::string& name, const TextStyle& style);

}  // namespace coinline
