// Every lesson on a page shares one heap. This keeps a lesson that is too large from stopping the
// rest: others give up what they can work out again, and past that only the one that asked fails.
#pragma once

#include "view/viewer.h"

namespace coinline {

/// Fails before any work is begun, unless the heap can give this much. Failing is a JavaScript
/// RangeError that leaves the wasm, after which the lesson that was in use must be dropped.
void requireMemory(std::size_t bytes);

/// About what the row, the index and the perfect game of a map take.
inline constexpr std::size_t bytesPerItem = 48;

/// A viewer that releases its run when others need its memory.
class ManagedViewer {
 public:
  ManagedViewer();
  ~ManagedViewer();
  ManagedViewer(const ManagedViewer&) = delete;
  ManagedViewer& operator=(const ManagedViewer&) = delete;

  Viewer& use(bool isInSight);
  /// Of the lessons out of sight, only the last one used keeps a long run.
  void leaveSight();
  void release() { viewer_.release(); }

 private:
  static void onHeapFull();
  bool holdsLongRun() const;

  Viewer viewer_;
};

}  // namespace coinline
