#include "check/run/program_cells.h"

#include "base/characters.h"
#include "pictures/table.h"

namespace coinline {
namespace {

constexpr float smallestTwoLines = 28;

bool isLine(const Scene& scene) { return shapeOf(scene) == Shape::Line; }

/// Whether "i=1" and "j=2" along the edges are the program's own indices.
bool hasPlainIndices(const ProgramTrace& trace) {
  const auto& meaning = trace.meaning();
  return meaning && !trace.store().isFunction &&
         (meaning->layout == KeyLayout{.second = 1} ||
          meaning->layout == KeyLayout{KeyLayout::Form::Place});
}

void writeFitting(Layer& layer, Rect rect, const std::string& text, TextStyle style) {
  style.size = fittingSize(columnsOf(text), rect.width - 4, std::min(style.size, rect.height));
  if (style.size > 0) layer.write(rect.centre(), text, style);
}

/// A wrong value has the right one beside it or, failing room, under it.
void writeValue(Layer& layer, Rect rect, const ShownStep& step, TextStyle style) {
  std::string text = step.kind == StoreEntry::Kind::Call ? "?" : step.valueText;
  if (step.correction) {
    // Arrows reach this far into a cell.
    rect = rect.inset(rect.width * 0.1F, 0);
    const std::string right = format("≠ {0}", *step.correction);
    const std::string both = format("{0} {1}", text, right);
    if (rect.height < smallestTwoLines || fittingSize(columnsOf(both), rect.width - 4, 14) == 14) {
      text = both;
    } else {
      writeFitting(layer, rect.cutBottom(rect.height * 0.45F), right, {Face::Mono, 12, style.ink});
    }
  }
  writeFitting(layer, rect, text, style);
}

Box faultBox(Rect rect, float radius) { return {rect, radius, Ink::DangerTint, Ink::Danger, 2}; }

class ProgramPainter {
 public:
  ProgramPainter(const RenderContext& context, const Grid& grid)
      : context_(context),
        scene_(context.scene),
        trace_(asProgram(scene_.trace)),
        grid_(grid),
        focus_(trace_.hasEvent(scene_.focusStep) ? &trace_.shown(scene_.focusStep) : nullptr),
        // Looking back at a step shows the cells as they were then.
        now_(focus_ != nullptr ? scene_.focusStep : scene_.step) {
    if (trace_.meaning()) table_.emplace(context, shapeOf(scene_));
  }

  Figure draw() const {
    Figure figure{{.clip = grid_.body()}};
    const auto rows = isLine(scene_) ? Grid::Range{0, 1} : grid_.visibleRows();
    const auto columns = grid_.visibleColumns();
    for (int i = rows.first; i < rows.end; ++i) {
      for (int j = table_ ? std::max(i, columns.first) : columns.first; j < columns.end; ++j)
        addCell(figure.front(), isLine(scene_) ? cellOfLine(scene_.style.table, j, trace_.count())
                                               : Interval{i, j});
    }
    if (table_) addMargins(figure, *table_);
    if (focus_ == nullptr) return figure;
    const Rect rect = rectOf(focus_->place);
    if (rect.height < smallestMarkedRow && grid_.body().contains(rect.centre()))
      figure.push_back(ringAround(rect.centre(), context_.viewport));
    if (table_) addArrows(figure.front(), *table_);
    return figure;
  }

 private:
  Rect rectOf(Interval place) const {
    if (table_) return table_->cell(place);
    const float gap = grid_.pitch().y * 0.12F;
    return Rect::around(grid_.pointOf(centreOf(place)), grid_.pitch().x - gap,
                        grid_.pitch().y - gap);
  }

  const ShownRead* readAt(Interval place) const {
    if (focus_ == nullptr || focus_->place == place) return nullptr;
    const auto read = std::ranges::find(focus_->reads, std::optional(place), &ShownRead::place);
    return read == focus_->reads.end() ? nullptr : &*read;
  }

  /// As in the lesson's own table: by the end that a move takes, or that a split's part keeps.
  Side sideOf(Interval read) const {
    const bool keepsStart = read.i == focus_->place.i;
    return table_ && keepsStart == isGame_ ? Side::Right : Side::Left;
  }

  void addCell(Layer& layer, Interval place) const {
    const Rect rect = rectOf(place);
    Box box{rect, rect.height < 12 ? 0 : std::min(9.0F, rect.height * 0.16F), Ink::Cell};
    const ShownRead* read = readAt(place);
    if (read != nullptr && read->fault != ShownRead::Fault::None) {
      addFaultyRead(layer, box, *read);
      return;
    }
    const auto step = trace_.stepOf(place, now_);
    TextStyle style{Face::Mono, std::min(26.0F, 6 + rect.height * 0.3F), Ink::Text};
    if (read != nullptr) {
      box = {rect, box.radius, tintOf(sideOf(place)), inkOf(sideOf(place)), 1.25F};
      style = {Face::MonoBold, style.size, box.stroke};
    }
    if (step) {
      addWritten(layer, box, trace_.shown(*step), style);
      return;
    }
    if (read != nullptr) {
      writeFitting(layer, rect, read->valueText, style);
    } else if (rect.height >= smallestOutlinedRow) {
      box = {rect, box.radius, Ink::None, Ink::Outline, 1, true};
    } else {
      box.fill = Ink::Page;
    }
    layer.boxes.push_back(box);
  }

