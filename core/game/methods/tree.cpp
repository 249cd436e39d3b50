// Plain minimax on the gap, with nothing remembered. 2ⁿ - 1 calls, n deep.
// Tested against the other methods, and for its count of calls.
#include <cmath>

#include "methods.h"

namespace coinline {
namespace {

template <class Observer>
Coin minimax(Coins a, Interval cell, Observer observe) {
  const int i = cell.i;
  const int j = cell.j;
  if (i == j) {
    observe([&] { return Event{Deed::Base, cell, a[i]}; });
    return a[i];
  }
  observe([&] { return Event{Deed::Call, cell}; });
  const Read afterLeft{{i + 1, j}, minimax(a, {i + 1, j}, observe)};
  const Read afterRight{{i, j - 1}, minimax(a, {i, j - 1}, observe)};
  const Candidates take{a[i] - afterLeft.value, a[j] - afterRight.value};
  observe([&] { return Event{Deed::Choice, cell, take.best(), take, {afterLeft, afterRight}}; });
  return take.best();
}

Interval wholeOf(Coins a) { return {0, static_cast<int>(a.size()) - 1}; }

void count(Cost& cost, const Event& event) {
  if (event.deed != Deed::Choice) ++cost.calls;
  if (event.deed == Deed::Call) ++cost.held;
  if (event.deed == Deed::Choice) --cost.held;
  // A leaf's call opens and closes within one event.
  if (event.deed == Deed::Base) cost.memory = std::max(cost.memory, cost.held + 1);
}

}  // namespace

const Method treeMethod{
    .name = "tree",
    .mostCoins = 25,
    .mostCoinsToStep = 12,
    .solve = [](Coins a) { return minimax(a, wholeOf(a), Unobserved{}); },
    .record = [](Coins a, Variant, Recorder record) { return minimax(a, wholeOf(a), record); },
    .count = count,
    .work = [](double n) { return std::exp2(n) - 1; },
};

}  // namespace coinline
