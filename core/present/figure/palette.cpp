#include "palette.h"

namespace coinline {

std::uint32_t colourOf(Ink ink, bool dark) {
  switch (ink) {
    case Ink::None:
    case Ink::Page: return dark ? 0x11151C : 0xF6F7F9;
    case Ink::Card: return dark ? 0x1A202A : 0xFFFFFF;
    case Ink::Border: return dark ? 0x323B4A : 0xDDE1E8;
    case Ink::Outline: return dark ? 0x4A5567 : 0xC9CFDA;
    case Ink::Text:
    case Ink::Strong: return dark ? 0xEDF0F5 : 0x1C2230;
    case Ink::Muted: return dark ? 0xA3ADBF : 0x566077;
    case Ink::Disabled: return dark ? 0x566173 : 0xB4BBC8;
    case Ink::Danger: return dark ? 0xFF9A94 : 0xB3261E;
    case Ink::Cell: return dark ? 0x272F3D : 0xEEF1F6;
    case Ink::Diagonal: return dark ? 0x3B3620 : 0xFFF6D6;
    case Ink::OnStrong: return dark ? 0x11151C : 0xFFFFFF;
    case Ink::Coin: return dark ? 0xF2D680 : 0xFFE9A3;
    case Ink::CoinRim: return dark ? 0xB8952E : 0xA8820F;
    case Ink::OnCoin: return 0x1C2230;
    case Ink::Left: return dark ? 0x6DB6FF : 0x0B62B8;
    case Ink::LeftTint: return dark ? 0x16304D : 0xDCECFC;
    case Ink::LeftShade: return dark ? 0x24507F : 0x9CC5F0;
    case Ink::Right: return dark ? 0xFFA463 : 0xAA4800;
    case Ink::RightTint: return dark ? 0x422814 : 0xFDE9D7;
    case Ink::RightShade: return dark ? 0x9A5A26 : 0xFAD2AC;
  }
  return 0;
}

}  // namespace coinline
