// Lays out the verdict, and under it the step in focus.
#include <algorithm>

#include "base/characters.h"
#include "check/program_judge.h"
#include "lesson/control_ids.h"
#include "lesson/modes/check/shown_run.h"
#include "lesson/modes/check/verdict.h"

namespace coinline {
namespace {

/// A stretch for each stage, since a script that is loading does not say how far it has come.
void addProgress(TextFlow& flow, const ProgramCheck& last, check::Progress progress) {
  constexpr int stages = 3;
  constexpr float gap = 4;
  flow.skip(8);
  Rect bar = flow.strip(6);
  for (int stage = 0; stage < stages; ++stage) {
    flow.add(Box{bar.cutLeft((flow.width() + gap) / stages - gap, gap), 3,
                 stage <= static_cast<int>(progress) ? Ink::Strong : Ink::Border});
  }
  flow.skip(6);
  if (last.judge)
    flow.paragraph(format(tr("Inputs tried: {0}"), grouped(last.judge->inputsTried())),
                   {Face::Sans, 13, Ink::Muted});
}

void addCommand(TextFlow& flow, const Lesson& lesson) {
  // As code-view.css sets the code.
  constexpr float lineHeight = 18;
  flow.skip(6);
  const auto lines = static_cast<float>(
      flow.linesOf(commandFor(lesson), {Face::Mono, 13}, flow.width() - 100).size());
  const Rect box = flow.strip(std::min(lines, 4.0F) * lineHeight + 16);
  flow.add(Box{box, 9, Ink::Cell});
  Rect inside = box.inset(2, 2);
  flow.add(Slot{ids::copy, inside.cutRight(66).cutTop(30)});
  inside.cutTop(6);
  flow.add(Slot{ids::code, inside});
}

void addTableField(TextFlow& flow, const CheckState& state) {
  addSubheading(flow, tr("Or paste the table that it printed for the row above"));
  flow.add(Slot{ids::printedTable, flow.strip(fieldHeightFor(state.table, flow.width(), 4))});
}

void addValue(TextFlow& flow, const StepWords& step, bool compact) {
  constexpr float margin = 11;
  const float padding = compact ? 5 : 7;
  flow.skip(compact ? 5 : 8);
  const float top = flow.height();
  flow.skip(padding);
  flow.paragraph(step.title, {Face::SansBold, 13, step.isWrong ? Ink::Danger : Ink::Muted}, margin);
  flow.paragraph(
      step.value,
      flow.shrunk(step.value, {Face::Mono, compact ? 14.0F : 16.0F}, flow.width() - 2 * margin, 12),
      margin);
  flow.skip(padding);
  flow.add(Box{
      {0, top, flow.width(), flow.height() - top}, 9, step.isWrong ? Ink::DangerTint : Ink::Cell});
}

void addStep(TextFlow& flow, const StepWords& step, bool compact) {
  if (!step.value.empty()) addValue(flow, step, compact);
  if (step.why.empty()) return;
  flow.skip(compact ? 4 : 6);
  flow.paragraph(step.why, {Face::Sans, compact ? 13.0F : 14.0F});
}

void addMenus(TextFlow& flow, const Lesson& lesson) {
  constexpr float gap = 6;
  constexpr float widest = 240;
  std::vector<ControlId> menus;
  if (offersEntries(checkOf(lesson))) menus.push_back(ids::entry);
  if (questionOnOffer(lesson)) menus.push_back(ids::answerKind);
  if (menus.empty()) return;
  flow.skip(8);
  Rect row = flow.strip(28);
  const float each = std::min(widest, (row.width + gap) / static_cast<float>(menus.size()) - gap);
  for (const ControlId id : menus) flow.add(Slot{id, row.cutLeft(each, gap)});
}

}  // namespace

bool offersEntries(const CheckState& state) {
  return state.last && !state.isRunning() && state.last->entries.size() > 1;
}

std::optional<AnswerKind> questionOnOffer(const Lesson& lesson) {
  const Finding* finding = checkOf(lesson).finding();
  if (finding == nullptr || answerKindsOf(*lesson.problem).size() == 1) return std::nullopt;
  return finding->report.answers;
}

void layOutVerdict(TextFlow& flow, const Lesson& lesson, const PanelStyle& style) {
  const CheckState& state = checkOf(lesson);
  const VerdictWords words = verdictWordsOf(lesson);
  const bool compact = style.compact;
  flow.paragraph(words.heading, {Face::SansBold, compact ? 16.0F : 19.0F,
                                 words.tone == Tone::Plain ? Ink::Text : inkOf(words.tone)});
  flow.skip(2);
  flow.paragraph(words.summary, {Face::Sans, compact ? 13.0F : 14.0F,
                                 words.tone == Tone::Plain ? Ink::Muted : Ink::Text});
  if (state.last && state.last->progress) addProgress(flow, *state.last, *state.last->progress);
  if (state.kind == SourceKind::NeedsCommand) {
    addCommand(flow, lesson);
    addTableField(flow, state);
  }
  flow.message(ids::message, checkError(lesson));
  if (offeredRow(lesson)) {
    flow.skip(6);
    flow.controls({ids::useRow}, 32);
  }
  if (const auto step = stepWordsOf(lesson, stepInFocus(lesson))) addStep(flow, *step, compact);
  for (const std::string& note : words.notes) {
    flow.skip(4);
    flow.paragraph(note, {Face::Sans, compact ? 12.0F : 13.0F, Ink::Muted});
  }
  addMenus(flow, lesson);
}

}  // namespace coinline
