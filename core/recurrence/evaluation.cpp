#include "recurrence/evaluation.h"

#include <algorithm>
#include <utility>

namespace coinline {
namespace {

bool isArithmetic(const Term& term) {
  return term.operation == Operation::Negate || term.operation == Operation::Abs ||
         term.operation == Operation::Add || term.operation == Operation::Subtract ||
         term.operation == Operation::Multiply;
}

}  // namespace

Evaluation::Evaluation(const Expression& expression, Interval cell, std::vector<Visit> visits)
    : expression_(expression), cell_(cell), visits_(std::move(visits)) {
  findChoice();
  if (cell.length() == 1) choice_.reset();
  if (cell.length() > 1) candidates_ = choice_ ? argumentsOf(*choice_) : std::vector{whole()};
}

std::vector<int> Evaluation::operandsOf(int visit) const {
  std::vector<int> operands;
  for (int at = visit - 1; at >= visits_[visit].start; at = visits_[at].start - 1)
    operands.push_back(at);
  std::ranges::reverse(operands);
  return operands;
}

std::vector<int> Evaluation::argumentsOf(int maxOrMin) const {
  std::vector<int> operands = operandsOf(maxOrMin);
  std::erase_if(operands, [&](int operand) { return !visits_[operand].isArgument; });
  return operands;
}

/// Goes down through conditionals and arithmetic, from left to right.
void Evaluation::findChoice() {
  int choices = 0;
  for (std::vector<int> pending{whole()}; !pending.empty();) {
    const int visit = pending.back();
    pending.pop_back();
    const Term& term = termAt(visit);
    if (isMaxOrMin(term)) {
      choice_ = visit;
      ++choices;
    } else if (term.operation == Operation::Conditional) {
      conditions_.push_back(operandsOf(visit).front());
      pending.push_back(visit - 1);
    } else if (isArithmetic(term)) {
      const std::vector<int> operands = operandsOf(visit);
      pending.insert(pending.end(), operands.rbegin(), operands.rend());
    }
  }
  if (choices > 1) choice_.reset();
}

void Evaluation::addReads(std::vector<Read>& reads, int first, int last) const {
  for (int at = first; at <= last; ++at) {
    if (termAt(at).operation != Operation::Cell) continue;
    const Visit& j = visits_[at - 1];
    const Visit& i = visits_[j.start - 1];
    if (i.value > j.value) continue;
    const int origin = expression_.firstIndex();
    const Read read{{static_cast<int>(i.value) - origin, static_cast<int>(j.value) - origin},
                    visits_[at].value};
    if (std::ranges::count(reads, read) == 0) reads.push_back(read);
  }
}

std::vector<Read> Evaluation::reads() const {
  std::vector<Read> all;
  addReads(all, 0, whole());
  return all;
}

Event Evaluation::event(int pass) const {
  Event event{EventKind::Base, cell_, visits_.back().value, pass};
  if (candidates_.empty()) return event;
  event.kind = EventKind::Choice;

  // What is read before the first candidate, or after the last, is read by all.
  int first = visits_[candidates_.front()].start;
  std::vector<Read> readBefore;
  addReads(readBefore, 0, first - 1);
  event.candidates.reserve(candidates_.size());
  for (const int last : candidates_) {
    const Visit& visit = visits_[last];
    Candidate candidate{visit.value, readBefore};
    addReads(candidate.reads, std::exchange(first, last + 1), last);
    addReads(candidate.reads, candidates_.back() + 1, whole());
    if (visit.round && std::in_range<int>(*visit.round))
      candidate.split = static_cast<int>(*visit.round);
    event.candidates.push_back(std::move(candidate));
  }
  const Value best = visits_[choice_.value_or(whole())].value;
  while (event.candidates[event.chosen].value != best) ++event.chosen;
  return event;
}

}  // namespace coinline
