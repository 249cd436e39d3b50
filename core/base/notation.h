// How a course writes the table's cells, and where it starts to count.
#pragma once

#include <string>

namespace coinline {

struct Notation {
  int firstIndex = 0;
  std::string pattern = "dp[i][j]";

  bool operator==(const Notation&) const = default;
};

/// That of the innermost ScopedNotation, and otherwise the default.
const Notation& currentNotation();

class ScopedNotation {
 public:
  /// The notation must outlive this.
  explicit ScopedNotation(const Notation& notation);
  ~ScopedNotation();
  ScopedNotation(const ScopedNotation&) = delete;
  ScopedNotation& operator=(const ScopedNotation&) = delete;

 private:
  const Notation* before_;
};

}  // namespace coinline
