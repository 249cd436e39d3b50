#include "lesson_values.h"

#include "check_values.h"
#include "input/input_messages.h"
#include "lesson/homework/homework.h"
#include "lesson/modes/check/judging.h"
#include "lesson/options.h"
#include "lesson/wording.h"
#include "problems/syntax_highlighting.h"
#include "values.h"
#include "view/controls.h"
#include "view/exports/solved_rows.h"
#include "view/help.h"
#include "view/narration.h"

namespace coinline {
namespace {

using emscripten::val;

void describe(val& control, const Button&) { assign(control, {{"role", "button"}}); }

void describe(val& control, const Toggle& toggle) {
  assign(control, {{"role", "toggle"}, {"isOn", toggle.isOn}});
}

void describe(val& control, const Menu& menu) {
  assign(control, {{"role", "menu"}, {"choices", menu.choices}, {"chosen", menu.chosen}});
}

void describe(val& control, const MenuButton&) { assign(control, {{"role", "menuButton"}}); }

void describe(val& control, const Slider& slider) {
  assign(control, {{"role", "slider"},
                   {"value", slider.value},
                   {"most", slider.most},
                   {"valueInWords", slider.valueInWords}});
}

void describe(val& control, const Field& field) {
  assign(control, {{"role", "field"},
                   {"text", field.text},
                   {"hint", field.hint},
                   {"fault", val::null()},
                   {"takesLines", field.takesLines},
                   {"expectsMoreLines", field.expectsMoreLines},
                   {"isProse", field.isProse}});
  if (!field.fault) return;
  // As texts, since JavaScript counts characters otherwise.
  const auto [start, end] = *field.fault;
  const std::string_view text = field.text;
  assign(control, {{"fault", std::vector{text.substr(0, start), text.substr(start, end - start),
                                         text.substr(end)}}});
}

/// Each is its kind and its text.
val tokensValue(const std::vector<CodeToken>& tokens) {
  constexpr std::array kinds{"", "keyword", "number", "comment", "string"};
  std::vector<std::vector<std::string_view>> pairs;
  pairs.reserve(tokens.size());
  for (const auto& [kind, text] : tokens)
    pairs.push_back({kinds[static_cast<std::size_t>(kind)], text});
  return Js(pairs).value;
}

void describe(val& control, const ProgramField& field) {
  std::vector<val> lines;
  if (field.language) {
    for (const auto& line : tokensOfSource(field.text, field.language))
      lines.push_back(tokensValue(line));
  }
  assign(control, {{"role", "program"},
                   {"text", field.text},
                   {"hint", field.hint},
                   {"lines", lines},
                   {"firstLit", field.lit.first},
                   {"lastLit", field.lit.last},
                   {"isWrong", field.isWrong}});
}

void describe(val& control, const CardList& list) {
  std::vector<val> cards;
  cards.reserve(list.cards.size());
  for (const auto& [title, arithmetic, tag] : list.cards)
    cards.push_back(object({{"title", title}, {"arithmetic", arithmetic}, {"tag", tag}}));
  assign(control, {{"role", "cards"}, {"cards", cards}, {"lit", list.lit}});
}

void describe(val& control, const Region& region) {
  constexpr std::array roles{"picture", "row", "note", "code", "message", "remarks", "paintedText"};
  assign(control, {{"role", roles[static_cast<std::size_t>(region.kind)]}, {"text", region.text}});
}

val controlValue(const PlacedControl& placed) {
  const Control& control = placed.control;
  const Rect rect = placed.rect;
  val value = object({{"id", control.id.text()},
                      {"label", control.label},
                      {"enabled", control.enabled},
                      {"keys", control.keys.names},
                      {"menu", control.menu.text()},
                      {"inheritsFocus", control.inheritsFocus},
                      {"scrollsIntoView", control.scrollsIntoView},
                      {"ignoresRepeats", control.keys.ignoresRepeats},
                      {"passesFocus", control.keys.passesFocus},
                      {"x", rect.x},
                      {"y", rect.y},
                      {"width", rect.width},
                      {"height", rect.height}});
  std::visit([&](const auto& widget) { describe(value, widget); }, control.widget);
  return value;
}

val effectValue(const Effect& effect) {
  if (const auto* entry = std::get_if<AddHistoryEntry>(&effect))
    return object({{"kind", "addHistoryEntry"}, {"before", settingsValue(*entry->before)}});
  if (const auto* score = std::get_if<ReportScore>(&effect))
    return object({{"kind", "reportScore"},
                   {"score", object({{"right", score->right},
                                     {"asked", score->asked},
                                     {"questions", score->questions},
                                     {"row", score->row},
                                     {"method", score->method}})}});
  // The viewer has carried out any Zoom.
  constexpr std::array commands{"pickFile", "openShareDialog", "openHelpDialog",
                                "copyCode", "enterFullscreen", "openHandInDialog"};
  return object(
      {{"kind", commands[static_cast<std::size_t>(*std::get_if<BrowserCommand>(&effect))]}});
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
                 {"lit-rim", palette[Ink::DiagonalRim]},
                 {"cell", palette[Ink::Cell]},
                 {"gold-rim", palette[Ink::GoldRim]},
                 {"left", palette[Ink::Left]},
                 {"left-tint", palette[Ink::LeftTint]},
                 {"right", palette[Ink::Right]},
                 {"right-tint", palette[Ink::RightTint]},
                 {"good", palette[Ink::Good]},
                 {"good-tint", palette[Ink::GoodTint]},
                 {"keyword", palette[Ink::Behind]},
                 {"number", palette[Ink::Ahead]}});
}

}  // namespace

