// A story as plain sentences, for `state.text` and for screen readers.
#pragma once

#include <string>

#include "story.h"

namespace coinline {

std::string inSentences(const Story& story);

/// The moves of the perfect game, a sentence each.
std::string gameInSentences(const Trace& trace);

/// The comparison of strategies. Empty outside play mode.
std::string strategiesInSentences(const Story& story);

}  // namespace coinline
