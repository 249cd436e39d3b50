// What homework shows beside its quiz: the question of the name, each try, and the way to hand in.
#pragma once

#include "lesson/modes/mode_view.h"

namespace coinline {

namespace ids {

inline constexpr ControlId homeworkTitle{"homework-title"};
inline constexpr ControlId student{"student"};
inline constexpr ControlId studentMessage{"student-message"};
inline constexpr ControlId submitName{"submit-name"};
inline constexpr ControlId changeName{"change-name"};
inline constexpr ControlId handIn{"hand-in"};
inline constexpr ControlId handInFinished{"hand-in-finished"};
inline constexpr ControlId tries{"tries"};

}  // namespace ids

inline constexpr std::size_t longestNameShown = 60;

/// "Week 3 · s1042", with each name cut to so many characters.
std::string homeworkTitleOf(const Homework& homework, std::size_t characters = longestNameShown);

/// One line for each cell that has been tried, in the order of the quiz.
std::vector<std::string> triesOf(const Lesson& lesson);

// For the top bar.
void addHandIn(Controls& controls, const Lesson& lesson);
void addChangeName(Controls& controls, const Lesson& lesson);

/// In place of the quiz's: before the name is known, and once every cell is done.
std::optional<CustomPanel> homeworkPanelOf(const Lesson& lesson);
void addHomeworkTasks(Controls& controls, const Lesson& lesson);
void layOutHomeworkPanel(TextFlow& flow, const Lesson& lesson, bool compact);

// They follow the quiz's panel or homework's own.
void addTries(Controls& controls, const Lesson& lesson);
void layOutTries(TextFlow& flow, const Lesson& lesson, bool compact);

}  // namespace coinline
