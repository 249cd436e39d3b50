// Coins as bars, fusing until they form a valley, and then leaving by the larger end.
#include <algorithm>
#include <array>

#include "coin_strip.h"
#include "linear_words.h"
#include "motion.h"
#include "numerals.h"
#include "say.h"
#include "table_geometry.h"

namespace coinline {
namespace {

struct Bar {
  Read coin;
  Step step;  ///< The last that did anything to it.
  std::optional<Side> takenFrom{};
  bool takenByFirst = false;
};

/// The stack after the given step.
std::vector<Bar> barsAt(const Trace& trace, Step now) {
  std::vector<Bar> bars;
  bool firstMoves = true;
  for (Step step = 1; step <= now && step < trace.lastStep(); ++step) {
    const Event& event = trace.events()[step - 1];
    if (event.deed == Deed::Fuse) bars.erase(bars.end() - 3, bars.end());
    if (event.deed != Deed::Take) {
      bars.push_back({{event.cell, event.value}, step});
      continue;
    }
    Bar& bar = *std::ranges::find(bars, event.cell, [](const Bar& each) { return each.coin.cell; });
    bar = {bar.coin, step, event.candidates.value_or(Candidates{}).bestSide(), firstMoves};
    firstMoves = !firstMoves;
  }
  return bars;
}

class Valley {
 public:
  explicit Valley(const Shot& shot)
      : geometry_(shot, Shape::Bars), chart_(geometry_.body().inset(0, 6)) {
    pills_ = chart_.cutTop(std::clamp(geometry_.numeralSize() * 1.9F, 12.0F, 42.0F), 22);
    chart_.cutBottom(14);
    for (const Event& event : shot.lesson.trace->events()) {
      if (event.deed == Deed::Take) break;
      lowest_ = std::min(lowest_, static_cast<float>(event.value));
      highest_ = std::max(highest_, static_cast<float>(event.value));
    }
  }

  const TableGeometry& geometry() const { return geometry_; }

  void addBaseline(Layer& layer, int count) const {
    const Rect all = columns({0, count - 1});
    layer.arrows.push_back(
        {{all.x - 3, heightOf(0)}, {all.right() + 3, heightOf(0)}, Ink::Muted, 1});
  }

  /// The fused coin's face, and under it a bar as tall as its value.
  void addBar(Layer& layer, Read coin, Box look, Ink ink, float height) const {
    if (!geometry_.body().overlaps(columns(coin.cell))) return;
    look.rect = barOf(coin.cell, height);
    look.radius = std::min(4.0F, geometry_.cellRadius());
    if (look.rect.width < 6) look.stroke = Ink::None;
    layer.boxes.push_back(look);
    look.rect = {look.rect.x, pills_.y, look.rect.width, pills_.height};
    look.radius = look.rect.width < 6 ? 0 : pills_.height / 2;
    layer.boxes.push_back(look);
    const std::string value = std::to_string(coin.value);
    const float size =
        fittingSize(value.size(), look.rect.width - 4, std::max(geometry_.numeralSize(), 9.0F));
    if (size > 0) layer.labels.push_back({look.rect.centre(), value, {Face::MonoBold, size, ink}});
  }

  /// The outline of a coin that has just been fused.
  void addGhost(Layer& layer, Read coin, std::string_view name) const {
    layer.boxes.push_back({.rect = barOf(coin.cell, static_cast<float>(coin.value)),
                           .radius = 1,
                           .stroke = Ink::GoldRim,
                           .dashed = true});
    addTag(layer, coin, say("{0}={1}", name, coin.value), Ink::Text);
  }

  void addTag(Layer& layer, Read coin, const std::string& text, Ink ink) const {
    const Rect span = columns(coin.cell);
    const float size = fittingSize(text.size(), span.width + 4, 14);
    const float top = heightOf(static_cast<float>(std::max(coin.value, Coin{0})));
    if (size > 0)
      layer.labels.push_back({{span.centre().x, top - 10}, text, {Face::MonoBold, size, ink}});
  }

 private:
  Rect columns(Interval cell) const {
    Rect span = geometry_.cell({0, cell.i});
    span.width = geometry_.cell({0, cell.j}).right() - span.x;
    return span;
  }

  float heightOf(float value) const {
    return chart_.bottom() - chart_.height * (value - lowest_) / (highest_ - lowest_);
  }

  Rect barOf(Interval cell, float value) const {
    const Rect span = columns(cell);
    const float top = heightOf(std::max(value, 0.0F));
    return {span.x, top, span.width, std::max(2.0F, heightOf(std::min(value, 0.0F)) - top)};
  }

