// Makes a Problem of a Definition: a table, a call tree and a cached tree, all from its recurrence.
// Tested on each problem against a search over its rules that uses no table.
#pragma once

#include "problems/engine/definition.h"

namespace coinline {

/// Its Problem points into it, so it stays where it was made.
class RecurrenceProblem {
 public:
  explicit RecurrenceProblem(const Definition& definition);
  RecurrenceProblem(const RecurrenceProblem&) = delete;
  RecurrenceProblem& operator=(const RecurrenceProblem&) = delete;
  ~RecurrenceProblem() = default;

  const Problem& problem() const { return problem_; }

 private:
  static constexpr std::size_t methodCount = 3;

  std::optional<ExpressionDiagnostic> unreadable_;
  Recurrence recurrence_;
  // In the order in which one learns them: tree, cached tree, table.
  std::array<Method, methodCount> methods_;
  std::array<Growth, methodCount> growths_;
  std::array<std::string, methodCount> times_;
  std::array<MethodView, methodCount> views_;
  std::array<const MethodView*, methodCount> viewAddresses_;
  std::array<Mistake, 2> mistakes_;
  std::array<const Mistake*, 2> mistakeAddresses_;
  Problem problem_;
};

inline constexpr std::size_t mostCallsToStep = 5'000;

Run runRecurrence(const Problem& problem, std::shared_ptr<const Row> row,
                  const RunOptions& options);

/// The recurrence that fills the run's table: the student's, a wrong idea's or the problem's own.
Recurrence recurrenceOf(const Run& run);
FillOrder orderOf(const Run& run);
bool runsTemptingIdea(const Run& run);
Solution solutionIn(const Run& run);

/// Whose table a student's recurrence fills.
const MethodView& attemptViewFor(TableShape shape);

}  // namespace coinline
