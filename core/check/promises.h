// What online judges promise about their inputs. A program is held to its own judge's promise,
// which the name of its function tells.
#pragma once

#include "check/questions.h"
#include "problems/catalogue.h"

namespace coinline {

/// How a row falls outside a promise.
enum class Breach : std::uint8_t {
  None,
  TooLong,
  OddCount,
  TooShort,
  EvenSum,
  TooLarge,
  Negative,
  Zero,
};

struct Promise {
  std::string_view judge{};  ///< Empty if it is not known.
  std::optional<AnswerKind> asks{};
  Value least = 0;
  Value most = 1'000'000'000;
  int fewestItems = 1;
  int mostItems = 0;  ///< 0 if it is not known.
  bool isEven = false;
  bool hasOddSum = false;

  Breach breachBy(InputKind input, Values row) const;
  bool holdsFor(InputKind input, Values row) const { return breachBy(input, row) == Breach::None; }
};

/// "predictthewinner" for "Solution.predict_the_winner#2".
std::string plainName(std::string_view function);

/// Whether one of the problem's judges gives a function this name.
bool isJudgesName(const Problem& problem, std::string_view function);

/// Another problem, whose judges give a function this name. Null if there is none.
const CatalogueEntry* otherProblemNaming(const Problem& problem, std::string_view function);

/// Whether the function's judge ignores what it prints. The articles of GeeksforGeeks often print
/// instead.
bool mustReturnAnswer(const Problem& problem, std::string_view function);
/// The name is empty for a program that is run whole.
Promise promiseFor(const Problem& problem, std::string_view function, bool is32Bit);

/// Of the judges that ask a whole program for the first player's total on an even count of coins.
Promise evenCountPromise();

}  // namespace coinline
