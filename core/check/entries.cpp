#include "check/entries.h"

#include "base/word_list.h"
#include "check/conventions.h"
#include "check/promises.h"

namespace coinline {
namespace {

/// The likeliest first.
enum class Rank : std::uint8_t {
  JudgesName,
  JudgesNameOfHelper,
  WholeRow,
  StandardInput,
  Range,
  Helper,
  RangeHelper,
  Utility,
};
constexpr std::size_t rankCount = static_cast<std::size_t>(Rank::Utility) + 1;

bool isUtility(std::string_view function) {
  const std::string name = plainName(function);
  return isListed(name, "sum getsum rangesum min max reverse init read ispalindrome") ||
         containsListed(name, "print display prefix parse input");
}

std::optional<Rank> rankOf(const ProgramFunction& function, const Problem& problem) {
  const std::vector<Convention> conventions = conventionsOf(function, problem);
  if (conventions.empty()) return std::nullopt;
  if (isUtility(function.name)) return Rank::Utility;
  if (conventions.front().passesRange()) return function.isHelper ? Rank::RangeHelper : Rank::Range;
  if (isJudgesName(problem, function.name))
    return function.isHelper ? Rank::JudgesNameOfHelper : Rank::JudgesName;
  return function.isHelper ? Rank::Helper : Rank::WholeRow;
}

}  // namespace

Entries entriesOf(const Program& program, const Problem& problem) {
  std::array<std::vector<std::string>, rankCount> ranked;
  const auto namesOfRank = [&](Rank rank) -> auto& {
    return ranked[static_cast<std::size_t>(rank)];
  };
  for (const ProgramFunction& function : program.functions) {
    if (const auto rank = rankOf(function, problem)) namesOfRank(*rank).push_back(function.name);
  }
  if (program.readsInput) {
    namesOfRank(Rank::StandardInput).emplace_back(standardInputEntry);
    // Among several functions, the program itself knows which to call.
    if (namesOfRank(Rank::WholeRow).size() > 1)
      namesOfRank(Rank::WholeRow).swap(namesOfRank(Rank::StandardInput));
  }

  Entries entries;
  for (const ProgramFunction& function : program.functions) {
    if (const auto* other = otherProblemNaming(problem, function.name))
      entries.otherProblem = other;
  }
  for (const std::vector<std::string>& names : ranked) {
    if (entries.names.empty()) entries.isClear = names.size() == 1 && &names != &ranked.back();
    for (const std::string& name : names) entries.names.push_back(name);
  }
  return entries;
}

}  // namespace coinline
