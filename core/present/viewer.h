// A lesson and the camera on its picture: all that must outlive a lost or sleeping screen.
#pragma once

#include <string_view>
#include <vector>

#include "camera.h"
#include "controls.h"
#include "lesson.h"
#include "method_view.h"
#include "update.h"

namespace coinline {

class Viewer {
 public:
  const Lesson& lesson() const { return lesson_; }
  const Picture& picture() const { return viewOf(lesson_.trace->method()).picture; }
  Shot shot(float phase = 1) const { return {lesson_, viewport_, camera_, phase}; }
  /// Precondition: the trace can step.
  Grid grid() const { return picture().grid(shot()); }
  Camera camera() const { return lesson_.trace->canStep() ? grid().camera() : Camera{}; }
  std::vector<Control> controls() const { return controlsOf(lesson_, camera()); }

  void configure(const std::vector<Setting>& changes);
  void dispatch(const Action& action);
  void activate(std::string_view controlId, int value);
  /// Whether the lesson takes the key. A step past either end and an idle Escape are left to a
  /// deck.
  bool press(std::string_view key);

  void setViewport(Rect viewport) { viewport_ = viewport; }
  /// Like dispatching Inspect, but the picture stays still under the pointer.
  void pointAt(std::optional<int> step);
  void pan(Point offset);
  void zoomAt(Point point, float factor);

  /// Frees the recorded run, which is nearly all of a lesson's memory. Call `unshelve` before all
  /// else.
  void shelve();
  void unshelve();

 private:
  template <class Change>
  void change(Change makeNext);
  void run(const Control& control, int value);
  void zoom(Zoom direction);
  std::optional<Point> placeInFocus() const;

  Lesson lesson_ = defaultLesson();
  std::shared_ptr<const Row> shelvedRow_;
  Camera camera_;
  Rect viewport_{0, 0, 640, 480};
};

}  // namespace coinline
