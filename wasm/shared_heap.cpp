#include "shared_heap.h"

#include <emscripten/val.h>

#include <new>

namespace coinline {
namespace {

/// A shorter row's run is small, and not worth working out twice.
constexpr std::size_t longRunItems = 32;

std::vector<ManagedViewer*> everyViewer;
ManagedViewer* inUse = nullptr;
ManagedViewer* lastOutOfSight = nullptr;

}  // namespace

void requireMemory(std::size_t bytes) { ::operator delete(::operator new(bytes)); }

ManagedViewer::ManagedViewer() {
  std::set_new_handler(onHeapFull);
  everyViewer.push_back(this);
}

ManagedViewer::~ManagedViewer() {
  std::erase(everyViewer, this);
  if (lastOutOfSight == this) lastOutOfSight = nullptr;
}

bool ManagedViewer::holdsLongRun() const {
  const LazyRun& run = viewer_.lesson().activeRun;
  return run.isHeld() && run.count() > longRunItems;
}

void ManagedViewer::leaveSight() {
  ManagedViewer* before = std::exchange(lastOutOfSight, this);
  if (before != nullptr && before != this && before->holdsLongRun()) before->release();
}

Viewer& ManagedViewer::use(bool isInSight) {
  inUse = this;
  if (isInSight && lastOutOfSight == this) lastOutOfSight = nullptr;
  if (!isInSight) leaveSight();
  const LazyRun& run = viewer_.lesson().activeRun;
  if (!run.isHeld()) requireMemory(run.count() * bytesPerItem);
  return viewer_;
}

/// Returning makes `new` try again.
void ManagedViewer::onHeapFull() {
  for (ManagedViewer* other : everyViewer) {
    if (other == inUse || !other->holdsLongRun()) continue;
    other->release();
    return;
  }
  emscripten::val::global("RangeError").new_(emscripten::val("out of memory")).throw_();
}

}  // namespace coinline
