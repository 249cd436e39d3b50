#include "lesson_values.h"

#include <array>

#include "cost_words.h"
#include "listing.h"
#include "messages.h"
#include "options.h"
#include "playback.h"
#include "spotlight.h"
#include "values.h"
#include "view.h"

namespace coinline {
namespace {

using emscripten::val;

val controlValue(const PlacedControl& placed) {
  constexpr std::array roles{"button", "tab", "slider", "menu", "picture", "field", "note", "code"};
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
                 {"x", rect.x},
                 {"y", rect.y},
                 {"width", rect.width},
                 {"height", rect.height}});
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
  return object({{"count", state.count},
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
                 {"scores", none},
                 {"blunder", none},
                 {"quiz", none},
                 {"counterexample", state.counterexample}});
}

val narrationValue(const Lesson& lesson) {
  return object({{"reading", readingOf(lesson)},
                 {"error", errorIn(lesson)},
                 {"textIsBad", lesson.textProblem.has_value()},
                 {"story", storyInFocus(lesson)},

                 {"step", lesson.step},
                 {"presenting", lesson.presenting},
                 {"optionsAreBad", !lesson.optionProblems.empty()},
                 {"fitsInLink", rowFitsInLink(lesson)},
                 {"racing", isRacing(lesson)}});
}

val mirrorValue(const Lesson& lesson) {
  const TextTable table = textTableOf(lesson);
  return object({{"caption", table.caption}, {"rows", table.rows}, {"details", detailsOf(lesson)}});
}

val codeValue(const Lesson& lesson) {
  std::vector<val> lines;
  for (const CodeLine& line : listingOf(*lesson.trace, lesson.language, stepInFocus(lesson))) {
    lines.push_back(object({{"text", line.text},
                            {"isLit", line.isLit},
                            {"flag", line.isWrong ? words::wrongLine : ""}}));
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

val frameValue(const Frame& frame) {
  std::vector<val> controls;
  controls.reserve(frame.controls.size());
  for (const PlacedControl& placed : frame.controls) controls.push_back(controlValue(placed));
  return object({{"controls", controls},
                 {"leastHeight", frame.leastHeight},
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
          .asSvg = surface["asSvg"].as<bool>(),
          .colours = {colour("background"), colour("card"), colour("text"), colour("left"),
                      colour("right")}};
}

}  // namespace coinline
