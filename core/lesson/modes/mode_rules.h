// What a mode decides. Each default is what a plain walk through the steps does, so a mode gives
// only what it does otherwise.
#pragma once

#include "lesson/option.h"
#include "lesson/playback.h"

namespace coinline {

struct ModeRules {
  std::string_view name;  ///< As the `mode` option gives it.
  std::span<const Option> options{};

  bool (*suits)(const Problem&) = [](const Problem&) { return true; };

  /// What it runs, given what the student has chosen.
  RunOptions (*runFor)(const Lesson&) = [](const Lesson& lesson) { return lesson.chosen; };
  bool opensAtResult = false;
  /// What its button brings in place of a walkthrough that nobody asked for.
  std::string_view sampleRow{};
  /// Choosing the mode also chooses its run, so that there is no difference to warn of.
  bool overridesChoice = false;

  /// Starts afresh at the step.
  void (*start)(Lesson&, Step) = jumpTo;
  /// After it has started afresh on a new row.
  void (*followRow)(Lesson&) = [](Lesson&) {};
  /// Takes up what the student left, after a change of mode or of run.
  void (*resume)(Lesson&) = [](Lesson&) {};

  /// False if the mode has moves of its own in place of steps, and so no transport.
  bool hasTimeline = true;
  Step (*furthestStep)(const Lesson&) = [](const Lesson& lesson) {
    return lesson.trace().lastStep();
  };
  void (*next)(Lesson&, Effects&) = [](Lesson& lesson, Effects&) { stepForward(lesson); };
  void (*previous)(Lesson&) = [](Lesson& lesson) { seek(lesson, lesson.step - 1); };
  /// Null if it cannot play by itself.
  void (*play)(Lesson&) = playSteps;
  /// Without a timeline, what playing does after each pause for thought.
  void (*moveByItself)(Lesson&) = nullptr;

  /// The step that is explained while none is inspected.
  Step (*focusStep)(const Lesson&) = [](const Lesson& lesson) { return lesson.step; };
  /// Whether the student is being asked for the next step.
  bool (*isAsking)(const Lesson&) = never;
  bool (*canInspect)(const Lesson&) = [](const Lesson&) { return true; };
  /// Whether telling how the row comes out would spoil it.
  bool (*hidesOutcome)(const Lesson&) = never;
  /// Whether starting afresh would lose the student's work.
  bool (*hasProgress)(const Lesson&) = never;
  /// Whether the options give a position, which then outranks that work.
  bool (*hasRequestedPosition)(const Lesson&) = never;
  /// Whether it has taken a pasted text or a file that would otherwise be the row.
  bool (*takePaste)(Lesson&, const std::string&) = [](Lesson&, const std::string&) {
    return false;
  };

  // The rest are called for every mode, whichever the lesson is in.
  void (*forgetRow)(Lesson&) = [](Lesson&) {};
  void (*followProblem)(Lesson&, const Problem& before) = [](Lesson&, const Problem&) {};
  void (*beforeSwitch)(Lesson&, bool keepsMode) = [](Lesson&, bool) {};
  void (*afterRequestedStep)(Lesson&) = [](Lesson&) {};
  /// Whether one of its fields holds text that cannot be read.
  bool (*hasUnreadText)(const Lesson&) = never;
  /// What a link does not hold, for Undo and Reload.
  void (*save)(const Lesson&, std::vector<Setting>&) = [](const Lesson&, std::vector<Setting>&) {};
  void (*restore)(Lesson&, std::string_view name,
                  const std::string& value) = [](Lesson&, std::string_view, const std::string&) {};
  /// What cannot be saved as text, and still holds after Undo or Back.
  void (*carryOver)(Lesson& restored, const Lesson& before) = [](Lesson&, const Lesson&) {};

  static bool never(const Lesson&) { return false; }
};

/// Whether the mode's own moves have taken the place of steps. A row too long to step has neither.
inline bool hasOwnMoves(const Lesson& lesson) {
  return !lesson.rules().hasTimeline && lesson.trace().canStep();
}

/// The step that the panels and the highlights are about.
inline Step stepInFocus(const Lesson& lesson) {
  return lesson.playback.inspected.value_or(lesson.rules().focusStep(lesson));
}

}  // namespace coinline
