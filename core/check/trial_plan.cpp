#include "check/trial_plan.h"

namespace coinline {
namespace {

constexpr int longestShortRow = 9;
constexpr int longestWithSplits = 40;
/// Past 20 in small steps, so that a slow program's growth shows before it runs away.
constexpr std::array longCounts{21, 22, 23, 24, 27, 30, 33, 36, 39, 40, 45, 52, 63, 120};
constexpr Value largestItem = 1'000'000'000;
/// Sums of products of three of them stay exact.
constexpr Value largestFactor = 10'000;

/// For each stage, the part of the time by which it must end. The rest is for shrinking a failure.
constexpr std::array stageEnds{0.48, 0.58, 0.68, 0.72, 0.75, 0.78, 0.82};
/// No row is tried that would take longer than this many milliseconds of work.
constexpr double mostWork = 150;

using ItemKind = TrialItems::Kind;

TrialItems itemsOf(const Problem& problem, ItemKind numbers) {
  if (problem.input.kind != InputKind::Text) return TrialItems(numbers);
  return {{problem.recurrence()}, problem.recurrence()};
}

bool triesEverySplit(const Problem& problem) {
  return !problem.isCoinGame() && problem.recurrence().triesEverySplit();
}

/// Sorts rows into groups, by how they stand to the promise.
class Planner {
 public:
  Planner(const Problem& problem, const Promise& promise) : problem_(problem), promise_(promise) {}

  std::vector<TrialGroup> groups() {
    for (int count = 1; count <= 20; ++count) addOrdinaryRows(count);
    for (const int count : longCounts) {
      if (count <= longestWithSplits || !triesEverySplit(problem_)) addOrdinaryRows(count);
    }
    for (const int count : {2, 3, 4, 5, 6, 9, 12, 19, 20}) addLargeRows(count);
    std::vector<TrialGroup> all;
    for (std::vector<TrialGroup>& stage : stages_) {
      for (TrialGroup& group : stage) all.push_back(std::move(group));
    }
    return all;
  }

 private:
  InputKind input() const { return problem_.input.kind; }
  int sizeOf(int count) const { return count + (input() == InputKind::Dimensions ? 1 : 0); }

  void addOrdinaryRows(int count) {
    const int size = sizeOf(count);
    const TrialStage stage = count <= longestShortRow ? TrialStage::Short : TrialStage::Long;
    std::size_t seeded = count <= 14 ? 14 : 2;
    if (promise_.hasOddSum) seeded *= 2;
    if (stage == TrialStage::Short) seeded = count <= 2 ? 21 : 84;
    const TrialItems items = itemsOf(problem_, ItemKind::Positive);
    add(items.tinyRowsOf(size), stage);
    add(items.seededRowsOf(size, seeded), stage);
    if (input() != InputKind::Numbers || count > 7) return;

    // With zeros, and with negative numbers.
    const TrialItems small(ItemKind::Small);
    std::vector<Row> rows = count <= 4 ? small.tinyRowsOf(size) : std::vector<Row>{};
    for (Row& row : small.seededRowsOf(size, 21)) rows.push_back(std::move(row));
    for (Row& row : items.seededRowsOf(size, count > 4 ? 28 : 0)) {
      const Value lowest = std::ranges::min(row);
      for (Value& item : row) item -= lowest;
      rows.push_back(std::move(row));
    }
    std::erase_if(rows, [&](const Row& row) {
      const Value lowest = std::ranges::min(row);
      return lowest > 0 || (lowest == -1 && count == 4);
    });
    add(rows, stage);
  }

  /// Up to `most`: all at the top, all near it, large and tiny by turns, or spread evenly.
  Row largeRow(int count, Value most, int seed) const {
    Row row = randomRow(sizeOf(count), 1000 * count + seed);
    for (std::size_t place = 0; place < row.size(); ++place) {
      const Value draw = row[place];
      if (input() == InputKind::Text)
        row[place] = 'z' - (draw + seed) % (seed % 2 == 0 ? 26 : 5);
      else if (seed == 0)
        row[place] = most;
      else if (seed % 3 == 0)
        row[place] = most / 20 * draw - draw % 3;
      else if (seed % 3 == 1 || place % 2 == 0)
        row[place] = most + 1 - draw;
    }
    return row;
  }

  void addLargeRows(int count) {
    const bool multiplies = triesEverySplit(problem_) && promise_.most < largestFactor;
    const Value beyond = multiplies ? largestFactor : largestItem;
    std::vector<Row> rows;
    for (int seed = 0; seed < (count <= 6 ? 7 : 4); ++seed) {
      rows.push_back(largeRow(count, promise_.most, seed));
      if (promise_.most < beyond && count <= 9) rows.push_back(largeRow(count, beyond, seed));
    }
    add(rows, TrialStage::Large);
  }

