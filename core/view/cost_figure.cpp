// What the run has cost so far, and how every method grows with n.
#include "view/panels.h"

namespace coinline {
namespace {

// The plot spans 1 to 1,000 coins and 1 to 1,000,000 calls or cells.
constexpr double itemDecades = 3;
constexpr double workDecades = 6;
constexpr double mostWork = 1e6;
constexpr float keyWidth = 82;
constexpr TextStyle small{Face::Sans, 11, Ink::Muted};

Point plotted(Rect plot, double n, double work) {
  return {plot.x + plot.width * static_cast<float>(std::log10(n) / itemDecades),
          plot.bottom() -
              plot.height * static_cast<float>(std::min(std::log10(work) / workDecades, 1.0))};
}

void addCounts(Layer& layer, Cost cost, Rect row) {
  const float each = row.width / 3;
  const float size =
      std::max(8.0F, fittingSize(grouped(std::max(cost.calls, cost.cells)).size(), each - 6, 16));
  for (const auto& [name, count] :
       {std::pair{tr("Calls"), cost.calls}, std::pair{tr("Cells"), cost.cells},
        std::pair{tr("Memory"), cost.memory}}) {
    const Rect part = row.cutLeft(each);
    layer.write({part.x, part.y + 7}, name, {Face::Sans, 12, Ink::Muted}, Align::Start);
    layer.write({part.x, part.y + 24}, grouped(count), {Face::MonoBold, size}, Align::Start);
  }
}

void addAxes(Layer& layer, Rect plot) {
  for (const auto& [work, name] :
       {std::pair{1.0, "1"}, std::pair{1e3, "1K"}, std::pair{1e6, "1M"}}) {
    const float y = plotted(plot, 1, work).y;
    layer.arrows.push_back({{plot.x, y}, {plot.right(), y}, Ink::Border});
    layer.write({plot.x - 5, y}, name, small, Align::End);
  }
  for (const int n : {1, 10, 100, 1000})
    layer.write(plotted(plot, n, 1) + Point{0, 9}, format(n == 1 ? "n = {0}" : "{0}", grouped(n)),
                small);
}

/// Returns where the curve leaves the plot.
Point addCurve(Layer& layer, Rect plot, const Method& method, bool isCurrent) {
  Point last = plotted(plot, 1, method.work(1));
  // Odd counts only, since some methods cost the same for n and n + 1.
  for (int n = 1; n < 999 && method.work(n) < mostWork;) {
    n = std::min(999, n + 2 * (1 + n / 16));
    const Point next = plotted(plot, n, method.work(n));
    layer.arrows.push_back(
        {last, next, isCurrent ? Ink::Strong : Ink::Disabled, isCurrent ? 2.5F : 1.5F});
    last = next;
  }
  return last;
}

/// Names at the right edge keep clear of each other. A low plot names only the current method.
void addCurves(Layer& layer, Rect plot, const Run& run) {
  const Method& current = *run.options.method;
  std::vector<Label> names;
  for (const MethodView* view : run.problem->methods) {
    const Method* method = view->method;
    const bool isCurrent = method == &current;
    // Methods that cost the same share a curve.
    const Point end = addCurve(layer, plot, *method, method->work == current.work) + Point{6, 0};
    if (!isCurrent && plot.height < 40) continue;
    const TextStyle style{isCurrent ? Face::SansBold : Face::Sans, 11,
                          isCurrent ? Ink::Text : Ink::Muted};
    const auto below =
        std::ranges::upper_bound(names, end.y, {}, [](auto& name) { return name.at.y; });
    names.insert(below, {end, format(view->title), style, Align::Start});
  }
  float free = plot.y - 3;
  for (Label& name : names) {
    const bool atEdge = name.at.x > plot.right();
    name.at.y = std::max(name.at.y, atEdge ? free : plot.y + 8);
    if (atEdge) free = name.at.y + 12;
    layer.labels.push_back(name);
  }
}

}  // namespace

Layer costFigure(const Run& run, Step step, Rect rect) {
  const Trace& trace = *run.trace;
  Layer layer{.clip = rect};
  if (trace.canStep()) addCounts(layer, trace.costAt(step), rect.cutTop(36, 2));
  if (rect.height >= 100)
    layer.write(rect.cutTop(20).midLeft(), tr("Calls or cells against n, both logarithmic"), small,
                Align::Start);
  rect.cutLeft(24);
  rect.cutRight(keyWidth);
  rect.cutTop(9);
  rect.cutBottom(17);
  if (rect.height < 20) return layer;
  addAxes(layer, rect);
  addCurves(layer, rect, run);
  const double work = run.options.method->work(trace.count());
  if (trace.count() <= 1000 && work <= mostWork)
    layer.boxes.push_back(
        {Rect::around(plotted(rect, trace.count(), work), 10, 10), 5, Ink::Strong});
  return layer;
}

std::string costInSentences(const Run& run, Step step) {
  const Trace& trace = *run.trace;
  const Cost cost = trace.costAt(step);
  std::string text = trace.canStep()
                         ? format(tr("So far: {0} recursive calls, {1} cells written, and at most "
                                     "{2} values or open calls held at once."),
                                  grouped(cost.calls), grouped(cost.cells), grouped(cost.memory))
                         : "";
  appendSentence(text, format(tr("On {0} coins, the most calls or cells that each method needs:"),
                              grouped(trace.count())));
  for (const MethodView* view : run.problem->methods) {
    const Method* method = view->method;
    const double work = method->work(trace.count());
    appendSentence(
        text,
        format(view == run.problem->methods.back() ? tr("{0}, {1}.") : tr("{0}, {1};"), view->title,
               work > mostWork ? format(tr("over a million")) : grouped(std::llround(work))));
  }
  return text;
}

}  // namespace coinline
