#include "pictures/tree_columns.h"

#include <algorithm>

namespace coinline {

TreeColumns::TreeColumns(const SearchTree& tree, bool mayPack)
    : root_(tree.nodes().data()), count_(static_cast<float>(root_->leaves)) {
  if (!mayPack) return;
  std::vector<float> calls(tree.depth());
  for (const Node& node : tree.nodes()) ++calls[node.depth];
  const float widest = std::ranges::max(calls);
  // The layout on screen is easier to follow, so a small saving is not worth it.
  if (1.5F * widest > count_) return;
  count_ = widest;
  std::vector<float> placed(tree.depth());
  for (const Node& node : tree.nodes())
    packed_.push_back((widest - calls[node.depth]) / 2 + placed[node.depth]++ + 0.5F);
}

}  // namespace coinline
