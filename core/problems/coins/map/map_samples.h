// What has been worked out of a map for the view, a little more with each frame.
#pragma once

#include "pictures/picture.h"
#include "problems/coins/map/table_sampler.h"

namespace coinline {

class MapSamples final : public TableSamples {
 public:
  /// Round numbers between which every sample lies.
  struct Scale {
    Coin least = 0;
    Coin most = 0;

    /// The palest value: 0, or the end nearer to it.
    Coin neutral() const { return std::clamp<Coin>(0, least, most); }
  };

  explicit MapSamples(std::shared_ptr<const GapIndex> index) : index_(std::move(index)) {}
  /// One frame's work on what the grid shows.
  void refine(const Grid& grid, bool isStill) override;
  bool isDone() const override { return !sampler_ || (sampler_->isDone() && !awaitsDetail_); }
  float progress() const { return sampler_ ? sampler_->progress() : 0; }

  /// How many rows and columns one sample stands for.
  int stride() const { return sampler_ ? sampler_->lattice().stride : 1; }
  Scale scale() const { return scale_; }

  std::optional<Coin> exactly(Interval cell) const override;
  /// The sample whose square holds the cell or, until that is known, one nearby.
  std::optional<Coin> near(Interval cell) const;

 private:
  /// Turns to what the grid shows, unless the present sampler covers that. A still view gets quick,
  /// coarse squares first, and then fine ones.
  void aim(const Grid& grid, bool isStill);

  std::shared_ptr<const GapIndex> index_;
  std::optional<TableSampler> sampler_;
  std::optional<TableSampler> earlier_;
  Lattice lastInView_{};
  Scale scale_{};
  bool awaitsDetail_ = false;
};

/// The cell that the square with this corner samples. Odd and even lengths differ systematically,
/// so a coarse map keeps to those at which the first player moves.
Interval sampleOf(Interval corner, int stride, int count);

/// Null unless the context has a map on screen.
inline const MapSamples* samplesOf(const RenderContext& context) {
  return static_cast<const MapSamples*>(context.samples);
}

}  // namespace coinline
