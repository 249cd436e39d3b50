// Lays out the two fields, and under them the error or the judgement.
#include "base/characters.h"
#include "lesson/control_ids.h"
#include "lesson/modes/build/draft.h"
#include "lesson/modes/mode_view.h"
#include "lesson/panel_parts.h"

namespace coinline {
namespace {

constexpr std::size_t mostLines = 8;

constexpr float buttonWidth = 170;
constexpr float buttonHeight = 28;

/// So that both fields start in one column.
std::string widestName() {
  const auto names = std::to_array<std::string_view>({"dp[n-1]", "dp[i][i]", "dp[i][j]"});
  return std::ranges::max(namesOf(names, inNotation), {}, columnsOf) + " =";
}

void addField(TextFlow& flow, ControlId id, std::string_view cell, std::string_view text) {
  const std::string name = format("{0} =", cell);
  const TextStyle style{Face::MonoBold, flow.width() < 400 ? 12.0F : 16.0F};
  const float nameWidth =
      std::max(flow.widthOf(name, style), flow.widthOf(widestName(), style)) + 8;
  Rect row = flow.strip(fieldHeightFor(text, flow.width() - nameWidth, mostLines));
  flow.write({0, row.y + fieldHeight / 2}, name, style);
  row.cutLeft(nameWidth);
  flow.add(Slot{id, row});
}

void addJudgement(TextFlow& flow, const Banner& banner) {
  const bool hasButtons = banner.tone == Tone::Bad;
  const bool beside = hasButtons && flow.width() >= 540;
  TextFlow words(flow.fonts(), flow.width() - (beside ? buttonWidth + 8 : 0));
  words.paragraph(banner.title, {Face::SansBold, 14, inkOf(banner.tone)});
  words.paragraph(banner.outcome, {Face::Sans, flow.width() < 400 ? 12.5F : 13.5F,
                                   banner.tone == Tone::Plain ? Ink::Muted : Ink::Text});
  flow.skip(6);
  Rect place = flow.strip(std::max(words.height(), beside ? 2 * buttonHeight + 4 : 0));
  for (const Label& label : words.layer().labels)
    flow.write(label.at + Point{0, place.y}, label.text, label.style);
  if (beside) {
    place = place.cutRight(buttonWidth);
    for (const ControlId id : {ids::firstWrong, ids::counterexample})
      flow.add(Slot{id, place.cutTop(buttonHeight, 4)});
  } else if (hasButtons) {
    flow.skip(4);
    flow.controls({ids::firstWrong, ids::counterexample}, buttonHeight);
  }
}

}  // namespace

void layOutEditor(TextFlow& flow, const Lesson& lesson) {
  addField(flow, ids::base, baseCellName(lesson.problem->table), draftOf(lesson).base);
  flow.skip(5);
  addField(flow, ids::recurrence, generalCellName(lesson.problem->table),
           draftOf(lesson).recurrence);
  // The table below should hold still as the student types.
  const float least = flow.height() + (flow.width() >= 540 ? 66.0F : 94.0F);
  flow.message(ids::message, draftError(lesson));
  if (const auto banner = lesson.view().banner(lesson)) addJudgement(flow, *banner);
  flow.skip(std::max(0.0F, least - flow.height()));
}

}  // namespace coinline
