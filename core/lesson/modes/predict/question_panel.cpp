// Lays a question out, with the places of its controls.
#include "lesson/modes/predict/question.h"
#include "lesson/panel_parts.h"

namespace coinline {
namespace {

constexpr std::size_t picksInARow = 3;

void addPicks(TextFlow& flow, const std::vector<std::string>& labels) {
  const std::size_t count = labels.size();
  // Four look better as two rows of two.
  std::size_t columns =
      count == 4 ? 2 : std::min(count, count > 2 * picksInARow ? 2 * picksInARow : picksInARow);
  for (const std::string& label : labels) {
    const float least = flow.widthOf(label, {Face::Mono, 11}) + 14;
    while (columns > 1 && static_cast<float>(columns) * least > flow.width()) --columns;
  }
  for (std::size_t first = 0; first < count; first += columns) {
    std::vector<ControlId> row(columns);
    for (std::size_t index = 0; index < columns; ++index) row[index] = ids::pick[first + index];
    flow.skip(first == 0 ? 0 : 6);
    flow.controls(row, count > 4 * picksInARow ? 26 : fieldHeight);
  }
}

void addHint(TextFlow& flow, std::string_view hint, bool compact) {
  if (hint.empty()) return;
  flow.skip(6);
  const float top = flow.height();
  flow.skip(5);
  flow.paragraph(hint, {Face::Sans, panelTextSize(compact) - 0.5F}, 10);
  flow.skip(5);
  flow.add(
      Box{.rect = {0, top, flow.width(), flow.height() - top}, .radius = 9, .fill = Ink::Diagonal});
}

}  // namespace

void layOutQuestion(TextFlow& flow, const Question& question, bool compact) {
  const float gap = compact ? 5 : 9;
  if (!question.last.text.empty()) {
    flow.paragraph(question.last.text,
                   {Face::SansBold, compact ? 13.0F : 14.0F, inkOf(question.last.tone)});
    flow.skip(gap / 2);
  }
  addHeading(flow, {question.heading, question.shortHeading, question.tally}, compact);
  flow.paragraph(question.task, {Face::Sans, panelTextSize(compact), Ink::Muted});
  flow.skip(gap);
  if (question.asks == Question::Asks::Nothing) {
    flow.controls({ids::goOn}, 40);
    return;
  }
  if (question.asks == Question::Asks::Cells) {
    addPicks(flow, question.cellsOffered);
  } else {
    Rect row = addFieldName(flow, question.name + " =", {Face::MonoBold, compact ? 15.0F : 18.0F});
    flow.add(Slot{ids::check, row.cutRight(72, 6)});
    flow.add(Slot{ids::answer, row});
  }
  if (!question.reply.empty()) flow.skip(gap);
  flow.paragraph(question.reply, {Face::Sans, panelTextSize(compact) - 0.5F, Ink::Danger});
  if (!question.offersHelp) return;
  addHint(flow, question.hint, compact);
  flow.skip(gap);
  flow.controls({ids::hint, ids::reveal}, 32);
}

}  // namespace coinline