  void addWritten(Layer& layer, Box box, const ShownStep& step, TextStyle style) const {
    const bool isGone = step.overwrittenAt > 0 && step.overwrittenAt <= now_;
    if (step.correction) {
      box = faultBox(box.rect, box.radius);
      const auto first = trace_.firstWrongStep();
      const bool standsOut = &step == focus_ || (first && &step == &trace_.shown(*first));
      if (!standsOut) box.stroke = Ink::None;
      style = {standsOut ? Face::MonoBold : Face::Mono, style.size, Ink::Danger};
    } else if (&step == focus_) {
      box.fill = Ink::Strong;
      style = {Face::MonoBold, style.size, Ink::OnStrong};
    } else if (box.fill == Ink::Cell && (isGone || step.isDraft)) {
      box.fill = Ink::Page;
      style.ink = Ink::Muted;
    }
    layer.boxes.push_back(box);
    Rect rect = box.rect;
    if (!hasPlainIndices(trace_) && rect.height >= smallestTwoLines) {
      rect.cutTop(2);
      writeFitting(layer, rect.cutTop(rect.height * 0.36F), shortened(step.text),
                   {Face::Mono, 12, style.ink == Ink::Text ? Ink::Muted : style.ink});
    }
    writeValue(layer, rect, step, style);
  }

  static std::string shortened(const std::string& text) {
    if (columnsOf(text) <= mostColumnsOfText) return text;
    return format("{0}…", firstLine(text, mostColumnsOfText - 1));
  }

  static void addFaultyRead(Layer& layer, Box box, const ShownRead& read) {
    using Fault = ShownRead::Fault;
    layer.boxes.push_back({box.rect, box.radius, Ink::None, Ink::Danger, 2, true});
    Phrase why = read.fault == Fault::NeverWritten ? tr("never filled") : tr("not filled yet");
    if (read.fault == Fault::SharedRow) why = tr("a shared row");
    if (read.fault == Fault::Overwritten) why = tr("overwritten");
    const std::array lines{format(tr("read as {0}"), read.valueText), format(why)};
    const float size =
        fittingSize(std::max(columnsOf(lines[0]), columnsOf(lines[1])), box.rect.width - 6, 12);
    if (size == 0 || box.rect.height < smallestTwoLines) {
      writeFitting(layer, box.rect, read.valueText, {Face::MonoBold, 16, Ink::Danger});
      return;
    }
    for (const int line : {0, 1})
      layer.write(box.rect.centre() + Point{0, (static_cast<float>(line) - 0.5F) * (size + 4)},
                  lines[line], {Face::Mono, size, Ink::Danger});
  }

  /// The many parts of a split are only tinted, as their arrows would hide the numbers.
  void addArrows(Layer& layer, const TableGeometry& table) const {
    constexpr std::size_t mostArrows = 4;
    for (const ShownRead& read : focus_->reads) {
      if (!read.place || read.place == focus_->place) continue;
      // This arrow would run through the names at the tops of the cells.
      const bool passesNames = !hasPlainIndices(trace_) && !table.isLine() &&
                               read.place->i == focus_->place.i &&
                               read.place->j + 1 != focus_->place.j;
      const bool isFaulty = read.fault != ShownRead::Fault::None;
      if (focus_->reads.size() <= mostArrows && !passesNames)
        addReadArrow(layer, table, scene_, *read.place, focus_->place,
                     isFaulty ? Ink::Danger : inkOf(sideOf(*read.place)));
    }
  }

  void addMargins(Figure& figure, const TableGeometry& table) const {
    // A program keeps its own indices.
    const ScopedNotation usual(usualNotation());
    const Rect body = table.body();
    Layer items{.clip = {body.x, table.viewport().y, body.width, table.viewport().height}};
    scene_.style.items->addItems(items, Highlights(context_), table);
    figure.push_back(std::move(items));
    if (!hasPlainIndices(trace_)) return;
    addColumnLabels(figure, table, trace_.count(), scene_.style.table);
    if (!table.isLine()) addRowLabels(figure, table);
  }

  const RenderContext& context_;
  const Scene& scene_;
  const ProgramTrace& trace_;
  const Grid& grid_;
  const ShownStep* focus_;
  Step now_;
  std::optional<TableGeometry> table_;  ///< With a meaning.
  bool isGame_ = !scene_.style.items->secondTurn[0].english().empty();
};

}  // namespace

Figure drawProgramCells(const RenderContext& context, const Grid& grid) {
  return ProgramPainter(context, grid).draw();
}

void addWrongCall(Layer& layer, Rect call, const ShownStep& step) {
  // However small the calls are drawn, this one must be legible.
  const Rect rect = Rect::around(call.centre(), std::max(call.width, 56.0F),
                                 std::max(call.height, smallestTwoLines + 4));
  layer.boxes.push_back(faultBox(rect, 6));
  writeValue(layer, rect, step, {Face::MonoBold, 16, Ink::Danger});
}

}  // namespace coinline
