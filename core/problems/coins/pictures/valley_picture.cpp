// Coins as bars, fusing until they form a valley, and then leaving by the larger end.
#include "pictures/motion.h"
#include "pictures/table.h"
#include "problems/coins/events.h"
#include "problems/coins/pictures/coin_pictures.h"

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
    const Event& event = trace.event(step);
    if (event.kind == EventKind::Fuse) bars.erase(bars.end() - 3, bars.end());
    if (event.kind != EventKind::Take) {
      bars.push_back({{event.cell, event.value}, step});
      continue;
    }
    Bar& bar = *std::ranges::find(bars, event.cell, [](const Bar& each) { return each.coin.cell; });
    bar = {bar.coin, step, endValuesOf(event).bestSide(), firstMoves};
    firstMoves = !firstMoves;
  }
  return bars;
}

class Valley {
 public:
  explicit Valley(const RenderContext& context)
      : geometry_(context, Shape::Bars), chart_(geometry_.body().inset(0, 6)) {
    pills_ = chart_.cutTop(std::clamp(geometry_.numeralSize() * 1.9F, 12.0F, 42.0F), 22);
    chart_.cutBottom(14);
    for (Step step = 1; context.scene.trace.hasEvent(step); ++step) {
      const Event& event = context.scene.trace.event(step);
      if (event.kind == EventKind::Take) break;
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
    if (size > 0) layer.write(look.rect.centre(), value, {Face::MonoBold, size, ink});
  }

  /// The outline of a coin that has just been fused.
  void addGhost(Layer& layer, Read coin, std::string_view name) const {
    layer.boxes.push_back({.rect = barOf(coin.cell, static_cast<float>(coin.value)),
                           .radius = 1,
                           .stroke = Ink::GoldRim,
                           .dashed = true});
    addTag(layer, coin, format("{0}={1}", name, coin.value), Ink::Text);
  }

  void addTag(Layer& layer, Read coin, const std::string& text, Ink ink) const {
    const Rect span = columns(coin.cell);
    const float size = fittingSize(text.size(), span.width + 4, 14);
    const float top = heightOf(static_cast<float>(std::max(coin.value, Coin{0})));
    if (size > 0) layer.write({span.centre().x, top - 10}, text, {Face::MonoBold, size, ink});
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
  const std::vector<Read>& reads = event.candidates.front().reads;
  const std::array parts{std::pair{reads[0], "x"}, std::pair{reads[1], "M"},
                         std::pair{reads[2], "y"}};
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

void addStackBar(Layer& layer, const Valley& valley, const Bar& bar, const Highlights& highlights,
                 bool isFocus) {
  Box look{.fill = Ink::Gold, .stroke = Ink::GoldRim};
  Ink ink = Ink::OnGold;
  auto height = static_cast<float>(bar.coin.value);
  if (bar.takenFrom) {
    look = {.fill = isFocus ? inkOf(*bar.takenFrom) : shadeOf(*bar.takenFrom)};
    ink = isFocus ? Ink::OnStrong : Ink::Text;
    valley.addTag(layer, bar.coin, format(bar.takenByFirst ? tr("1st") : tr("2nd")),
                  inkOf(*bar.takenFrom));
  } else if (isFocus) {
    look = {.fill = Ink::Strong};
    ink = Ink::OnStrong;
    height *= eased(highlights.phase, 0, 1);
  } else if (highlights.focus && highlights.focus->kind == EventKind::Take) {
    for (const Side side : {Side::Left, Side::Right}) {
      if (readFor(*highlights.focus, side) == bar.coin)
        look = {.fill = Ink::Gold, .stroke = inkOf(side), .thickness = 2.5F};
    }
  }
  valley.addBar(layer, bar.coin, look, ink, height);
}

Figure drawValley(const RenderContext& context) {
  const Valley valley(context);
  Highlights highlights(context);
  const Trace& trace = highlights.scene.trace;
  const Step now = context.scene.focusStep;
  Layer layer{.clip = valley.geometry().body()};
  std::size_t taken = 0;
  for (const Bar& bar : barsAt(trace, now)) {
    if (bar.takenFrom) taken += bar.coin.cell.length();
    if (bar.step == now && highlights.focus && highlights.focus->kind == EventKind::Fuse) {
      addFusion(layer, valley, *highlights.focus, highlights.phase);
    } else {
      addStackBar(layer, valley, bar, highlights, bar.step == now);
    }
  }
  valley.addBaseline(layer, trace.count());

  Figure figure{std::move(layer)};
  if (taken > 0) {
    highlights.focus.reset();
    highlights.moves = movesFrom(context.scene.solution.substr(0, taken), trace.count());
  }
  addItemStrip(figure, highlights, valley.geometry());
  return figure;
}

std::optional<Step> stepInValley(const RenderContext& context, Point point) {
  const auto column = TableGeometry(context, Shape::Bars).cellAt(point);
  for (const Bar& bar : barsAt(context.scene.trace, context.scene.step)) {
    if (column && column->j >= bar.coin.cell.i && column->j <= bar.coin.cell.j) return bar.step;
  }
  return std::nullopt;
}

TextTable valleyAsText(const Scene& scene) {
  TextTable table{
      format(tr("The stack of fused coins, from the left.")),
      {{format(scene.style.items->plural), format(tr("Value")), format(tr("Taken by"))}}};
  for (const Bar& bar : barsAt(scene.trace, scene.focusStep)) {
    const std::string_view player = bar.takenByFirst ? tr("First") : tr("Second");
    table.rows.push_back({format(tr("coins {0} to {1}"), bar.coin.cell.i, bar.coin.cell.j),
                          std::to_string(bar.coin.value), format(bar.takenFrom ? player : "")});
  }
  return table;
}

}  // namespace

const Picture valleyPicture{
    .grid = [](const RenderContext& context) -> Grid {
      return TableGeometry(context, Shape::Bars);
    },
    .placeOf = [](const Trace& trace,
                  Step step) { return Point{centreOf(trace.event(step).cell).x, 0.5F}; },
    .stepAt = stepInValley,
    .draw = drawValley,
    .asText = valleyAsText,
    .pageFor = [](const Scene& scene,
                  float size) { return tablePage(scene.trace, size, Shape::Bars); },
};

}  // namespace coinline
