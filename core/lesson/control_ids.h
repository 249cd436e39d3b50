// The controls that the layout places by name. A mode's own are in its folder.
#pragma once

#include "base/control_id.h"

namespace coinline::ids {

inline constexpr ControlId row{"row"};
inline constexpr ControlId note{"note"};
inline constexpr ControlId question{"question"};
inline constexpr ControlId rowMenu{"row-menu"};
inline constexpr ControlId asList{"as-list"};
inline constexpr ControlId asJudge{"as-judge"};
inline constexpr ControlId game{"game"};
inline constexpr ControlId examples{"examples"};
inline constexpr ControlId random{"random"};
inline constexpr ControlId open{"open"};
inline constexpr ControlId undo{"undo"};
inline constexpr ControlId redo{"redo"};
inline constexpr ControlId problem{"problem"};
inline constexpr ControlId mode{"mode"};
inline constexpr ControlId locale{"locale"};
inline constexpr ControlId help{"help"};
inline constexpr ControlId headerMenu{"header-menu"};
inline constexpr ControlId share{"share"};
inline constexpr ControlId present{"present"};
inline constexpr ControlId exit{"exit"};
inline constexpr ControlId tour{"tour"};
inline constexpr ControlId tourText{"tour-text"};
inline constexpr ControlId tourBack{"tour-back"};
inline constexpr ControlId tourNext{"tour-next"};
inline constexpr ControlId leaveTour{"leave-tour"};

inline constexpr ControlId firstWrong{"first-wrong"};
inline constexpr ControlId counterexample{"counterexample"};
inline constexpr ControlId restart{"restart"};
inline constexpr ControlId message{"message"};
inline constexpr ControlId candidates{"candidates"};
inline constexpr ControlId replay{"replay"};
inline constexpr ControlId tryGame{"try-game"};
inline constexpr ControlId startTour{"start-tour"};

inline constexpr ControlId methodTab{"method-tab"};
inline constexpr ControlId methodMenu{"method-menu"};
inline constexpr ControlId mistake{"mistake"};
inline constexpr ControlId order{"order"};
inline constexpr ControlId fallback{"fallback"};
inline constexpr ControlId picture{"picture"};
inline constexpr ControlId zoomOut{"zoom-out"};
inline constexpr ControlId zoomIn{"zoom-in"};
inline constexpr ControlId fit{"fit"};

inline constexpr ControlId panelTab{"panel-tab"};
inline constexpr ControlId language{"language"};
inline constexpr ControlId copy{"copy"};
inline constexpr ControlId code{"code"};
inline constexpr ControlId program{"program"};

inline constexpr ControlId first{"first"};
inline constexpr ControlId previousPass{"previous-pass"};
inline constexpr ControlId previous{"previous"};
inline constexpr ControlId play{"play"};
inline constexpr ControlId next{"next"};
inline constexpr ControlId nextPass{"next-pass"};
inline constexpr ControlId last{"last"};
inline constexpr ControlId scrubber{"scrubber"};
inline constexpr ControlId stepMenu{"step-menu"};
inline constexpr ControlId speed{"speed"};

}  // namespace coinline::ids
