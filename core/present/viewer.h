// A lesson and the camera on its table: all that must outlive a lost or sleeping screen.
#pragma once

#include <string_view>
#include <vector>

#include "camera.h"
#include "controls.h"
#include "lesson.h"
#include "table_geometry.h"
#include "update.h"

namespace coinline {

class Viewer {
 public:
  const Lesson& lesson() const { return lesson_; }
  TableGeometry geometry() const { return {viewport_, *lesson_.trace, camera_}; }
  std::vector<Control> controls() const { return controlsOf(lesson_, geometry().camera()); }

  void configure(const std::vector<Setting>& changes);
  void dispatch(const Action& action);
  void activate(std::string_view controlId, int value);
  /// Whether the key belongs to a control, even to one that is disabled just now.
  bool press(std::string_view key);

  void setViewport(Rect viewport) { viewport_ = viewport; }
  /// Like dispatching Inspect, but the table stays still under the pointer.
  void pointAt(std::optional<Interval> cell);
  void pan(Point offset) { camera_ = geometry().pannedBy(offset); }
  void zoomAt(Point point, float factor) { camera_ = geometry().zoomedAt(point, factor); }

 private:
  template <class Change>
  void change(Change makeNext);
  void run(const Control& control, int value);
  void zoom(Zoom direction);
  std::optional<Interval> cellInFocus() const;

  Lesson lesson_ = defaultLesson();
  Camera camera_;
  Rect viewport_{0, 0, 640, 480};
};

}  // namespace coinline
