// The words of the Hand in dialog, by the names that web/homework/ uses.
#pragma once

#include "view/share_dialog.h"

namespace coinline {

inline constexpr auto homeworkPhrases = std::to_array<NamedPhrase>({
    {"handIn", tr("Hand in")},
});

}  // namespace coinline
