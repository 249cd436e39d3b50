// What `update` asks of the world outside the lesson. It returns these, and does none of them.
#pragma once

#include <variant>

#include "base/row.h"
#include "lesson/setting.h"
#include "lesson/state.h"

namespace coinline {

enum class BrowserCommand : std::uint8_t {
  PickFile,
  OpenShareDialog,
  OpenHelpDialog,
  CopyCode,
  EnterFullscreen,
  OpenHandInDialog
};

/// The viewer carries these out, since the camera is no part of a lesson.
enum class Zoom : std::uint8_t { In, Out, Fit, ToStep };

/// The full page's Back button should return to this lesson.
struct AddHistoryEntry {
  SavedLesson before;
};

/// The student has finished a quiz.
struct ReportScore {
  int right;
  int asked;
  int questions;
  PublicRow row;
  std::string method;
};

using Effect = std::variant<BrowserCommand, Zoom, AddHistoryEntry, ReportScore>;
using Effects = std::vector<Effect>;

}  // namespace coinline
