// Coins as bars, fusing until they form a valley, and then leaving by the larger end.
#include "pictures/motion.h"
#include "pictures/table.h"
#include "problems/coins/events.h"
#include "problems/coins/pictures/coin_pictures.h"
#include "problems/coins/pictures/valley_chart.h"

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

/// The three coins run together into one, and leave their outlines behind.
void addFusion(Layer& layer, const ValleyChart& valley, const Event& event, float phase) {
  constexpr std::array names{"+x", "-M", "+y"};
  const float share = eased(phase, 0.2F, 0.9F);
  const Point result = valley.asResult(event.cell);
  const std::vector<Read>& parts = event.candidates.front().reads;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const Read part = parts[index];
    const Point start = valley.onStack(part.cell);
    const Point clear{0, valley.radius() + 1};
    const Point aside{(static_cast<float>(index) - 1) * valley.radius() * 0.7F, 0};
    valley.addGathering(layer, part.cell);
    valley.addFace(layer, part, share < 1 ? mix(start, result, share) : start,
                   share < 1 ? BarLook{} : BarLook{{.stroke = Ink::GoldRim}, Ink::Text});
    if (share == 1)
      layer.arrows.push_back({start + clear, result - clear + aside, Ink::Strong, 1.5F,
                              std::min(7.0F, valley.radius() * 0.6F)});
    valley.addBar(layer, part.cell, static_cast<float>(part.value),
                  {.stroke = Ink::GoldRim, .dashed = true});
    valley.addTag(layer, part, names[index], Ink::Text);
  }
  valley.addBar(layer, event.cell, static_cast<float>(event.value) * share, focusLook.box);
  if (share == 1) valley.addFace(layer, {event.cell, event.value}, result, focusLook);
}

void addStackBar(Layer& layer, const ValleyChart& valley, const Bar& bar,
                 const Highlights& highlights, bool isFocus) {
  BarLook look;
  auto height = static_cast<float>(bar.coin.value);
  if (bar.takenFrom) {
    look = {{.fill = isFocus ? inkOf(*bar.takenFrom) : shadeOf(*bar.takenFrom)},
            isFocus ? Ink::OnStrong : Ink::Text};
    valley.addTag(layer, bar.coin, format(bar.takenByFirst ? tr("1st") : tr("2nd")),
                  inkOf(*bar.takenFrom));
  } else if (isFocus) {
    look = focusLook;
    height *= eased(highlights.phase, 0, 1);
  } else if (highlights.focus && highlights.focus->kind == EventKind::Take) {
    for (const Side side : {Side::Left, Side::Right}) {
      if (readFor(*highlights.focus, side) == bar.coin)
        look.box = {.fill = Ink::Gold, .stroke = inkOf(side), .thickness = 2.5F};
    }
  }
  valley.addGathering(layer, bar.coin.cell);
  valley.addFace(layer, bar.coin, valley.onStack(bar.coin.cell), look);
  valley.addBar(layer, bar.coin.cell, height, look.box);
}

Figure drawValley(const RenderContext& context) {
  const ValleyChart valley(context);
  Highlights highlights(context);
  const Trace& trace = highlights.scene.trace;
  const Step now = context.scene.focusStep;
  Layer layer{.clip = valley.geometry().body()};
  std::size_t taken = 0;
  int pushed = 0;
  for (const Bar& bar : barsAt(trace, now)) {
    pushed = bar.coin.cell.j + 1;
    if (bar.takenFrom) taken += bar.coin.cell.length();
    if (bar.step == now && highlights.focus && highlights.focus->kind == EventKind::Fuse) {
      addFusion(layer, valley, *highlights.focus, highlights.phase);
    } else {
      addStackBar(layer, valley, bar, highlights, bar.step == now);
    }
  }
  for (int j = pushed; j < trace.count(); ++j)
    valley.addBar(layer, {j, j}, static_cast<float>(context.scene.items[j]), {.fill = Ink::Cell});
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
    table.rows.push_back({withEnds(tr("coins {0} to {1}"), bar.coin.cell),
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
    .leastHeight = 250,
};

}  // namespace coinline
