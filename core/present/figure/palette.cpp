#include "palette.h"

namespace coinline {
namespace {

struct Colours {
  std::uint32_t light;
  std::uint32_t dark;
};

Colours coloursOf(Ink ink) {
  switch (ink) {
    case Ink::None:
    case Ink::Page: return {0xF6F7F9, 0x11151C};
    case Ink::Card: return {0xFFFFFF, 0x1A202A};
    case Ink::Border: return {0xDDE1E8, 0x323B4A};
    case Ink::Outline: return {0xC9CFDA, 0x4A5567};
    case Ink::Text:
    case Ink::Strong: return {0x1C2230, 0xEDF0F5};
    case Ink::Muted: return {0x566077, 0xA3ADBF};
    case Ink::Disabled: return {0xB4BBC8, 0x566173};
    case Ink::Danger: return {0xB3261E, 0xFF9A94};
    case Ink::DangerTint: return {0xFDECEA, 0x3A1F22};
    case Ink::Cell: return {0xEEF1F6, 0x272F3D};
    case Ink::Diagonal: return {0xFFF6D6, 0x3B3620};
    case Ink::OnStrong: return {0xFFFFFF, 0x11151C};
    case Ink::Coin: return {0xFFE9A3, 0xF2D680};
    case Ink::CoinRim: return {0xA8820F, 0xB8952E};
    case Ink::OnCoin: return {0x1C2230, 0x1C2230};
    case Ink::Left: return {0x0B62B8, 0x6DB6FF};
    case Ink::LeftTint: return {0xDCECFC, 0x16304D};
    case Ink::LeftShade: return {0x9CC5F0, 0x24507F};
    case Ink::Right: return {0xAA4800, 0xFFA463};
    case Ink::RightTint: return {0xFDE9D7, 0x422814};
    case Ink::RightShade: return {0xFAD2AC, 0x9A5A26};
  }
  return {};
}

}  // namespace

std::uint32_t colourOf(Ink ink, bool dark) {
  return dark ? coloursOf(ink).dark : coloursOf(ink).light;
}

}  // namespace coinline
