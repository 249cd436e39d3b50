// Matrix-chain multiplication, as in most textbooks.
#include "problems/engine/definition.h"

namespace coinline {
namespace {

constexpr auto examples = std::to_array<Example>({
    {"30, 35, 15, 5, 10, 20, 25",
     tr("Here the best split happens to be at the smallest dimension, 5.")},
    {"10, 30, 5, 60", tr("One order costs 4,500, and the other 27,000.")},
    {"100, 100, 100, 100, 1", tr("With a vector at the end, go from right to left.")},
    {"10, 10, 10, 10, 10", tr("For square matrices, every order costs the same.")},
});

/// A matrix by its name, and a product by its size.
std::string sizeOf(const Solution& solution, const Event& product) {
  const auto [i, j] = product.cell;
  return i == j ? solution.items.label(solution.row, i)
                : format("{0}×{1}", solution.row[i], solution.row[j + 1]);
}

}  // namespace

extern const Definition matrixChain{
    .name = "matrix-chain",
    .title = tr("Matrix chain"),
    .teaches = tr("a split whose cost depends on k"),
    .rules = tr("Multiplying a p×q matrix by a q×r matrix costs p·q·r. The order is fixed, but the "
                "brackets are yours."),
    .question = tr("What is the cheapest way to multiply them all?"),
    .meaning = tr("The fewest multiplications for matrices i to j."),
    .input = {InputKind::Dimensions},
    .base = "0",
    .recurrence = "min(dp[i][k] + dp[k+1][j] + a[i]*a[k+1]*a[j+1] for k in range(i, j))",
    .examples = examples,
    .whyBase = tr("One matrix needs no multiplying."),
    .whyChoice = tr("One multiplication comes last. Compare each place for it."),
    .candidateTitle = [](const CandidateAt& split) { return bracketedParts(split, plainMatrices); },
    .result = tr("The fewest multiplications: {0}"),
    .writeSolution = [](const Solution& solution) { return inBrackets(solution, ""); },
    .aboutSolution = tr("Multiply as {0}."),
    .drawSolution = [](Layer& layer, Rect room,
                       const Solution& solution) { drawSplitTree(layer, room, solution, sizeOf); },
    .idea = {tr("Left to right"), tr("The product is the same in any order, but its cost is not."),
             "dp[i][j-1] + a[i]*a[j]*a[j+1]"},
    .submission = {"matrixMultiplication", Submission::Form::IntMethod, true},
};

}  // namespace coinline
