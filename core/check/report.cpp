#include "check/report.h"

#include <cmath>

#include "base/characters.h"
#include "base/format.h"
#include "check/output_reader.h"

namespace coinline {
namespace {

using ResultKind = CallResult::Kind;

constexpr std::size_t roomForRow = 48;
constexpr std::size_t longestError = 200;
/// The whole plan has over a thousand.
constexpr int fewRows = 100;

class Wording {
 public:
  Wording(const Report& report, const Problem& problem) : report_(report), problem_(problem) {}

  ReportWords words() {
    if (report_.obstacle != Obstacle::None)
      explainObstacle();
    else if (report_.failure)
      explainFailure(*report_.failure);
    else if (report_.status == CheckStatus::Wrong)
      explainWrongAnswer();
    else
      explainRightProgram();
    if (!report_.input.empty()) note(format(tr("Its input was: {0}"), shownInput()));
    return std::move(words_);
  }

 private:
  void note(std::string text) { words_.notes.push_back(std::move(text)); }
  bool isRunWhole() const { return report_.entry.empty(); }
  bool isText() const { return problem_.input.kind == InputKind::Text; }
  std::string quoted(Values row) const { return quotedInput(problem_.input.kind, row, roomForRow); }

  std::string lengthOf(int count) const {
    return format(count == 1 ? problem_.items->one : problem_.items->several, count);
  }

  std::string shownInput() const {
    std::string shown;
    for (std::string_view rest = report_.input; !rest.empty();)
      shown += format(shown.empty() ? "{0}" : " / {0}", takeUntil(rest, '\n'));
    return excerpt(shown, 2 * roomForRow);
  }

  /// The start of a sentence.
  std::string whatItGave() const {
    if (report_.gotText.empty())
      return format(isRunWhole() ? tr("It prints nothing") : tr("It returns nothing"));
    return format(isRunWhole() ? tr("It prints {0}") : tr("It returns {0}"), report_.gotText);
  }

  std::string contradiction() const {
    const std::optional<TestCase> test = testCaseFor(problem_, report_.counterexample);
    if (!test) return {};
    const std::string gave = whatItGave();
    const AnswerKind kind =
        report_.answers.value_or(report_.promise.asks.value_or(answerKindsOf(problem_).front()));
    if (!asksWhoWins(kind)) {
      Phrase phrase = tr("{0}, but the answer is {1}.");
      if (kind == AnswerKind::Total) phrase = tr("{0}, but the first player's total is {1}.");
      if (kind == AnswerKind::Lead) phrase = tr("{0}, but the first player's lead is {1}.");
      return format(phrase, gave, test->numberFor(kind));
    }
    Phrase phrase = test->value > 0 ? tr("{0}, but the first player wins {1} to {2}.")
                                    : tr("{0}, but the first player loses {1} to {2}.");
    if (test->value == 0) {
      phrase = kind == AnswerKind::TieWins
                   ? tr("{0}, but the players tie {1} to {2}, and a tie counts as a win.")
                   : tr("{0}, but the players tie {1} to {2}, and a tie is not a win.");
    }
    return format(phrase, gave, test->firstTotal(), test->firstTotal() - test->value);
  }

  void nameQuestion() {
    if (!report_.answers || report_.answers == AnswerKind::Number) return;
    constexpr std::array questions{
        tr("The question: does the first player win or tie?"),
        tr("The question: does the first player win, with a tie not counting?"),
        tr("The question: what is the first player's total?"),
        tr("The question: what is the first player's lead?")};
    words_.question = questions[static_cast<std::size_t>(*report_.answers)];
  }

  void noteMissingReturn() {
    if (!isRunWhole() && isNothing(report_.gotText))
      note(format(tr("Every path must end in a return. Printing the answer is not enough.")));
  }

  void noteKeptState() {
    if (!report_.passesAlone) return;
    note(format(
        isRunWhole()
            ? tr("It passed when run again. Look for a variable that is read before it is set.")
            : tr("It passes this input alone, and fails after an earlier call. Look for a "
                 "global, static or default value that keeps its contents.")));
  }

