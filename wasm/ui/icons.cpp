#include "ui/icons.h"

#include "input/reader.h"
#include "lesson/control_ids.h"

namespace coinline {
namespace {

/// Points left, or with `x` at -1, right.
void paintTurningArrow(Painter& painter, Point centre, float x, Ink ink) {
  painter.stroke(centre,
                 {{-6 * x, -2},
                  {3 * x, -2},
                  {5.2F * x, -1},
                  {6.2F * x, 1.5F},
                  {5.2F * x, 4},
                  {3 * x, 5},
                  {-2 * x, 5}},
                 ink);
  painter.stroke(centre, {{-2.5F * x, -5.5F}, {-6 * x, -2}, {-2.5F * x, 1.5F}}, ink);
}

/// Points out of a tray, or into it.
void paintTray(Painter& painter, Point centre, bool pointsOut, Ink ink) {
  const float tip = pointsOut ? -9 : 3;
  const float back = pointsOut ? 4 : -4;
  painter.stroke(centre, {{-7, 2}, {-7, 8}, {7, 8}, {7, 2}}, ink);
  painter.stroke(centre, {{0, -9}, {0, 3}}, ink);
  painter.stroke(centre, {{-4, tip + back}, {0, tip}, {4, tip + back}}, ink);
}

}  // namespace

bool paintIcon(Painter& painter, ControlId controlId, Point centre, Ink ink) {
  const auto line = [&](Point from, Point to) { painter.stroke(centre, {from, to}, ink); };
  const auto dot = [&](Point at) {
    painter.paint(Box{.rect = Rect::around(centre + at, 3, 3), .radius = 1.5F, .fill = ink});
  };
  const bool backwards =
      controlId == ids::first || controlId == ids::previous || controlId == ids::previousPass;
  const float way = backwards ? -1 : 1;
  const auto chevron = [&](float x) {
    painter.stroke(centre, {{way * (x - 2.5F), -5}, {way * (x + 2.5F), 0}, {way * (x - 2.5F), 5}},
                   ink);
  };

  if (controlId == ids::previous || controlId == ids::next) {
    chevron(0);
  } else if (controlId == ids::previousPass || controlId == ids::nextPass) {
    chevron(-3);
    chevron(3);
  } else if (controlId == ids::first || controlId == ids::last) {
    chevron(-2);
    line({way * 4.5F, -5.5F}, {way * 4.5F, 5.5F});
  } else if (controlId == ids::zoomIn || controlId == ids::zoomOut) {
    line({-5.5F, 0}, {5.5F, 0});
    if (controlId == ids::zoomIn) line({0, -5.5F}, {0, 5.5F});
  } else if (controlId == ids::random) {
    painter.paint(Box{
        .rect = Rect::around(centre, 19, 19), .radius = 4.5F, .stroke = ink, .thickness = 1.5F});
    for (const float offset : {-4.0F, 0.0F, 4.0F}) dot({offset, offset});
  } else if (controlId == ids::share || controlId == ids::open) {
    paintTray(painter, centre, controlId == ids::share, ink);
  } else if (controlId == ids::present) {
    painter.paint(Box{.rect = Rect::around(centre - Point{0, 2}, 20, 14),
                      .radius = 2.5F,
                      .stroke = ink,
                      .thickness = 1.5F});
    line({-5, 8}, {5, 8});
  } else if (controlId == ids::undo || controlId == ids::redo) {
    paintTurningArrow(painter, centre, controlId == ids::undo ? 1 : -1, ink);
  } else if (controlId == ids::examples) {
    for (const float y : {-5.0F, 0.0F, 5.0F}) {
      dot({-7, y});
      line({-3, y}, {8, y});
    }
  } else {
    return false;
  }
  return true;
}

}  // namespace coinline
