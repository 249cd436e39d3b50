#include "check/promises.h"

#include "base/word_list.h"

namespace coinline {
namespace {

/// The lowest limit among the judges, so that an array of fixed size is not held against a program.
constexpr int mostItemsOfUnknownJudge = 20;
/// The sums of short rows then fit in 32 bits, with room to spare.
constexpr Value mostFor32Bits = 10'000'000;
constexpr Value mostOfCustomProblem = 1000;

constexpr std::string_view geeks = "GeeksforGeeks";
constexpr std::string_view wholeProgram = "-";

struct Judge {
  std::string_view problem;
  std::string_view names;  ///< Plain, with spaces between them.
  Promise promise;
  bool holdsUnderAnyName = false;
};

using enum AnswerKind;

constexpr auto judges = std::to_array<Judge>({
    {"coins", "predictthewinner", {"LeetCode 486", TieWins, 0, 10'000'000, 1, 20}},
    {"coins", "stonegame", {"LeetCode 877", Strict, 1, 500, 2, 500, true, true}},
    {"coins", "firstwillwin", {"LintCode 396", Strict, 1, 1'000'000}},
    {"coins", "maximumamount countmaximum", {geeks, Total, 1, 1'000'000, 2, 1000, true}},
    {"coins", "optimalstrategyofgame optimalstrategy", {geeks, Total, 1, 1'000'000, 2, 0, true}},
    {"coins", "maxcoins", {geeks, Total, 1, 1000, 1, 500}},
    {"coins", "maxcoin", {"InterviewBit", Total, 1, 100'000, 2, 500, true}},
    // CSES and AtCoder both need 64 bits, and only CSES has coins below 1.
    {"coins", wholeProgram, {.least = 1}},
    {"coins-2", "firstwillwin", {"LintCode 395", Strict, 1, 1'000'000}},
    {"stone-game-7", "stonegamevii", {"LeetCode 1690", {}, 1, 1000, 2, 1000}, true},
    {"palindrome",
     "longestpalindromesubseq longestpalinsubseq",
     {.judge = "LeetCode 516", .mostItems = 1000},
     true},
    {"merge-stones", "stonegame", {"LintCode 476", {}, 1, 10'000}},
    // Luogu and AcWing give small piles in the very format in which AtCoder gives large ones.
    {"merge-stones", wholeProgram, {"", {}, 1, 10'000, 2}, true},
    {"matrix-chain", "matrixmultiplication matrixchainorder", {geeks, {}, 1, 200}, true},
    {"balloons", "maxcoins", {"LeetCode 312", {}, 0, 100, 1, 300}, true},
    {"optimal-bst", "optimalsearchtree", {geeks, {}, 1, 500}, true},
});

const Judge* judgeNaming(const Problem& problem, std::string_view name) {
  for (const Judge& judge : judges) {
    if (judge.problem == problem.name && isListed(name, judge.names)) return &judge;
  }
  return nullptr;
}

Promise promiseUnderAnyName(const Problem& problem) {
  for (const Judge& judge : judges) {
    if (judge.problem != problem.name || !judge.holdsUnderAnyName) continue;
    Promise promise = judge.promise;
    promise.mostItems = 0;
    return promise;
  }
  const bool isGame = answerKindsOf(problem).size() > 1;
  return isGame ? Promise{} : Promise{.most = mostOfCustomProblem};
}

}  // namespace

Breach Promise::breachBy(InputKind input, Values row) const {
  const int count = itemCount(input, row);
  if (isEven && count % 2 != 0) return Breach::OddCount;
  if (count < fewestItems) return Breach::TooShort;
  if (hasOddSum && sumOf(row) % 2 == 0) return Breach::EvenSum;
  if (input != InputKind::Text) {
    const auto [lowest, highest] = std::ranges::minmax(row);
    if (lowest < least) return lowest < 0 ? Breach::Negative : Breach::Zero;
    if (highest > most) return Breach::TooLarge;
  }
  const int longest = mostItems > 0 ? mostItems : mostItemsOfUnknownJudge;
  return count > longest ? Breach::TooLong : Breach::None;
}

std::string plainName(std::string_view function) {
  function.remove_prefix(function.find_last_of(".:") + 1);
  std::string name = lowerCase(takeUntil(function, '#'));
  std::erase(name, '_');
  return name;
}

bool isJudgesName(const Problem& problem, std::string_view function) {
  return judgeNaming(problem, plainName(function)) != nullptr;
}

const CatalogueEntry* otherProblemNaming(const Problem& problem, std::string_view function) {
  for (const Judge& judge : judges) {
    if (judge.problem != problem.name && isListed(plainName(function), judge.names))
      return &*std::ranges::find(catalogue(), judge.problem, &CatalogueEntry::name);
  }
  return nullptr;
}

bool mustReturnAnswer(const Problem& problem, std::string_view function) {
  const Judge* judge = judgeNaming(problem, plainName(function));
  return judge != nullptr && judge->promise.judge != geeks;
}

Promise promiseFor(const Problem& problem, std::string_view function, bool is32Bit) {
  const Judge* judge =
      judgeNaming(problem, function.empty() ? std::string(wholeProgram) : plainName(function));
  Promise promise = judge != nullptr ? judge->promise : promiseUnderAnyName(problem);
  if (is32Bit && promise.most > mostFor32Bits) {
    promise.judge = {};
    promise.most = mostFor32Bits;
  }
  return promise;
}

Promise evenCountPromise() { return {geeks, Total, 1, 1'000'000, 2, 0, true}; }

}  // namespace coinline
