// LeetCode 312, Burst Balloons.
#include "problems/engine/definition.h"

namespace coinline {
namespace {

constexpr auto examples = std::to_array<Example>({
    {"3, 1, 5, 8", tr("LeetCode's first example: the largest balloon bursts last.")},
    {"1, 5", tr("LeetCode's second example: beyond the ends, a neighbour counts as 1.")},
    {"9, 1, 1, 9", tr("Large balloons are worth keeping, since they multiply the others.")},
    {"4, 0, 4", tr("A zero goes first, before it spoils a neighbour.")},
});

const ItemStyle look{.shape = addBalloon,
                     .plural = tr("Balloons"),
                     .one = tr("1 balloon"),
                     .several = tr("{0} balloons")};

struct Burst {
  Value balloon;
  Value points;
};

void addBursts(std::vector<Burst>& bursts, const Solution& solution, Interval cell) {
  if (cell.length() == 0) return;
  const int k = solution.splitOf(cell);
  addBursts(bursts, solution, {cell.i, k - 1});
  addBursts(bursts, solution, {k + 1, cell.j});
  const auto neighbour = [&](int index) {
    return solution.whole().contains(index) ? solution.row[index] : 1;
  };
  bursts.push_back(
      {solution.row[k], neighbour(cell.i - 1) * solution.row[k] * neighbour(cell.j + 1)});
}

std::vector<Burst> burstsOf(const Solution& solution) {
  std::vector<Burst> bursts;
  addBursts(bursts, solution, solution.whole());
  return bursts;
}

std::string burstingOrder(const Solution& solution) {
  Row values;
  for (const Burst& burst : burstsOf(solution)) values.push_back(burst.balloon);
  return joinValues(values, " ");
}

void drawBursts(Layer& layer, Rect room, const Solution& solution) {
  const int count = solution.whole().length();
  int index = 0;
  for (const auto& [balloon, points] : burstsOf(solution)) {
    Rect place = placeInRow(room, index++, count, 76);
    place = Rect::around(place.centre(), place.width * 0.94F,
                         std::clamp(place.width + 20, 30.0F, 76.0F));
    const std::string gain = format(points < 0 ? "{0}" : "+{0}", points);
    const Point under = place.cutBottom(20).centre();
    if (const float size = fittingSize(gain.size(), place.width, 14); size > 0)
      layer.write(under, gain, {Face::MonoBold, size, Ink::Good});
    addBalloon(layer, {place, std::to_string(balloon), "", Ink::Diagonal, Ink::GoldRim});
  }
}

}  // namespace

extern const Definition balloons{
    .name = "balloons",
    .title = tr("Bursting balloons"),
    .teaches = tr("choose what happens last"),
    .rules = tr("Burst the balloons one by one. Each scores itself times its two neighbours at "
                "that moment. A missing one counts as 1."),
    .question = tr("What is the highest score?"),
    .meaning = tr("The most that balloons i to j score, while those outside are still there."),
    .base =
        "L = a[i-1] if i > 0 else 1\n"
        "R = a[i+1] if i < n-1 else 1\n"
        "return L*a[i]*R",
    .recurrence =
        "L = a[i-1] if i > 0 else 1\n"
        "R = a[j+1] if j < n-1 else 1\n"
        "return max(dp[i][k-1] + dp[k+1][j] + L*a[k]*R for k in range(i, j+1))",
    .examples = examples,
    .items = &look,
    .whyBase = tr("One balloon bursts between its two neighbours."),
    .whyChoice = tr("Choose the balloon that bursts last. Until then it keeps the two sides apart, "
                    "and its neighbours are those outside."),
    .candidateTitle =
        [](const CandidateAt& at) {
          return format(
              at.isOfTemptingIdea ? tr("the {0} bursts first") : tr("the {0} bursts last"),
              at.row[at.k]);
        },
    .result = tr("The highest score is {0}"),
    .writeSolution = burstingOrder,
    .aboutSolution = tr("Burst them in the order {0}."),
    .drawSolution = drawBursts,
    .idea =
        {tr("Choose the one to burst first"),
         tr("Once a balloon has burst, its two sides become neighbours, so they cannot be solved "
            "apart."),
         "max(dp[i][k-1] + dp[k+1][j] + (a[k-1] if k > 0 else 1) * a[k] * (a[k+1] if k < n-1 else "
         "1)"
         " for k in range(i, j+1))"},
    .submission = {"maxCoins", Submission::Form::IntMethod},
};

}  // namespace coinline
