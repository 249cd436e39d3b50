#include "motion.h"

#include <algorithm>
#include <string>

namespace coinline {
namespace {

// Shares of the whole motion.
constexpr float arrival = 0.4F;
constexpr float decision = 0.65F;
constexpr float settling = 0.85F;

struct Chip {
  Point at;
  Coin value;
  Ink fill;
  Ink text;
  float opacity;
};

/// A layer each, so that the chip on top covers the other's numerals too.
void addChip(Figure& figure, const Journey& journey, const Chip& chip) {
  const std::string text = std::to_string(chip.value);
  const float size = journey.numeralSize;
  const float height = size * 1.4F;
  const float width = std::max(height, monoWidth(text.size(), size) + size * 0.7F);
  Layer& layer = figure.emplace_back(Layer{.clip = journey.clip});
  layer.boxes.push_back({.rect = Rect::around(chip.at, width, height),
                         .radius = height / 2,
                         .fill = chip.fill,
                         .opacity = chip.opacity});
  layer.labels.push_back(
      {chip.at, text, {Face::MonoBold, size, chip.text}, Align::Centre, chip.opacity});
}

/// Leaves as the value read, and arrives as the candidate made from it.
Chip candidateChip(const Event& event, Candidates candidates, const Journey& journey, Side side) {
  const float phase = journey.phase;
  const Rect target = journey.target;
  const Point start = journey.starts[side == Side::Left ? 0 : 1];
  const Point other = journey.starts[side == Side::Left ? 1 : 0];
  // Each lands in the corner nearer to where it came from.
  const Point corner{start.x > other.x ? 1.0F : -1.0F, side == Side::Left ? 1.0F : -1.0F};
  const Point landing = target.centre() + Point{corner.x * target.width * 0.2F,
                                                corner.y * std::max(target.height * 0.24F,
                                                                    journey.numeralSize * 0.7F)};
  const bool stays = candidates.isBest(side);
  const bool isStillTheRead = event.deed == Deed::Choice && phase < arrival * 0.75F;

  Point at = mix(start, landing, eased(phase, 0, arrival));
  if (stays) at = mix(at, target.centre(), eased(phase, decision, settling));
  return {.at = at,
          .value = isStillTheRead ? decidingRead(event, side).value : candidates.of(side),
          .fill = inkOf(side),
          .text = Ink::OnStrong,
          .opacity =
              1 - (stays ? settledShare(phase) : eased(phase, decision - 0.05F, settling - 0.05F))};
}

}  // namespace

float eased(float phase, float start, float end) {
  const float share = std::clamp((phase - start) / (end - start), 0.0F, 1.0F);
  return share * share * (3 - 2 * share);
}

float settledShare(float phase) { return eased(phase, settling, 1); }

Read decidingRead(const Event& event, Side side) {
  const Read own = event.readFor(side);
  return event.reads[2] && event.sharedRead().value < own.value ? event.sharedRead() : own;
}

void addTravellers(Figure& figure, const Event& event, const Journey& journey) {
  if (journey.phase >= 1 || journey.numeralSize == 0) return;
  if (!event.candidates) {
    const Point at =
        mix(journey.starts[0], journey.target.centre(), eased(journey.phase, 0, settling));
    addChip(figure, journey,
            {at, event.value, Ink::Gold, Ink::OnGold, 1 - settledShare(journey.phase)});
    return;
  }
  const Candidates candidates = *event.candidates;
  const Side winner = candidates.bestSide();
  for (const Side side : {winner == Side::Left ? Side::Right : Side::Left, winner}) {
    addChip(figure, journey, candidateChip(event, candidates, journey, side));
  }
}

}  // namespace coinline
