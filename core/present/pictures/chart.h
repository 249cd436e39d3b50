// What has been worked out of a map for the view, a little more with each frame.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "grid.h"
#include "survey.h"

namespace coinline {

class Chart {
 public:
  /// Round numbers between which every sample lies.
  struct Scale {
    Coin least = 0;
    Coin most = 0;

    /// The palest value: 0, or the end nearer to it.
    Coin neutral() const { return std::clamp<Coin>(0, least, most); }
  };

  /// Turns to what the grid shows, unless the present survey covers that.
  void aim(const std::shared_ptr<const GapIndex>& index, const Grid& grid);
  /// About a millisecond and a half of work.
  void refine();

  bool isDone() const { return !survey_ || survey_->isDone(); }
  float progress() const { return survey_ ? survey_->progress() : 0; }

  /// How many rows and columns one sample stands for.
  int stride() const { return survey_ ? survey_->lattice().stride : 1; }
  Scale scale() const { return scale_; }

  /// Nothing unless this very cell is a sample, and has been worked out.
  std::optional<Coin> exactly(Interval cell) const;
  /// The sample whose square holds the cell or, until that is known, one nearby.
  std::optional<Coin> near(Interval cell) const;

 private:
  std::optional<Survey> survey_;
  std::optional<Survey> earlier_;
  Scale scale_{};
};

/// The cell that the square with this corner samples. Odd and even lengths differ systematically,
/// so a coarse map keeps to those at which the first player moves.
Interval sampleOf(Interval corner, int stride, int count);

}  // namespace coinline
