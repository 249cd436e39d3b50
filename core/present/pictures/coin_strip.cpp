#include "coin_strip.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "say.h"
#include "words.h"

namespace coinline {
namespace {

constexpr Type indexType{Face::Mono, 11, Ink::Muted};
constexpr float smallestBadgedCoin = 22;

struct CoinLook {
  bool inPlay = true;
  std::optional<Side> side{};
  std::string_view badge{};
};

/// Labels every index, or every 2nd, 5th, 10th and so on: the first that leaves room.
int strideFor(float needed, float pitch) {
  for (const int stride : {1, 2, 5, 10, 20, 50}) {
    if (static_cast<float>(stride) * pitch >= needed) return stride;
  }
  return 100;
}

std::vector<CoinLook> coinLooks(const Spotlight& spotlight) {
  std::vector<CoinLook> looks(spotlight.trace.count());
  if (spotlight.focus != nullptr) {
    const Interval cell = spotlight.focus->cell;
    for (int j = 0; j < spotlight.trace.count(); ++j) looks[j].inPlay = j >= cell.i && j <= cell.j;
    if (spotlight.focus->candidates) {
      looks[cell.i] = {.side = Side::Left, .badge = words::leftBadge};
      looks[cell.j] = {.side = Side::Right, .badge = words::rightBadge};
    }
  }
  bool byFirst = true;
  for (const Move& move : spotlight.moves) {
    looks[endOf(move.from, move.side)] = {
        .inPlay = byFirst,
        .side = move.side,
        .badge = byFirst ? words::firstBadge : words::secondBadge};
    byFirst = !byFirst;
  }
  return looks;
}

void addBadge(Layer& layer, Rect coin, Side side, std::string_view text) {
  const Type type{Face::MonoBold, coin.height < 36 ? 8.0F : 10.0F, Ink::OnStrong};
  const float height = type.size + 4;
  const float width = std::max(height, monoWidth(text.size(), type.size) + 6);
  const Point centre{coin.centre().x, coin.bottom() - 1};
  layer.boxes.push_back(
      {.rect = Rect::around(centre, width, height), .radius = height / 2, .fill = inkOf(side)});
  layer.labels.push_back({centre, std::string(text), type});
}

void addCoin(Layer& layer, const TableGeometry& geometry, int j, Coin coin, const CoinLook& look) {
  const std::string value = std::to_string(coin);
  const float diameter = geometry.coinDiameter();
  const float size =
      std::min(geometry.numeralSize(), std::max(8.0F, 2 * std::floor(diameter * 0.22F)));
  const float width = std::clamp(monoWidth(value.size(), size) + diameter * 0.3F, diameter,
                                 geometry.cell({0, j}).width);
  const bool isSpeck = diameter < 9;
  const Rect rect = Rect::around(geometry.coinCentre(j), width, isSpeck ? 9 : diameter);

  Box box{.rect = rect, .radius = isSpeck ? 0 : diameter / 2};
  const Ink rim = look.inPlay ? Ink::GoldRim : Ink::Border;
  if (isSpeck) {
    const Ink plain = look.inPlay ? Ink::Gold : Ink::Border;
    box.fill = look.side ? inkOf(*look.side) : plain;
  } else {
    box.fill = look.inPlay ? Ink::Gold : Ink::Cell;
    box.stroke = look.side ? inkOf(*look.side) : rim;
    box.thickness = look.side ? std::clamp(diameter * 0.07F, 1.5F, 3.5F) : 1.25F;
  }
  layer.boxes.push_back(box);
  if (size > 0) {
    layer.labels.push_back(
        {rect.centre(), value, {Face::MonoBold, size, look.inPlay ? Ink::OnGold : Ink::Muted}});
  }
  if (look.side && diameter >= smallestBadgedCoin) addBadge(layer, rect, *look.side, look.badge);
}

}  // namespace

void addCoinStrip(Figure& figure, const Spotlight& spotlight, const TableGeometry& geometry) {
  const Rect body = geometry.body();
  Layer layer{.clip = {body.x, geometry.viewport().y, body.width, geometry.viewport().height}};
  const std::vector<CoinLook> looks = coinLooks(spotlight);
  const float labelWidth =
      monoWidth(say("j={0}", spotlight.trace.count() - 1).size(), indexType.size);
  const int stride = strideFor(labelWidth + 5, geometry.pitch().x);

  const auto [first, end] = geometry.visibleColumns();
  for (int j = first; j < end; ++j) {
    addCoin(layer, geometry, j, spotlight.trace.coins()[j], looks[j]);
    if (j % stride != 0) continue;
    const std::string index = say("j={0}", j);
    const float reach = monoWidth(index.size(), indexType.size) / 2;
    const float x = geometry.coinCentre(j).x;
    if (x < body.x || x > body.right()) continue;
    const float inView = std::max(body.x + reach, std::min(x, body.right() - reach));
    layer.labels.push_back({{inView, geometry.columnLabelY()}, index, indexType});
  }
  figure.push_back(std::move(layer));
}

void addRowLabels(Figure& figure, const TableGeometry& geometry) {
  const Rect body = geometry.body();
  Layer layer{.clip = geometry.viewport()};
  const int stride = strideFor(indexType.size + 2, geometry.pitch().y);
  const auto [first, end] = geometry.visibleRows();
  for (int i = first; i < end; ++i) {
    const Point start = geometry.cell({i, i}).midLeft();
    if (i % stride != 0 || !body.contains({std::max(start.x, body.x), start.y})) continue;
    layer.labels.push_back(
        {{std::max(start.x, body.x) - 6, start.y}, say("i={0}", i), indexType, Align::End});
  }
  figure.push_back(std::move(layer));
}

}  // namespace coinline
