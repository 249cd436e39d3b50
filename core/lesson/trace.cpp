#include "trace.h"

#include <algorithm>
#include <utility>

#include "linear.h"
#include "mistakes.h"

namespace coinline {

Trace::Trace(std::shared_ptr<const Row> coins, Run run) : coins_(std::move(coins)), run_(run) {
  if (mistake() != Mistake::None) counterexample_ = shortestCounterexample(mistake());
  if (coins_->size() <= method().mostCoinsToStep) {
    record();
    index();
  } else {
    score_ = *solve(*coins_, linearMethod);
    moves_ = movesByFusion(*coins_);
    value_ = method().measure == Measure::Total ? score_.first : score_.gap();
    verdict_ = verdictOf(*coins_, method().measure, Mistake::None, value_);
  }
  milestones_.push_back(lastStep());
}

void Trace::record() {
  value_ = method().record(coins(), run_.variant, {events_});
  verdict_ = verdictOf(coins(), method().measure, mistake(), value_);
  rightGaps_ = gapTableOf(coins());
  score_ = mistake() == Mistake::None ? scoreFrom(coins(), method().measure, value_)
                                      : scoreFrom(coins(), Measure::Gap, rightGaps_.whole());
  moves_ =
      &method() == &linearMethod ? movesByFusion(coins()) : movesFromTable(coins(), rightGaps_);
}

void Trace::index() {
  steps_ = Triangle<int>(count());
  for (const Event& event : events_) {
    const int step = static_cast<int>(costs_.size());
    Cost cost = costs_.back();
    method().count(cost, event);
    cost.memory = std::max(cost.memory, cost.held);
    costs_.push_back(cost);
    if (event.writes() && steps_[event.cell] == 0) steps_[event.cell] = step;
    if (!firstWrongStep_ && isWrong(event)) firstWrongStep_ = step;
    for (const Coin shown : {event.value, coins()[event.cell.j]}) {
      widestValue_ = std::max(widestValue_, static_cast<int>(std::to_string(shown).size()));
    }
  }
  if (!firstWrongStep_ && endsWrong()) firstWrongStep_ = lastStep();
  if (costs_.back().calls > 0) tree_ = SearchTree(events_, count());
  for (int step = 1; step < lastStep(); ++step) {
    if (completesPass(step)) milestones_.push_back(step);
  }
}

bool Trace::completesPass(int step) const {
  if (step == lastStep() - 1) return true;
  if (!isSearch()) return events_[step - 1].pass != events_[step].pass;
  // The root's own return belongs with its last branch.
  const Node& node = tree_.nodeAt(step);
  return node.depth == 1 && node.lastStep == step && step < lastStep() - 2;
}

bool Trace::goesByRows() const {
  return method().hasOrder &&
         (run_.variant.order == Order::Rows || mistake() == Mistake::FillOrder);
}

const Event* Trace::eventAt(int step) const {
  return step < 1 || step >= lastStep() ? nullptr : &events_[step - 1];
}

Cost Trace::costAt(int step) const {
  return costs_[std::min<std::size_t>(step, costs_.size() - 1)];
}

std::optional<int> Trace::stepOf(Interval cell, int now) const {
  if (cell.i < 0 || cell.i > cell.j || cell.j >= steps_.count()) return std::nullopt;
  const int step = steps_[cell];
  return step > 0 && step <= now ? std::optional(step) : std::nullopt;
}

bool Trace::isWrong(const Event& event) const {
  return mistake() != Mistake::None && event.value != rightGaps_[event.cell];
}

bool Trace::endsWrong() const {
  return mistake() != Mistake::None && canStep() &&
         (value_ != score_.gap() || verdict_ != score_.predictTheWinner());
}

}  // namespace coinline
