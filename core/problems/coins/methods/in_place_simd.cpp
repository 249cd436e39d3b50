#include "problems/coins/methods/in_place_simd.h"

#include <array>
#include <cstring>

namespace coinline {
namespace {

// GCC's and Clang's vector extension, which becomes wasm SIMD, SSE or NEON.
struct Narrow {
  using Cell = std::int32_t;
  using Vector [[gnu::vector_size(16)]] = Cell;
  static constexpr int lanes = 4;

  /// Lanes outside the table hold rubbish, which must be free to wrap.
  static Vector minus(Vector x, Vector y) {
    using Wrapping [[gnu::vector_size(16)]] = std::uint32_t;
    return Vector(Wrapping(x) - Wrapping(y));
  }
  static Vector leftNeighbours(Vector before, Vector cells) {
    return __builtin_shufflevector(before, cells, 3, 4, 5, 6);
  }
};

/// Doubles are exact on a row that stays exact, and unlike 64-bit integers have a vector maximum.
struct Wide {
  using Cell = double;
  using Vector [[gnu::vector_size(16)]] = Cell;
  static constexpr int lanes = 2;

  static Vector minus(Vector x, Vector y) { return x - y; }
  static Vector leftNeighbours(Vector before, Vector cells) {
    return __builtin_shufflevector(before, cells, 1, 2);
  }
};

/// Each needs a register for its neighbours, and x86-64 has sixteen.
constexpr int diagonalsPerSweep = 8;

template <class Width>
Width::Vector load(const typename Width::Cell* cells) {
  typename Width::Vector vector;
  std::memcpy(&vector, cells, sizeof vector);
  return vector;
}

/// Takes dp from diagonal d - 1 through the next few, which stay in registers on the way. So j can
/// rise: what slot j - 1 held on each diagonal is remembered, not read back.
/// Slots left of a diagonal's start get rubbish, but no cell of the table reads them.
template <class Width, int Diagonals>
void sweep(const typename Width::Cell* a, typename Width::Cell* dp, int d, int n) {
  using Vector = Width::Vector;
  std::array<Vector, Diagonals> before{};
  for (int j = (d - 1) / Width::lanes * Width::lanes; j < n; j += Width::lanes) {
    const auto* leftCoins = a + (j - d);
    const Vector rightCoins = load<Width>(a + j);
    Vector cells = load<Width>(dp + j);
#pragma GCC unroll diagonalsPerSweep
    for (int k = 0; k < Diagonals; ++k) {
      const Vector left = Width::minus(load<Width>(leftCoins - k), cells);
      const Vector right = Width::minus(rightCoins, Width::leftNeighbours(before[k], cells));
      before[k] = cells;
      cells = left < right ? right : left;
    }
    std::memcpy(dp + j, &cells, sizeof cells);
  }
}

template <class Width>
Coin fillArray(Coins coins) {
  // A sweep runs over both ends of the row.
  constexpr int margin = diagonalsPerSweep + Width::lanes;
  const int n = static_cast<int>(coins.size());
  std::vector<typename Width::Cell> padded(margin + n + margin);
  auto* const a = &padded[margin];
  std::ranges::copy(coins, a);
  std::vector<typename Width::Cell> dp(a, a + n + margin);

  for (int d = 1; d < n;) {
    // Called through a pointer, a sweep is never inlined. That matters because browsers swap in
    // optimized wasm only between calls, and one long first call would never get it.
    const bool isFull = d + diagonalsPerSweep <= n;
    const volatile auto run = isFull ? sweep<Width, diagonalsPerSweep> : sweep<Width, 1>;
    run(a, dp.data(), d, n);
    d += isFull ? diagonalsPerSweep : 1;
  }
  return static_cast<Coin>(dp[n - 1]);
}

}  // namespace

bool fitsIn32Bits(Coins a) {
  assert(!a.empty() && staysExact(a));
  constexpr Coin bound = Coin{1} << 31;
  const auto [least, most] = std::ranges::minmax(a);
  const Coin largest = std::max(-least, most);
  const auto pairs = static_cast<Coin>(a.size() / 2);
  // The first test keeps the product from overflowing.
  return largest < bound && pairs * (most - least) + largest < bound;
}

Coin gapBySimd(Coins a) { return fitsIn32Bits(a) ? fillArray<Narrow>(a) : fillArray<Wide>(a); }

}  // namespace coinline
