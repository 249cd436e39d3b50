#include "draft_story.h"

#include "draft.h"
#include "draft_words.h"
#include "reader_words.h"
#include "say.h"
#include "story_parts.h"

namespace coinline {
namespace {

constexpr std::size_t roomForRow = 60;

StepStory tell(const Trace& trace, Step step) {
  const Event& event = trace.events()[step - 1];
  const Working working = trace.workingOf(event.cell);
  StepStory story = storyAbout(trace, event.cell);
  std::vector<std::string> reads;
  reads.reserve(working.reads.size());
  for (const Read& read : working.reads)
    reads.push_back(say("{0} = {1}", cellName(read.cell), read.value));
  story.why = story.shortWhy =
      say(reads.empty() ? words::readsNoCell : words::readsCells, allOf(reads));
  story.working = {working.withIndices};
  if (working.withValues != working.withIndices) story.working.push_back("= " + working.withValues);
  story.conclusion = say("{0} = {1}", cellName(event.cell), event.value);
  return story;
}

std::string refutation(const Lesson& lesson, const Judgement& judgement) {
  const Row& row = judgement.counterexample;
  const std::string coins = abridged(row, roomForRow);
  const Filling filling = fill(lesson.draft.attempt->recurrence, row);
  if (filling.fault) return say(words::stopsOn, coins);
  const Coin value = filling.table.whole();
  const Score right = *solve(row);
  if (value != right.gap() && value != right.first)
    return say(words::wrongOn, coins, value, right.gap(), right.first);
  return judgement.nearest == Measure::Gap ? say(words::wrongGapOn, coins, value, right.gap())
                                           : say(words::wrongTotalOn, coins, value, right.first);
}

std::string explanationOf(const Fault& fault, int count) {
  const std::string what = say(words::tokenAtColumn, fault.token, fault.column);
  const auto [first, second] = fault.read;
  const std::string filling = cellName(fault.cell);
  const std::string read = say("dp[{0}][{1}]", first, second);
  switch (fault.flaw) {
    case Flaw::Empty: return say(words::emptyExpression);
    case Flaw::TooLong: return say(words::tooLong, longestExpression);
    case Flaw::TooDeep: return say(words::tooDeep, what, deepestNesting);
    case Flaw::StrayCharacter: return say(words::strayCharacter, what);
    case Flaw::UnknownName: return say(words::unknownName, what);
    case Flaw::NumberTooLarge: return say(words::numberTooLarge, what);
    case Flaw::NotWhole: return say(words::notWhole, what);
    case Flaw::NeedsValue:
      return say(fault.token.empty() ? words::needsLastValue : words::needsValue, what);
    case Flaw::NeedsOperator: return say(words::needsOperator, what);
    case Flaw::NeedsSymbol:
      return say(fault.token.ends_with(']') ? words::needsSecondIndex : words::needsSymbol, what,
                 fault.wanted);
    case Flaw::Unclosed: return say(words::unclosed, what);
    case Flaw::Unopened: return say(words::unopened, what);
    case Flaw::ArgumentCount: return say(words::argumentCount, what);
    case Flaw::WrongTarget: return say(words::wrongTarget, what);
    case Flaw::OutsideRow:
      return say(words::outsideRow, what, filling, first < 0 || first >= count ? first : second,
                 count - 1);
    case Flaw::OutsideTable: return say(words::outsideTable, what, filling, read, count - 1);
    case Flaw::NotFilledYet: return say(words::notFilledYet, what, filling, read);
    case Flaw::Overflow: return say(words::overflows, what, filling);
  }
  return {};
}

}  // namespace

const MethodView ownView{
    .title = words::ownTitle,
    .startHeading = words::emptyTable,
    .plan = words::ownGoal,
    .tell = tell,
    .nameOf = cellName,
    .caption = [](const Trace&) { return Caption{"dp[i][j]", say(words::ownMeaning)}; },
    .picture = tablePicture,
};

std::optional<Banner> judgementBanner(const Lesson& lesson) {
  if (lesson.draft.fault) return std::nullopt;
  const Judgement* judgement = judgementIn(lesson);
  if (judgement == nullptr) return Banner{.outcome = say(words::notBegun)};
  if (!judgement->computes) {
    return Banner{
        .tone = Tone::Bad, .title = say(words::notYet), .outcome = refutation(lesson, *judgement)};
  }
  return Banner{
      .tone = Tone::Good,
      .title = say(judgement->computes == Measure::Gap ? words::computesGap : words::computesTotal),
      .outcome = say(words::evidence, grouped(judgement->rowsChecked))};
}

Prose ownEndingOf(const Trace& trace) {
  if (const auto& fault = trace.fault(); fault)
    return {say(words::stopsAt, cellName(fault->cell)),
            {say(words::ownGoal), say(words::ownVocabulary)}};
  if (!trace.isComplete())
    return {say(words::ownStart), {say(words::ownGoal), say(words::ownVocabulary)}};
  const Score right = trace.rightScore();
  return {say(words::endsIn, trace.value()),
          {say(words::rightAnswers, right.gap(), right.first), say(words::ownGoal),
           say(words::ownVocabulary)}};
}

std::string messageFor(const Fault& fault, int count) {
  return say(fault.clause == Clause::Base ? words::inBase : words::inRecurrence,
             explanationOf(fault, count));
}

}  // namespace coinline
