#include "pictures/call_tree.h"

#include <cstdlib>

#include "base/characters.h"
#include "pictures/motion.h"
#include "pictures/table.h"
#include "pictures/tree_columns.h"
#include "pictures/tree_marks.h"

namespace coinline {
namespace {

constexpr float tallestRow = 110;
constexpr float closestTreeRow = 76;
constexpr float narrowestNode = 3;
/// More would run TeX out of memory.
constexpr std::size_t mostPrintedMarks = 300;

float widestNode(const Trace& trace) {
  return std::max(92.0F, monoWidth(trace.widestValue(), 16) + 14);
}

std::string intervalOf(const Node& node) { return withEnds("{0}..{1}", node.cell); }

TreeColumns columnsIn(const RenderContext& context) {
  return TreeColumns(context.scene.trace.tree(), context.printedSize > 0);
}

Rect rectOf(const Node& node, const TreeColumns& columns, const Grid& grid, const Trace& trace) {
  const float span = columns.spanOf(node) * grid.pitch().x;
  const float height = std::clamp(grid.pitch().y * 0.6F, 2.0F, 46.0F);
  const float widest = height < 10 ? 3 * height : widestNode(trace);
  return Rect::around(grid.pointOf(columns.placeOf(node)),
                      std::clamp(span - std::min(8.0F, 1 + span * 0.08F), 2.0F, widest), height);
}

class TreePainter {
 public:
  explicit TreePainter(const RenderContext& context)
      : columns_(columnsIn(context)),
        grid_(callTreeGrid(context)),
        highlights_(context),
        scene_(highlights_.scene),
        trace_(scene_.trace),
        nodes_(trace_.tree().nodes()),
        stack_(trace_.tree().stackAt(context.scene.focusStep)),
        context_(context),
        hasRoomForMarks_(context.printedSize == 0 || nodes_.size() <= mostPrintedMarks) {
    followSolution();
    followDerivation();
  }

  Figure draw() const {
    // The edges, and over them the calls and the marks.
    Figure figure{{.clip = grid_.body()}, {.clip = grid_.body()}, levelLabels(context_, grid_)};
    std::vector<float> lastDrawn(trace_.tree().depth(), -1e9F);
    for (const Node& node : nodes_) {
      if (node.firstStep > std::max<Step>(scene_.step, 1)) break;
      const float x = grid_.pointOf(columns_.placeOf(node)).x;
      // Of nodes that crowd into the same few pixels, one stands for all.
      if (x - lastDrawn[node.depth] < narrowestNode && !isOnPath(node)) continue;
      lastDrawn[node.depth] = x;
      if (node.parent >= 0) addEdge(figure, node);
      if (!grid_.body().overlaps(rect(node))) continue;
      addNode(figure[1], node);
      if (isHit(node)) addHitMarks(figure[1], node);
    }
    if (highlights_.focus) addFocusMarks(figure, *stack_.back(), *highlights_.focus);
    return figure;
  }

 private:
  Rect rect(const Node& node) const { return rectOf(node, columns_, grid_, trace_); }
  bool isOnPath(const Node& node) const {
    if (!isDerived_.empty()) return isDerived_[&node - nodes_.data()];
    return node.depth < std::ssize(stack_) && stack_[node.depth] == &node;
  }
  bool isFocus(const Node& node) const { return highlights_.focus && stack_.back() == &node; }
  bool isHit(const Node& node) const { return trace_.event(node.firstStep).kind == EventKind::Hit; }

  Side sideOf(const Node& child) const {
    const Event& parent = trace_.event(nodes_[child.parent].lastStep);
    if (parent.isSplit()) return parent.sideOf(parent.candidates.front(), child.cell);
    return 2 * child.branch < nodes_[child.parent].children ? Side::Left : Side::Right;
  }

  const Node* childFor(const Node& parent, Interval cell, Side side) const {
    for (const Node* node = &parent + 1;
         node != nodes_.data() + nodes_.size() && node->depth > parent.depth; ++node) {
      if (node->depth == parent.depth + 1 && node->cell == cell && sideOf(*node) == side)
        return node;
    }
    return nullptr;
  }