  TableGeometry geometry_;
  Rect chart_;
  Rect pills_;
  float lowest_ = 0;
  float highest_ = 1;
};

void addFusion(Layer& layer, const Valley& valley, const Event& event, float phase) {
  const float share = eased(phase, 0.2F, 0.9F);
  const std::array parts{std::pair{event.readFor(Side::Left), "x"},
                         std::pair{event.sharedRead(), "M"},
                         std::pair{event.readFor(Side::Right), "y"}};
  // The three bars level out at the value that they fuse into.
  for (const auto& [part, name] : parts) {
    const float height =
        static_cast<float>(part.value) + static_cast<float>(event.value - part.value) * share;
    if (share < 1)
      valley.addBar(layer, part, {.fill = Ink::Gold, .stroke = Ink::GoldRim}, Ink::OnGold, height);
  }
  if (share == 1)
    valley.addBar(layer, {event.cell, event.value}, {.fill = Ink::Strong}, Ink::OnStrong,
                  static_cast<float>(event.value));
  for (const auto& [part, name] : parts) valley.addGhost(layer, part, name);
}

void addStackBar(Layer& layer, const Valley& valley, const Bar& bar, const Spotlight& spotlight,
                 bool isFocus) {
  Box look{.fill = Ink::Gold, .stroke = Ink::GoldRim};
  Ink ink = Ink::OnGold;
  auto height = static_cast<float>(bar.coin.value);
  if (bar.takenFrom) {
    look = {.fill = isFocus ? inkOf(*bar.takenFrom) : shadeOf(*bar.takenFrom)};
    ink = isFocus ? Ink::OnStrong : Ink::Text;
    valley.addTag(layer, bar.coin, say(bar.takenByFirst ? words::firstBadge : words::secondBadge),
                  inkOf(*bar.takenFrom));
  } else if (isFocus) {
    look = {.fill = Ink::Strong};
    ink = Ink::OnStrong;
    height *= eased(spotlight.phase, 0, 1);
  } else if (spotlight.focus && spotlight.focus->deed == Deed::Take) {
    for (const Side side : {Side::Left, Side::Right}) {
      if (spotlight.focus->readFor(side) == bar.coin)
        look = {.fill = Ink::Gold, .stroke = inkOf(side), .thickness = 2.5F};
    }
  }
  valley.addBar(layer, bar.coin, look, ink, height);
}

Figure drawValley(const Shot& shot) {
  const Valley valley(shot);
  Spotlight spotlight(shot);
  const Trace& trace = spotlight.trace;
  const Step now = stepInFocus(shot.lesson);
  Layer layer{.clip = valley.geometry().body()};
  std::size_t taken = 0;
  for (const Bar& bar : barsAt(trace, now)) {
    if (bar.takenFrom) taken += bar.coin.cell.length();
    if (bar.step == now && spotlight.focus && spotlight.focus->deed == Deed::Fuse) {
      addFusion(layer, valley, *spotlight.focus, spotlight.phase);
    } else {
      addStackBar(layer, valley, bar, spotlight, bar.step == now);
    }
  }
  valley.addBaseline(layer, trace.count());

  Figure figure{std::move(layer)};
  if (taken > 0) {
    spotlight.focus.reset();
    spotlight.moves = movesFrom(std::string_view(trace.moves()).substr(0, taken), trace.count());
  }
  addCoinStrip(figure, spotlight, valley.geometry());
  return figure;
}

std::optional<Step> stepInValley(const Shot& shot, Point point) {
  const auto column = TableGeometry(shot, Shape::Bars).cellAt(point);
  for (const Bar& bar : barsAt(*shot.lesson.trace, shot.lesson.step)) {
    if (column && column->j >= bar.coin.cell.i && column->j <= bar.coin.cell.j) return bar.step;
  }
  return std::nullopt;
}

TextTable valleyAsText(const Lesson& lesson) {
  TextTable table{
      say(words::stackCaption),
      {{say(words::cornerHeading), say(words::valueHeading), say(words::takenHeading)}}};
  for (const Bar& bar : barsAt(*lesson.trace, stepInFocus(lesson))) {
    const std::string_view player = bar.takenByFirst ? words::firstPlayer : words::secondPlayer;
    table.rows.push_back({say(words::coinRange, bar.coin.cell.i, bar.coin.cell.j),
                          std::to_string(bar.coin.value), say(bar.takenFrom ? player : "")});
  }
  return table;
}

}  // namespace

const Picture valleyPicture{
    .grid = [](const Shot& shot) -> Grid { return TableGeometry(shot, Shape::Bars); },
    .placeOf = [](const Trace& trace,
                  Step step) { return Point{centreOf(trace.events()[step - 1].cell).x, 0.5F}; },
    .stepAt = stepInValley,
    .draw = drawValley,
    .asText = valleyAsText,
    .pageFor = [](const Lesson& lesson,
                  float size) { return tablePage(*lesson.trace, size, Shape::Bars); },
};

}  // namespace coinline
