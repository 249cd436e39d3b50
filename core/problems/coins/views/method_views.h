// How each of the methods is shown.
#pragma once

#include "problems/coins/methods/method_list.h"
#include "problems/method_view.h"

namespace coinline {

#define COIN_LINE_DECLARE(name) extern const MethodView name##View;
COIN_LINE_METHODS(COIN_LINE_DECLARE)
#undef COIN_LINE_DECLARE

/// A student's recurrence, run instead of the gap method.
extern const MethodView recurrenceView;

}  // namespace coinline