  /// Nothing for a row that would tell nothing new.
  std::optional<TrialStage> stageOf(const Row& row, TrialStage ifPromised) const {
    switch (promise_.breachBy(input(), row)) {
      case Breach::None: return ifPromised;
      case Breach::Negative: return TrialStage::Negative;
      case Breach::TooLarge: return TrialStage::TooLarge;
      case Breach::TooLong: return TrialStage::TooLong;
      default: break;
    }
    if (ifPromised != TrialStage::Short || std::ranges::min(row) < 0) return std::nullopt;
    return TrialStage::Unpromised;
  }

  void add(const std::vector<Row>& rows, TrialStage ifPromised) {
    std::array<bool, stageEnds.size()> hasGroup{};
    for (const Row& row : rows) {
      const std::optional<TrialStage> stage = stageOf(row, ifPromised);
      if (!stage) continue;
      const auto index = static_cast<std::size_t>(*stage);
      if (!std::exchange(hasGroup[index], true))
        stages_[index].push_back({*stage, itemCount(input(), row), {}});
      stages_[index].back().rows.push_back(row);
    }
  }

  const Problem& problem_;
  const Promise& promise_;
  std::array<std::vector<TrialGroup>, stageEnds.size()> stages_;
};

/// Rows of one or two items show the fewest mistakes.
double weightOf(const TrialGroup& group) { return std::min(group.count, 4); }

std::vector<Row> thinned(const std::vector<Row>& rows, std::size_t count) {
  std::vector<Row> kept;
  kept.reserve(count);
  for (std::size_t index = 0; index < count; ++index)
    kept.push_back(rows[(2 * index + 1) * rows.size() / (2 * count)]);
  return kept;
}

}  // namespace

Row friendlyItemsOf(const Problem& problem) { return itemsOf(problem, ItemKind::Any).friendly(); }

TrialPlan::TrialPlan(const Problem& problem, const Promise& promise, double mostMilliseconds)
    : groups_(std::make_shared<const std::vector<TrialGroup>>(Planner(problem, promise).groups())),
      mostMilliseconds_(mostMilliseconds) {}

/// What a group leaves unspent goes to the later ones.
double TrialPlan::shareOfNextGroup(double millisecondsSpent) const {
  const TrialGroup& group = (*groups_)[next_];
  double weights = 0;
  for (const TrialGroup& later : std::span(*groups_).subspan(next_)) {
    if (later.stage == group.stage && later.count < tooManyItems_.value_or(later.count + 1))
      weights += weightOf(later);
  }
  const double end = stageEnds[static_cast<std::size_t>(group.stage)] * mostMilliseconds_;
  const double share = (end - millisecondsSpent) * weightOf(group) / weights;
  // A slow program is not kept running merely because there is time.
  return std::min(share, mostWork + pace_.fixedCost() * static_cast<double>(group.rows.size()));
}

TrialPlan::Trials TrialPlan::next(double millisecondsSpent) {
  for (; next_ < groups_->size(); ++next_) {
    const TrialGroup& group = (*groups_)[next_];
    if (tooManyItems_ && group.count >= *tooManyItems_) continue;
    const double work = pace_.workFor(group.count);
    // One slow length may be chance, and is worth a second look.
    const double leeway = pace_.isRising() ? 1 : 3;
    if (work > leeway * std::max(mostWork, 2 * pace_.fixedCost())) {
      tooManyItems_ = group.count;
      continue;
    }
    const double share = shareOfNextGroup(millisecondsSpent);
    const double affordable = share / std::max(pace_.fixedCost() + work, 1e-3);
    if (affordable < 0.5) continue;
    const auto count = static_cast<std::size_t>(
        std::clamp(affordable, 1.0, static_cast<double>(group.rows.size())));
    stage_ = group.stage;
    count_ = group.count;
    ++next_;
    return {thinned(group.rows, count), 1.5 * share};
  }
  return {};
}

void TrialPlan::take(std::span<const CallResult> results, double milliseconds) {
  if (results.back().kind == CallResult::Kind::Returned) pace_.take(count_, results, milliseconds);
}

bool TrialPlan::isTooSlow() const {
  // On longer rows, even a table may take its time.
  constexpr int longestQuickRow = 36;
  if (!hasTimedOut_ && !pace_.isRising()) return false;
  return tooManyItems_ && (*tooManyItems_ <= longestQuickRow || pace_.exponentialGrowth() > 0);
}

void TrialPlan::skipStage() {
  while (next_ < groups_->size() && (*groups_)[next_].stage == stage_) ++next_;
}

void TrialPlan::stopGrowing() {
  tooManyItems_ = count_;
  hasTimedOut_ = true;
}

}  // namespace coinline
