// The tree of calls in a recorded search.
#pragma once

#include <cassert>

#include "trace/event.h"

namespace coinline {

struct Node {
  Interval cell;
  int parent = -1;
  int depth = 0;
  int branch = 0;  ///< Which of its parent's calls it is, from 0.
  int children = 0;
  int firstStep = 0;  ///< The call.
  int lastStep = 0;   ///< The return: the same step for a leaf.
  int firstLeaf = 0;
  int leaves = 0;
  int timesSeen = 1;  ///< Calls for this interval so far, this one included.
};

class SearchTree {
 public:
  SearchTree() = default;
  /// Event k is step k + 1.
  SearchTree(std::span<const Event> events, int count);

  /// In the order of their calls. None if the events are not a search's.
  const std::vector<Node>& nodes() const { return nodes_; }
  const Node& nodeAt(std::int64_t step) const {
    assert(step >= 1 && step <= std::ssize(nodeOfEvent_));
    return nodes_[nodeOfEvent_[step - 1]];
  }
  int depth() const { return depth_; }

  /// The calls that are open at a step, outermost first.
  std::vector<const Node*> stackAt(int step) const;

 private:
  std::vector<Node> nodes_;
  std::vector<int> nodeOfEvent_;
  int depth_ = 0;
};

}  // namespace coinline
