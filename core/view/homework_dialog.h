// The words of the Hand in dialog, by the names that web/homework/ uses.
#pragma once

#include "view/share_dialog.h"

namespace coinline {

inline constexpr auto homeworkPhrases = std::to_array<NamedPhrase>({
    {"handIn", tr("Hand in")},
    {"mark", tr("{0} of {1} cells right at the first try")},
    {"unfinished", tr("Cells still to do: {0}. They earn nothing yet. You can go on, and hand in "
                      "again.")},
    {"sendLink", tr("Nothing has been sent. Copy this link, and paste it where your course asks "
                    "for it. It holds every try, and opens your work again.")},
    {"linkIsLocal", tr("The link opens only on this computer, but it can still be marked.")},
    {"courseHasMark", tr("Your course has this mark, so there is nothing to send. The link is a "
                         "copy of your work to keep.")},
    {"courseLacksMark", tr("Your course has not taken this mark. Copy this link, which holds every "
                           "try, and send it to your lecturer.")},
    {"courseIsFailing", tr("Your course is not recording this work. When you finish, press Hand in "
                           "and send the link to your lecturer.")},
    {"cannotKeep", tr("This page cannot keep your answers. Before you leave or reload it, press "
                      "Hand in and keep the link.")},
});

}  // namespace coinline
