// Lays a question out, with the places of its controls.
#pragma once

#include "lesson/modes/predict/question.h"

namespace coinline {

namespace ids {

inline constexpr ControlId goOn{"go-on"};
inline constexpr ControlId pick{"pick"};
inline constexpr ControlId answer{"answer"};
inline constexpr ControlId check{"check"};
inline constexpr ControlId hint{"hint"};
inline constexpr ControlId reveal{"reveal"};

}  // namespace ids

void layOutQuestion(TextFlow& flow, const Question& question, bool compact);

}  // namespace coinline
