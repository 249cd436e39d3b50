#include "table_marks.h"

#include "cell_brush.h"
#include "motion.h"
#include "table_arrows.h"

namespace coinline {
namespace {

class Marks {
 public:
  Marks(const Spotlight& spotlight, const TableGeometry& geometry)
      : spotlight_(spotlight),
        trace_(spotlight.trace),
        geometry_(geometry),
        brush_(spotlight, geometry),
        layer_{.clip = geometry.body()} {}

  Layer all() && {
    for (const Move& move : spotlight_.moves) addMove(move);
    const auto& subject = spotlight_.subject();
    // On a map the cell may lie too far out for its arrows to have a direction.
    if (subject && geometry_.body().inset(-2e4F, -2e4F).overlaps(geometry_.cell(subject->cell)))
      spotlight_.question ? addQuestion(*subject) : addFocus(*subject);
    return std::move(layer_);
  }

 private:
  /// Paints over a plain cell. One read too early shows the zero that was found there.
  void addRead(Read read, Ink ink, Ink tint, bool emphatic) {
    const auto step = brush_.stepOf(read.cell);
    const bool tooEarly =
        trace_.mistake() != Mistake::None && (!step || step > spotlight_.focusStep);
    Box box = brush_.boxAt(read.cell, brush_.hasNumbers() ? tint : ink);
    if (brush_.hasNumbers()) {
      box.stroke = tooEarly ? Ink::Danger : ink;
      box.dashed = tooEarly;
      box.thickness = emphatic && brush_.hasOutlines() ? 2.5F : 1.25F;
    }
    layer_.boxes.push_back(box);
    if (!tooEarly) {
      brush_.addValue(layer_, read, {Face::MonoBold, 0, ink});
    } else if (brush_.hasNumbers()) {
      layer_.labels.push_back({box.rect.centre(),
                               std::to_string(read.value),
                               {Face::MonoBold, geometry_.numeralSize(), Ink::Danger}});
    }
  }

  void addFilled(Interval cell, Ink ink, Ink tint) {
    if (const auto content = brush_.contentOf(cell)) addRead(*content, ink, tint, true);
  }

  void addMove(Move move) {
    if (!brush_.stepOf(move.from) || !geometry_.body().overlaps(geometry_.cell(move.from))) return;
    addFilled(move.from, inkOf(move.side), tintOf(move.side));
    addMoveArrow(layer_, geometry_, trace_, move);
  }

  /// Under a question, the better side is not told.
  void addReads(const Event& event, bool tellsBest) {
    for (const Side side : {Side::Left, Side::Right}) {
      addRead(event.readFor(side), inkOf(side), tintOf(side),
              tellsBest && event.candidates && event.candidates->isBest(side));
    }
    if (event.reads[2]) addRead(event.sharedRead(), Ink::Text, Ink::Cell, false);
    addReadArrows(layer_, geometry_, trace_, event);
  }

  /// A student's own recurrence may read any cells. The two neighbours keep their colours.
  void addOwnReads(Interval cell) {
    for (const Read& read : trace_.workingOf(cell).reads) {
      std::optional<Side> side;
      for (const Side each : {Side::Left, Side::Right}) {
        if (read.cell == afterTaking(cell, each)) side = each;
      }
      const Ink ink = side ? inkOf(*side) : Ink::Text;
      addRead(read, ink, side ? tintOf(*side) : Ink::Cell, false);
      addReadArrow(layer_, geometry_, trace_, read.cell, cell, ink);
    }
  }

  void addOutline(Interval cell, Ink fill) {
    Box box = brush_.boxAt(cell, fill);
    box.stroke = Ink::Strong;
    box.thickness = 2;
    layer_.boxes.push_back(box);
  }

  void addFocus(const Event& event) {
    if (event.deed == Deed::Choice)
      event.candidates ? addReads(event, true) : addOwnReads(event.cell);
    const float solid = event.deed == Deed::Call ? 0 : settledShare(brush_.phase());
    if (solid < 1) addOutline(event.cell, Ink::None);
    Box box = brush_.boxAt(event.cell, trace_.isWrong(event) ? Ink::Danger : Ink::Strong);
    box.opacity = solid;
    layer_.boxes.push_back(box);
    brush_.addValue(layer_, {event.cell, event.value}, {Face::MonoBold, 0, Ink::OnStrong}, solid);
  }

  void addQuestion(const Event& event) {
    const Guess& guess = spotlight_.guess;
    if (guess.hasFoundReads) {
      addReads(event, false);
    } else {
      for (const Interval cell : guess.wrongPicks) addFilled(cell, Ink::Danger, Ink::DangerTint);
      for (const Interval cell : guess.picks) addFilled(cell, Ink::Strong, Ink::Card);
    }
    addOutline(event.cell, Ink::Gold);
    if (!brush_.hasNumbers()) return;
    layer_.labels.push_back({geometry_.cell(event.cell).centre(),
                             "?",
                             {Face::MonoBold, geometry_.numeralSize(), Ink::OnGold}});
  }

  const Spotlight& spotlight_;
  const Trace& trace_;
  const TableGeometry& geometry_;
  CellBrush brush_;
  Layer layer_;
};

}  // namespace

Layer tableMarks(const Spotlight& spotlight, const TableGeometry& geometry) {
  return Marks(spotlight, geometry).all();
}

}  // namespace coinline
