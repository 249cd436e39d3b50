// Picks one table, dictionary or recursive function out of a recording, and links each of its
// values to those that it was made from.
#pragma once

#include "check/recording.h"

namespace coinline {

struct Store {
  std::string name;
  std::size_t keySize = 0;
  bool isFunction = false;

  bool operator==(const Store&) const = default;
};

/// A value that went into another: read from the store, or returned by a call.
struct Dependency {
  std::string text;
  Key key;
  std::optional<Value> value{};
  int writer = -1;  ///< The entry that put it there, if one did.
  bool isReturned = false;
};

struct StoreEntry {
  using Kind = RecordedStep::Kind;

  Kind kind;
  const RecordedStep* step;
  std::string text;
  Key key;
  std::optional<Value> value{};
  std::vector<Dependency> dependencies{};
  int previous = -1;  ///< The entry before it with the same key.
  /// Written over before any other cell read it, as in a running minimum.
  bool isDraft = false;
  bool isPlaceholder = false;  ///< An initial inf, -1 or 0.
  bool isRepeat = false;       ///< The key had this value already, and it had been used.
};

using StoreEntries = std::vector<StoreEntry>;

/// Whether it was written under another key, as it is when all rows are one list.
inline bool isOfSharedRow(const Dependency& dependency, const StoreEntries& entries) {
  return dependency.writer >= 0 && entries[dependency.writer].key != dependency.key;
}

/// Adds the recording's written stores and recursive functions that are not yet listed.
void addStores(std::vector<Store>& stores, const Recording& recording);

/// They point into the recording.
StoreEntries entriesOf(const Store& store, const Recording& recording);

/// A printed table has values, but no lines.
inline bool isPrinted(const Recording& recording) {
  return !recording.steps.empty() && recording.steps.front().line == 0 &&
         recording.steps.back().line == 0;
}

}  // namespace coinline
