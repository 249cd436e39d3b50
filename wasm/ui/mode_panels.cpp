#include "mode_panels.h"

#include <algorithm>

#include "match_words.h"
#include "panel_parts.h"
#include "say.h"

namespace coinline {
namespace {

constexpr std::size_t picksInARow = 3;
constexpr float fieldHeight = 36;

float textSize(bool compact) { return compact ? 13 : 15; }

void addPicks(Sheet& sheet, const std::vector<std::string>& labels) {
  const std::size_t count = labels.size();
  // Four look better as two rows of two.
  std::size_t columns = count == 4 ? 2 : std::min(count, picksInARow);
  for (const std::string& label : labels) {
    const float least = sheet.widthOf(label, {Face::Mono, 11}) + 14;
    while (columns > 1 && static_cast<float>(columns) * least > sheet.width()) --columns;
  }
  for (std::size_t first = 0; first < count; first += columns) {
    std::vector<std::string> ids(columns);
    for (std::size_t index = 0; index < columns; ++index)
      ids[index] = say("pick-{0}", first + index);
    sheet.skip(first == 0 ? 0 : 6);
    sheet.controls(ids, fieldHeight);
  }
}

/// Returns what the name leaves of a field's strip.
Rect addFieldName(Sheet& sheet, const std::string& name, const Type& type) {
  Rect row = sheet.strip(fieldHeight);
  sheet.add(Label{row.cutLeft(sheet.widthOf(name, type), 10).midLeft(), name, type, Align::Start});
  return row;
}

void addHint(Sheet& sheet, std::string_view hint, bool compact) {
  if (hint.empty()) return;
  sheet.skip(6);
  const float top = sheet.height();
  sheet.skip(5);
  sheet.paragraph(hint, {Face::Sans, textSize(compact) - 0.5F}, 10);
  sheet.skip(5);
  sheet.add(Box{
      .rect = {0, top, sheet.width(), sheet.height() - top}, .radius = 9, .fill = Ink::Diagonal});
}

}  // namespace

void addQuestion(Sheet& sheet, const Question& question, bool compact) {
  const float gap = compact ? 5 : 9;
  if (!question.last.text.empty()) {
    sheet.paragraph(question.last.text,
                    {Face::SansBold, compact ? 13.0F : 14.0F, inkOf(question.last.tone)});
    sheet.skip(gap / 2);
  }
  addHeading(sheet, {question.heading, question.shortHeading, question.tally}, compact);
  sheet.paragraph(question.task, {Face::Sans, textSize(compact), Ink::Muted});
  sheet.skip(gap);
  if (question.asks == Question::Asks::Nothing) {
    sheet.controls({"continue"}, 40);
    return;
  }
  if (question.asks == Question::Asks::Cells) {
    addPicks(sheet, question.cellsOffered);
  } else {
    Rect row = addFieldName(sheet, question.name + " =", {Face::MonoBold, compact ? 15.0F : 18.0F});
    sheet.add(Slot{"check", row.cutRight(72, 6)});
    sheet.add(Slot{"answer", row});
  }
  if (!question.reply.empty()) sheet.skip(gap);
  sheet.paragraph(question.reply, {Face::Sans, textSize(compact) - 0.5F, Ink::Danger});
  addHint(sheet, question.hint, compact);
  sheet.skip(gap);
  sheet.controls({"hint", "reveal"}, 32);
}

void addPosition(Sheet& sheet, const Position& position, bool compact, std::string_view error) {
  const float gap = compact ? 5 : 8;
  addHeading(sheet, {position.heading, position.heading}, compact);
  if (position.review.empty()) {
    sheet.paragraph(position.latest,
                    sheet.shrunk(position.latest, {Face::Sans, textSize(compact), Ink::Muted},
                                 sheet.width(), 11));
    sheet.skip(gap);
    sheet.controls({"take-left", "take-right"}, 44);
  }
  // On a small screen these are the transport, which stays in view.
  if (!compact) {
    sheet.skip(6);
    sheet.controls({"take-back", "next-move", "new-game"}, 32);
  }
  for (const Remark& remark : position.review) {
    sheet.skip(&remark == &position.review.front() ? gap : 2);
    sheet.paragraph(remark.text, {Face::Sans, textSize(compact) - 1, inkOf(remark.tone)});
  }
  addChoices(sheet, position.choices, true);
  sheet.skip(gap);
  if (position.choices.empty()) {
    for (const Player& player : position.players) addPlayer(sheet, player, compact);
    sheet.skip(gap);
  }
  sheet.add(Slot{"moves", addFieldName(sheet, say(words::moves), {Face::SansBold, 14})});
  sheet.message(error);
  if (position.strategies.empty()) return;
  addSubheading(sheet, words::strategies);
  addAnswers(sheet, position.strategies, compact);
}

}  // namespace coinline
