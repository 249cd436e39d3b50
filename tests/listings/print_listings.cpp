// Writes into a folder each run's listing in each language, as the Copy button gives it; rows.txt;
// and for each run, the verdict that the solver reaches on each row.
#include <filesystem>
#include <fstream>

#include "lessons.h"
#include "listing.h"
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
  return rows;
}

void print(const std::filesystem::path& folder) {
  const std::vector<Row> rows = rowsToTry();
  std::ofstream rowFile(folder / "rows.txt");
  for (const Row& row : rows) rowFile << joinCoins(row, " ") << '\n';

  for (const auto& settings : everyRun()) {
    const Lesson lesson = opened(settings);
    const std::filesystem::path runFolder = folder / "runs" / nameOf(settings);
    std::filesystem::create_directories(runFolder);
    for (std::size_t language = 0; language < languageNames.size(); ++language) {
      std::ofstream code(runFolder / languageNames[language]);
      for (const CodeLine& line : listingOf(*lesson.trace, static_cast<Language>(language), 0))
        code << line.text << '\n';
    }
    std::ofstream verdicts(runFolder / "verdicts");
    const auto& [method, variant] = lesson.run;
    for (const Row& row : rows) {
      std::vector<Event> events;
      verdicts << verdictOf(row, method->measure, variant.mistake,
                            method->record(row, variant, {events}));
    }
  }
}

}  // namespace
}  // namespace coinline

int main(int count, char** arguments) {
  if (count != 2) return 2;
  coinline::print(arguments[1]);
}