  void explainWrongAnswer() {
    words_.heading = format(tr("Wrong on {0}"), quoted(report_.counterexample));
    words_.summary = contradiction();
    noteKeptState();
    noteMissingReturn();
    const bool hasTriedSmallNumbers = report_.isShrunk || report_.rowsPassed >= fewRows;
    if (!isText() && !report_.passesAlone && hasTriedSmallNumbers &&
        sumOf(report_.counterexample) > 100'000) {
      note(
          format(tr("It fails only on large numbers. Look for a 32-bit type, or for a stand-in for "
                    "infinity that is too small.")));
    }
    nameQuestion();
  }

  void explainError(const CallResult& failure) {
    const bool isSyntax = failure.kind == ResultKind::SyntaxError;
    if (failure.line > 0) {
      words_.heading =
          format(isSyntax ? tr("Line {0} does not compile") : tr("Line {0} raises an error"),
                 failure.line);
    } else {
      words_.heading = format(isSyntax ? tr("It does not compile") : tr("It stops with an error"));
    }
    words_.summary = excerpt(failure.text, longestError);
    if (!report_.counterexample.empty())
      words_.summary = format(tr("On {0}: {1}"), quoted(report_.counterexample), words_.summary);
  }

  void explainLimit(Phrase onRow, Phrase whileLoading, Phrase advice) {
    words_.heading = report_.counterexample.empty() ? format(whileLoading)
                                                    : format(onRow, quoted(report_.counterexample));
    words_.summary = format(advice);
  }

  void explainFailure(const CallResult& failure) {
    switch (failure.kind) {
      case ResultKind::TimedOut:
        explainLimit(tr("It does not end on {0}"), tr("It does not finish loading"),
                     tr("It was stopped. Look for a loop whose condition never changes."));
        break;
      case ResultKind::TooDeep:
        explainLimit(tr("It recurses too deeply on {0}"),
                     tr("It recurses too deeply while loading"),
                     tr("Look for a missing base case, or a call that gets no smaller."));
        break;
      case ResultKind::TooMuchOutput:
        explainLimit(tr("It prints too much on {0}"), tr("It prints too much while loading"),
                     tr("It was stopped. Look for a print in a loop that never ends."));
        break;
      case ResultKind::OutOfMemory:
        explainLimit(tr("It runs out of memory on {0}"), tr("It runs out of memory while loading"),
                     tr("Look for a list that keeps growing, or a table that is far too large."));
        break;
      default:
        explainError(failure);
        noteKeptState();
        return;
    }
    if (failure.line > 0) note(format(tr("It was at line {0}."), failure.line));
    noteKeptState();
  }

  void explainObstacle() {
    words_.heading = format(tr("It cannot be checked"));
    Phrase summary = tr("There was no time to try it on enough inputs.");
    if (report_.obstacle == Obstacle::NoEntry)
      summary = tr("It is not clear which function takes this problem's input.");
    if (report_.obstacle == Obstacle::NoReference)
      summary = tr("This problem's own recurrence gives no answers to compare with.");
    if (report_.obstacle == Obstacle::NoAnswer)
      summary = tr("Its result is neither a whole number nor a truth value.");
    if (report_.obstacle == Obstacle::UnreadableAnswer)
      summary =
          tr("It is not clear what its result stands for. Give the answer alone, as a number or a "
             "truth value.");
    if (report_.obstacle == Obstacle::UnknownInput) {
      summary = isRunWhole()
                    ? tr("It answers this problem in none of the input formats that judges use.")
                    : tr("It is not clear how to call {0}. Add a function that takes only the "
                         "input, and returns the answer.");
    }
    words_.summary = format(summary, excerpt(report_.entry, roomForRow));
    if (report_.counterexample.empty()) return;
    note(format(tr("On {0}: {1}"), quoted(report_.counterexample),
                report_.failure ? excerpt(report_.failure->text, longestError) : whatItGave()));
    if (!report_.failure) noteMissingReturn();
  }

