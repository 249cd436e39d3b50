// The one list of methods, in the order of their tabs.
// For each `name`, core/game/methods defines nameMethod and core/present/methods defines nameView.
#pragma once

#define COIN_LINE_METHODS(EACH) \
  EACH(gap) EACH(inPlace) EACH(total) EACH(memo) EACH(tree) EACH(linear)
