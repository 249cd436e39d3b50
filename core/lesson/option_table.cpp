// Every option, shared or a mode's own.

#include <ranges>

#include "input/input_messages.h"
#include "lesson/homework/homework.h"
#include "lesson/modes/mode_rules.h"
#include "lesson/options.h"
#include "lesson/tour/tour.h"
#include "problems/assigned_row.h"

namespace coinline {
namespace {

std::size_t countToDraw(const Lesson& lesson) {
  const Requested& requested = lesson.host.requested;
  return requested.coinsOutrankRandom && requestedRow(lesson) ? 0 : requested.randomCount;
}

void applyRow(Lesson& lesson, const OptionValue&) { loadRequestedRow(lesson); }

/// The coin game's links keep the name that they have always had.
template <bool OfCoinGame>
LinkValue linkRow(const Lesson& lesson) {
  if (lesson.input.random || lesson.homework.isSet() || lesson.problem->isCoinGame() != OfCoinGame)
    return std::nullopt;
  return inputText(lesson.problem->input.kind, lesson.items(), ",");
}

/// A mode without a timeline ignores the step, and should not start over for it.
void applyStep(Lesson& lesson, const OptionValue&) {
  if (lesson.rules().hasTimeline) goToRequestedStep(lesson);
}

void switchRun(Lesson& lesson, const OptionValue& value, const RunOptions& options) {
  const RunOptions before = lesson.activeRun.options();
  loadRun(lesson, options);
  const bool hasResumed =
      lesson.activeRun.options() != before && lesson.rules().hasProgress(lesson);
  if (!hasResumed) applyStep(lesson, value);
  playIfRequested(lesson);
}

Names methodNames(const Problem& problem) {
  return namesOf(problem.methods, [](const MethodView* view) { return view->method->name; });
}

Names mistakeNames(const Problem& problem) {
  Names names{"none"};
  for (const Mistake* mistake : problem.mistakes) names.emplace_back(mistake->name);
  return names;
}

/// A name that the problem lacks has had its message, and counts as the default.
void applyMethod(Lesson& lesson, const OptionValue& value) {
  const Problem& problem = *lesson.problem;
  const auto method =
      readChoice(requestedText(lesson, "method").value_or(""), methodNames(problem));
  const auto mistake = readChoice(requestedText(lesson, "bug").value_or(""), mistakeNames(problem));
  switchRun(lesson, value,
            {method ? problem.methods[*method]->method : problem.defaultMethod, lesson.chosen.order,
             problem.mistakeAt(mistake.value_or(0))});
}

std::vector<std::size_t> modesFor(const Problem& problem) {
  std::vector<std::size_t> modes;
  for (std::size_t mode = 0; mode < Modes::rules.size(); ++mode) {
    if (Modes::rules[mode]->suits(problem)) modes.push_back(mode);
  }
  return modes;
}

void applyMode(Lesson& lesson, const OptionValue& value) {
  const std::size_t before = lesson.mode.index();
  switchTo(lesson, modesFor(*lesson.problem)[value.as<std::size_t>()], lesson.chosen);
  const ModeRules& rules = lesson.rules();
  const bool hasResumed = lesson.mode.index() != before && rules.hasProgress(lesson) &&
                          !rules.hasRequestedPosition(lesson);
  if (!hasResumed) goToRequestedStep(lesson);
  playIfRequested(lesson);
}

Names modeNames(const Problem& problem) {
  return namesOf(modesFor(problem), [](std::size_t mode) { return Modes::rules[mode]->name; });
}
Names localeCodes(const Problem&) { return namesOf(locales(), &Locale::code); }

/// A stop of the tour has defaults of its own, so there even the usual value is written.
LinkValue linkChange(const Lesson& lesson, std::string_view value, std::string_view usual) {
  return linkText(value, lesson.isTouring() ? "" : usual);
}

LinkValue linkParts(const Lesson& lesson) {
  if (lesson.preferences.parts == Parts{}) return std::nullopt;
  std::string list;
  for (std::size_t index = 0; index < partNames.size(); ++index) {
    if (lesson.preferences.parts.has(static_cast<Part>(index)))
      list.append(list.empty() ? "" : ",").append(partNames[index]);
  }
  return list;
}

/// An empty `bug` means none.
std::optional<Value> readBlank(std::string_view text) { return readChoice(text, {""}); }

template <auto Field>
LinkValue linkRandom(const Lesson& lesson) {
  return lesson.input.random ? std::to_string(*lesson.input.random.*Field) : LinkValue();
}

LinkValue linkCount(const Lesson& lesson) {
  if (!lesson.homework.isSet()) return linkRandom<&RandomRow::count>(lesson);
  return linkText(std::to_string(lesson.activeRun.count()), std::to_string(usualAssignedItems));
}

/// An option that sets one of the preferences to one of its names.
template <class Choice, Choice Preferences::* Field, const auto& ChoiceNames>
constexpr Option preference(Phrase name, OptionScope scope) {
  return {.name = name,
          .syntax = {fixedNames<ChoiceNames>},
          .scope = scope,
          .apply = [](Lesson& lesson,
                      const OptionValue& value) { lesson.preferences.*Field = value.as<Choice>(); },
          .link = [](auto& lesson) { return linkChoice(lesson.preferences.*Field, ChoiceNames); }};
}

static_assert(stopCount == 7, "as the refusal of `tour` says");
static_assert(mostRandomItems == 1'000'000, "as the refusal of `random` says");
constexpr OptionSyntax stepSyntax{.read = readStep, .takes = tr("a whole number from 0, or end")};

constexpr auto beforeModes = std::to_array<Option>({
    {.name = "coins",
     .scope = OptionScope::Items,
     .request = requestText,
     .apply = applyRow,
     .link = linkRow<true>},
    {.name = "row",
     .scope = OptionScope::Items,
     .request = requestText,
     .apply = applyRow,
     .link = linkRow<false>},
    {.name = tr("name|random"),
     .syntax = {.read = readCount, .takes = tr("a count from 1 to 1,000,000")},
     .request = [](auto& requested,
                   auto& value) { requested.randomCount = value.number.value_or(0); },
     .apply = applyRow,
     .link = linkCount},
    {.name = tr("name|seed"),
     .syntax = {.read = readSeed, .takes = tr("a whole number from 0 to 4294967295")},
     .request = [](auto& requested, auto& value) { requested.seed = value.number.value_or(1); },
     .apply =
         [](auto& lesson, auto& value) {
           if (countToDraw(lesson) > 0) applyRow(lesson, value);
         },
     .link = linkRandom<&RandomRow::seed>},
    {.name = tr("name|method"),
     .syntax = {methodNames},
     .request = requestText,
     .apply = applyMethod,
     .link =
         [](auto& lesson) {
           return linkChange(lesson, lesson.chosen.method->name,
                             lesson.problem->defaultMethod->name);
         }},
    {.name = tr("name|order"),
     .syntax = {fixedNames<orderNames>},
     .apply =
         [](Lesson& lesson, const OptionValue& value) {
           switchRun(lesson, value,
                     {lesson.chosen.method, value.as<Order>(), lesson.chosen.mistake});
         },
     .link = [](auto& lesson) { return linkChoice(lesson.chosen.order, orderNames); }},
    {.name = tr("name|bug"),
     .syntax = {mistakeNames, readBlank},
     .request = requestText,
     .apply = applyMethod,
     .link =
         [](auto& lesson) {
           return linkText(lesson.chosen.mistake != nullptr ? lesson.chosen.mistake->name : "");
         }},
    {.name = tr("name|mode"),
     .syntax = {modeNames},
     .request = requestText,
     .apply = applyMode,
     .link =
         [](auto& lesson) {
           if (lesson.homework.isSet()) return LinkValue();
           return linkChange(lesson, lesson.rules().name, Modes::rules.front()->name);
         }},
});

/// A link does not run the program, so a step of its run would mean nothing there.
bool showsProgram(const Lesson& lesson) { return lesson.activeRun.options().program != nullptr; }

constexpr Option stepOption{
    .name = tr("name|step"),
    .syntax = stepSyntax,
    .scope = OptionScope::Position,
    .request = [](auto& requested, auto& value) { requested.step = value.number.value_or(0); },
    .apply = applyStep,
    .link = [](const Lesson& lesson) -> LinkValue {
      if (!lesson.rules().hasTimeline || showsProgram(lesson)) return std::nullopt;
      // A row too long to step may one day not be, and its link must still open on the result.
      return lesson.trace().canStep() ? std::to_string(lesson.step) : "end";
    },
};

constexpr auto afterModes = std::to_array<Option>({
    {.name = tr("name|inspect"),
     .syntax = stepSyntax,
     .scope = OptionScope::Position,
     .apply = [](auto& lesson, auto& value) { inspect(lesson, value.number); },
     .link =
         [](const Lesson& lesson) {
           if (showsProgram(lesson)) return LinkValue();
           return linkText(std::to_string(lesson.playback.inspected.value_or(0)), "0");
         }},
    {.name = tr("name|tour"),
     .syntax = {.read = readStop, .takes = tr("a stop from 1 to 7, or off")},
     .apply = [](auto& lesson,
                 auto& value) { lesson.tourStop = static_cast<int>(value.number.value_or(0)); },
     .link = [](auto& lesson) { return linkText(std::to_string(lesson.tourStop), "0"); }},
    preference<Panel, &Preferences::panel, tabNames>(tr("name|tab"), OptionScope::Lesson),
    preference<Language, &Preferences::language, languageNames>(tr("name|code"),
                                                                OptionScope::Preference),
    {.name = tr("name|panels"),
     .syntax = {fixedNames<partNames>, readParts, tr("a list of {0}")},
     .scope = OptionScope::Preference,
     .apply =
         [](auto& lesson, auto& value) {
           lesson.preferences.parts.bits = value.number.value_or(Parts{}.bits);
         },
     .link = linkParts},
    {.name = tr("name|present"),
     .syntax = switchSyntax,
     .scope = OptionScope::Preference,
     .request = [](auto& requested,
                   auto& value) { requested.setsPresenting = value.number.has_value(); },
     .apply = [](auto& lesson, auto& value) { lesson.preferences.presenting = value.number == 1; },
     .link = [](auto& lesson) { return linkSwitch(lesson.preferences.presenting); }},
    {.name = tr("name|speed"),
     .syntax = {.read = readSpeed,
                .takes = tr("a number from 0.1 to 16 with at most two decimals")},
     .scope = OptionScope::Preference,
     .apply = [](auto& lesson,
                 auto& value) { lesson.playback.speedPercent = value.number.value_or(100); },
     .link =
         [](auto& lesson) { return linkText(hundredthsText(lesson.playback.speedPercent), "1"); }},
    {.name = tr("name|autoplay"),
     .syntax = switchSyntax,
     .request = [](auto& requested, auto& value) { requested.autoplay = value.number == 1; },
     .apply = [](auto& lesson, auto&) { playIfRequested(lesson); }},
    preference<Theme, &Preferences::theme, themeNames>(tr("name|theme"), OptionScope::Preference),
    {.name = tr("name|lang"),
     .syntax = {localeCodes, readLocale},
     .scope = OptionScope::Preference,
     .apply =
         [](auto& lesson, auto& value) {
           lesson.preferences.locale = value.number ? &locales()[*value.number] : nullptr;
         },
     // The page that opens the link may be in another language than this one.
     .link =
         [](auto& lesson) {
           return linkText(lesson.locale().code, lesson.preferences.locale != nullptr ? "" : "en");
         }},
});

std::vector<const Option*> collectOptions() {
  std::vector<const Option*> all;
  const auto add = [&](std::span<const Option> options, bool followsStep) {
    for (const Option& option : options) {
      if (option.followsStep == followsStep) all.push_back(&option);
    }
  };
  add(problemOptions(), false);
  add(homeworkOptions(), false);
  add(beforeModes, false);
  // Released links have the last mode's options first.
  for (const ModeRules* rules : std::views::reverse(Modes::rules)) add(rules->options, false);
  all.push_back(&stepOption);
  for (const ModeRules* rules : Modes::rules) add(rules->options, true);
  add(afterModes, false);
  add(notationOptions(), false);
  return all;
}

}  // namespace

void loadRequestedRow(Lesson& lesson) {
  if (lesson.homework.isSet()) {
    loadAssignedRow(lesson);
  } else if (const std::size_t count = countToDraw(lesson); count > 0) {
    loadRandom(lesson, {count, lesson.host.requested.seed});
  } else {
    const std::optional<std::string> row = requestedRow(lesson);
    loadText(lesson, row.value_or(std::string(lesson.problem->examples.front().row)));
    lesson.input.isUnchosen = !row;
  }
  if (lesson.input.diagnostic) {
    lesson.input.diagnostic->fromOption = !lesson.input.games && lesson.problem->isCoinGame();
    return;
  }
  goToRequestedStep(lesson);
  playIfRequested(lesson);
}

const std::vector<const Option*>& allOptions() {
  static const std::vector<const Option*> all = collectOptions();
  return all;
}

const Option* optionNamed(std::string_view name) {
  const auto found = std::ranges::find(allOptions(), name,
                                       [](const Option* option) { return option->name.english(); });
  return found == allOptions().end() ? nullptr : *found;
}

}  // namespace coinline
