// What every mode's state header needs, before a Lesson can be defined from those states.
#pragma once

namespace coinline {

struct Lesson;
struct ModeRules;
struct ModeView;

}  // namespace coinline
