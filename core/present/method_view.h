// How a method is shown: its words and its picture.
#pragma once

#include <string>
#include <string_view>

#include "phrase.h"
#include "picture.h"
#include "story.h"

namespace coinline {

/// What one round of a method's outer loop is called, on the transport and the scrubber.
struct Passes {
  Phrase previous;
  Phrase next;
  Phrase mark;
  std::string (*name)(const Trace&, int index);
};

extern const Passes diagonalPasses;
extern const Passes branchPasses;

/// The key to a picture. One with a title stands in the table's empty corner, any other below.
struct Caption {
  std::string_view title;
  std::string text;
};

struct MethodView {
  Phrase title;
  Phrase startHeading;
  Phrase plan;
  StepStory (*tell)(const Trace&, Step step);
  /// The expression that holds an interval's value, as the method's code names it.
  std::string (*nameOf)(Interval);
  Caption (*caption)(const Trace&);
  const Picture& picture;
  const Passes& passes = diagonalPasses;
};

#define COIN_LINE_DECLARE(name) extern const MethodView name##View;
COIN_LINE_METHODS(COIN_LINE_DECLARE)
#undef COIN_LINE_DECLARE

const MethodView& viewOf(const Method& method);
const MethodView& viewOf(const Trace& trace);
const Picture& pictureOf(const Lesson& lesson);
const Passes& passesOf(const Trace& trace);

}  // namespace coinline
