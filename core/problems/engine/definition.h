// A problem as data: its words, its input, its table and its recurrence. The catalogue has one file
// for each, and a lecturer's own is made from options. recurrence_problem.h runs any of them.
#pragma once

#include "problems/engine/solution.h"
#include "problems/problem.h"
#include "problems/recurrence_listing.h"

namespace coinline {

/// A candidate of a step, to be named.
struct CandidateAt {
  Values row;
  Interval cell;
  int index;  ///< In the order of the recurrence.
  int k;      ///< Of a split.
  bool isOfTemptingIdea = false;
};

/// The wrong idea that people try first.
struct TemptingIdea {
  Phrase title = "";
  Phrase explanation = "";
  std::string_view recurrence{};
  /// For an idea that is no recurrence: the one k that it takes of those that the right one tries.
  int (*split)(Values row, Interval cell) = nullptr;
};

struct Definition {
  std::string_view name;
  Phrase title;
  Phrase teaches = "";  ///< In a few words, for the menu.
  Phrase rules;
  Phrase question = "";
  Phrase meaning;  ///< Of a cell.

  InputFormat input{};
  TableShape table = TableShape::Interval;
  std::string_view base;
  std::string_view recurrence;
  const Notation* notation = nullptr;  ///< Of those two, unless it is the usual one.
  /// The value is a game's lead, so that the first player's total would be as good an answer.
  bool isLead = false;

  std::span<const Example> examples;  ///< The first is the sample.
  const ItemStyle* items = nullptr;   ///< By default, as plain as the kind of input allows.

  // A step in the problem's own terms. Without them it shows only its arithmetic.
  Phrase whyBase = "";
  Phrase whyChoice = "";
  Phrase whyForced = "";  ///< Where a condition leaves one candidate.
  std::string (*candidateTitle)(const CandidateAt&) = nullptr;
  Phrase whyOneIndex = "";  ///< Under a table that is a line.

  Phrase result = tr("The answer is {0}");
  std::string (*writeSolution)(const Solution&) = nullptr;  ///< By default, a list of its cells.
  Phrase aboutSolution = tr("The best candidates lead through {0}.");
  void (*drawSolution)(Layer&, Rect, const Solution&) = nullptr;
  std::array<Player, 2> (*players)(const Solution&) = nullptr;  ///< Of a game, in its place.

  TemptingIdea idea{};
  Submission submission{};

  const Notation& textNotation() const { return notation != nullptr ? *notation : usualNotation(); }
};

/// "(A1 A2)(A3 A4)": the items on each side of a split after item k.
std::string bracketedParts(const CandidateAt& candidate, const ItemStyle& items);

extern const ItemStyle plainNumbers;
extern const ItemStyle plainLetters;
extern const ItemStyle plainMatrices;

}  // namespace coinline
