#include "lesson/notation_change.h"

#include "lesson/modes/build/draft.h"
#include "lesson/options.h"
#include "lesson/playback.h"
#include "recurrence/in_notation.h"

namespace coinline {
namespace {

/// Converts each formula from the form in which it was typed, so that going back to that notation
/// brings back its comments and its layout.
class Converter {
 public:
  Converter(Lesson& lesson, Notation to)
      : from_(lesson.preferences.notation),
        to_(std::move(to)),
        earlier_(std::exchange(lesson.host.conversions, {})),
        made_(lesson.host.conversions) {}

  void convert(std::string& base, std::string& recurrence, Signature signature) {
    convert(base, Clause::Base, signature);
    convert(recurrence, Clause::Recurrence, signature);
  }

  void convert(CustomTexts& texts) {
    convert(texts.base, texts.recurrence, {texts.table, texts.input});
    texts.notation = to_;
  }

 private:
  void convert(std::string& text, Clause clause, Signature signature) {
    const auto found = std::ranges::find_if(earlier_, [&](const Conversion& each) {
      return each.shown == text && each.signature == signature;
    });
    Conversion made = found != earlier_.end() ? *found : Conversion{text, from_, signature};
    text = made.shown = converted(made.typed, clause, signature, made.typedIn, to_);
    made_.push_back(std::move(made));
  }

  Notation from_;
  Notation to_;
  std::vector<Conversion> earlier_;
  std::vector<Conversion>& made_;
};

void convertRequests(Lesson& lesson, Converter& converter) {
  if (!requestedText(lesson, "problem-recurrence") && !requestedText(lesson, "problem-base"))
    return;
  CustomTexts texts = requestedProblem(lesson);
  converter.convert(texts);
  for (const Setting& setting :
       {Setting{"problem-base", texts.base}, Setting{"problem-recurrence", texts.recurrence}})
    requestText(lesson.host.requested, {*lesson.problem, setting});
}

}  // namespace

void setNotation(Lesson& lesson, const Notation& notation) {
  if (notation == lesson.preferences.notation) return;
  Converter converter(lesson, notation);
  convertRequests(lesson, converter);
  if (lesson.custom) converter.convert(*lesson.custom);

  BuildState draft = draftOf(lesson);
  const std::string given = givenBase(lesson);
  const bool hasGivenBase = draft.base == given;
  const bool hadGivenBase = draft.lastBase == given;
  if (lesson.isIn<BuildState>()) draft.writtenFor = lesson.problem->signature();
  converter.convert(draft.base, draft.recurrence, draft.writtenFor);
  converter.convert(draft.lastBase, draft.lastRecurrence, lesson.problem->signature());
  lesson.preferences.notation = notation;
  // Its message quotes the text.
  if (lesson.custom && lesson.run().problemFault) changeProblem(lesson, *lesson.custom);

  const Step step = lesson.step;
  if (draft.diagnostic)
    loadDraft(lesson, hadGivenBase ? givenBase(lesson) : draft.lastBase, draft.lastRecurrence);
  loadDraft(lesson, hasGivenBase ? givenBase(lesson) : draft.base, draft.recurrence);
  draftOf(lesson).writtenFor = draft.writtenFor;
  if (lesson.isIn<BuildState>()) jumpTo(lesson, std::min(step, lesson.trace().lastStep()));
}

}  // namespace coinline
