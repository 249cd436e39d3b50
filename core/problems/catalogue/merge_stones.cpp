// AtCoder's Educational DP Contest, problem N: Slimes.
#include "problems/engine/definition.h"

namespace coinline {
namespace {

constexpr auto examples = std::to_array<Example>({
    {"6, 4, 4, 6", tr("Merging the lightest pair first costs 42, but 40 is possible.")},
    {"10, 20, 30, 40", tr("AtCoder's first example: the heaviest pile waits until last.")},
    {"7, 6, 8, 6, 1, 1",
     tr("A pile deep in the tree is paid for most often, so the light ones go there.")},
    {"5, 5, 5, 5, 5, 5, 5, 5", tr("Equal piles are best merged as a balanced tree.")},
});

const ItemStyle piles{
    .shape = addPile, .plural = tr("Piles"), .one = tr("1 pile"), .several = tr("{0} piles")};

std::string weightOf(const Solution& solution, const Event& merge) {
  return std::to_string(sumOf(solution.row.subspan(merge.cell.i, merge.cell.length())));
}

/// Where the last merge falls, if each one joins the lightest pair of neighbours.
int lastGreedySplit(Values row, Interval cell) {
  struct Pile {
    Value weight;
    int last;
  };
  std::vector<Pile> rest;
  for (int index = cell.i; index <= cell.j; ++index) rest.push_back({row[index], index});
  while (rest.size() > 2) {
    auto lightest = rest.begin();
    for (auto pair = rest.begin(); pair + 1 != rest.end(); ++pair) {
      if (pair[0].weight + pair[1].weight < lightest[0].weight + lightest[1].weight)
        lightest = pair;
    }
    lightest[1].weight += lightest[0].weight;
    rest.erase(lightest);
  }
  return rest.front().last;
}

}  // namespace

extern const Definition mergeStones{
    .name = "merge-stones",
    .title = tr("Merging stones"),
    .teaches = tr("try every split point"),
    .rules = tr("Merge two neighbouring piles at a time, until one is left. Each merge costs the "
                "weight of the new pile."),
    .question = tr("What is the least total cost?"),
    .meaning = tr("The least cost of merging piles i to j into one."),
    .base = "0",
    .recurrence = "min(dp[i][k] + dp[k+1][j] + sum(i, j) for k in range(i, j))",
    .examples = examples,
    .items = &piles,
    .whyBase = tr("One pile needs no merging."),
    .whyChoice = tr("One merge comes last, and costs the whole weight. Compare each place for it."),
    .candidateTitle = [](const CandidateAt& split) { return bracketedParts(split, piles); },
    .result = tr("The least cost is {0}"),
    .writeSolution = [](const Solution& solution) { return inBrackets(solution, "+"); },
    .aboutSolution = tr("Merge as {0}. Each merge costs the weight that it makes."),
    .drawSolution =
        [](Layer& layer, Rect room, const Solution& solution) {
          drawSplitTree(layer, room, solution, weightOf);
        },
    .idea = {.title = tr("Merge the lightest pair"),
             .explanation = tr("The lightest pair is best if any two piles may merge. Among "
                               "neighbours only, it can force heavy merges later."),
             .split = lastGreedySplit},
    .submission = {"minCost", Submission::Form::StandardInput},
};

}  // namespace coinline
