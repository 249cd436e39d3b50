// Finds out on a few rows how a program wants its input, where its answer stands, and which
// question that answers. A wrong program gets the interpretation under which it is right most
// often.
#pragma once

#include "check/conventions.h"
#include "check/output_reader.h"
#include "check/promises.h"

namespace coinline {

struct TestResult {
  TestCase test{};
  CallResult result{};

  bool exists() const { return !test.row.empty(); }
};

/// How to call a program and understand it.
struct Interpretation {
  Convention convention{};
  AnswerPlace place = AnswerPlace::Last;
  std::vector<AnswerKind> kinds{};  ///< Those that fit equally well, the likeliest first.
  std::vector<TestResult> probes{};
  bool hasAnswered = false;
  bool isUnreadable = false;  ///< It answers every time, but in words or codes of its own.
  /// Otherwise a failure may be due to the way in which it was called or read.
  bool isCredible = false;
  bool isLikely = false;      ///< Half its numbers are right, which a misread input hardly gives.
  bool isConvincing = false;  ///< No other convention need be tried.
  int score = 0;
};

/// Only such a program is known to get any count of numbers, and some that need 64 bits. Prompts, a
/// count of games or a second total mean that it was written for another judge, or for none.
bool looksLikeContestEntry(const Interpretation& found);

class Prober {
 public:
  Prober() = default;
  /// The student's choice of question only tells which of several printed answers to read.
  Prober(const Problem& problem, std::vector<Convention> conventions, const Promise& promise,
         std::optional<AnswerKind> chosen);

  bool hasRows() const { return !tests_.empty(); }
  bool isDone() const { return current_ == conventions_.size() || best_.isConvincing; }
  /// Whether it is between two conventions, and has tried one.
  bool mayStop() const { return current_ > 0 && results_.empty(); }

  /// What to call next, and on which rows.
  const Convention& convention() const { return conventions_[current_]; }
  std::span<const TestCase> tests() const;
  /// Of the first of those.
  void take(std::span<const CallResult> taken);
  /// Goes by what it has seen of the current convention.
  void finishConvention();

  const Interpretation& best() const { return best_; }

 private:
  Interpretation interpret() const;
  int scoreOf(int points, std::size_t matches, AnswerKind kind) const;

  std::vector<Convention> conventions_;
  std::vector<TestCase> tests_;
  std::span<const AnswerKind> kinds_;
  std::optional<AnswerKind> asked_;  ///< By the program's judge.
  std::optional<AnswerKind> chosen_;
  bool isNamedByJudge_ = false;
  std::size_t current_ = 0;
  std::vector<TestResult> results_;
  Interpretation best_;
};

}  // namespace coinline