  /// At the end the path on show is the solution's, for as long as the tree has it.
  void followSolution() {
    const auto& moves = highlights_.moves;
    for (const Node* node = moves.empty() ? nullptr : nodes_.data(); node != nullptr;) {
      stack_.push_back(node);
      if (node->children == 0) break;
      const std::size_t made = trace_.count() - node->cell.length();
      const std::size_t next = trace_.count() - (node + 1)->cell.length();
      node = next < moves.size() ? childFor(*node, moves[next].from, moves[made].side) : nullptr;
    }
  }

  /// Or all the calls that the best candidates made, from the root down.
  void followDerivation() {
    if (highlights_.traced.empty()) return;
    Triangle<const Candidate*> chosen(trace_.count());
    for (const Event& event : highlights_.traced) {
      if (event.kind == EventKind::Choice) chosen[event.cell] = &event.candidates[event.chosen];
    }
    isDerived_.push_back(true);
    for (const Node& node : std::span(nodes_).subspan(1)) {
      const Candidate* above = chosen[nodes_[node.parent].cell];
      isDerived_.push_back(isDerived_[node.parent] && above != nullptr &&
                           std::ranges::count(above->reads, node.cell, &Read::cell) > 0);
    }
  }

  /// Whether the call in focus has just compared its value. Of a split, only one candidate's stand
  /// out.
  bool isRead(const Node& node) const {
    const auto& focus = highlights_.focus;
    if (!focus || focus->kind != EventKind::Choice || node.parent < 0 ||
        !isFocus(nodes_[node.parent]))
      return false;
    return !focus->isSplit() ||
           std::ranges::count(highlights_.litCandidate(*focus).reads, node.cell, &Read::cell) > 0;
  }

  /// A new call slides out of its parent.
  Rect movingRect(const Node& node) const {
    const Rect home = rect(node);
    if (node.parent < 0 || node.firstStep != scene_.step) return home;
    return Rect::around(mix(rect(nodes_[node.parent]).centre(), home.centre(),
                            eased(highlights_.phase, -0.3F, 0.8F)),
                        home.width, home.height);
  }

  void addEdge(Figure& figure, const Node& node) const {
    const Rect parent = rect(nodes_[node.parent]);
    const Rect child = movingRect(node);
    const Point from{parent.centre().x, parent.bottom()};
    const Point to{child.centre().x, child.y};
    const Rect reach{std::min(from.x, to.x) - 1, from.y, std::abs(to.x - from.x) + 2,
                     to.y - from.y};
    if (to.y <= from.y || !grid_.body().overlaps(reach)) return;
    const bool onPath = isOnPath(node);
    figure[0].arrows.push_back(
        {from, to, onPath ? inkOf(sideOf(node)) : shadeOf(sideOf(node)), onPath ? 3 : 1.5F});
    if (!hasRoomForMarks_ || !scene_.style.items->hasTurns()) return;
    // The edges of a call part as they go down, so the label stands past halfway.
    constexpr float share = 0.56F;
    const float apart =
        (columns_.isPacked() ? 0.5F : columns_.spanOf(node)) * grid_.pitch().x * share - 1;
    addItemsTaken(figure[1], scene_.items, {nodes_[node.parent].cell, sideOf(node)}, node.cell,
                  Rect::around(mix(from, to, share), apart, (to.y - from.y) * 0.8F));
  }

  /// A hit cuts off the branch that would have grown here, and points to the call that it
  /// remembers.
  void addHitMarks(Layer& layer, const Node& node) const {
    const Rect hit = movingRect(node);
    if (hit.width < 10) return;
    const Rect below{hit.centre().x - grid_.pitch().x / 2, hit.bottom(), grid_.pitch().x,
                     grid_.pitch().y - hit.height};
    // In a packed tree of splits, other calls stand right under a hit.
    const bool hasRoomBelow = !columns_.isPacked() || scene_.style.items->hasTurns();
    const bool counts = hasRoomBelow && hasRoomForMarks_ && node.cell.length() > 1 &&
                        scene_.style.callsSkipped != nullptr;
    if (node.depth + 1 < trace_.tree().depth())
      addCut(layer, below, counts ? scene_.style.callsSkipped(node.cell) : "");
    if (!isFocus(node)) return;
    const Node& remembered =
        trace_.tree().nodeAt(trace_.stepOf(node.cell, node.firstStep).value_or(node.firstStep));
    addPointerBack(layer, hit, rect(remembered), std::min(13.0F, below.height * 0.45F));
  }

