// A lecturer's own problem, made from what they typed.
#pragma once

#include "problems/problem.h"

namespace coinline {

inline constexpr std::string_view customName = "custom";
inline constexpr std::size_t longestProblemWords = 1000;  ///< In characters, for each of the three.

/// As typed, whether or not it can be read.
struct CustomTexts {
  std::string title{};
  std::string statement{};
  std::string meaning{};
  InputKind input = InputKind::Numbers;
  TableShape table = TableShape::Interval;
  std::string base = "a[i]";
  std::string recurrence{};
  Notation notation{};  ///< Of those two.

  bool operator==(const CustomTexts&) const = default;
};

/// Any texts make a problem. One that cannot be read has a table that stops short.
std::shared_ptr<const Problem> customProblem(const CustomTexts& texts);

/// A start for a lecturer, in the current language and notation.
CustomTexts textsOf(const Problem& problem);

}  // namespace coinline
