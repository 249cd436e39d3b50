// A lesson and the camera on its picture: all that must outlive a lost or sleeping screen.
#pragma once

#include <string_view>
#include <vector>

#include "camera.h"
#include "chart.h"
#include "controls.h"
#include "lesson.h"
#include "method_view.h"
#include "update.h"

namespace coinline {

class Viewer {
 public:
  const Lesson& lesson() const { return lesson_; }
  const Picture& picture() const { return pictureOf(lesson_); }
  Shot shot(float phase = 1) const { return {lesson_, viewport_, camera_, phase, &chart_}; }
  const Chart& chart() const { return chart_; }
  /// Precondition: the trace can step.
  Grid grid() const { return picture().grid(shot()); }
  /// Whether a map is near enough to show its numbers.
  bool isCloseUp() const;
  Camera camera() const { return lesson_.trace->canStep() ? grid().camera() : Camera{}; }
  std::vector<Control> controls() const { return controlsOf(lesson_, camera()); }

  void configure(const std::vector<Setting>& changes);
  void dispatch(const Action& action);
  void activate(std::string_view controlId, Step value);
  void fill(std::string_view controlId, const std::string& text);
  /// Whether the lesson takes the key. A step past either end and an idle Escape are left to a
  /// deck.
  bool press(std::string_view key, bool isRepeat = false);

  void setViewport(Rect viewport) { viewport_ = viewport; }
  /// Works a little more of a map out. Call it once a frame, after setting the viewport.
  void refine();
  /// Dispatches Hover or Inspect, with the picture staying still under the pointer.
  void pointAt(const Action& action);
  /// Whether a tap there picks a cell or takes a coin.
  bool answerAt(Point point);
  void pan(Point offset);
  void zoomAt(Point point, float factor);

  /// Frees the run, and a row that can be drawn again, which are nearly all of a lesson's memory.
  /// Call `unshelve` before all else.
  void shelve();
  void unshelve();
  /// How many coins `unshelve` will work on: none unless it is shelved.
  std::size_t coinsShelved() const { return coinsShelved_; }

 private:
  template <class Change>
  void change(Change makeNext);
  void run(const Control& control, Step value);
  void look(Camera camera);
  void zoom(Zoom direction);
  std::optional<Point> placeInFocus() const;

  Lesson lesson_ = defaultLesson();
  std::shared_ptr<const Row> shelvedRow_;
  std::size_t coinsShelved_ = 0;
  Camera camera_;
  Chart chart_;
  Rect viewport_{0, 0, 640, 480};
};

}  // namespace coinline
