#include "lesson_values.h"

#include <array>

#include "cost_words.h"
#include "export_words.h"
#include "messages.h"
#include "options.h"
#include "playback.h"
#include "quiz.h"
#include "say.h"
#include "values.h"
#include "view.h"

namespace coinline {
namespace {

using emscripten::val;

/// As texts, since JavaScript counts characters otherwise.
Js faultValue(const Control& control) {
  if (!control.fault) return val::null();
  const auto [start, length] = *control.fault;
  const std::string_view text = control.text;
  return std::vector{text.substr(0, start), text.substr(start, length),
                     text.substr(start + length)};
}

val controlValue(const PlacedControl& placed) {
  constexpr std::array roles{"button", "tab",  "toggle", "slider", "menu",   "picture",
                             "field",  "note", "code",   "entry",  "message"};
  const auto& [control, rect] = placed;
  return object({{"id", control.id},
                 {"role", roles[static_cast<std::size_t>(control.role)]},
                 {"label", control.label},
                 {"enabled", control.enabled},
                 {"keys", control.keys},
                 {"value", control.value},
                 {"most", control.most},
                 {"isChosen", control.isChosen},
                 {"valueText", control.valueText},
                 {"choices", control.choices},
                 {"inheritsFocus", control.inheritsFocus},
                 {"ignoresRepeats", control.ignoresRepeats},
                 {"text", control.text},
                 {"fault", faultValue(control)},
                 {"x", rect.x},
                 {"y", rect.y},
                 {"width", rect.width},
                 {"height", rect.height}});
}

val scoreValue(const Lesson& lesson) {
  return object({{"right", lesson.quiz.right},
                 {"asked", lesson.quiz.asked},
                 {"questions", questionCount(*lesson.trace)},
                 {"row", *lesson.trace->row()},
                 {"method", lesson.trace->method().name}});
}

val coloursValue(const Palette& palette) {
  return object({{"page", palette[Ink::Page]},
                 {"card", palette[Ink::Card]},
                 {"outline", palette[Ink::Outline]},
                 {"text", palette[Ink::Text]},
                 {"muted", palette[Ink::Muted]},
                 {"danger", palette[Ink::Danger]},
                 {"danger-tint", palette[Ink::DangerTint]},
                 {"lit", palette[Ink::Diagonal]},
                 {"focus", palette[Ink::Left]}});
}

}  // namespace

val stateValue(const Lesson& lesson) {
  const State state = stateOf(lesson);
  const val none = val::null();
  const auto& take = state.candidates;
  const auto& scores = state.scores;
  const auto& blunder = state.blunder;
  const auto& quiz = state.quiz;
  return object(
      {{"count", state.count},
       {"method", state.method},
       {"mode", state.mode},
       {"step", state.step},
       {"steps", state.steps},
       {"cell", state.cell ? object({{"i", state.cell->i}, {"j", state.cell->j}}) : none},
       {"candidates", take ? Js(std::vector{take->left, take->right}) : none},
       {"value", state.value},
       {"verdict", state.verdict},
       {"text", state.text},
       {"error", state.error.empty() ? none : Js(state.error)},
       {"scores", scores ? Js(std::vector{scores->first, scores->second}) : none},
       {"blunder", blunder ? object({{"move", blunder->first}, {"cost", blunder->second}}) : none},
       {"quiz", quiz ? object({{"right", quiz->first}, {"asked", quiz->second}}) : none},
       {"counterexample", state.counterexample}});
}

val narrationValue(const Lesson& lesson) {
  const Speaking speaking(lesson.tongue());
  return object({{"reading", readingOf(lesson)},
                 {"skipped", skippedIn(lesson.reading)},
                 {"error", noteErrorIn(lesson)},
                 {"textIsBad", lesson.textProblem.has_value()},
                 {"story", isRacing(lesson) ? "" : storyInFocus(lesson)},
                 {"languageTag", say(words::languageTag)},
                 {"score", hasFinishedQuiz(lesson) ? scoreValue(lesson) : val::null()},
                 {"quizzesFinished", lesson.quizzesFinished},
                 {"undoableChanges", lesson.history.changes},
                 {"step", lesson.step},
                 {"presenting", lesson.presenting},
                 {"optionsAreBad", !lesson.optionProblems.empty() || lesson.match.problem ||
                                       (lesson.mode == Mode::Build && lesson.draft.fault)},
                 {"fitsInLink", rowFitsInLink(lesson)},
                 {"racing", isRacing(lesson)}});
}

val badTokenValue(const Lesson& lesson) {
  if (!lesson.textProblem || lesson.hidesText || lesson.games) return val::null();
  const Place& place = lesson.textProblem->place;
  if (place.line == 0) return val::null();
  // As texts, since JavaScript counts characters otherwise.
  const std::string_view text = lesson.text;
  return Js(std::vector{text.substr(0, place.offset), text.substr(place.offset, place.length)})
      .value;
}

val mirrorValue(const Lesson& lesson) {
  const TextTable table = textTableOf(lesson);
  return object({{"caption", table.caption}, {"rows", table.rows}, {"details", detailsOf(lesson)}});
}

val codeValue(const Lesson& lesson) {
  const Speaking speaking(lesson.tongue());
  std::vector<val> lines;
  for (const CodeLine& line : listingOf(lesson)) {
    lines.push_back(object({{"text", line.text},
                            {"isLit", line.isLit},
                            {"flag", line.isWrong ? say(words::wrongLine) : ""}}));
  }
  return Js(lines).value;
}

val settingsValue(const std::vector<Setting>& settings) {
  std::vector<std::vector<std::string>> pairs;
  pairs.reserve(settings.size());
  for (const Setting& setting : settings)
    pairs.push_back({setting.name, setting.value.value_or("")});
  return Js(pairs).value;
}

val FrameValues::of(Frame frame) {
  values_.resize(frame.controls.size());
  for (std::size_t index = 0; index < values_.size(); ++index) {
    if (index >= controls_.size() || controls_[index] != frame.controls[index])
      values_[index] = controlValue(frame.controls[index]);
  }
  controls_ = std::move(frame.controls);
  return object({{"controls", values_},
                 {"leastHeight", frame.leastHeight},
                 {"dockHeight", frame.dockHeight},
                 {"scale", frame.scale},
                 {"dark", frame.dark},
                 {"colours", coloursValue(frame.palette)},
                 {"svg", frame.svg},
                 {"isZoomed", frame.isZoomed},
                 {"secondsToNext", frame.secondsToNext}});
}

std::vector<Setting> settingsFrom(const val& pairs) {
  std::vector<Setting> settings;
  for (const val& pair : emscripten::vecFromJSArray<val>(pairs)) {
    settings.push_back({.name = pair[0].as<std::string>()});
    if (!pair[1].isNull()) settings.back().value = pair[1].as<std::string>();
  }
  return settings;
}

Surface surfaceFrom(const val& surface) {
  const auto colour = [&](const char* name) {
    const val rgb = surface["colours"][name];
    return rgb.isNumber() ? std::optional(rgb.as<std::uint32_t>()) : std::nullopt;
  };
  return {.pixelWidth = surface["pixelWidth"].as<int>(),
          .pixelHeight = surface["pixelHeight"].as<int>(),
          .pixelRatio = surface["pixelRatio"].as<float>(),
          .noteHeight = surface["noteHeight"].as<float>(),
          .inShortWindow = surface["inShortWindow"].as<bool>(),
          .prefersDark = surface["prefersDark"].as<bool>(),
          .reducesMotion = surface["reducesMotion"].as<bool>(),
          .forcesColours = surface["forcesColours"].as<bool>(),
          .asSvg = surface["asSvg"].as<bool>(),
          .colours = {colour("background"), colour("card"), colour("text"), colour("left"),
                      colour("right")}};
}

}  // namespace coinline
