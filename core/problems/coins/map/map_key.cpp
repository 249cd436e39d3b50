// The key under a map: its scale, which cells it samples, and how far it has come.

#include "pictures/table.h"
#include "problems/coins/map/map_picture.h"
#include "problems/coins/map/map_samples.h"
#include "problems/coins/map/map_trace.h"

namespace coinline {
namespace {

constexpr float scaleLine = 22;
constexpr int longestStride = 131'072;

constexpr Phrase evenSamples =
    tr("Sampled where {1} are multiples of {0}: even lengths, the first player's turns. "
       "Zoom in for numbers.");
constexpr Phrase allSamples =
    tr("Every cell is shown. An even length never loses, hence the stripes. Zoom in for numbers.");

/// What is a multiple of the stride in every sampled cell.
std::string sampledIndices(bool isEven) {
  const Notation& notation = currentNotation();
  const auto less = [](const std::string& index, int offset) {
    return format(offset == 0 ? "{0}" : "{0} - {1}", index, offset);
  };
  return allOf(
      {less(notation.first, shownIndex(0)), less(notation.last, shownIndex(isEven ? 1 : 0))});
}

TextStyle styleFor(float width) { return {Face::Sans, width < 480 ? 11.5F : 13.0F, Ink::Muted}; }

std::string closeUpWords() {
  return joinSentences({tr("The lead: how far ahead the player to move finishes, on coins i to j."),
                        tr("No table is stored: each cell in view is worked out exactly.")});
}

std::string invitationFor(std::uint64_t count) {
  return format(tr("A table of {0} cells. Press Play, below, to fill it from the gold line. Or "
                   "drag the slider to its end."),
                grouped(count * (count + 1) / 2));
}

/// In place of the scale, while there are no colours to explain.
void addHatchKey(TextFlow& flow, float middle) {
  flow.add(Box{.rect = {0, middle - 6, 26, 12}, .fill = Ink::Cell, .stroke = Ink::Muted});
  flow.write({32, middle}, tr("Diagonals still to fill"), styleFor(flow.width()));
}

/// Each side of the neutral value has its own scale, and a side with no samples is left out.
void addScale(TextFlow& flow, float middle, MapSamples::Scale scale, float room) {
  const TextStyle style = styleFor(flow.width());
  const TextStyle number{Face::Mono, 11, Ink::Text};
  const std::string least = std::to_string(scale.least);
  const std::string most = std::to_string(scale.most);
  const bool goesBelow = scale.least < scale.neutral();
  const bool goesAbove = scale.most > scale.neutral();
  float x = 0;
  const auto write = [&](const std::string& text, TextStyle with) {
    flow.write({x, middle}, text, with);
    x += flow.widthOf(text, with) + 6;
  };
  const float numbers = flow.widthOf(least + most + "0", number) + 24;
  if (flow.widthOf(tr("The lead"), style) + numbers + 72 <= room)
    write(format(tr("The lead")), style);
  const float sides = goesBelow && goesAbove ? 2 : 1;
  const float each =
      std::clamp(std::floor((room - x - numbers) / sides / (heatLevels + 1)), 1.0F, 6.0F);
  const auto ramp = [&](int from, int to) {
    for (int level = from; level <= to; ++level, x += each)
      flow.add(Box{.rect = {x, middle - 5, each, 10}, .fill = heatInk(level)});
    x += 6;
  };
  write(least, number);
  if (goesBelow) ramp(-heatLevels, 0);
  if (goesBelow && goesAbove) write("0", number);
  if (goesAbove || !goesBelow) ramp(0, goesAbove ? heatLevels : 0);
  if (goesAbove || goesBelow) write(most, number);
}

}  // namespace

float mapKeyHeight(const FontMetrics& fonts, float width) {
  float tallest = 0;
  for (const std::string& text :
       {format(evenSamples, grouped(longestStride), sampledIndices(true)), format(allSamples),
        closeUpWords(), invitationFor(mostItemsToMap)}) {
    TextFlow flow(fonts, width);
    flow.paragraph(text, styleFor(width));
    tallest = std::max(tallest, flow.height());
  }
  return scaleLine + tallest;
}

void addMapKey(TextFlow& flow, const RenderContext& context) {
  const MapSamples& samples = *samplesOf(context);
  const Scene& scene = context.scene;
  const Grid grid = tableGrid(context);
  const bool isCloseUp = cellNumeralSize(grid, scene.trace) > 0;
  const float width = flow.width();
  const TextStyle style = styleFor(width);
  const float middle = flow.line(scaleLine);

  if (!scene.isPlaying && !isCloseUp && isBarelyFilled(scene, grid.camera())) {
    addHatchKey(flow, middle);
    flow.paragraph(invitationFor(scene.items.size()), {style.face, style.size, Ink::Text});
    return;
  }
  const float progressWidth = flow.widthOf(format(tr("Refining, {0}%"), 99), style) + 8;
  if (!samples.isDone()) {
    flow.write({width, middle},
               format(tr("Refining, {0}%"), static_cast<int>(100 * samples.progress())), style,
               Align::End);
    flow.add(Box{.rect = {0, -2, width * samples.progress(), 2}, .fill = Ink::Strong});
  }
  if (isCloseUp) {
    flow.write({0, middle}, currentNotation().pattern(), {Face::MonoBold, 14});
    flow.paragraph(closeUpWords(), style);
    return;
  }
  addScale(flow, middle, samples.scale(), width - progressWidth);
  const bool isEven = scene.trace.count() % 2 == 0;
  const Phrase sampled = isEven ? evenSamples
                                : tr("Sampled where {1} are multiples of {0}: odd lengths, the "
                                     "first player's turns. Zoom in for numbers.");
  flow.paragraph(format(samples.stride() == 1 ? allSamples : sampled, grouped(samples.stride()),
                        sampledIndices(isEven)),
                 style);
}

}  // namespace coinline
