// The one list of methods, in the order of their tabs.
// For each `name`, this folder defines nameMethod and ../views defines nameView.
#pragma once

#define COIN_LINE_METHODS(EACH) \
  EACH(gap) EACH(inPlace) EACH(total) EACH(memo) EACH(tree) EACH(linear)
