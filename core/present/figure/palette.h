// Colours by meaning, in the light theme and the dark.
#pragma once

#include <cstdint>

#include "row.h"

namespace coinline {

enum class Ink : std::uint8_t {
  None,
  Page,
  Card,
  Border,
  Outline,
  Text,
  Muted,
  Disabled,
  Danger,
  DangerTint,
  Cell,
  Diagonal,
  Strong,
  OnStrong,
  Coin,
  CoinRim,
  OnCoin,
  Left,
  LeftTint,
  LeftShade,
  Right,
  RightTint,
  RightShade,
};

/// As 0xRRGGBB.
std::uint32_t colourOf(Ink ink, bool dark);

inline Ink inkOf(Side side) { return side == Side::Left ? Ink::Left : Ink::Right; }
inline Ink tintOf(Side side) { return side == Side::Left ? Ink::LeftTint : Ink::RightTint; }
inline Ink shadeOf(Side side) { return side == Side::Left ? Ink::LeftShade : Ink::RightShade; }

}  // namespace coinline
