#include "shared_heap.h"

#include <emscripten/val.h>

#include <new>
#include <utility>
#include <vector>

namespace coinline {
namespace {

/// A shorter row's run is small, and not worth working out twice.
constexpr int longRunCoins = 32;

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
  const auto& trace = viewer_.lesson().trace;
  return trace && trace->count() > longRunCoins;
}

void ManagedViewer::leaveSight() {
  ManagedViewer* before = std::exchange(lastOutOfSight, this);
  if (before != nullptr && before != this && before->holdsLongRun()) before->shelve();
}

Viewer& ManagedViewer::use(bool isInSight) {
  inUse = this;
  if (isInSight && lastOutOfSight == this) lastOutOfSight = nullptr;
  if (!isInSight) leaveSight();
  if (viewer_.coinsShelved() > 0) requireMemory(viewer_.coinsShelved() * bytesPerCoin);
  viewer_.unshelve();
  return viewer_;
}

/// Returning makes `new` try again.
void ManagedViewer::onHeapFull() {
  for (ManagedViewer* other : everyViewer) {
    if (other == inUse || !other->holdsLongRun()) continue;
    other->shelve();
    return;
  }
  emscripten::val::global("RangeError").new_(emscripten::val("out of memory")).throw_();
}

}  // namespace coinline
