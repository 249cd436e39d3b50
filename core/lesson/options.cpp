#include "options.h"

#include <algorithm>
#include <array>
#include <utility>

#include "answers.h"
#include "characters.h"
#include "draft.h"
#include "examples.h"
#include "match.h"
#include "mistakes.h"
#include "option_links.h"
#include "option_values.h"
#include "playback.h"
#include "update.h"

namespace coinline {
namespace {

constexpr std::uint32_t defaultSeed = 1;

OptionValue given(const Lesson& lesson, std::string_view name) {
  const auto found = std::ranges::find(lesson.settings, name, &Setting::name);
  return found == lesson.settings.end() ? std::nullopt : found->value;
}

/// The option's last good value, if it has one, as `read` understands it.
template <class Reader>
auto current(const Lesson& lesson, std::string_view name, Reader read) {
  const OptionValue value = given(lesson, name);
  return value ? read(*value) : std::nullopt;
}

void forgetProblem(Lesson& lesson, std::string_view name) {
  std::erase_if(lesson.optionProblems, [&](const Problem& old) { return old.subject == name; });
}

void applyMoves(Lesson& lesson) {
  const std::string moves = given(lesson, "moves").value_or("");
  if (moves.empty()) {
    newGame(lesson);
  } else {
    loadMoves(lesson, moves);
  }
}

void applyStep(Lesson& lesson) {
  const Coin wanted = current(lesson, "step", readStep).value_or(0);
  const Step last = lesson.trace->lastStep();
  std::erase_if(lesson.optionProblems,
                [](const Problem& old) { return old.cause == Cause::StepPastEnd; });
  // A table that stops early has its own message.
  const bool hasSteps = lesson.mode != Mode::Play && lesson.trace->isComplete();
  if (wanted > last && wanted != exactLimit && hasSteps) {
    lesson.optionProblems.push_back({.cause = Cause::StepPastEnd,
                                     .token = std::to_string(wanted),
                                     .subject = "step",
                                     .limit = static_cast<std::uint64_t>(last)});
  }
  lesson.playback.playing = false;
  lesson.mapStep.reset();
  startAt(lesson, wanted);
  if (given(lesson, "moves")) applyMoves(lesson);
}

/// A game ignores the step, and should not start over for it.
void applyStepUnlessPlaying(Lesson& lesson) {
  if (lesson.mode != Mode::Play) applyStep(lesson);
}

void applyAutoplay(Lesson& lesson) {
  if (lesson.mode == Mode::Play) return;
  lesson.playback.playing = false;
  if (current(lesson, "autoplay", readSwitch).value_or(false)) startPlaying(lesson);
}

std::optional<Coin> countToDraw(const Lesson& lesson) {
  if (lesson.coinsOutrankRandom && given(lesson, "coins")) return std::nullopt;
  return current(lesson, "random", readCount);
}

void applyRow(Lesson& lesson) {
  if (const auto count = countToDraw(lesson)) {
    const Coin seed = current(lesson, "seed", readSeed).value_or(defaultSeed);
    loadRandom(lesson, {static_cast<std::size_t>(*count), static_cast<std::uint32_t>(seed)});
  } else {
    loadText(lesson, given(lesson, "coins").value_or(std::string(exampleRows.front())));
    if (lesson.textProblem) {
      lesson.textProblem->fromOption = !lesson.games;
      return;
    }
  }
  applyStep(lesson);
  applyAutoplay(lesson);
}

void switchRun(Lesson& lesson, const Run& run) {
  const Run before = lesson.trace->run();
  loadRun(lesson, run);
  const bool hasResumed = lesson.trace->run() != before && hasProgress(lesson);
  if (!hasResumed) applyStepUnlessPlaying(lesson);
  applyAutoplay(lesson);
}

void applyMethod(Lesson& lesson) {
  const Mistake mistake = current(lesson, "bug", readMistake).value_or(Mistake::None);
  switchRun(lesson, {current(lesson, "method", readMethod).value_or(&gapMethod),
                     {lesson.run.variant.order, mistake}});
}

void applyOrder(Lesson& lesson) {
  const Order order = current(lesson, "order", readOrder).value_or(Order::Diagonal);
  switchRun(lesson, {lesson.run.method, {order, lesson.run.variant.mistake}});
}

void applyMode(Lesson& lesson) {
  const Mode before = lesson.mode;
  enterMode(lesson, current(lesson, "mode", readMode).value_or(Mode::Watch));
  const bool hasResumed = lesson.mode != before && hasProgress(lesson) &&
                          (lesson.mode == Mode::Predict || !given(lesson, "moves"));
  if (!hasResumed) applyStep(lesson);
  applyAutoplay(lesson);
}

void switchDraft(Lesson& lesson, std::string base, std::string recurrence) {
  loadDraft(lesson, std::move(base), std::move(recurrence));
  if (lesson.mode != Mode::Build) return;
  applyStep(lesson);
  applyAutoplay(lesson);
}

void applyBase(Lesson& lesson) {
  switchDraft(lesson, given(lesson, "base").value_or(std::string(usualBase)),
              lesson.draft.recurrence);
}

void applyRecurrence(Lesson& lesson) {
  switchDraft(lesson, lesson.draft.base, given(lesson, "recurrence").value_or(""));
}

/// Puts the table of earlier texts behind those that cannot be read.
void applyLastDraft(Lesson& lesson) {
  const OptionValue recurrence = given(lesson, "last-recurrence");
  if (!lesson.draft.fault || !recurrence) return;
  const Draft typed = lesson.draft;
  loadDraft(lesson, given(lesson, "last-base").value_or(std::string(usualBase)), *recurrence);
  switchDraft(lesson, typed.base, typed.recurrence);
}

/// Stays at the step, unless the quiz has not come that far.
void applyAnswers(Lesson& lesson) {
  const std::string answers = given(lesson, "answers").value_or("");
  const Step step = lesson.step;
  if (lesson.mode != Mode::Predict) {
    const std::string table = quizTableOf(runFor(Mode::Predict, lesson));
    std::erase_if(lesson.savedQuizzes, [&](const SavedQuiz& old) { return old.table == table; });
    if (!answers.empty()) lesson.savedQuizzes.push_back({table, answers});
  } else if (answers.empty()) {
    applyStep(lesson);
  } else if (loadAnswers(lesson, answers)) {
    jumpTo(lesson, std::min(step, lesson.quiz.reached));
  } else {
    lesson.optionProblems.push_back(
        {.cause = Cause::BadOption, .token = excerpt(answers), .subject = "answers"});
  }
}

void applyInspected(Lesson& lesson) {
  const auto step = current(lesson, "inspect", readStep);
  lesson = update(std::move(lesson), action::Inspect{step});
}

void applyTab(Lesson& lesson) {
  lesson.panel = current(lesson, "tab", readTab).value_or(Panel::Steps);
}

void applyOpponent(Lesson& lesson) {
  const Opponent opponent = current(lesson, "opponent", readOpponent).value_or(Opponent::Perfect);
  lesson = update(std::move(lesson), action::ChooseOpponent{opponent});
}

void applySeat(Lesson& lesson) {
  lesson.match.seat = current(lesson, "side", readSeat).value_or(Seat::First);
  applyMoves(lesson);
}

void applyPeeking(Lesson& lesson) {
  const bool peeks = current(lesson, "peek", readSwitch).value_or(false);
  lesson = update(std::move(lesson), action::SetPeeking{peeks});
}

void applyTongue(Lesson& lesson) { lesson.chosenTongue = current(lesson, "lang", readTongue); }

void applyLanguage(Lesson& lesson) {
  lesson.language = current(lesson, "code", readLanguage).value_or(Language::Python);
}

void applyParts(Lesson& lesson) {
  lesson.parts = current(lesson, "panels", readParts).value_or(Parts{});
}

void applyPresenting(Lesson& lesson) {
  lesson.presenting = current(lesson, "present", readSwitch).value_or(false);
}

void applySeed(Lesson& lesson) {
  if (countToDraw(lesson)) applyRow(lesson);
}

void applySpeed(Lesson& lesson) {
  lesson.playback.speedPercent =
      static_cast<int>(current(lesson, "speed", readSpeed).value_or(100));
}

void applyTheme(Lesson& lesson) {
  lesson.theme = current(lesson, "theme", readTheme).value_or(Theme::Auto);
}

template <auto Reader>
bool readable(std::string_view value) {
  return Reader(value).has_value();
}

/// Text that cannot be read still goes into its field, for the student to correct.
bool keptAsTyped(std::string_view) { return true; }

struct Option {
  std::string_view name;
  bool (*accepts)(std::string_view);
  void (*apply)(Lesson&);
  OptionValue (*link)(const Lesson&) = nullptr;
};

/// Applied in this order: a step belongs to a row and a method, and playing starts from a step.
constexpr auto options = std::to_array<Option>({
    {"coins", keptAsTyped, applyRow, linkCoins},
    {"random", readable<readCount>, applyRow, linkCount},
    {"seed", readable<readSeed>, applySeed, linkSeed},
    {"method", readable<readMethod>, applyMethod, linkMethod},
    {"order", readable<readOrder>, applyOrder, linkOrder},
    {"bug", readable<readMistake>, applyMethod, linkMistake},
    {"mode", readable<readMode>, applyMode, linkMode},
    {"base", keptAsTyped, applyBase, linkBase},
    {"recurrence", keptAsTyped, applyRecurrence, linkRecurrence},
    {"last-base", keptAsTyped, applyLastDraft, linkLastBase},
    {"last-recurrence", keptAsTyped, applyLastDraft, linkLastRecurrence},
    {"opponent", readable<readOpponent>, applyOpponent, linkOpponent},
    {"side", readable<readSeat>, applySeat, linkSeat},
    {"peek", readable<readSwitch>, applyPeeking, linkPeeking},
    {"moves", keptAsTyped, applyMoves, linkMoves},
    {"step", readable<readStep>, applyStepUnlessPlaying, linkStep},
    {"answers", keptAsTyped, applyAnswers, linkAnswers},
    {"inspect", readable<readStep>, applyInspected, linkInspected},
    {"tab", readable<readTab>, applyTab, linkTab},
    {"code", readable<readLanguage>, applyLanguage, linkLanguage},
    {"panels", readable<readParts>, applyParts, linkParts},
    {"present", readable<readSwitch>, applyPresenting, linkPresenting},
    {"speed", readable<readSpeed>, applySpeed, linkSpeed},
    {"autoplay", readable<readSwitch>, applyAutoplay},
    {"theme", readable<readTheme>, applyTheme, linkTheme},
    {"lang", readable<readTongue>, applyTongue, linkTongue},
});

/// Whether the change was good.
bool store(Lesson& lesson, const Option& option, const Setting& change) {
  forgetProblem(lesson, option.name);
  if (change.value && !option.accepts(*change.value)) {
    lesson.optionProblems.push_back(
        {.cause = Cause::BadOption, .token = excerpt(*change.value), .subject = change.name});
    return false;
  }
  std::erase_if(lesson.settings, [&](const Setting& old) { return old.name == change.name; });
  lesson.settings.push_back(change);
  return true;
}

}  // namespace

std::vector<std::string_view> optionNames() {
  std::vector<std::string_view> names(options.size());
  std::ranges::transform(options, names.begin(), &Option::name);
  return names;
}

Lesson configure(Lesson lesson, const std::vector<Setting>& changes) {
  std::vector<const Option*> changed;
  for (const Option& option : options) {
    const auto change = std::ranges::find(changes, option.name, &Setting::name);
    if (change != changes.end() && store(lesson, option, *change)) changed.push_back(&option);
  }
  const auto isSet = [&](std::string_view name) {
    return std::ranges::count(changed, name, &Option::name) > 0 && given(lesson, name);
  };
  // Of `coins` and `random` the later wins, and `random` if they come together.
  if (isSet("coins") || isSet("random") || isSet("seed"))
    lesson.coinsOutrankRandom = isSet("coins") && !isSet("random");
  for (const Option* option : changed) option->apply(lesson);
  if (lesson.mode == Mode::Predict && isSet("answers") && !isSet("step"))
    jumpTo(lesson, lesson.quiz.reached);
  return lesson;
}

bool rowFitsInLink(const Lesson& lesson) {
  const Coins coins = lesson.trace->coins();
  if (lesson.drawn) return true;
  return coins.size() <= longestLinkedRow && joinCoins(coins, ",").size() <= longestLinkedRow;
}

std::vector<Setting> settingsOf(const Lesson& lesson,
                                std::initializer_list<std::string_view> leftOut) {
  std::vector<Setting> settings;
  for (const Option& option : options) {
    if (option.link == nullptr || std::ranges::count(leftOut, option.name) > 0) continue;
    if (OptionValue value = option.link(lesson))
      settings.push_back({std::string(option.name), std::move(value)});
  }
  return settings;
}

std::vector<Setting> linkTo(const Lesson& lesson) {
  std::vector<Setting> link =
      rowFitsInLink(lesson) ? settingsOf(lesson)
                            : settingsOf(lesson, {"coins", "step", "moves", "answers", "inspect"});
  // An expression this long is refused in any case, and such a quiz goes on from its step.
  std::erase_if(link, [](const Setting& setting) {
    return setting.value && setting.value->size() > longestLinkedRow;
  });
  return link;
}

}  // namespace coinline
