// The optimal binary search tree, with successful searches only.
#include "problems/engine/definition.h"

namespace coinline {
namespace {

constexpr auto examples = std::to_array<Example>({
    {"4, 2, 6, 3", tr("A key at depth d costs its frequency d times.")},
    {"34, 8, 50", tr("The best tree need not be balanced.")},
    {"5, 4, 4, 3",
     tr("With the most frequent key as the root the cost is 34, but 31 is possible.")},
    {"1, 1, 1, 1, 1, 1, 1", tr("Equal frequencies give the balanced tree.")},
});

const ItemStyle keys{
    .detail = [](Values, int index) { return format(tr("key {0}"), shownIndex(index)); },
    .plural = tr("Frequencies"),
    .one = tr("1 frequency"),
    .several = tr("{0} frequencies")};

/// "((4 (2)) 6 (3))": each root's frequency, between its subtrees.
std::string subtree(const Solution& solution, Interval cell) {
  const int k = solution.splitOf(cell);
  return format("({0}{1}{2})", k > cell.i ? subtree(solution, {cell.i, k - 1}) + " " : "",
                solution.row[k], k < cell.j ? " " + subtree(solution, {k + 1, cell.j}) : "");
}

std::string rootOf(const Solution& solution, const Event& tree) {
  return numberLabel(solution.row, solution.splitOf(tree.cell));
}

}  // namespace

extern const Definition optimalBst{
    .name = "optimal-bst",
    .title = tr("Optimal search tree"),
    .teaches = tr("choose a root, and pay for depth"),
    .rules = tr("Sorted keys are searched for with these frequencies. In a binary search tree, the "
                "root costs 1 and each level below 1 more."),
    .question = tr("What does the best tree cost?"),
    .meaning = tr("The least cost of a search tree of keys i to j."),
    .input = {.mayHaveKeys = true},
    .base = "a[i]",
    .recurrence = "min(dp[i][k-1] + dp[k+1][j] + sum(i, j) for k in range(i, j+1))",
    .examples = examples,
    .items = &keys,
    .whyBase = tr("One key is its own root, and each search for it costs 1."),
    .whyChoice = tr(
        "Try each key as the root. Every search passes it, which adds all the frequencies once."),
    .candidateTitle =
        [](const CandidateAt& root) {
          return format(tr("key {0} is the root"), shownIndex(root.k));
        },
    .result = tr("The least cost is {0}"),
    .writeSolution = [](const Solution& solution) { return subtree(solution, solution.whole()); },
    .aboutSolution = tr("The tree, with each key shown by its frequency: {0}."),
    .drawSolution = [](Layer& layer, Rect room,
                       const Solution& solution) { drawSplitTree(layer, room, solution, rootOf); },
    .idea = {tr("The most frequent key is the root"),
             tr("The most frequent key may have all the others on one side, each a level deeper."),
             "min(dp[i][k-1] + dp[k+1][j] + sum(i, j) for k in range(i, j+1)"
             " if a[k] == max(a[m] for m in range(i, j+1)))"},
    .submission = {"optimalSearchTree", Submission::Form::KeysAndFreq},
};

}  // namespace coinline
