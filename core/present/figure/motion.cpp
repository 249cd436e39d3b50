#include "motion.h"

#include <algorithm>
#include <string>

namespace coinline {
namespace {

// Shares of the whole motion.
constexpr float arrival = 0.4F;
constexpr float decision = 0.65F;
constexpr float settling = 0.85F;

/// An eased 0 to 1 as the phase goes from `start` to `end`.
float eased(float phase, float start, float end) {
  const float share = std::clamp((phase - start) / (end - start), 0.0F, 1.0F);
  return share * share * (3 - 2 * share);
}

struct Chip {
  Point at;
  Coin value;
  Ink fill;
  Ink text;
  float opacity;
};

/// A layer each, so that the chip on top covers the other's numerals too.
void addChip(Figure& figure, const TableGeometry& geometry, const Chip& chip) {
  const std::string text = std::to_string(chip.value);
  const float size = geometry.numeralSize();
  const float height = size * 1.4F;
  const float width = std::max(height, monoWidth(text.size(), size) + size * 0.7F);
  Layer& layer = figure.emplace_back(Layer{.clip = geometry.viewport()});
  layer.boxes.push_back({.rect = Rect::around(chip.at, width, height),
                         .radius = height / 2,
                         .fill = chip.fill,
                         .opacity = chip.opacity});
  layer.labels.push_back(
      {chip.at, text, {Face::MonoBold, size, chip.text}, Align::Centre, chip.opacity});
}

/// Leaves as the value read, and arrives as the coin minus that value.
Chip candidateChip(const Spotlight& spotlight, Interval cell, Candidates candidates, Side side) {
  const TableGeometry& geometry = spotlight.geometry;
  const float phase = spotlight.phase;
  const Interval source = afterTaking(cell, side);
  const Rect target = geometry.cell(cell);
  const Point apart{target.width * 0.2F,
                    std::max(target.height * 0.24F, geometry.numeralSize() * 0.7F)};
  const Point landing = target.centre() + apart * (side == Side::Left ? 1.0F : -1.0F);
  const bool stays = candidates.isBest(side);

  Point at = mix(geometry.cell(source).centre(), landing, eased(phase, 0, arrival));
  if (stays) at = mix(at, target.centre(), eased(phase, decision, settling));
  return {.at = at,
          .value =
              phase < arrival * 0.75F ? spotlight.trace.writeOf(source).value : candidates.of(side),
          .fill = inkOf(side),
          .text = Ink::OnStrong,
          .opacity =
              1 - (stays ? settledShare(phase) : eased(phase, decision - 0.05F, settling - 0.05F))};
}

}  // namespace

float settledShare(float phase) { return eased(phase, settling, 1); }

void addTravellers(Figure& figure, const Spotlight& spotlight) {
  const TableGeometry& geometry = spotlight.geometry;
  if (!spotlight.focus || spotlight.phase >= 1) return;
  const auto& [cell, value, candidates] = *spotlight.focus;
  if (!geometry.body().overlaps(geometry.cell(cell))) return;
  if (!candidates) {
    const Point at = mix(geometry.coinCentre(cell.j), geometry.cell(cell).centre(),
                         eased(spotlight.phase, 0, settling));
    addChip(figure, geometry,
            {at, value, Ink::Coin, Ink::OnCoin, 1 - settledShare(spotlight.phase)});
    return;
  }
  const Side winner = candidates->isBest(Side::Left) ? Side::Left : Side::Right;
  const Side other = winner == Side::Left ? Side::Right : Side::Left;
  addChip(figure, geometry, candidateChip(spotlight, cell, *candidates, other));
  addChip(figure, geometry, candidateChip(spotlight, cell, *candidates, winner));
}

}  // namespace coinline
