// The camera on a lesson's picture, and what has been worked out of a map for it.
// It only reads the lesson.
#pragma once

#include "view/focus.h"

namespace coinline {

class PictureView {
 public:
  Rect viewport() const { return viewport_; }
  void setViewport(Rect viewport) { viewport_ = viewport; }

  // The lesson's trace must be able to step.
  RenderContext context(const Lesson& lesson, float phase = 1) const {
    return {sceneOf(lesson), viewport_, camera_, phase, samples_.get()};
  }
  Grid grid(const Lesson& lesson) const { return pictureOf(lesson).grid(context(lesson)); }

  Camera camera(const Lesson& lesson) const {
    return lesson.trace().canStep() ? grid(lesson).camera() : Camera{};
  }

  /// Whether a map is near enough to show its numbers.
  bool isCloseUp(const Lesson& lesson) const;

  /// Works a little more of a map out. Call it once a frame, after setting the viewport.
  void refine(const Lesson& lesson);
  bool isRefined() const { return !samples_ || samples_->isDone(); }
  void dropSamples() { samples_.reset(); }

  /// Brings the step in focus into view.
  void follow(const Lesson& lesson);
  void zoom(const Lesson& lesson, Zoom how);
  void look(Camera camera) { camera_ = camera; }

 private:
  Camera camera_;
  std::unique_ptr<TableSamples> samples_;
  Rect viewport_{0, 0, 640, 480};
};

}  // namespace coinline
