#include "lesson/options.h"

#include "base/characters.h"
#include "input/input_messages.h"
#include "lesson/homework/homework.h"
#include "lesson/modes/mode_rules.h"
#include "lesson/tour/tour.h"

namespace coinline {
namespace {

struct Change {
  const Option& option;
  OptionValue value;
};

/// Text that needs no syntax goes into its field even if it is bad, for the student to correct.
std::optional<OptionValue> read(const OptionSyntax& syntax, const Setting& setting,
                                const Problem& problem) {
  OptionValue value{problem, setting};
  if (!setting.value || (syntax.names == nullptr && syntax.read == nullptr)) return value;
  if (syntax.read != nullptr) value.number = syntax.read(*setting.value);
  if (!value.number && syntax.names != nullptr)
    value.number = readChoice(*setting.value, syntax.names(problem));
  return value.number ? std::optional(value) : std::nullopt;
}

/// The good ones, in the order of the table. Each bad one leaves a diagnostic.
std::vector<Change> readChanges(Lesson& lesson, const std::vector<Setting>& settings,
                                OptionStage stage) {
  std::vector<Change> changes;
  for (const Option* option : allOptions()) {
    const auto setting = std::ranges::find(settings, option->name.english(), &Setting::name);
    if (setting == settings.end() || option->stage != stage) continue;
    std::erase_if(lesson.diagnostics,
                  [&](const Diagnostic& old) { return old.subject == setting->name; });
    if (const auto value = read(option->syntax, *setting, *lesson.problem)) {
      changes.push_back({*option, *value});
    } else {
      lesson.diagnostics.push_back(badOption(setting->name, setting->value.value_or("")));
    }
  }
  return changes;
}

void applyChanges(Lesson& lesson, const std::vector<Change>& changes) {
  for (const auto& [option, value] : changes) {
    if (option.request != nullptr) option.request(lesson.host.requested, value);
  }
  for (const auto& [option, value] : changes) option.apply(lesson, value);
}

/// What was asked for before counts for a new problem too, as if it were asked for again.
void repeatRequests(const Lesson& lesson, std::vector<Setting>& settings) {
  for (const char* name : {"method", "bug", "mode"}) {
    // The old problem may have refused it.
    const auto refused = std::ranges::find(lesson.diagnostics, name, &Diagnostic::subject);
    const auto text =
        refused != lesson.diagnostics.end() ? refused->token : requestedText(lesson, name);
    if (text && std::ranges::count(settings, name, &Setting::name) == 0)
      settings.push_back({name, text});
  }
}

void refuseOtherProblem(Lesson& lesson, const std::vector<Setting>& settings) {
  const auto asked = std::ranges::find(settings, "problem", &Setting::name);
  if (asked == settings.end() || asked->value.value_or("coins") == "coins") return;
  lesson.diagnostics.push_back(
      badOption("problem", asked->value.value_or(""), [](const Diagnostic& self) {
        return format(tr("The tour is of the coin game, and not of “{0}”."), self.token);
      }));
}

/// Longer than any that an option takes.
bool isTooLongToLink(const Setting& setting) {
  const std::string value = setting.value.value_or("");
  return std::cmp_greater(
      std::ranges::count_if(value, [](char byte) { return (byte & 0xC0) != 0x80; }),
      longestLinkedRow);
}

std::string describeStepPastEnd(const Diagnostic& diagnostic) {
  return format(tr("The option “step” takes 0 to {1} for this row, so “{0}” shows the last step."),
                diagnostic.token, diagnostic.limit);
}

}  // namespace

void configure(Lesson& lesson, const std::vector<Setting>& changes) {
  std::vector<Setting> settings = withLessonOfStop(keptInHomework(lesson, changes));
  // A host that knows only the coin game still gets it, though the reader has chosen another.
  const auto names = [&](const char* name) {
    return std::ranges::count(settings, name, &Setting::name) > 0;
  };
  if (names("coins") && !names("problem") && !requestedText(lesson, "problem"))
    settings.push_back({"problem"});
  applyChanges(lesson, readChanges(lesson, settings, OptionStage::Notation));
  const std::shared_ptr<const Problem> before = lesson.problem;
  applyChanges(lesson, readChanges(lesson, settings, OptionStage::Problem));
  const bool isNewProblem = lesson.problem != before;
  if (isNewProblem) repeatRequests(lesson, settings);
  settings = keptInHomework(lesson, std::move(settings));
  std::vector<Change> good = readChanges(lesson, settings, OptionStage::Rest);
  const auto isSet = [&](std::string_view name) {
    return std::ranges::any_of(good, [&](const Change& change) {
      return change.value.setting.name == name && change.value.setting.value;
    });
  };
  Requested& requested = lesson.host.requested;
  // Of `coins` and `random` the later wins, and `random` if they come together.
  const bool setsRow = isSet("coins") || isSet("row");
  if (setsRow || isSet("random") || isSet("seed"))
    requested.coinsOutrankRandom = setsRow && !isSet("random");
  if (isNewProblem && !setsRow && !isSet("random")) loadRequestedRow(lesson);
  for (Change& change : good) change.value.comesWithStep = isSet("step");
  applyChanges(lesson, good);
  if (lesson.isTouring()) refuseOtherProblem(lesson, changes);
}

std::string messageFor(const Diagnostic& diagnostic, const Problem& problem) {
  const Option* option = optionNamed(diagnostic.subject);
  if (option == nullptr || diagnostic.describe != nullptr) return messageFor(diagnostic);
  const OptionSyntax& syntax = option->syntax;
  Names names = syntax.names == nullptr ? Names{} : syntax.names(problem);
  if (diagnostic.subject == "method") names = namesOf(names, publicName);
  return badOptionMessage(diagnostic, format(syntax.takes, oneOf(names)));
}

std::string refusalOf(Lesson lesson, const Setting& setting) {
  const ScopedLocale scopedLocale(lesson.locale());
  configure(lesson, {setting});
  const auto found = std::ranges::find(lesson.diagnostics, setting.name, &Diagnostic::subject);
  return found == lesson.diagnostics.end() ? "" : messageFor(*found, *lesson.problem);
}

bool rowFitsInLink(const Lesson& lesson) {
  const Values items = lesson.items();
  if (lesson.input.random) return true;
  return items.size() <= longestLinkedRow &&
         inputText(lesson.problem->input.kind, items, ",").size() <= longestLinkedRow;
}

bool programFitsInLink(const Lesson& lesson) {
  return !isTooLongToLink({"source", modeState<CheckState>(lesson).text});
}

std::vector<Setting> settingsOf(const Lesson& lesson, OptionScope from) {
  std::vector<Setting> settings;
  for (const Option* option : allOptions()) {
    if (option->link == nullptr || option->scope < from) continue;
    if (LinkValue value = option->link(lesson))
      settings.push_back({std::string(option->name.english()), std::move(value)});
  }
  return settings;
}

std::vector<Setting> linkTo(const Lesson& lesson) {
  std::vector<Setting> link =
      settingsOf(lesson, rowFitsInLink(lesson) ? OptionScope::Items : OptionScope::Lesson);
  // An expression this long is refused in any case, and such a quiz goes on from its step. Share
  // warns of such a program.
  std::erase_if(link, isTooLongToLink);
  return link;
}

void requestText(Requested& requested, const OptionValue& value) {
  std::erase_if(requested.texts,
                [&](const Setting& old) { return old.name == value.setting.name; });
  requested.texts.push_back(value.setting);
}

std::optional<std::string> requestedText(const Lesson& lesson, std::string_view name) {
  const std::vector<Setting>& texts = lesson.host.requested.texts;
  const auto found = std::ranges::find(texts, name, &Setting::name);
  return found == texts.end() ? std::nullopt : found->value;
}

std::optional<std::string> requestedRow(const Lesson& lesson) {
  std::optional<std::string> latest;
  for (const auto& [name, value] : lesson.host.requested.texts) {
    if ((name == "coins" || name == "row") && value) latest = value;
  }
  return latest;
}

void goToRequestedStep(Lesson& lesson) {
  const Step wanted = lesson.host.requested.step;
  const Step last = lesson.trace().lastStep();
  forgetStepPastEnd(lesson);
  // A table that stops early has its own message.
  if (wanted > last && wanted != exactLimit && lesson.rules().hasTimeline &&
      lesson.run().isComplete()) {
    lesson.diagnostics.push_back({.cause = Cause::StepPastEnd,
                                  .token = std::to_string(wanted),
                                  .subject = "step",
                                  .limit = static_cast<std::uint64_t>(last),
                                  .describe = describeStepPastEnd});
  }
  lesson.playback.playing = false;
  lesson.rules().start(lesson, wanted);
  for (const ModeRules* rules : Modes::rules) rules->afterRequestedStep(lesson);
}

void playIfRequested(Lesson& lesson) {
  if (!lesson.rules().hasTimeline) return;
  lesson.playback.playing = false;
  if (!lesson.host.requested.autoplay) return;
  startPlaying(lesson);
  // Unlike someone who presses Play, this reader has yet to read the opening.
  if (lesson.step == 0) lesson.playback.elapsed = 0;
}

void forgetStepPastEnd(Lesson& lesson) {
  std::erase_if(lesson.diagnostics,
                [](const Diagnostic& old) { return old.cause == Cause::StepPastEnd; });
}

}  // namespace coinline
