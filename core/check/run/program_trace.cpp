#include "check/run/program_trace.h"

#include "base/characters.h"

namespace coinline {
namespace {

using Kind = StoreEntry::Kind;

}  // namespace

ProgramTrace::ProgramTrace(const Problem& problem, const RecordedProgram& program)
    : Trace(itemsToShow(problem.input.kind, program.shown.row)), items_(*problem.items) {
  items_.firstTurn = {"", ""};
  const InterpretedStore interpretation = interpret(problem, program);
  store_ = interpretation.store;
  if (const auto& meaning = interpretation.meaning)
    steps_ = interpretedSteps(problem, program, interpretation, *meaning);
  if (steps_.empty()) {
    steps_ = plainSteps(store_, interpretation.entries);
  } else {
    meaning_ = interpretation.meaning;
    shape_ = problem.table;
    rows_ = columns_ = count();
  }
  addEvents(meaning_ && isOneTree());
  indexPlaces();
  if (firstWrongStep_ && *firstWrongStep_ < std::ssize(steps_))
    milestones_.push_back(*firstWrongStep_);
  if (!steps_.empty()) milestones_.push_back(std::ssize(steps_));
  milestones_.push_back(std::ssize(steps_) + 1);
}

/// Whether one call holds all the others, and each returns a number.
bool ProgramTrace::isOneTree() const {
  int open = 0;
  for (const ShownStep& step : steps_) {
    if (step.kind != Kind::Call && (step.kind != Kind::Return || !step.value)) return false;
    open += step.kind == Kind::Call ? 1 : -1;
    if ((open <= 0) != (&step == &steps_.back())) return false;
  }
  return open == 0;
}

void ProgramTrace::addEvents(bool isTree) {
  std::vector<ShownStep> all;
  all.swap(steps_);
  for (ShownStep& step : all) {
    Event event{step.reads.empty() ? EventKind::Base : EventKind::Choice, step.place,
                step.value.value_or(0)};
    // A call that makes no other is one step.
    const bool isLeaf = !steps_.empty() && steps_.back().kind == Kind::Call &&
                        step.kind == Kind::Return && steps_.back().text == step.text;
    if (isLeaf) {
      steps_.pop_back();
      events_.pop_back();
    }
    if (step.kind == Kind::Call) {
      event.kind = EventKind::Call;
    } else if (isTree && isLeaf) {
      event.kind = step.isRemembered ? EventKind::Hit : EventKind::Base;
    } else if (isTree || event.kind == EventKind::Choice) {
      event.kind = EventKind::Choice;
      event.candidates.push_back({event.value});
    }
    events_.push_back(std::move(event));
    steps_.push_back(std::move(step));
  }
  if (isTree) tree_ = SearchTree(events_, count());
}

void ProgramTrace::indexPlaces() {
  for (const ShownStep& step : steps_) {
    rows_ = std::max(rows_, step.place.i + 1);
    columns_ = std::max(columns_, step.place.j + 1);
    longestText_ = std::max(longestText_, static_cast<int>(columnsOf(step.text)));
    if (!step.isDraft) widenFor(step.value.value_or(0));
  }
  stepsByPlace_.resize(static_cast<std::size_t>(rows_) * columns_);
  for (int step = 1; step <= std::ssize(steps_); ++step) {
    const ShownStep& each = shown(step);
    stepsByPlace_[each.place.i * columns_ + each.place.j].push_back(step);
    if (each.correction && !firstWrongStep_) firstWrongStep_ = step;
  }
}

Interval ProgramTrace::cellNear(Step step) const {
  return steps_.empty() ? Interval{} : shown(std::clamp<Step>(step, 1, std::ssize(steps_))).place;
}

std::optional<Step> ProgramTrace::stepOf(Interval cell, Step now) const {
  if (cell.i < 0 || cell.i >= rows_ || cell.j < 0 || cell.j >= columns_) return std::nullopt;
  std::optional<Step> latest;
  for (const int step : stepsByPlace_[cell.i * columns_ + cell.j]) {
    // A tree asks where the value that it remembers was first returned.
    if (step > now || (isSearch() && latest)) break;
    if (!isSearch() || event(step).writes()) latest = step;
  }
  return latest;
}

Value ProgramTrace::valueOf(Interval cell) const {
  const auto step = stepOf(cell, lastStep());
  return step ? event(*step).value : 0;
}

Cost ProgramTrace::costAt(Step step) const {
  Cost cost;
  for (Step each = 1; each <= step && hasEvent(each); ++each) {
    if (isSearch()) {
      countCall(cost, event(each));
    } else if (event(each).writes()) {
      ++cost.cells;
      if (!stepOf(event(each).cell, each - 1)) ++cost.held;
    }
    cost.memory = std::max(cost.memory, cost.held);
  }
  return cost;
}

}  // namespace coinline
