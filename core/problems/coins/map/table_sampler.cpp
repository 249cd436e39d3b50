#include "problems/coins/map/table_sampler.h"

#include <bit>

namespace coinline {
namespace {

/// No gap is this large.
constexpr Coin unknown = exactLimit;

std::vector<int> rowsInOrder(const Lattice& lattice, RowOrder wanted) {
  std::vector<int> order;
  if (lattice.stride == 1 || wanted == RowOrder::BottomUp) {
    for (int row = lattice.rows - 1; row >= 0; --row) order.push_back(row);
    return order;
  }
  order.push_back(0);
  for (int apart = std::bit_floor<unsigned>(lattice.rows); apart > 0; apart /= 2) {
    for (int row = apart; row < lattice.rows; row += 2 * apart) order.push_back(row);
  }
  return order;
}

}  // namespace

TableSampler::TableSampler(std::shared_ptr<const GapIndex> index, Lattice lattice, RowOrder order)
    : index_(std::move(index)),
      lattice_(lattice),
      rowOrder_(rowsInOrder(lattice, order)),
      gaps_(static_cast<std::size_t>(lattice.rows) * lattice.columns, unknown) {
  assert(lattice.stride > 0 && lattice.rows >= 0 && lattice.columns >= 0);
}

void TableSampler::advance(std::size_t effort) {
  for (std::size_t left = std::max<std::size_t>(effort, 1); left > 0 && !isDone();) {
    const int row = rowOrder_[visited_ / lattice_.columns];
    const int column = static_cast<int>(visited_ % lattice_.columns);
    left -= std::min(left, workOn(row, column, left));
    if (!playout_) ++visited_;
  }
}

float TableSampler::progress() const {
  return isDone() ? 1 : static_cast<float>(visited_) / static_cast<float>(gaps_.size());
}

std::optional<Coin> TableSampler::at(int row, int column) const {
  if (row < 0 || row >= lattice_.rows || column < 0 || column >= lattice_.columns) return {};
  const Coin gap = gaps_[row * lattice_.columns + column];
  return gap == unknown ? std::nullopt : std::optional(gap);
}

std::optional<Interval> TableSampler::cellAt(int row, int column) const {
  const std::int64_t stride = lattice_.stride;
  const std::int64_t i = lattice_.firstRow + row * stride;
  const std::int64_t j = lattice_.firstColumn + column * stride;
  if (i < 0 || i > j || j >= std::ssize(index_->coins())) return {};
  return Interval{static_cast<int>(i), static_cast<int>(j)};
}

/// Returns the effort it spent, and leaves a playout behind if that was not enough.
std::size_t TableSampler::workOn(int row, int column, std::size_t effort) {
  const std::optional<Interval> cell = cellAt(row, column);
  if (!cell) return 1;
  Coin& gap = gaps_[row * lattice_.columns + column];

  if (lattice_.stride == 1) {
    const std::optional<Coin> below = at(row + 1, column);
    const std::optional<Coin> beside = at(row, column - 1);
    if (below && beside) {
      const Coins a = index_->coins();
      gap = std::max(a[cell->i] - *below, a[cell->j] - *beside);
      return 1;
    }
  }

  if (!playout_) playout_ = index_->playoutOf(*cell);
  const std::size_t spent = playout_->play(effort);
  if (playout_->isOver()) {
    gap = playout_->gap();
    playout_.reset();
  }
  return 1 + spent;
}

}  // namespace coinline
