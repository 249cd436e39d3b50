#include "problems/coins/methods/linear.h"

#include <cmath>

#include "problems/coins/events.h"
#include "problems/coins/methods/methods.h"

namespace coinline {
namespace {

/// A coin that stands for an interval of the row.
using Fused = Read;

template <class Observer>
void pushAndFuse(std::vector<Fused>& stack, Fused y, Observer observe) {
  observe([&] { return Event{EventKind::Push, y.cell, y.value}; });
  while (stack.size() >= 2) {
    const Fused peak = stack.back();
    const Fused x = stack[stack.size() - 2];
    if (peak.value < x.value || peak.value < y.value) break;
    const Fused one{{x.cell.i, y.cell.j}, x.value - peak.value + y.value};
    observe([&] { return fusionEvent(one, {x, peak, y}); });
    stack.resize(stack.size() - 2);
    y = one;
  }
  stack.push_back(y);
}

template <class Observer>
std::vector<Fused> fuse(Coins a, Observer observe) {
  std::vector<Fused> stack;
  const int n = static_cast<int>(a.size());
  for (int k = 0; k < n; ++k) pushAndFuse(stack, {{k, k}, a[k]}, observe);
  return stack;
}

/// A fused coin holds an odd number of coins, so the turn passes after each.
/// `onTake(front, back, gap)` hears of both ends, and of the gap once the larger is taken.
template <class Listener>
Coin takeLargerEnds(std::span<const Fused> valley, Listener onTake) {
  Coin gap = 0;
  for (Coin sign = 1; !valley.empty(); sign = -sign) {
    const EndValues ends{valley.front().value, valley.back().value};
    gap += sign * ends.best();
    onTake(valley.front(), valley.back(), gap);
    valley = valley.subspan(ends.isBest(Side::Left) ? 1 : 0, valley.size() - 1);
  }
  return gap;
}

Coin recordFusion(Coins a, Order /*order*/, Recorder record) {
  return takeLargerEnds(fuse(a, record), [&](Fused front, Fused back, Coin gap) {
    record([&] {
      const Interval taken = front.value >= back.value ? front.cell : back.cell;
      Event event =
          endsEvent(EventKind::Take, taken, 1, {front.value, back.value}, {front}, {back});
      event.value = gap;
      return event;
    });
  });
}

void count(Cost& cost, const Event& event) {
  if (event.kind == EventKind::Take) return;
  ++cost.cells;
  cost.held += event.kind == EventKind::Push ? 1 : -2;
}

}  // namespace

std::string movesByFusion(Coins a) {
  std::string moves;
  takeLargerEnds(fuse(a, Unobserved{}), [&](Fused front, Fused back, Coin) {
    const bool left = front.value >= back.value;
    moves.append((left ? front : back).cell.length(), left ? 'L' : 'R');
  });
  return moves;
}

const Method linearMethod{
    .name = tr("name|linear").english(),
    .mostItems = mostItems,
    .solve = gapByThinning,
    .record = recordFusion,
    .count = count,
    .work = [](double n) { return n + std::floor((n - 1) / 2); },
};

}  // namespace coinline
