#include "coin_strip.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "coin_face.h"
#include "numerals.h"
#include "say.h"
#include "words.h"

namespace coinline {
namespace {

constexpr Type indexType{Face::Mono, 11, Ink::Muted};

/// Labels every index, or every 2nd, 5th, 10th and so on: the first that leaves room.
int strideFor(float needed, float pitch) {
  return static_cast<int>(roundedUp(static_cast<Coin>(std::ceil(needed / pitch))));
}

int firstMultiple(int from, int stride) { return (from + stride - 1) / stride * stride; }

std::vector<CoinLook> coinLooks(const Spotlight& spotlight, Grid::Range columns) {
  std::vector<CoinLook> looks(columns.end - columns.first);
  const auto set = [&](int j, CoinLook look) {
    if (j >= columns.first && j < columns.end) looks[j - columns.first] = std::move(look);
  };
  const auto& subject = spotlight.subject();
  if (subject) {
    for (int j = columns.first; j < columns.end; ++j)
      set(j, {.inPlay = j >= subject->cell.i && j <= subject->cell.j});
    for (const Side side : {Side::Left, Side::Right}) {
      if (subject->candidates) set(endOf(subject->cell, side), endLook(side));
    }
  }
  for (const Move& move : spotlight.moves) {
    const bool byFirst = (spotlight.trace.count() - move.from.length()) % 2 == 0;
    set(move.index(), {.inPlay = byFirst && !subject,
                       .accent = subject ? Ink::Muted : inkOf(move.side),
                       .badge = say(byFirst ? words::firstBadge : words::secondBadge)});
  }
  return looks;
}

void addCoins(Layer& layer, const Spotlight& spotlight, const TableGeometry& geometry) {
  const auto columns = geometry.visibleColumns();
  const std::vector<CoinLook> looks = coinLooks(spotlight, columns);
  for (int j = columns.first; j < columns.end; ++j) {
    addCoin(layer,
            {geometry.coinCentre(j), geometry.coinDiameter(), geometry.cell({0, j}).width,
             geometry.numeralSize()},
            spotlight.trace.coins()[j], looks[j - columns.first]);
  }
}

/// Coins thinner than a pixel run together.
void addCoinBar(Layer& layer, const Spotlight& spotlight, const TableGeometry& geometry) {
  const auto add = [&](Interval coins, Ink ink) {
    const float left = std::max(geometry.cell({0, coins.i}).x, geometry.body().x - 3);
    const float right = std::min(geometry.cell({0, coins.j}).right(), geometry.body().right() + 3);
    if (right < left) return;
    layer.boxes.push_back({.rect = Rect::around({(left + right) / 2, geometry.coinCentre(0).y - 4},
                                                std::max(3.0F, right - left), 9),
                           .fill = ink});
  };
  const auto& subject = spotlight.subject();
  add({0, spotlight.trace.count() - 1}, subject ? Ink::Border : Ink::Gold);
  if (!subject) return;
  const auto [i, j] = subject->cell;
  add({i, j}, Ink::Gold);
  add({i, i}, Ink::Left);
  add({j, j}, Ink::Right);
}

}  // namespace

void addCoinStrip(Figure& figure, const Spotlight& spotlight, const TableGeometry& geometry) {
  const Rect body = geometry.body();
  Layer layer{.clip = {body.x, geometry.viewport().y, body.width, geometry.viewport().height}};
  (geometry.pitch().x < 1 ? addCoinBar : addCoins)(layer, spotlight, geometry);

  const float labelWidth =
      monoWidth(say("j={0}", spotlight.trace.count() - 1).size(), indexType.size);
  const int stride =
      strideFor(labelWidth + (geometry.pitch().x < 1 ? 16.0F : 5.0F), geometry.pitch().x);
  const auto [first, end] = geometry.visibleColumns();
  for (int j = firstMultiple(first, stride); j < end; j += stride) {
    const std::string index = say("j={0}", j);
    const float reach = monoWidth(index.size(), indexType.size) / 2;
    const float x = geometry.coinCentre(j).x;
    const float inView = std::max(body.x + reach, std::min(x, body.right() - reach));
    // Nudged any further, it would run into its neighbour.
    const float slack = static_cast<float>(stride) * geometry.pitch().x - 2 * reach - 2;
    if (x < body.x - 1 || x > body.right() || std::abs(inView - x) > slack) continue;
    layer.labels.push_back({{inView, geometry.columnLabelY()}, index, indexType});
  }
  figure.push_back(std::move(layer));
}

void addRowLabels(Figure& figure, const TableGeometry& geometry, float clearance) {
  const Rect body = geometry.body();
  // The last row may be thinner than its label.
  Layer layer{.clip = geometry.viewport().inset(0, -indexType.size / 2)};
  const float pitch = geometry.pitch().y;
  const int stride = strideFor(pitch < 1 ? 30 : indexType.size + 2, pitch);
  const auto [first, end] = geometry.visibleRows();
  for (int i = firstMultiple(first, stride); i < end; i += stride) {
    const Point start = geometry.cell({i, i}).midLeft();
    if (!body.inset(0, -0.5F).contains({std::max(start.x, body.x), start.y})) continue;
    layer.labels.push_back({{std::max(start.x - clearance, body.x) - 6, start.y},
                            say("i={0}", i),
                            indexType,
                            Align::End});
  }
  figure.push_back(std::move(layer));
}

}  // namespace coinline