  /// Green for a hit, and gold for a call that is searched again. While one is in focus, the first
  /// call for its interval stands out in the same colour.
  void markRepeat(Box& box, const Node& node) const {
    const Node* focus = highlights_.focus ? stack_.back() : nullptr;
    const bool isOriginal =
        focus != nullptr && focus->timesSeen > 1 && focus->cell == node.cell && node.timesSeen == 1;
    if (!isOriginal && node.timesSeen == 1) return;
    if (isHit(isOriginal ? *focus : node)) {
      box.fill = box.radius > 0 ? Ink::GoodTint : Ink::Good;
      box.stroke = Ink::Good;
    } else {
      box.fill = box.radius > 0 ? Ink::Diagonal : Ink::Gold;
      box.stroke = Ink::GoldRim;
      box.dashed = !isOriginal;
    }
    box.thickness = isOriginal ? 2.5F : 1.25F;
  }

  void addNode(Layer& layer, const Node& node) const {
    const bool isArriving =
        node.lastStep == scene_.step && node.children > 0 && settledShare(highlights_.phase) == 0;
    const bool hasValue = node.lastStep <= scene_.step && !isArriving;
    Box box{.rect = movingRect(node),
            .fill = hasValue ? Ink::Cell : Ink::Card,
            .stroke = hasValue ? Ink::Outline : Ink::Muted};
    box.radius = box.rect.width < 10 || box.rect.height < 10 ? 0 : 6;
    box.dashed = scene_.step == 0;
    Ink ink = Ink::Text;
    markRepeat(box, node);
    if (isRead(node) || (node.parent >= 0 && !highlights_.focus && isOnPath(node))) {
      box.fill = tintOf(sideOf(node));
      box.stroke = ink = inkOf(sideOf(node));
    }
    if (isFocus(node) && !isArriving) {
      box = {.rect = box.rect, .radius = box.radius, .fill = isHit(node) ? Ink::Good : Ink::Strong};
      ink = Ink::OnStrong;
    }
    if (box.radius == 0)
      box = {.rect = box.rect,
             .fill = box.fill == Ink::Cell || box.fill == Ink::Card ? box.stroke : box.fill};
    layer.boxes.push_back(box);
    addText(layer, node, box.rect,
            hasValue ? std::to_string(trace_.event(node.lastStep).value) : "?", ink);
  }

  /// The value, and over it the items or else the interval, as far as there is room.
  void addText(Layer& layer, const Node& node, Rect box, const std::string& value, Ink ink) const {
    constexpr int mostItemsShown = 7;
    const float room = box.width - 3;
    std::string name = scene_.style.items->abridged(
        scene_.items, node.cell, scene_.style.input == InputKind::Text ? "" : " ", mostItemsShown);
    if (node.cell.length() > mostItemsShown || fittingSize(columnsOf(name), room, 11) < 9)
      name = intervalOf(node);
    const float nameSize =
        box.height >= 26 ? fittingSize(columnsOf(name), room, box.height >= 34 ? 12 : 10) : 0;
    const float size =
        fittingSize(value.size(), room, std::min(16.0F, (box.height - nameSize) * 0.66F));
    if (size == 0) return;
    const Point centre = box.centre();
    if (nameSize > 0)
      layer.write({centre.x, centre.y - size * 0.58F}, name,
                  {Face::Mono, nameSize, ink == Ink::Text ? Ink::Muted : ink});
    layer.write({centre.x, centre.y + nameSize * 0.58F}, value, {Face::MonoBold, size, ink});
  }

