#include "lesson/lazy_run.h"

namespace coinline {
namespace {

int runsMade = 0;

}  // namespace

LazyRun::LazyRun(const Problem& problem, std::shared_ptr<const Row> row, RunOptions options)
    : shared_(std::make_shared<Shared>(
          Shared{problem, row->size(), std::move(row), std::move(options), ++runsMade})) {}

const Run& LazyRun::get() const {
  Shared& shared = *shared_;
  if (!shared.row) shared.row = std::make_shared<const Row>(randomRow(shared.count, shared.seed));
  if (!shared.run) shared.run = shared.problem.run(shared.row, shared.options);
  return *shared.run;
}

void LazyRun::release(std::optional<RandomRow> drawn) const {
  shared_->run.reset();
  if (!drawn) return;
  assert(drawn->count == count());
  shared_->seed = drawn->seed;
  shared_->row.reset();
}

}  // namespace coinline
