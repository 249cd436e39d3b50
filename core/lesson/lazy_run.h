// A run that is worked out when it is first asked for. It is nearly all of a lesson's memory, so it
// can be released, and is then worked out again. Copies share it.
#pragma once

#include "check/program_run.h"
#include "problems/problem.h"

namespace coinline {

class LazyRun {
 public:
  LazyRun(std::shared_ptr<const Problem> problem, std::shared_ptr<const Row> row,
          RunOptions options) {
    const std::size_t count = itemCount(problem->input.kind, *row);
    shared_ = std::make_shared<Shared>(
        Shared{std::move(problem), count, std::move(row), std::move(options), ++runsMade});
  }

  const Run& get() const {
    Shared& shared = *shared_;
    if (!shared.row)
      shared.row = std::make_shared<const Row>(
          randomInput(shared.problem->input.kind, {shared.count, shared.seed}));
    const auto make = shared.options.program ? runOfProgram : shared.problem->run;
    if (!shared.run) shared.run = make(*shared.problem, shared.row, shared.options);
    return *shared.run;
  }
  const RunOptions& options() const { return shared_->options; }
  std::size_t count() const { return shared_->count; }
  bool isHeld() const { return shared_->run.has_value(); }

  /// Differs between any two runs, so that what is measured of one can be kept.
  int id() const { return shared_->id; }

  /// The row goes too, if it can be drawn again.
  void release(std::optional<RandomRow> drawn = {}) const {
    shared_->run.reset();
    if (!drawn) return;
    assert(drawn->count == count());
    shared_->seed = drawn->seed;
    shared_->row.reset();
  }

 private:
  struct Shared {
    std::shared_ptr<const Problem> problem;
    std::size_t count;
    std::shared_ptr<const Row> row;
    RunOptions options;
    int id;
    std::uint32_t seed = 0;
    std::optional<Run> run{};
  };

  static inline int runsMade = 0;
  std::shared_ptr<Shared> shared_;
};

}  // namespace coinline
