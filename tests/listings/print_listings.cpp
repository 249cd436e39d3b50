// Writes into a folder each run's listing in each language, as the Copy button gives it; rows.txt;
// and for each run, the verdict that the solver reaches on each row. A run is a method, a mistake
// or a student's recurrence. A recurrence's name begins with its measure, which chooses the judge.
// With "values" after the folder, it writes what print_values.h says instead.
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "lessons.h"
#include "print_values.h"
#include "problems/coins/coin_game.h"
#include "problems/coins/views/method_views.h"
#include "recurrence_support.h"
#include "rows.h"

namespace coinline {
namespace {

std::vector<Row> rowsToTry() {
  std::vector<Row> rows = allRows(4, {-1, 0, 1, 3});
  std::mt19937_64 chance(11);
  for (std::size_t trial = 0; trial < 200; ++trial) {
    const Coin size = trial % 4 == 0 ? INT32_MAX : 9;
    rows.push_back(seededRow(chance, 2 + trial % 10, trial % 3 == 0 ? -size : 0, size));
  }
  rows.push_back({INT32_MIN});
  rows.push_back({INT32_MIN, INT32_MAX, INT32_MIN});
  return rows;
}

void printRun(const std::filesystem::path& folder, const auto& listingIn, const auto& verdictOn) {
  printListings(folder, listingIn);
  std::ofstream verdicts(folder / "verdicts");
  for (const Row& row : rowsToTry()) verdicts << verdictOn(row);
}

void printMethods(const std::filesystem::path& folder) {
  for (const auto& settings : everyRun()) {
    const Lesson lesson = opened(settings);

    printRun(
        folder / nameOf(settings),
        [&](Language language) { return coinGame.listingOf(lesson.run(), language, 0); },
        [&](const Row& row) {
          return coinGame.run(coinGame, std::make_shared<const Row>(row), lesson.chosen).returned;
        });
  }
}

void printRightRecurrences(const std::filesystem::path& folder) {
  const auto print = [&](const char* name, Measure measure, const Recurrence& recurrence) {
    printRun(
        folder / name,
        [&](Language language) {
          return recurrenceListing(recurrence, measure, language, LitLine::None);
        },
        [&](const Row& row) {
          const Score score = *solve(row);
          return measure == Measure::Gap ? score.predictTheWinner() : score.firstWillWin();
        });
  };
  print("gap-own", Measure::Gap, recurrenceOf("a[j]", gapStep));
  print("gap-own-helpers", Measure::Gap,
        recurrenceOf("sum(i, j)", "-min(dp[i+1][j] - a[i], dp[i][j-1] - a[j]) + dp[n][j]"));
  print("total-own", Measure::Total, recurrenceOf("a[i]", totalStep));
  print("total-own-rest", Measure::Total, recurrenceOf("a[i]", restStep));
  print("total-own-helpers", Measure::Total, recurrenceOf("a[i] + dp[i][j-1]", restStep));
}

/// A verdict hides most wrong values, so these end in a test that any change is likely to flip.
void printAwkwardRecurrences(const std::filesystem::path& folder) {
  const auto print = [&](const std::string& name, const Recurrence& recurrence) {
    const auto listingIn = [&](Language language) {
      std::vector<CodeLine> lines =
          recurrenceListing(recurrence, Measure::Gap, language, LitLine::Return);
      std::string& test = std::ranges::find(lines, true, &CodeLine::isLit)->text;
      const std::string_view sign = language == Language::Pseudo ? "≥ 0" : ">= 0";
      test.replace(test.find(sign), sign.size(), "% 1009 + 1009) % 1009 % 2 == 0");
      test.insert(test.find("return ") + std::string_view("return ").size(), "(");
      return lines;
    };
    printRun(folder / ("gap-own-" + name), listingIn, [&](const Row& row) {
      const FilledTable filled = fill(recurrence, row);
      if (filled.diagnostic) std::abort();
      return (filled.table.whole() % 1009 + 1009) % 1009 % 2 == 0;
    });
  };
  print("wide", recurrenceOf("-a[i]", "a[i] + a[j] - 3 * a[i] * -2 + dp[i+1][j-1] - -a[j]"));
  print("literals", recurrenceOf("2147483647 + 1 - i",
                                 "dp[i][j-1] + (i + n) * 1e9 - 2e9 * 2 + -2147483648 * j"));
  print("choices", recurrenceOf("max(a[i], 0, -1) + min(a[j], 5e9)",
                                "min(max(a[i], dp[i+1][j], 3, j), a[j], 7) - max(a[i], a[j]) * 2"));
  print("indices",
        recurrenceOf("a[n - 1 - j] + a[a[i] - a[j]]",
                     "a[max(0, min(dp[i][j-1], n - 1))] + dp[i + 4294967296 - 4294967295][j]"
                     " + dp[max(i + 1, a[i] * 4)][j] + sum(4294967296, j) + dp[j][i]"));
  print("edges", recurrenceOf("dp[i+1][j] + dp[i][j-1] + sum(0, i - 1) + sum(j + 1, n - 1)",
                              "dp[i+3][j] - dp[i][j-3] + dp[j+1][i-1] + dp[i][i] - dp[j][j]"));
  print("splits", recurrenceOf("abs(a[i])",
                               "end = a[j] if a[i] < a[j] else 1\n"
                               "min(dp[i][k-1] - dp[k+1][j] + end for k in range(i, j+1))"));
}

void print(const std::filesystem::path& folder) {
  std::ofstream rowFile(folder / "rows.txt");
  for (const Row& row : rowsToTry()) rowFile << joinValues(row, " ") << '\n';
  printMethods(folder / "runs");
  printRightRecurrences(folder / "runs");
  printAwkwardRecurrences(folder / "runs");
}

}  // namespace
}  // namespace coinline

int main(int count, char** arguments) {
  if (count == 2) {
    coinline::print(arguments[1]);
  } else if (count == 3 && std::string_view(arguments[2]) == "values") {
    coinline::printValues(arguments[1]);
  } else {
    return 2;
  }
}
