// Writes a folder for each recurrence and approach: its listing in each language, its `call`, its
// `rows`, and the `values` that `fill` gives them.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "base/notation.h"
#include "recurrence_cases.h"
#include "rows.h"

namespace coinline {

inline void printListings(const std::filesystem::path& folder, const auto& listingIn) {
  std::filesystem::create_directories(folder);
  const auto print = [&](std::string_view file, Language language) {
    std::ofstream code(folder / file);
    for (const CodeLine& line : listingIn(language)) code << line.text << '\n';
  };
  for (std::size_t language = 0; language < languageNames.size(); ++language)
    print(languageNames[language], static_cast<Language>(language));
  // As in pseudocode.mjs. The last takes names that the listings have for other things.
  using enum Notation::Brackets;
  for (const Notation& notation :
       {Notation{1}, Notation{1, "m", "l", "r", Square}, Notation{0, "d", "k", "a", Round}}) {
    const ScopedNotation scoped(notation);
    print(format("pseudo-{0}-{1}", notation.table, notation.firstIndex), Language::Pseudo);
  }
}

inline void expect(bool holds, const Case& test, std::string_view claim) {
  if (holds) return;
  std::cerr << test.name << ": expected that " << claim << '\n' << test.step << '\n';
  std::exit(1);
}

inline Recurrence recurrenceOf(const Case& test) {
  const auto parse = [&](std::string_view text, Clause clause) {
    const auto parsed = parseExpression(text, clause, test.signature);
    expect(std::holds_alternative<Expression>(parsed), test, "it is read");
    return std::get<Expression>(parsed);
  };
  return {parse(test.base, Clause::Base), parse(test.step, Clause::Recurrence)};
}

inline std::vector<Row> rowsFor(const Case& test, Approach approach) {
  using enum Submission::Form;
  const Submission::Form form = test.submission.form;
  const InputKind input = test.signature.input;
  const bool returnsInt = form == IntMethod || form == KeysAndFreq;
  const Value largest = form == StandardInput ? 1'000'000'000'000 : INT32_MAX;
  std::mt19937_64 chance(13);
  std::vector<Row> rows(32);
  const auto draw = [&](std::size_t items, Value size) {
    if (input == InputKind::Text) return seededRow(chance, items, '\'', '*');
    if (input == InputKind::Dimensions) return seededRow(chance, items + 1, 1, size);
    return seededRow(chance, items, -size / 2, size);
  };
  // Without a cache, the calls multiply with each item.
  const std::size_t most = approach == Approach::Tree ? 4 : 8;
  for (std::size_t trial = 0; trial < rows.size(); ++trial)
    rows[trial] = draw(1 + trial % most, trial % 3 == 0 && !returnsInt ? largest : 5);
  if (input == InputKind::Numbers && !returnsInt) rows.push_back({INT32_MIN, INT32_MAX, INT32_MIN});
  // Deeper than Python's own limit on recursion.
  if (approach == Approach::CachedTree && !recurrenceOf(test).triesEverySplit() &&
      test.signature.table != TableShape::Interval)
    rows.push_back(draw(1000, 5));
  for (const auto& [row, value] : test.worked) rows.push_back(row);
  return rows;
}

inline void printValues(const std::filesystem::path& folder, const Case& test, Approach approach) {
  const Recurrence recurrence = recurrenceOf(test);
  printListings(folder, [&](Language language) {
    return recurrenceListing(recurrence, test.submission, approach, language, LitLine::None);
  });
  constexpr std::array forms{"method", "int", "who-wins", "keys", "program"};
  std::ofstream(folder / "call") << test.submission.function << ' '
                                 << forms[static_cast<std::size_t>(test.submission.form)] << ' '
                                 << inputKindNames[static_cast<std::size_t>(test.signature.input)]
                                 << (test.submission.isForGeeksForGeeks ? " geeks" : "");
  std::ofstream rows(folder / "rows");
  std::ofstream values(folder / "values");
  const FillOrder order =
      approach == Approach::TableFromTheTop ? FillOrder::FromTheTop : FillOrder::ByLength;
  int count = 0;
  for (const Row& row : rowsFor(test, approach)) {
    const FilledTable filled = fill(recurrence, row, {}, order);
    if (filled.diagnostic) continue;
    rows << joinValues(row, " ") << '\n';
    values << filled.table.whole() << '\n';
    ++count;
  }
  expect(count >= 10, test, "most rows meet no fault");
  for (const auto& [row, value] : test.worked)
    expect(fill(recurrence, row).table.whole() == value, test, "it gives the worked values");
}

inline void printValues(const std::filesystem::path& folder) {
  constexpr std::array approaches{"table", "from-the-top", "tree", "cached-tree"};
  const auto print = [&](const Case& test, std::size_t approach) {
    printValues(folder / format("{0}.{1}", test.name, approaches[approach]), test,
                static_cast<Approach>(approach));
  };
  for (const auto& cases : {catalogueCases(), awkwardCases()}) {
    for (const Case& test : cases) {
      for (std::size_t approach = 0; approach < approaches.size(); ++approach)
        print(test, approach);
    }
  }
  std::size_t turn = 0;
  for (const Case& test : drawnCases(36)) print(test, turn++ % approaches.size());
}

}  // namespace coinline