val stateValue(const Lesson& lesson) {
  const State state = stateOf(lesson);
  const val none = val::null();

  const auto& blunder = state.blunder;
  const auto& quiz = state.quiz;
  const auto& tour = state.tour;
  return object(
      {{"problem", state.problem},
       {"row", state.row},
       {"count", state.count},
       {"method", state.method},
       {"mode", state.mode},
       {"step", state.step},
       {"steps", state.steps},
       {"cell", state.cell ? object({{"i", state.cell->i}, {"j", state.cell->j}}) : none},
       {"candidates", state.candidates.empty() ? none : Js(state.candidates)},
       {"value", state.value},
       {"verdict", state.verdict},
       {"solution", state.solution},
       {"text", state.text},
       {"error", state.error.empty() ? none : Js(state.error)},
       {"scores", state.scores.empty() ? none : Js(state.scores)},
       {"blunder", blunder ? object({{"move", blunder->first}, {"cost", blunder->second}}) : none},
       {"quiz", quiz ? object({{"right", quiz->first}, {"asked", quiz->second}}) : none},
       {"counterexample", state.counterexample},
       {"tour", tour ? object({{"stop", tour->first}, {"stops", tour->second}}) : none},
       {"check", state.check ? checkValue(*state.check) : none}});
}

val narrationValue(const Lesson& lesson) {
  const ScopedWording wording(lesson);
  return object({{"reading", readingOf(lesson)},
                 {"skipped", skippedIn(lesson.input.reading, lesson.problem->nouns())},
                 {"error", noteErrorIn(lesson)},
                 {"textIsBad", lesson.input.diagnostic.has_value()},
                 {"explanation", isRacing(lesson) ? "" : textInFocus(lesson)},
                 {"languageTag", format(tr("language tag|en"))},

                 {"step", lesson.step},
                 {"presenting", lesson.preferences.presenting},
                 {"optionsAreBad", hasBadOptions(lesson)},
                 {"fitsInLink", rowFitsInLink(lesson)},
                 {"programFitsInLink", programFitsInLink(lesson)},
                 {"awaitsProgram", awaitsProgram(lesson)},
                 {"playing", lesson.playback.playing},
                 {"racing", isRacing(lesson)}});
}

val badTokenValue(const Lesson& lesson) {
  if (!lesson.input.diagnostic || lesson.input.hidesText || lesson.input.games) return val::null();
  const Place& place = lesson.input.diagnostic->place;
  if (place.line == 0) return val::null();
  // As texts, since JavaScript counts characters otherwise.
  const std::string_view text = lesson.input.text;
  return Js(std::vector{text.substr(0, place.offset), text.substr(place.offset, place.length)})
      .value;
}

val detailsValue(const Lesson& lesson) { return Js(detailsOf(lesson)).value; }

val textTableValue(const Lesson& lesson) {
  const TextTable table = textTableOf(lesson);
  return object({{"caption", table.caption}, {"rows", table.rows}});
}

val codeValue(const Lesson& lesson) {
  const ScopedWording wording(lesson);
  std::vector<val> lines;
  for (const CodeLine& line : listingOf(lesson)) {
    lines.push_back(object({{"tokens", tokensValue(tokensOf(line, lesson.preferences.language))},
                            {"isLit", line.isLit},
                            {"flag", line.isWrong ? format(tr("wrong")) : ""}}));
  }
  return Js(lines).value;
}

val helpValue(const Lesson& lesson) {
  const ScopedWording wording(lesson);
  std::vector<val> sections;
  for (const HelpSection& section : helpSectionsFor(*lesson.problem, lesson.homework.isSet())) {
    std::vector<std::vector<std::string_view>> entries;
    entries.reserve(section.entries.size());
    // A mark's term is a class of the style sheet.
    for (const auto& [term, meaning] : section.entries)
      entries.push_back(
          {section.kind == "mark" ? term.english() : std::string_view(term), meaning});
    sections.push_back(
        object({{"title", format(section.title)}, {"kind", section.kind}, {"entries", entries}}));
  }
  return object({{"title", format(tr("Help"))},
                 {"close", format(tr("Close"))},
                 {"introduction", helpIntroduction(*lesson.problem)},
                 {"tour", offersTour(lesson) ? format(tr("Take the tour")) : ""},
                 {"sections", sections}});
}

val solvedValue(const Lesson& lesson) {
  std::vector<val> rows;
  for (const auto& [count, value, solution, error] : solvedRows(lesson)) {
    if (!error.empty()) return object({{"error", error}});
    rows.push_back(object({{"problem", lesson.problem->name},
                           {"count", count},
                           {"value", value},
                           {"solution", solution}}));
  }
  return object({{"rows", rows}});
}

val homeworkValue(const Lesson& lesson) {
  if (!lesson.homework.isSet()) return val::null();
  const HandIn handIn = handInOf(lesson);
  return object({{"assignment", lesson.homework.assignment},
                 {"student", lesson.homework.student},
                 {"answers", handIn.answers},
                 {"right", handIn.right},
                 {"asked", handIn.asked},
                 {"questions", handIn.questions},
                 {"isFinished", handIn.isFinished},
                 {"task", handIn.task},
                 {"link", settingsValue(handIn.link)}});
}

val effectsValue(const Effects& effects) {
  const val all = val::array();
  for (const Effect& effect : effects) all.call<void>("push", effectValue(effect));
  return all;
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
