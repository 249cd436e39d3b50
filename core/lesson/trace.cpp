#include "trace.h"

#include <algorithm>
#include <utility>

#include "fill_order.h"
#include "linear.h"
#include "mistakes.h"

namespace coinline {

Trace::Trace(std::shared_ptr<const Row> coins, Run run)
    : coins_(std::move(coins)), run_(std::move(run)) {
  if (mistake() != Mistake::None) counterexample_ = shortestCounterexample(mistake());
  if (run_.attempt) judgement_ = run_.attempt->judgement;
  if (judgement_) counterexample_ = judgement_->counterexample;
  if (coins_->size() <= method().mostCoinsToStep) {
    run_.attempt ? recordAttempt() : record();
    workOutRightAnswers();
    reviseJudgement();
    index();
  } else {
    score_ = *solve(*coins_, linearMethod);
    moves_ = movesByFusion(*coins_);
    value_ = rightValue();
    verdict_ = verdictOf(*coins_, measure(), Mistake::None, value_);
    if (coins_->size() <= run_.mostCoinsToStep()) chart();
  }
  milestones_.push_back(lastStep_);
}

void Trace::record() { value_ = method().record(coins(), run_.variant, {events_}); }

void Trace::recordAttempt() {
  own_ = fill(run_.attempt->recurrence, coins());
  const int filled = judgement_ ? own_.filled : std::min(own_.filled, count());
  forEachCell(count(), {}, [&](Interval cell, int length) {
    if (std::ssize(events_) == filled) return;
    value_ = own_.table[cell];
    events_.push_back({.deed = length == 1 ? Deed::Base : Deed::Choice,
                       .cell = cell,
                       .value = value_,
                       .pass = length});
  });
}

void Trace::workOutRightAnswers() {
  verdict_ = verdictOf(coins(), measure(), mistake(), value_);
  rightValues_ = gapTableOf(coins());
  // A right method speaks for itself.
  score_ = mistake() == Mistake::None && !run_.attempt
               ? scoreFrom(coins(), measure(), value_)
               : scoreFrom(coins(), Measure::Gap, rightValues_.whole());
  moves_ =
      &method() == &linearMethod ? movesByFusion(coins()) : movesFromTable(coins(), rightValues_);
  if (measure() == Measure::Gap) return;
  forEachCell(count(), {}, [&](Interval cell, int length) {
    rightValues_[cell] =
        scoreFrom(coins().subspan(cell.i, length), Measure::Gap, rightValues_[cell]).first;
  });
}

void Trace::reviseJudgement() {
  if (!judgement_ || !judgement_->computes || own_.fault || value_ == rightValue()) return;
  judgement_->computes.reset();
  judgement_->counterexample = counterexample_ = *coins_;
}

void Trace::index() {
  lastStep_ = std::ssize(events_) + 1;
  steps_ = Triangle<int>(count());
  for (const Event& event : events_) {
    const int step = static_cast<int>(costs_.size());
    Cost cost = costs_.back();
    method().count(cost, event);
    cost.memory = std::max(cost.memory, cost.held);
    costs_.push_back(cost);
    if (event.writes() && steps_[event.cell] == 0) steps_[event.cell] = step;
    if (!firstWrongStep_ && isWrong(event)) firstWrongStep_ = step;
    const Candidates take = event.candidates.value_or(Candidates{});
    betterSides_.push_back(take.left == take.right ? std::nullopt : std::optional(take.bestSide()));
    widenFor(event.value);
  }
  for (const Coin coin : coins()) widenFor(coin);
  if (!firstWrongStep_ && endsWrong()) firstWrongStep_ = lastStep_;
  if (costs_.back().calls > 0) tree_ = SearchTree(events_, count());
  for (Step step = 1; step < lastStep_; ++step) {
    if (completesPass(step)) milestones_.push_back(step);
  }
}

void Trace::chart() {
  const LongTable& table = map_.emplace(coins_, moves_);
  milestones_.reserve(coins_->size() + 1);
  Step written = 0;
  for (int cells = count(); cells > 0; --cells) milestones_.push_back(written += cells);
  lastStep_ = written + 1;
  // Twice the largest of a few cells. A longer number is written smaller.
  const auto [least, most] = std::ranges::minmax(coins());
  for (const Coin coin : {least, most}) widenFor(coin);
  for (const int i : {0, 1, count() / 2})
    widenFor(-2 * std::abs(table.index()->gapOf({i, count() - 1})));
}

void Trace::widenFor(Coin shown) {
  widestValue_ = std::max(widestValue_, static_cast<int>(std::to_string(shown).size()));
}

bool Trace::completesPass(Step step) const {
  if (step == lastStep_ - 1) return true;
  if (!isSearch()) return events_[step - 1].pass != events_[step].pass;
  // The root's own return belongs with its last branch.
  const Node& node = tree_.nodeAt(step);
  return node.depth == 1 && node.lastStep == step && step < lastStep_ - 2;
}

Measure Trace::measure() const { return judgement_ ? judgement_->nearest : method().measure; }

bool Trace::goesByRows() const {
  return method().hasOrder &&
         (run_.variant.order == Order::Rows || mistake() == Mistake::FillOrder);
}

std::optional<Event> Trace::eventAt(Step step) const {
  if (step < 1 || step >= lastStep_) return std::nullopt;
  return map_ ? map_->eventAt(step) : events_[step - 1];
}

Interval Trace::cellNear(Step step) const {
  if (lastStep_ < 2) return {};
  const Step nearest = std::clamp<Step>(step, 1, lastStep_ - 1);
  return map_ ? map_->cellAt(nearest) : events_[nearest - 1].cell;
}

Cost Trace::costAt(Step step) const {
  const Step done = std::clamp<Step>(lastStep_ - 1, 0, step);
  // What the method's code would have stored, though a map does not.
  return map_ ? Cost{.cells = done, .held = done, .memory = done} : costs_[done];
}

std::optional<Step> Trace::stepOf(Interval cell, Step now) const {
  if (cell.i < 0 || cell.i > cell.j || cell.j >= count() || !canStep()) return std::nullopt;
  const Step step = map_ ? map_->stepOf(cell) : steps_[cell];
  return step > 0 && step <= now ? std::optional(step) : std::nullopt;
}

bool Trace::isComplete() const {
  return !run_.attempt || !canStep() || (judgement_ && !own_.fault);
}

Working Trace::workingOf(Interval cell) const {
  return coinline::workingOf(run_.attempt->recurrence, coins(), own_.table, cell);
}

Coin Trace::rightValue() const { return measure() == Measure::Total ? score_.first : score_.gap(); }

bool Trace::isFlawed() const { return !counterexample_.empty(); }

bool Trace::isWrong(Read content) const {
  return isFlawed() && content.value != rightValues_[content.cell];
}

bool Trace::endsWrong() const {
  if (!isFlawed() || !canStep()) return false;
  return !isComplete() || value_ != rightValue() ||
         verdict_ != verdictOf(coins(), measure(), Mistake::None, rightValue());
}

}  // namespace coinline
