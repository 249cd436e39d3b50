// What a scene draws attention to. The parts of a picture all read it.
#include "pictures/picture.h"

namespace coinline {

Highlights::Highlights(const RenderContext& context)
    : scene(context.scene), samples(context.samples) {
  const Trace& trace = scene.trace;
  assert(trace.canStep());
  // The last answer settles in its cell before the next question shows.
  if (context.phase >= 1 && scene.picks != nullptr) question = trace.event(scene.step + 1);
  if (!question) focus = trace.eventAt(scene.focusStep);
  if (scene.isInspecting) return;
  if (scene.game) {
    moves = movesFrom(scene.game->moves, trace.count());
  } else if (scene.step < trace.lastStep()) {
    phase = context.phase;
  } else if (trace.isRecorded()) {
    const auto traced =
        static_cast<std::size_t>(std::ceil(context.phase * static_cast<float>(trace.count())));
    moves = movesFrom(scene.solution.substr(0, traced), trace.count());
  }
}

}  // namespace coinline
