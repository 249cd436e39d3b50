// Works out a lattice of cells of the gap table, a little at a time.
// A playout for each sample; a window needs them only on two borders. 8 bytes a sample.
// Tested against the table on every hard shape, over the edges, and by counting its work.
#pragma once

#include "problems/coins/map/gap_index.h"

namespace coinline {

/// The cells (firstRow + r * stride, firstColumn + c * stride) for r < rows, c < columns. Those
/// with i < 0, i > j or j >= n do not exist.
struct Lattice {
  int firstRow = 0;
  int firstColumn = 0;
  int stride = 1;
  int rows = 0;
  int columns = 0;

  bool operator==(const Lattice&) const = default;
};

enum class RowOrder : std::uint8_t {
  CoarseToFine,  ///< The first, then the one halfway, then those at the quarters, and so on.
  BottomUp,      ///< Less work, since neighbours' games meet while they are still in the cache.
};

class TableSampler {
 public:
  /// A window (stride 1) always fills from the bottom up, as the recurrence needs.
  TableSampler(std::shared_ptr<const GapIndex> index, Lattice lattice,
               RowOrder order = RowOrder::CoarseToFine);

  const Lattice& lattice() const { return lattice_; }
  /// Does about that much work, and always some. A unit is one cell, or one move of a playout.
  void advance(std::size_t effort);
  /// From 0 to 1, never falling.
  float progress() const;
  bool isDone() const { return visited_ == gaps_.size(); }
  /// By position in the lattice. Nothing if it is not worked out yet, or there is no such cell.
  std::optional<Coin> at(int row, int column) const;

 private:
  std::optional<Interval> cellAt(int row, int column) const;
  std::size_t workOn(int row, int column, std::size_t effort);

  std::shared_ptr<const GapIndex> index_;
  Lattice lattice_;
  std::vector<int> rowOrder_;
  std::vector<Coin> gaps_;
  std::size_t visited_ = 0;
  /// The sample that the last call left unfinished.
  std::optional<Playout> playout_;
};

}  // namespace coinline