  /// Two candidates may call for one interval, so a call is told by its side too.
  std::vector<Point> startsBelow(const Node& node, const Event& event) const {
    std::size_t index = 0;
    return startsOf(event, [&](Interval cell) {
      const Candidate& candidate = event.candidates[event.isSplit() ? 0 : index++];
      const Node* child = childFor(node, cell, event.sideOf(candidate, cell));
      return rect(child != nullptr ? *child : node).centre();
    });
  }

  void addFocusMarks(Figure& figure, const Node& node, const Event& event) const {
    const Rect target = rect(node);
    if (!grid_.body().overlaps(target)) return;
    if (target.width < smallestMarkedRow || target.height < smallestMarkedRow) {
      figure.push_back(ringAround(target.centre(), context_.viewport));
    } else if (event.kind == EventKind::Choice) {
      addMovingValues(figure, event,
                      {context_.viewport, target, startsBelow(node, event), 14, highlights_.phase});
    }
  }

  TreeColumns columns_;
  Grid grid_;
  Highlights highlights_;
  const Scene& scene_;
  const Trace& trace_;
  const std::vector<Node>& nodes_;
  std::vector<const Node*> stack_;
  std::vector<bool> isDerived_;  ///< For each node, while a derivation is traced.
  const RenderContext& context_;
  bool hasRoomForMarks_;
};

}  // namespace

Grid callTreeGrid(const RenderContext& context) {
  const Trace& trace = context.scene.trace;
  Rect body = context.viewport;
  body.cutLeft(levelLabelWidth(context.scene, hasLongLevelLabels(context)));
  body = body.inset(0, 4);
  body.width = std::max(body.width, 1.0F);
  body.height = std::max(body.height, 1.0F);
  const float columns = columnsIn(context).count();
  const auto depth = static_cast<float>(trace.tree().depth());
  const float closest = widestNode(trace) + 8;
  const Point pitch{std::min(closest * 1.3F, body.width / columns),
                    std::min(tallestRow, body.height / depth)};
  return {{.body = body,
           .columns = columns,
           .rows = depth,
           .fittedPitch = pitch,
           .aspect = std::max(closest / closestTreeRow, pitch.x / pitch.y),
           .closestColumn = closest},
          context.camera};
}

Point placeOfCall(const Trace& trace, Step step) {
  return TreeColumns(trace.tree()).placeOf(trace.tree().nodeAt(step));
}

std::optional<Step> stepOfCallAt(const RenderContext& context, Point point) {
  const Grid grid = callTreeGrid(context);
  const Trace& trace = context.scene.trace;
  if (!grid.body().contains(point)) return std::nullopt;
  const TreeColumns columns = columnsIn(context);
  for (const Node& node : trace.tree().nodes()) {
    if (node.firstStep > context.scene.step) break;
    if (rectOf(node, columns, grid, trace).inset(-1, -3).contains(point))
      return node.lastStep <= context.scene.step ? node.lastStep : node.firstStep;
  }
  return std::nullopt;
}

Rect rectOfCall(const RenderContext& context, const Node& node) {
  return rectOf(node, columnsIn(context), callTreeGrid(context), context.scene.trace);
}

Figure drawCallTree(const RenderContext& context) { return TreePainter(context).draw(); }

Rect callTreePage(const Scene& scene, float numeralSize) {
  const Trace& trace = scene.trace;
  const TreeColumns columns(trace.tree(), true);
  // A small tree can afford the room to name its calls by their items.
  float pitch = std::min(3.4F, 200 / columns.count()) * numeralSize;
  for (const Node& node : trace.tree().nodes()) {
    if (node.firstStep > std::max<Step>(scene.step, 1)) break;
    const std::string value = std::to_string(trace.event(node.lastStep).value);
    const float text = std::max(monoWidth(value.size(), numeralSize),
                                monoWidth(intervalOf(node).size(), std::min(numeralSize, 11.0F)));
    // With its padding, and the gap to the next.
    pitch =
        std::max(pitch, (text + 4.5F + std::min(7.0F, 0.1F * text + 0.5F)) / columns.spanOf(node));
  }
  const float row = std::max(52.0F, 5 * numeralSize);
  return {0, 0, levelLabelWidth(scene, true) + pitch * columns.count(),
          row * static_cast<float>(trace.tree().depth()) + 8};
}

}  // namespace coinline
