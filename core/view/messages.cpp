// What is wrong with a lesson, and the way its text was read, in words.
#include "input/input_messages.h"
#include "lesson/modes/mode_view.h"
#include "lesson/options.h"
#include "lesson/wording.h"
#include "problems/engine/recurrence_problem.h"
#include "view/narration.h"

namespace coinline {
namespace {

constexpr std::size_t roomForRow = 40;

Phrase phraseForReading(const Lesson& lesson) {
  if (lesson.input.random) return tr("Drew {0} with seed {2}: {1}.");
  if (lesson.input.reading.inBrackets) return tr("Read {0} from the brackets: {1}.");
  return lesson.input.reading.afterCount ? tr("Read a count and then {0}: {1}.")
                                         : tr("Read {0}: {1}.");
}

std::string limitInWords(const Lesson& lesson) {
  const Run& run = lesson.run();
  const Problem& problem = *lesson.problem;
  if (!problem.isCoinGame()) {
    if (std::cmp_less_equal(run.count(), run.mostItemsToStep))
      return format(tr("“{0}” steps through at most {1} calls and this row needs more, so only the "
                       "result is shown."),
                    run.view->title, grouped(mostCallsToStep));
    return format(tr("The steps are shown for at most {0} and this row has {1}, so "
                     "only the result is shown."),
                  problem.items->counted(run.mostItemsToStep), grouped(run.count()));
  }
  // Otherwise it is the mode that rules a map out.
  const bool isMethodsLimit = run.options.allowsOnDemand;
  const std::string what =
      isMethodsLimit ? format(run.view->title) : format(tr("{0} mode"), lesson.view().title);
  const bool isVariant = isMethodsLimit && run.options.method == problem.defaultMethod;
  return joinSentences(
      {format(tr("“{0}” steps through at most {1} coins and this row has {2}, so only the result "
                 "is shown, by the linear method."),
              what, grouped(run.mostItemsToStep), grouped(run.count())),
       run.items().size() > problem.mostItemsToMap
           ? format(tr("No picture takes more than {0}."), grouped(problem.mostItemsToMap))
           : format(isVariant ? tr("By diagonals and with no mistake, it takes a million.") : "")});
}

/// Then its errors stand under its fields, and not under the row.
bool showsFieldsOf(const ModeView& view, const Lesson& lesson) {
  return &view == &lesson.view() && (lesson.rules().hasTimeline || hasOwnMoves(lesson));
}

}  // namespace

std::string noteErrorIn(const Lesson& lesson) {
  const ScopedWording wording(lesson);
  std::string error;
  if (lesson.input.diagnostic) {
    error = messageFor(*lesson.input.diagnostic, lesson.problem->nouns());
    if (lesson.input.diagnostic->fromOption)
      error = format(tr("The option “coins” takes a row of whole numbers. {0}"), error);
  } else if (!lesson.trace().canStep()) {
    error = limitInWords(lesson);
  }
  appendSentence(error, lesson.view().warning(lesson));
  for (const Diagnostic& diagnostic : lesson.diagnostics)
    appendSentence(error, messageFor(diagnostic, *lesson.problem));
  for (const ModeView* view : Modes::views) {
    if (!showsFieldsOf(*view, lesson)) appendSentence(error, view->fieldError(lesson));
  }
  return error;
}

std::string errorIn(const Lesson& lesson) {
  const ScopedWording wording(lesson);
  const ModeView& view = lesson.view();
  return joinSentences(
      {noteErrorIn(lesson), showsFieldsOf(view, lesson) ? view.fieldError(lesson) : ""});
}

bool hasBadOptions(const Lesson& lesson) {
  return !lesson.diagnostics.empty() ||
         std::ranges::any_of(Modes::rules,
                             [&](const ModeRules* rules) { return rules->hasUnreadText(lesson); });
}

std::string readingOf(const Lesson& lesson) {
  const ScopedWording wording(lesson);
  // The walkthrough needs no echo, and its point would answer the question.
  if (lesson.input.diagnostic || lesson.input.isUnchosen) return {};
  const Problem& problem = *lesson.problem;
  const Values row = lesson.items();
  std::string reading =
      format(phraseForReading(lesson), problem.items->counted(lesson.activeRun.count()),
             problem.input.kind == InputKind::Text ? quotedInput(InputKind::Text, row, roomForRow)
                                                   : abridged(row, roomForRow),
             lesson.input.random.value_or(RandomRow{}).seed);
  appendSentence(reading, skippedIn(lesson.input.reading, problem.nouns()));
  if (lesson.input.example && !lesson.rules().hidesOutcome(lesson))
    appendSentence(reading, lesson.problem->examples[*lesson.input.example].point);
  if (!rowFitsInLink(lesson))
    appendSentence(reading,
                   format(tr("The row is longer than {0} characters, so it stays out of links."),
                          grouped(longestLinkedRow)));
  return reading;
}

}  // namespace coinline
