// Why an input was refused, and what its reader skipped, in words.
#pragma once

#include "input/reader.h"

namespace coinline {

std::string messageFor(const Diagnostic& diagnostic);

/// Empty when all of the text was read.
std::string skippedIn(const Reading& reading);

/// “x” at line 1, character 4.
std::string quotedWithPlace(const Diagnostic& diagnostic);

/// An option's or a method's name. A translation of "name|…" puts its own word beside it.
std::string publicName(std::string_view name);

/// `takes` says which values would have been good.
std::string badOptionMessage(const Diagnostic& diagnostic, std::string_view takes);

}  // namespace coinline
