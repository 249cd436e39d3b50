// What stands under an exported picture: the recurrence, the heading and the arithmetic.
#include "base/characters.h"
#include "view/exports/snapshot.h"
#include "view/focus.h"

namespace coinline {
namespace {

class SnapshotWriter {
 public:
  explicit SnapshotWriter(Rect room) : layer_{.clip = {room.x, room.y, room.width, 0}} {}

  Layer layer() && { return std::move(layer_); }

  /// Every face is taken to be as wide as the monospaced one, which errs on the safe side.
  void write(std::string_view text, TextStyle style) {
    constexpr float lineHeight = 24;
    constexpr float runOverIndent = 34;
    Rect& taken = layer_.clip;
    for (float indent = 0; !text.empty();) {
      const std::string_view line = firstLine(
          text, static_cast<std::size_t>((taken.width - indent) / monoWidth(1, style.size)));
      layer_.write({taken.x + indent, taken.bottom() + lineHeight / 2},
                   std::string(line.substr(0, line.find_last_not_of(' ') + 1)), style,
                   Align::Start);
      taken.height += lineHeight;
      text.remove_prefix(line.size());
      indent = runOverIndent;
    }
  }

  /// Splits have no colour, since blue and orange are then the two parts of each.
  void writeChoices(const std::vector<Choice>& choices, bool areSplits = false) {
    for (const Choice& choice : choices)
      write(format(choice.isBest ? "{0}: {1} = {2} ({3})" : "{0}: {1} = {2}", choice.title,
                   choice.formula, choice.arithmetic, choice.tag),
            {choice.isBest ? Face::MonoBold : Face::Mono, 14,
             areSplits ? Ink::Text : inkOf(choice.side)});
  }

  void writeStep(const StepExplanation& step) {
    writeChoices(step.choices, step.listsChoices);
    for (const std::string& line : step.working) write(line, {Face::Mono, 14});
    write(step.conclusion, {Face::MonoBold, 16});
    if (step.isWrong) write(step.note, {Face::SansBold, 14, Ink::Danger});
  }

 private:
  Layer layer_;
};

}  // namespace

std::vector<std::string> recurrenceLinesOf(const Run& run) {
  // It is not the one in the field while that has a typo.
  const auto& judged = run.options.recurrence;
  if (!judged) return {};
  const Recurrence& recurrence = judged->recurrence;
  const TableShape shape = recurrence.signature().table;
  std::vector<std::string> lines{
      format("{0} = {1}", baseCellName(shape), toString(recurrence.base, currentNotation()))};
  if (judged->judgement)
    lines.push_back(
        format("{0} = {1}", generalCellName(shape), toString(recurrence.step, currentNotation())));
  return lines;
}

Layer snapshotText(const Lesson& lesson, Rect room) {
  SnapshotWriter writer(room);
  if (!lesson.problem->isCoinGame())
    writer.write(lesson.problem->title, {Face::SansBold, 14, Ink::Muted});
  for (const std::string& line : recurrenceLinesOf(lesson.run()))
    writer.write(line, {Face::Mono, 14});
  if (const auto banner = lesson.view().banner(lesson))
    writer.write(banner->title, {Face::SansBold, 15, inkOf(banner->tone)});
  const Explanation explanation = explanationOf(lesson);
  std::visit([&](const auto& told) { writer.write(told.heading, {Face::SansBold, 16}); },
             explanation);
  if (const auto* ending = std::get_if<Ending>(&explanation)) {
    writer.write(ending->test, {Face::Mono, 15});
    if (!lesson.problem->isCoinGame()) writer.write(ending->why, {Face::Sans, 15});
  }
  if (const auto* panel = std::get_if<CustomPanel>(&explanation))
    writer.writeChoices(panel->choices);
  if (const auto* step = std::get_if<StepExplanation>(&explanation)) writer.writeStep(*step);
  return std::move(writer).layer();
}

}  // namespace coinline
