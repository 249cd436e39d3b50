// How well a meaning accounts for what a program did on one row.
#pragma once

#include "check/run/meaning.h"

namespace coinline {

/// One store on one row.
struct Sample {
  const Recording* recording;
  RightTable* right;
  StoreEntries entries;
};

struct Evidence {
  int rightBases = 0;  ///< Cells of one item.
  int wrongBases = 0;
  /// Longer cells that are right, or that follow rightly from the wrong values that they read.
  int explained = 0;
  int unexplained = 0;
  int wrong = 0;
  int wrongPairs = 0;  ///< Cells of two items.
  /// Values of the whole row.
  int rightWholes = 0;
  int wrongWholes = 0;
  int zerosOutside = 0;  ///< Of the row. They may be a border.
  /// Rows on which the last value is the whole row's, and those on which it is not.
  int endsAtWhole = 0;
  int endsElsewhere = 0;

  int score() const { return rightBases - wrongBases + 2 * (explained - unexplained); }
};

/// Whether the keys lie in the row, and those parts of them that the layout ignores say nothing.
bool fitsKeys(const Sample& sample, const PlacedEntries& placed, const KeyLayout& layout);

void addEvidence(Evidence& evidence, const Sample& sample, const PlacedEntries& placed,
                 const Meaning& meaning);

/// For each entry, the right value if it has a wrong one.
using Corrections = std::vector<std::optional<Value>>;

/// The entry with the first wrong value, or the count of entries.
std::size_t firstWrongIn(const Corrections& corrections);

Corrections correctionsOf(const Sample& sample, const PlacedEntries& placed,
                          const Meaning& meaning);

}  // namespace coinline
