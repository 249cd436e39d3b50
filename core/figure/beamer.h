// Slides as the overlays of one Beamer frame. What stays from one to the next is written once.
#pragma once

#include "figure/slide.h"

namespace coinline {

class BeamerFrame {
 public:
  void add(const Slide& slide);

  /// A file that compiles by itself, and can also be `\input` into a deck.
  std::string text(const Palette& palette) const;

 private:
  /// A TikZ command, and the overlays that show it.
  struct Command {
    std::string text;
    int first;
    int last;
  };

  std::string overlays(int first, int last) const;

  int count_ = 0;
  std::vector<Command> commands_;  ///< Those of any one overlay are in its order of painting.
  std::vector<std::string> titles_;
  std::string notes_;
};

}  // namespace coinline
