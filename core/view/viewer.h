// Holds a lesson and the view of its picture: all that must outlive a lost or sleeping screen. It
// turns presses, keys and the pointer into actions, and passes each to `update`.
#pragma once

#include "view/controls.h"
#include "view/picture_view.h"

namespace coinline {

/// What the pointer did on the picture.
struct PointerInput {
  enum class Kind : std::uint8_t { Nothing, Drag, Click, Touch, Hover, Leave };

  Kind kind = Kind::Nothing;
  Point at{};  ///< For a drag, how far it went.
};

class Viewer {
 public:
  const Lesson& lesson() const { return lesson_; }
  PictureView& picture() { return picture_; }
  const PictureView& picture() const { return picture_; }
  Controls controls() const { return controlsOf(lesson_, picture_.camera(lesson_)); }

  /// A new run or picture is then shown whole. Otherwise the camera follows the step in focus.
  void dispatch(const Action& action);

  /// Those for the browser, since the last call.
  Effects takeEffects() { return std::exchange(effects_, {}); }

  // The id is as ControlId::text gives it.
  void activate(std::string_view controlId, Step value);
  void fill(std::string_view controlId, const std::string& text);

  /// Whether the lesson takes the key. A step past either end and an idle Escape are left to a
  /// deck.
  bool press(std::string_view key, bool isRepeat = false);

  /// Hovering inspects a step, a tap keeps it inspected or answers, and dragging pans.
  void point(PointerInput input);

  /// A drag, a pinch or a turn of the wheel.
  void gesture(Point centre, Point offset, float factor = 1);

  /// Frees what can be worked out again.
  void release();

 private:
  void send(const Action& action);
  void reportCloseUp();
  void run(const Control& control, Step value);
  void tap(PointerInput input);

  Lesson lesson_ = defaultLesson();
  PictureView picture_;
  Effects effects_;
};

}  // namespace coinline
