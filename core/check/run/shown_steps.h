// Turns a store's entries into the steps that are shown, with a meaning or without.
#pragma once

#include "check/run/interpretation.h"

namespace coinline {

struct ShownRead {
  enum class Fault : std::uint8_t {
    None,
    NotYetWritten,
    NeverWritten,
    SharedRow,    ///< It was last written under another key.
    NotEmpty,     ///< It stands for no items, and is not 0.
    Overwritten,  ///< Its slot has gone on to another interval.
  };

  std::string text;
  std::string valueText;
  std::optional<Interval> place{};
  Fault fault = Fault::None;
  std::string writtenAs{};
};

struct ShownStep {
  StoreEntry::Kind kind;
  std::string text;
  std::optional<Value> value;
  std::string valueText;  ///< Empty for a call.
  SourceLines lines;
  /// With a meaning its interval, and otherwise its row and column in the picture.
  Interval place{};
  std::vector<ShownRead> reads{};
  std::optional<Value> correction{};  ///< The right value, if this one is wrong.
  bool isDraft = false;
  bool isRemembered = false;  ///< A return from a cache.
  /// A memo's value that is worked out again, because it looks like an empty cell.
  bool isTakenForEmpty = false;
  Step overwrittenAt = 0;  ///< In one array, where another interval takes its slot.
};

/// Those whose intervals lie in the row. A printed table's go from the shortest to the longest.
std::vector<ShownStep> interpretedSteps(const Problem& problem, const RecordedProgram& program,
                                        const InterpretedStore& interpretation,
                                        const Meaning& meaning);

/// A table's are placed by their keys, and any others in the order in which they first appear.
std::vector<ShownStep> plainSteps(const Store& store, const StoreEntries& entries);

}  // namespace coinline
