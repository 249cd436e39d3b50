// Icons, drawn as lines so that they are sharp at any density.
#include "lesson/control_ids.h"
#include "ui/widgets.h"

namespace coinline {
namespace {

void paintTurningArrow(Painter& painter, Point centre, float way, Ink ink) {
  painter.stroke(centre, {{-6, -2}, {3, -2}, {5.2F, -1}, {6.2F, 1.5F}, {5.2F, 4}, {3, 5}, {-2, 5}},
                 ink, way);
  painter.stroke(centre, {{-2.5F, -5.5F}, {-6, -2}, {-2.5F, 1.5F}}, ink, way);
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
  constexpr std::array mirrored{ids::first, ids::previous, ids::previousPass, ids::redo};
  const float way = std::ranges::count(mirrored, controlId) > 0 ? -1 : 1;
  const auto chevron = [&](float x) {
    painter.stroke(centre, {{x - 2.5F, -5}, {x + 2.5F, 0}, {x - 2.5F, 5}}, ink, way);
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
    painter.paint(Box{Rect::around(centre, 19, 19), 4.5F, Ink::None, ink, 1.5F});
    for (const float offset : {-4.0F, 0.0F, 4.0F}) dot({offset, offset});
  } else if (controlId == ids::share || controlId == ids::open) {
    paintTray(painter, centre, controlId == ids::share, ink);
  } else if (controlId == ids::present) {
    painter.paint(Box{Rect::around(centre - Point{0, 2}, 20, 14), 2.5F, Ink::None, ink, 1.5F});
    line({-5, 8}, {5, 8});
  } else if (controlId == ids::undo || controlId == ids::redo) {
    paintTurningArrow(painter, centre, way, ink);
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
