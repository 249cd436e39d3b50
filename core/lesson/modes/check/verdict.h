// What check mode has to say: in words, as a panel, and in the element's state.
#pragma once

#include "lesson/modes/mode_view.h"

namespace coinline {

namespace ids {
inline constexpr ControlId runProgram{"run"};
inline constexpr ControlId entry{"entry"};
inline constexpr ControlId answerKind{"answer-kind"};
inline constexpr ControlId printedTable{"printed-table"};
inline constexpr ControlId useRow{"use-row"};
}  // namespace ids

struct VerdictWords {
  std::string heading;
  std::string summary{};
  std::vector<std::string> notes{};
  Tone tone = Tone::Plain;
  std::string question{};  ///< For screen readers. Others see it on its menu.
};

VerdictWords verdictWordsOf(const Lesson& lesson);
/// Why the program or the table cannot be checked. Empty if nothing stands in the way.
std::string checkError(const Lesson& lesson);
std::string sourceTooLongMessage();

/// The step in focus, told under the verdict.
struct StepWords {
  std::string title;
  std::string value;
  std::string why;
  bool isWrong;
};

std::optional<StepWords> stepWordsOf(const Lesson& lesson, Step step);

/// "Python". Empty if it cannot be told.
std::string languageNameOf(const Source& source);
/// What checks the program in a terminal.
std::string commandFor(const Lesson& lesson);

bool offersEntries(const CheckState& state);
/// The question that the program was held to, where the problem has several.
std::optional<AnswerKind> questionOnOffer(const Lesson& lesson);

void layOutVerdict(TextFlow& flow, const Lesson& lesson, const PanelStyle& style);

State::Check publicCheck(const Finding& finding, const Problem& problem);
std::optional<State::Check> publicCheck(const Lesson& lesson);

}  // namespace coinline
