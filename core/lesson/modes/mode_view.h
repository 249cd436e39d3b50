// What a mode shows. Whatever is left null or empty is shown as for any run.
#pragma once

#include "lesson/control.h"
#include "lesson/control_ids.h"
#include "lesson/modes/mode_rules.h"
#include "lesson/panel_parts.h"
#include "lesson/state.h"

namespace coinline {

/// Where the layout puts the mode's controls, other than those in its panel and its editor.
struct ModeLayout {
  bool needsStepPanel = false;  ///< It has controls there, so `panels` cannot hide it.
  bool hasProgram = false;      ///< The student's own, in the place of the code panel.
  ControlId field{};            ///< In the bar above the picture, whenever the mode offers it.
  ControlId fieldButton{};
  // Only for a mode without a timeline.
  std::span<const ControlId> menus{};      ///< In the bar above the picture.
  ControlId toggle{};                      ///< After them.
  std::span<const ControlId> transport{};  ///< Along the bottom.
};

struct ModeView {
  Phrase title;
  ModeLayout layout{};
  bool alwaysHasButton = true;  ///< Otherwise it has one only while the lesson is in it.
  /// Null if it offers no choice of method.
  bool (*offersMethod)(const MethodView&) = nullptr;
  bool offersMistakes = false;

  // In reading order: above the picture, on it, and in the step panel.
  void (*addSetUp)(Controls&, const Lesson&) = [](Controls&, const Lesson&) {};
  void (*addPictureControls)(Controls&, const Lesson&) = [](Controls&, const Lesson&) {};
  void (*addTasks)(Controls&, const Lesson&) = [](Controls&, const Lesson&) {};

  /// A card above the picture, which shows the banner too. With a program, what stands above that.
  void (*layOutEditor)(TextFlow&, const Lesson&) = nullptr;
  std::optional<Banner> (*banner)(const Lesson&) = [](const Lesson& lesson) {
    return lesson.problem->bannerOf(lesson.run());
  };

  /// In place of the explanation of the step in focus.
  std::optional<CustomPanel> (*panel)(const Lesson&, Step focus) = [](const Lesson&, Step) {
    return std::optional<CustomPanel>();
  };
  void (*layOutPanel)(TextFlow&, const Lesson&, const PanelStyle&) = nullptr;

  const Picture* (*picture)(const Lesson&) = [](const Lesson& lesson) {
    return lesson.run().picture;
  };
  void (*addToScene)(Scene&, const Lesson&) = [](Scene&, const Lesson&) {};
  /// What a tap on the picture does, in place of inspecting.
  std::optional<Action> (*tap)(const Lesson&, const RenderContext&, Point) = nullptr;

  std::vector<CodeLine> (*listing)(const Lesson&) = [](const Lesson& lesson) {
    return listingAt(lesson, stepInFocus(lesson));
  };
  bool (*hidesCode)(const Lesson&) = ModeRules::never;

  void (*addToState)(State&, const Lesson&) = [](State&, const Lesson&) {};
  /// Why it does not show what was asked for.
  std::string (*warning)(const Lesson&) = [](const Lesson&) { return std::string(); };
  /// What is wrong with the text in its fields. It is asked of every mode.
  std::string (*fieldError)(const Lesson&) = [](const Lesson&) { return std::string(); };

  static std::vector<CodeLine> listingAt(const Lesson& lesson, Step step) {
    return lesson.problem->listingOf(lesson.run(), lesson.preferences.language, step);
  }
};

/// It copies the mode's `listing`.
inline void addCopyButton(Controls& controls, const Lesson& lesson) {
  constexpr std::array labels{tr("Copy"), tr("Copied"), tr("Selected")};
  addButton(controls, ids::copy, labels[static_cast<std::size_t>(lesson.preferences.copy)],
            always<action::AskBrowser{BrowserCommand::CopyCode}>, !lesson.view().hidesCode(lesson))
      .look = Look::Quiet;
}

}  // namespace coinline