  void explainRightProgram() {
    words_.heading = format(isText() ? tr("Right on {0} strings") : tr("Right on {0} rows"),
                            grouped(report_.rowsPassed));
    words_.summary = format(tr("It was tried on up to {0}. That is evidence, not proof."),
                            lengthOf(report_.longestPassed));
    const Promise& promise = report_.promise;
    if (promise.asks && !promise.judge.empty() && promise.asks != report_.answers) {
      words_.heading = format(tr("Right, but not what {0} asks"), promise.judge);
      words_.summary = joinSentences(
          {format(tr("It gives “{0}” on {1} rows. Under this name, the judge expects “{2}”."),
                  titleOf(report_.answers.value_or(AnswerKind::Number)),
                  grouped(report_.rowsPassed), titleOf(*promise.asks)),
           words_.summary});
    }
    for (const ExcusedFailure& excused : report_.excused) note(excuseFor(excused));
    if (report_.rowsPassed < fewRows && report_.growth == 0) {
      note(
          format(tr("There was time for few inputs, so a fault may have been missed. If the "
                    "computer was busy, run it again.")));
    } else if (report_.isSlow) {
      note(slowness());
    } else if (!promise.judge.empty() && promise.mostItems > report_.longestPassed &&
               report_.excused.empty()) {
      note(format(tr("{0} goes up to {1}, so check that your arrays and keys do too."),
                  promise.judge, lengthOf(promise.mostItems)));
    }
    nameQuestion();
  }

  std::string slowness() const {
    if (report_.growth == 0) return format(tr("It is too slow to try on longer inputs."));
    const int tenths = static_cast<int>(std::lround(std::min(report_.growth, 1000.0) * 10));
    return format(tr("It is slow: each extra item makes it take about {0} times as long. "
                     "Remembering answers in a cache or a table would fix that."),
                  hundredthsText(10 * tenths));
  }

  std::string excuseForLength(const ExcusedFailure& excused) const {
    const Promise& promise = report_.promise;
    const int count = itemCount(problem_.input.kind, excused.row);
    Phrase phrase = tr("It fails on {0}. Check that its arrays are large enough for your judge.");
    if (excused.kind == ResultKind::TooDeep)
      phrase = tr("It recurses too deeply on {0}. A judge may allow more.");
    if (excused.kind == ResultKind::TooMuchOutput)
      phrase = tr("It prints too much to be tried on {0}.");
    if (promise.mostItems > 0 && count > promise.mostItems)
      phrase = tr("It fails on {0}, but {1} gives at most {2}.");
    return format(phrase, lengthOf(count), promise.judge, promise.mostItems);
  }

  std::string excuseFor(const ExcusedFailure& excused) const {
    if (excused.breach == Breach::TooLong) return excuseForLength(excused);
    const Promise& promise = report_.promise;
    Phrase phrase = tr("It fails on {0}, but {1} promises an even count.");
    if (excused.breach == Breach::TooShort)
      phrase = tr("It fails on {0}, but its usual judge promises at least two items.");
    if (excused.breach == Breach::Zero)
      phrase = tr("It fails on {0}, but many judges promise positive numbers.");
    if (excused.breach == Breach::OddCount && isRunWhole())
      phrase = tr("It fails on {0}. That is fine only if your judge promises an even count.");
    if (promise.hasOddSum) {
      phrase =
          tr("It fails on {0}, but {1} promises an even count, positive numbers and an odd sum. "
             "There the answer is always true, so wrong programs pass too.");
    }
    if (excused.breach == Breach::Negative)
      phrase = tr("It fails on negative numbers, as in {0}. Most judges give none.");
    if (excused.breach == Breach::TooLarge) {
      phrase = promise.judge.empty()
                   ? tr("It fails on large numbers, as in {0}. That is fine only if your judge "
                        "gives small ones.")
                   : tr("It fails on large numbers, as in {0}, but those of {1} are smaller.");
    }
    return format(phrase, quoted(excused.row), promise.judge);
  }

  const Report& report_;
  const Problem& problem_;
  ReportWords words_;
};

}  // namespace

const CatalogueEntry* otherProblemSuggestedBy(const Report& report, const Problem& problem) {
  const CatalogueEntry* other = otherProblemNaming(problem, report.entry);
  if (other == nullptr || report.status == CheckStatus::Right) return nullptr;
  if (!isJudgesName(problem, report.entry)) return other;
  // Both problems use the name. Only the coin game is there without having been chosen, and only
  // its other version asks who wins too.
  const bool saysWhoWins = report.answers && asksWhoWins(*report.answers);
  return problem.isCoinGame() && saysWhoWins == (other->name == "coins-2") ? other : nullptr;
}

ReportWords wordsOf(const Report& report, const Problem& problem) {
  return Wording(report, problem).words();
}

}  // namespace coinline
