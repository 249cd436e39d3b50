#include "options.h"

#include <algorithm>
#include <array>
#include <utility>

#include "characters.h"
#include "examples.h"
#include "mistakes.h"
#include "option_values.h"
#include "playback.h"

namespace coinline {
namespace {

using Value = std::optional<std::string>;

constexpr std::uint32_t defaultSeed = 1;

Value given(const Lesson& lesson, std::string_view name) {
  const auto found = std::ranges::find(lesson.settings, name, &Setting::name);
  return found == lesson.settings.end() ? std::nullopt : found->value;
}

/// The option's last good value, if it has one, as `read` understands it.
template <class Reader>
auto current(const Lesson& lesson, std::string_view name, Reader read) {
  const Value value = given(lesson, name);
  return value ? read(*value) : std::nullopt;
}

void forgetProblem(Lesson& lesson, std::string_view name) {
  std::erase_if(lesson.optionProblems, [&](const Problem& old) { return old.subject == name; });
}

void applyStep(Lesson& lesson) {
  const Coin wanted = current(lesson, "step", readStep).value_or(0);
  const int last = lesson.trace->lastStep();
  std::erase_if(lesson.optionProblems,
                [](const Problem& old) { return old.cause == Cause::StepPastEnd; });
  if (wanted > last && wanted != exactLimit) {
    lesson.optionProblems.push_back({.cause = Cause::StepPastEnd,
                                     .token = std::to_string(wanted),
                                     .subject = "step",
                                     .limit = static_cast<std::size_t>(last)});
  }
  lesson.playback.playing = false;
  jumpTo(lesson, static_cast<int>(std::min<Coin>(wanted, last)));
}

void applyAutoplay(Lesson& lesson) {
  lesson.playback.playing = false;
  if (current(lesson, "autoplay", readSwitch).value_or(false)) startPlaying(lesson);
}

void applyRow(Lesson& lesson) {
  if (const auto count = current(lesson, "random", readCount)) {
    const Coin seed = current(lesson, "seed", readSeed).value_or(defaultSeed);
    loadRandom(lesson, {static_cast<std::size_t>(*count), static_cast<std::uint32_t>(seed)});
  } else {
    loadText(lesson, given(lesson, "coins").value_or(std::string(exampleRows.front())));
    if (lesson.textProblem) {
      lesson.textProblem->fromOption = true;
      return;
    }
  }
  applyStep(lesson);
  applyAutoplay(lesson);
}

void switchRun(Lesson& lesson, Run run) {
  loadRun(lesson, run);
  applyStep(lesson);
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
  if (given(lesson, "random")) applyRow(lesson);
}

void applySpeed(Lesson& lesson) {
  lesson.playback.speedPercent =
      static_cast<int>(current(lesson, "speed", readSpeed).value_or(100));
}

void applyTheme(Lesson& lesson) {
  lesson.theme = current(lesson, "theme", readTheme).value_or(Theme::Auto);
}

Value linkCoins(const Lesson& lesson) {
  if (lesson.drawn) return std::nullopt;
  return joinCoins(lesson.trace->coins(), ",");
}

Value linkCount(const Lesson& lesson) {
  return lesson.drawn ? Value(std::to_string(lesson.drawn->count)) : std::nullopt;
}

Value linkSeed(const Lesson& lesson) {
  return lesson.drawn ? Value(std::to_string(lesson.drawn->seed)) : std::nullopt;
}

Value linkStep(const Lesson& lesson) {
  // A row too long to step may one day not be, and its link must still open on the result.
  return lesson.trace->canStep() ? std::to_string(lesson.step) : "end";
}

Value linkSpeed(const Lesson& lesson) {
  const int percent = lesson.playback.speedPercent;
  return percent == 100 ? std::nullopt : Value(hundredthsText(percent));
}

/// The first of the names is the default.
template <class Choice>
Value linkChoice(Choice choice, std::span<const std::string_view> names) {
  const auto index = static_cast<std::size_t>(choice);
  return index == 0 ? std::nullopt : Value(names[index]);
}

Value linkParts(const Lesson& lesson) {
  if (lesson.parts == Parts{}) return std::nullopt;
  std::string list;
  for (std::size_t index = 0; index < partNames.size(); ++index) {
    if (lesson.parts.has(static_cast<Part>(index)))
      list.append(list.empty() ? "" : ",").append(partNames[index]);
  }
  return list;
}

Value linkPresenting(const Lesson& lesson) {
  return lesson.presenting ? Value("true") : std::nullopt;
}

Value linkMethod(const Lesson& lesson) {
  return lesson.run.method == &gapMethod ? std::nullopt : Value(lesson.run.method->name);
}

Value linkOrder(const Lesson& lesson) { return linkChoice(lesson.run.variant.order, orderNames); }
Value linkMistake(const Lesson& lesson) {
  return linkChoice(lesson.run.variant.mistake, mistakeNames);
}
Value linkLanguage(const Lesson& lesson) { return linkChoice(lesson.language, languageNames); }
Value linkTheme(const Lesson& lesson) { return linkChoice(lesson.theme, themeNames); }

template <auto Reader>
bool readable(std::string_view value) {
  return Reader(value).has_value();
}

struct Option {
  std::string_view name;
  bool (*accepts)(std::string_view);
  void (*apply)(Lesson&) = nullptr;
  Value (*link)(const Lesson&) = nullptr;
};

/// Applied in this order: a step belongs to a row and a method, and playing starts from a step.
constexpr auto options = std::to_array<Option>({
    // Text that is no row is still kept, for the student to correct.
    {"coins", [](std::string_view) { return true; }, applyRow, linkCoins},
    {"random", readable<readCount>, applyRow, linkCount},
    {"seed", readable<readSeed>, applySeed, linkSeed},
    {"method", readable<readMethod>, applyMethod, linkMethod},
    {"order", readable<readOrder>, applyOrder, linkOrder},
    {"bug", readable<readMistake>, applyMethod, linkMistake},
    {"mode", readable<readMode>},
    {"step", readable<readStep>, applyStep, linkStep},
    {"code", readable<readLanguage>, applyLanguage, linkLanguage},
    {"panels", readable<readParts>, applyParts, linkParts},
    {"present", readable<readSwitch>, applyPresenting, linkPresenting},
    {"speed", readable<readSpeed>, applySpeed, linkSpeed},
    {"autoplay", readable<readSwitch>, applyAutoplay},
    {"theme", readable<readTheme>, applyTheme, linkTheme},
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
  for (const Option* option : changed) {
    if (option->apply != nullptr) option->apply(lesson);
  }
  return lesson;
}

bool rowFitsInLink(const Lesson& lesson) {
  const Coins coins = lesson.trace->coins();
  if (lesson.drawn) return true;
  return coins.size() <= longestLinkedRow && joinCoins(coins, ",").size() <= longestLinkedRow;
}

std::vector<Setting> settingsOf(const Lesson& lesson) {
  std::vector<Setting> link;
  for (const Option& option : options) {
    if (option.link == nullptr) continue;
    if (Value value = option.link(lesson)) {
      link.push_back({std::string(option.name), std::move(value)});
    }
  }
  return link;
}

std::vector<Setting> linkTo(const Lesson& lesson) {
  if (rowFitsInLink(lesson)) return settingsOf(lesson);
  // The walkthrough stands in, so that a million coins are not written out only to be dropped.
  Lesson rowless = lesson;
  rowless.trace = defaultLesson().trace;
  std::vector<Setting> link = settingsOf(rowless);
  std::erase_if(link, [](const Setting& setting) {
    return setting.name == "coins" || setting.name == "step";
  });
  return link;
}

std::string hundredthsText(int hundredths) {
  std::string text =
      std::to_string(hundredths / 100) + "." + std::to_string(100 + hundredths % 100).substr(1);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace coinline
