// What each method's picture provides. Only what the camera can see is laid out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "figure.h"
#include "grid.h"
#include "lesson.h"

namespace coinline {

class Chart;

/// A moment of a lesson, as seen. Precondition: its trace can step.
struct Shot {
  const Lesson& lesson;
  Rect viewport;
  Camera camera{};
  float phase = 1;               ///< From 0 to 1 through the step's motion.
  const Chart* chart = nullptr;  ///< Without one, a map shows no values.
  /// What `pageFor` was asked for, or 0 on screen. Paper cannot zoom, so it may need its own
  /// layout.
  float printedSize = 0;
};

/// A picture as text. The first row and the first column are headings.
struct TextTable {
  std::string caption{};
  std::vector<std::vector<std::string>> rows{};
};

/// Nobody can listen to 20,000 cells, so a larger picture gives a window on the step in focus.
inline constexpr int mostInTextTable = 24;

struct Picture {
  Grid (*grid)(const Shot&);
  /// Where in the grid a step's event happens. Null if the picture shows no steps.
  Point (*placeOf)(const Trace&, Step step);
  /// The step that made what is under the point.
  std::optional<Step> (*stepAt)(const Shot&, Point);
  Figure (*draw)(const Shot&);
  TextTable (*asText)(const Lesson&);
  /// The least viewport that shows every number at this size or larger. Null if it is not exported.
  Rect (*pageFor)(const Lesson&, float numeralSize);
  float leastHeight = 190;
};

extern const Picture tablePicture;
extern const Picture arrayPicture;
extern const Picture treePicture;
extern const Picture memoPicture;
extern const Picture valleyPicture;
extern const Picture mapPicture;
extern const Picture boardPicture;

}  // namespace coinline
