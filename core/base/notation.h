// How a course writes the table's cells, and where it starts to count. Only what is shown or typed
// follows it: an Interval, a trace and the public state always count from 0.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/interval.h"
#include "base/phrase.h"

namespace coinline {

struct Notation {
  enum class Brackets : std::uint8_t {
    Separate,  ///< dp[i][j]
    Square,    ///< m[i,j]
    Round,     ///< V(i,j)
  };

  int firstIndex = 0;
  std::string table = "dp";
  std::string first = "i";
  std::string last = "j";
  Brackets brackets = Brackets::Separate;

  /// What opens a cell, what stands between its indices, and what closes it.
  std::array<std::string_view, 3> marks() const;
  /// "V(1,2)", or with one index if the other is empty.
  std::string cell(std::string_view one, std::string_view other = "") const;
  std::string pattern() const { return cell(first, last); }
  /// Whether a cell is more than dp[…][…] with other letters.
  bool renamesTable() const { return table != "dp" || brackets != Brackets::Separate; }

  /// Rewrites our own text: dp[i+1][j] becomes V(l+1,r), "coins i to j" becomes "coins l to r", and
  /// dp[0][n-1] becomes V(1,n). Other arithmetic stays, so a formula must hold whether it counts
  /// from 0 or from 1. recurrence/in_notation.h converts one that may not.
  std::string rewrite(std::string_view text) const;

  bool operator==(const Notation&) const = default;
};

/// dp[i][j], from 0.
const Notation& usualNotation();

/// That of the innermost ScopedNotation, and otherwise the usual one.
const Notation& currentNotation();

/// While it lasts, every Phrase is rewritten too, except one whose context is "as typed|".
class ScopedNotation {
 public:
  explicit ScopedNotation(Notation notation);
  ~ScopedNotation();
  ScopedNotation(const ScopedNotation&) = delete;
  ScopedNotation& operator=(const ScopedNotation&) = delete;

 private:
  Notation notation_;
  const Notation* before_;
};

// These follow the current notation.

/// The number that the reader sees for an index.
inline int shownIndex(int index) { return index + currentNotation().firstIndex; }

/// From a phrase with two indices, as "coins {0} to {1}" has. Its {2} is the length.
std::string withEnds(std::string_view phrase, Interval cell);

/// As Notation::rewrite. The result lasts as long as the text does.
std::string_view inNotation(std::string_view text);

/// "dp[1][2]".
std::string cellName(Interval cell);

/// "dp[2]", in a table of one index.
std::string slotName(int index);

/// "best(1, 2)", unless the course has a name of its own for a cell.
std::string callName(std::string_view function, Interval cell);

}  // namespace coinline
