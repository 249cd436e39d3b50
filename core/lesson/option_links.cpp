#include "option_links.h"

#include "answers.h"
#include "mistakes.h"

namespace coinline {
namespace {

/// The first of the names is the default.
template <class Choice>
OptionValue linkChoice(Choice choice, std::span<const std::string_view> names) {
  const auto index = static_cast<std::size_t>(choice);
  return index == 0 ? std::nullopt : OptionValue(names[index]);
}

OptionValue linkSwitch(bool on) { return on ? OptionValue("true") : std::nullopt; }

OptionValue linkText(const std::string& text, std::string_view usual) {
  return text == usual ? std::nullopt : OptionValue(text);
}

}  // namespace

OptionValue linkCoins(const Lesson& lesson) {
  if (lesson.drawn) return std::nullopt;
  return joinCoins(lesson.trace->coins(), ",");
}

OptionValue linkCount(const Lesson& lesson) {
  return lesson.drawn ? OptionValue(std::to_string(lesson.drawn->count)) : std::nullopt;
}

OptionValue linkSeed(const Lesson& lesson) {
  return lesson.drawn ? OptionValue(std::to_string(lesson.drawn->seed)) : std::nullopt;
}

OptionValue linkStep(const Lesson& lesson) {
  if (lesson.mode == Mode::Play) return std::nullopt;
  // A row too long to step may one day not be, and its link must still open on the result.
  return lesson.trace->canStep() ? std::to_string(lesson.step) : "end";
}

OptionValue linkSpeed(const Lesson& lesson) {
  const int percent = lesson.playback.speedPercent;
  return percent == 100 ? std::nullopt : OptionValue(hundredthsText(percent));
}

OptionValue linkParts(const Lesson& lesson) {
  if (lesson.parts == Parts{}) return std::nullopt;
  std::string list;
  for (std::size_t index = 0; index < partNames.size(); ++index) {
    if (lesson.parts.has(static_cast<Part>(index)))
      list.append(list.empty() ? "" : ",").append(partNames[index]);
  }
  return list;
}

OptionValue linkPresenting(const Lesson& lesson) { return linkSwitch(lesson.presenting); }

OptionValue linkMethod(const Lesson& lesson) {
  return lesson.run.method == &gapMethod ? std::nullopt : OptionValue(lesson.run.method->name);
}

OptionValue linkOrder(const Lesson& lesson) {
  return linkChoice(lesson.run.variant.order, orderNames);
}
OptionValue linkMistake(const Lesson& lesson) {
  return linkChoice(lesson.run.variant.mistake, mistakeNames);
}
OptionValue linkLanguage(const Lesson& lesson) {
  return linkChoice(lesson.language, languageNames);
}
OptionValue linkTheme(const Lesson& lesson) { return linkChoice(lesson.theme, themeNames); }

OptionValue linkMode(const Lesson& lesson) { return linkChoice(lesson.mode, modeNames); }
OptionValue linkOpponent(const Lesson& lesson) {
  return linkChoice(lesson.match.opponent, opponentNames);
}
OptionValue linkSeat(const Lesson& lesson) { return linkChoice(lesson.match.seat, seatNames); }
OptionValue linkPeeking(const Lesson& lesson) { return linkSwitch(lesson.match.peeks); }
OptionValue linkMoves(const Lesson& lesson) {
  return lesson.mode == Mode::Play ? linkText(lesson.match.moves, "") : std::nullopt;
}
OptionValue linkBase(const Lesson& lesson) { return linkText(lesson.draft.base, usualBase); }
OptionValue linkRecurrence(const Lesson& lesson) { return linkText(lesson.draft.recurrence, ""); }

OptionValue linkLastBase(const Lesson& lesson) {
  return lesson.draft.fault ? linkText(lesson.draft.lastBase, usualBase) : std::nullopt;
}

OptionValue linkLastRecurrence(const Lesson& lesson) {
  return lesson.draft.fault ? OptionValue(lesson.draft.lastRecurrence) : std::nullopt;
}

OptionValue linkAnswers(const Lesson& lesson) {
  const bool stepSaysAll = lesson.quiz.tries.empty() && lesson.step == lesson.quiz.reached;
  if (lesson.mode != Mode::Predict || stepSaysAll) return std::nullopt;
  return answersOf(lesson.quiz);
}

OptionValue linkInspected(const Lesson& lesson) {
  return lesson.inspected ? OptionValue(std::to_string(*lesson.inspected)) : std::nullopt;
}

OptionValue linkTab(const Lesson& lesson) { return linkChoice(lesson.panel, tabNames); }

/// The page that opens the link may be in another language than this one.
OptionValue linkTongue(const Lesson& lesson) {
  if (!lesson.chosenTongue && lesson.pageTongue == Tongue::English) return std::nullopt;
  return OptionValue(tongueNames[static_cast<std::size_t>(lesson.tongue())]);
}

std::string hundredthsText(int hundredths) {
  std::string text =
      std::to_string(hundredths / 100) + "." + std::to_string(100 + hundredths % 100).substr(1);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace coinline
