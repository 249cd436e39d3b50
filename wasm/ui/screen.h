// One lesson's whole screen, in its own ImGui context. It needs no renderer, so tests run it
// natively.
#pragma once

#include "ui/drawing_context.h"
#include "ui/fonts.h"
#include "ui/placed_controls.h"
#include "ui/pointer.h"
#include "ui/text_flows.h"
#include "view/viewer.h"

namespace coinline {

/// What the browser knows. Lengths are in CSS pixels.
struct Surface {
  int pixelWidth = 0;
  int pixelHeight = 0;
  float pixelRatio = 1;
  float noteHeight = 0;
  bool inShortWindow = false;
  bool prefersDark = false;
  bool reducesMotion = false;
  bool forcesColours = false;  ///< As in Windows' high contrast. The system's are in `colours`.
  bool asSvg = false;          ///< For want of WebGL.
  HostColours colours{};
};

/// What the browser needs to know in return.
struct Frame {
  std::vector<PlacedControl> controls{};
  float leastHeight = 0;
  float dockHeight = 0;
  float scale = 1;  ///< Above 1 on large screens, where everything is drawn larger.
  bool dark = false;
  Palette palette{};
  bool isZoomed = false;
  /// When the next frame is due. Nothing while the lesson is idle.
  std::optional<double> secondsToNext{};
  std::string svg{};  ///< The whole screen, if the surface asked for it so.
};

class Screen {
 public:
  explicit Screen(FontSources& sources);

  /// Nothing once the pointer has left.
  void movePointer(std::optional<Point> point, bool isTouch);
  void pressPointer(bool down);
  /// From CSS pixels to the screen's own units.
  Point toScreen(Point point) const { return point * (1 / scale_); }

  /// Returns what the pointer did on the picture that the student saw, which is the last frame's.
  PointerInput beginFrame(const Lesson& lesson, const PictureView& picture, const Surface& surface);

  /// Leaves ImGui's draw list ready for a renderer.
  Frame endFrame(const Lesson& lesson, PictureView& picture, const Surface& surface);

 protected:
  DrawingContext& drawing() { return drawing_; }

 private:
  Frame compose(const Lesson& lesson, PictureView& picture, const Surface& surface);

  DrawingContext drawing_;
  Fonts fonts_;
  TextTiles tiles_;
  Pointer pointer_;
  StepHeights stepHeights_;
  float scale_ = 1;
};

/// The screen only reads the lesson. What the pointer did goes to the viewer, between the two
/// halves.
inline Frame runFrame(Screen& screen, Viewer& viewer, const Surface& surface) {
  viewer.point(screen.beginFrame(viewer.lesson(), viewer.picture(), surface));
  return screen.endFrame(viewer.lesson(), viewer.picture(), surface);
}

}  // namespace coinline
