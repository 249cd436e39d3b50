#include "base/notation.h"

#include <utility>

namespace coinline {
namespace {

const Notation* current = nullptr;

}  // namespace

const Notation& currentNotation() {
  static const Notation usual;
  return current != nullptr ? *current : usual;
}

ScopedNotation::ScopedNotation(const Notation& notation)
    : before_(std::exchange(current, &notation)) {}

ScopedNotation::~ScopedNotation() { current = before_; }

}  // namespace coinline
