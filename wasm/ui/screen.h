// One lesson's whole screen, in its own ImGui context. It needs no renderer, so tests run it
// natively.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "controls.h"
#include "fonts.h"
#include "picture_panel.h"
#include "texts.h"
#include "viewer.h"

struct ImGuiContext;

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

struct PlacedControl {
  Control control;
  Rect rect;

  bool operator==(const PlacedControl&) const = default;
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
  explicit Screen(FontFiles& files);

  void makeCurrent() const;

  /// Nothing once the pointer has left.
  void movePointer(std::optional<Point> point, bool isTouch);
  void pressPointer(bool down);
  /// A pinch or a turn of the wheel. Queued in ImGui these would trickle out one a frame, and lag.
  void gesture(Viewer& viewer, Point centre, Point offset, float factor) const;

  /// Leaves ImGui's draw data ready for a renderer.
  Frame draw(Viewer& viewer, const Surface& surface);

 private:
  using Context = std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)>;

  static Context createContext();
  Frame compose(Viewer& viewer, const Surface& surface);

  Context context_;
  Fonts fonts_;
  PicturePointer pointer_;
  StepHeights stepHeights_;
  float scale_ = 1;
};

}  // namespace coinline
