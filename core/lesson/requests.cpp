#include "lesson/requests.h"

#include "lesson/modes/mode_rules.h"

namespace coinline {
namespace {

std::string describeStepPastEnd(const Diagnostic& diagnostic) {
  return format(tr("The option “step” takes 0 to {1} for this row, so “{0}” shows the last step."),
                diagnostic.token, diagnostic.limit);
}

}  // namespace

void requestText(const Problem&, Requested& requested, const OptionValue& value) {
  std::erase_if(requested.texts,
                [&](const Setting& old) { return old.name == value.setting.name; });
  requested.texts.push_back(value.setting);
}

std::optional<std::string> requestedText(const Lesson& lesson, std::string_view name) {
  const std::vector<Setting>& texts = lesson.host.requested.texts;
  const auto found = std::ranges::find(texts, name, &Setting::name);
  return found == texts.end() ? std::nullopt : found->value;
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
  if (lesson.host.requested.autoplay) startPlaying(lesson);
}

void forgetStepPastEnd(Lesson& lesson) {
  std::erase_if(lesson.diagnostics,
                [](const Diagnostic& old) { return old.cause == Cause::StepPastEnd; });
}

}  // namespace coinline
