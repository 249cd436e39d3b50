#include "problems/assigned_row.h"

#include "base/characters.h"
#include "problems/coins/strategies.h"

namespace coinline {
namespace {

/// FNV-1a over the characters that count, with a mark after each name.
std::uint32_t seedFor(std::string_view assignment, std::string_view student) {
  std::uint32_t hash = 2'166'136'261;
  const auto add = [&](char32_t code) { hash = (hash ^ code) * 16'777'619; };
  for (std::string_view name : {assignment, student}) {
    while (!name.empty()) {
      const auto [code, bytes] = firstFolded(name);
      name.remove_prefix(bytes);
      if (code <= ' ' || code == noBreakSpace || code == invisible) continue;
      add(within(code, 'A', 'Z') ? code - 'A' + 'a' : code);
    }
    add(0);
  }
  return hash;
}

bool largerEndIsWrong(Coins coins) {
  const Interval whole{0, static_cast<int>(coins.size()) - 1};
  return coins.front() != coins.back() &&
         !endValuesAt(coins, gapTableOf(coins), whole).isBest(largerEnd(coins, whole));
}

Run runOn(const Problem& problem, Row row, const Mistake* mistake) {
  return problem.run(problem, std::make_shared<const Row>(std::move(row)),
                     {.method = problem.defaultMethod, .mistake = mistake});
}

bool suitsHomework(const Problem& problem, const Row& row) {
  if (problem.isCoinGame()) return largerEndIsWrong(row);
  const auto idea = std::ranges::find(problem.mistakes, "tempting", &Mistake::name);
  // A lecturer's own problem has no such idea, but its recurrence may fail on some rows.
  if (idea == problem.mistakes.end()) return runOn(problem, row, nullptr).isComplete();
  // An idea that looks at the numbers takes the first of equals. If it fails on the mirror image
  // too, the tie is not to blame.
  return runOn(problem, row, *idea).verdict.endsWrong &&
         (problem.signature() != Signature{} ||
          runOn(problem, {row.rbegin(), row.rend()}, *idea).verdict.endsWrong);
}

}  // namespace

Row assignedRow(const Problem& problem, std::string_view assignment, std::string_view student,
                std::size_t count) {
  // One row of five coins in forty will do. Only a lecturer's recurrence can fail every time.
  const int mostDraws = problem.mistakes.empty() ? 20 : 10'000;
  RandomRow draw{count, seedFor(assignment, student)};
  for (int drawn = 1;; ++drawn, ++draw.seed) {
    Row row = randomInput(problem.input.kind, draw);
    if (drawn == mostDraws || suitsHomework(problem, row)) return row;
  }
}

}  // namespace coinline
