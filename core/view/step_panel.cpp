// Lays out the step panel.
#include <cmath>

#include "lesson/modes/mode_view.h"
#include "lesson/panel_parts.h"
#include "problems/engine/recurrence_problem.h"
#include "view/controls.h"
#include "view/panels.h"

namespace coinline {
namespace {

void addProse(TextFlow& flow, const Prose& prose, bool compact) {
  flow.paragraph(prose.heading, {Face::SansBold, compact ? 16.0F : 19.0F});
  for (const std::string_view paragraph : prose.paragraphs) {
    flow.skip(compact ? 4 : 10);
    flow.paragraph(paragraph, {Face::Sans, compact ? 13.0F : 16.0F, Ink::Muted});
  }
}

void addStep(TextFlow& flow, const StepExplanation& explanation, const PanelStyle& style,
             std::string_view aside) {
  const bool compact = style.compact;
  addHeading(flow, {explanation.heading, explanation.shortHeading, aside}, compact);
  flow.skip(compact ? 0 : 6);
  flow.paragraph(compact ? explanation.shortWhy : explanation.why,
                 {Face::Sans, compact ? 12.5F : 15.0F, Ink::Muted});
  explanation.listsChoices ? addChoiceList(flow, explanation.choices.size(), style)
                           : addChoices(flow, explanation.choices, compact);
  for (const std::string& line : explanation.working) {
    flow.skip(compact ? 2 : 6);
    flow.paragraph(line, {Face::Mono, compact ? 13.0F : 15.0F});
  }
  flow.skip(compact ? 5 : 11);
  const TextStyle conclusion{Face::MonoBold, compact ? 17.0F : 22.0F};
  flow.paragraph(explanation.conclusion,
                 flow.shrunk(explanation.conclusion, conclusion, flow.width(), 13));
  if (explanation.note.empty()) return;
  flow.skip(compact ? 0 : 3);
  flow.paragraph(explanation.note,
                 {explanation.isWrong ? Face::SansBold : Face::Sans, compact ? 12.5F : 14.0F,
                  explanation.isWrong ? Ink::Danger : Ink::Muted});
}

/// During a replay, only the moves made so far.
std::array<Player, 2> pilesOf(const Lesson& lesson, std::array<Player, 2> players) {
  if (!lesson.playback.isReplaying || !lesson.problem->isCoinGame()) return players;
  auto made = static_cast<std::size_t>(
      std::ceil(motionPhase(lesson) * static_cast<float>(lesson.trace().count())));
  for (Player& player : players) {
    player.turns.resize(
        std::min(player.turns.size(), (made + (&player == &players.front() ? 1 : 0)) / 2));
    player.total = 0;
    for (const Turn& turn : player.turns) player.total += turn.item;
  }
  return players;
}

void addResult(TextFlow& flow, const Lesson& lesson, const Ending& ending, bool compact) {
  const float gap = compact ? 4 : 7;
  const TextStyle heading{Face::SansBold, compact ? 16.0F : 19.0F};
  flow.paragraph(ending.heading, flow.shrunk(ending.heading, heading, flow.width(), 15));
  flow.skip(gap / 2);
  if (ending.players) addPiles(flow, pilesOf(lesson, *ending.players), compact);
  if (hasSolutionFigure(lesson.run()))
    flow.add(solutionFigure(lesson.run(), flow.strip(compact ? 92 : 150)));
  const bool hasJudges = !ending.answers.empty();
  if (!hasJudges) {
    flow.skip(gap);
    flow.paragraph(ending.why, {Face::Sans, panelTextSize(compact)});
  }

  std::vector<ControlId> offers;
  for (const Control& control : resultControlsOf(lesson)) offers.push_back(control.id);
  if (!offers.empty()) {
    flow.skip(gap);
    flow.controls(offers, 32);
  }

  if (!hasJudges && ending.isWrong) {
    flow.skip(gap);
    flow.paragraph(ending.test, {Face::SansBold, panelTextSize(compact) - 1, Ink::Danger});
  }
  if (!hasJudges && (compact || ending.isWrong)) return;
  const TextStyle test{Face::Mono, compact ? 13.0F : 14.0F,
                       ending.isWrong ? Ink::Danger : Ink::Text};
  flow.skip(gap);
  flow.paragraph(ending.test, flow.shrunk(ending.test, test, flow.width(), 10));
  if (!hasJudges) return;
  if (!compact) flow.paragraph(ending.why, {Face::Sans, 13, Ink::Muted});
  // The tour has not spoken of judges.
  if (lesson.isTouring()) return;
  if (!compact)
    flow.paragraph(tr("What each online judge expects"), {Face::SansBold, 13, Ink::Muted});
  addAnswers(flow, ending.answers, compact);
}

}  // namespace

bool hasSolutionFigure(const Run& run) {
  const Definition* definition = run.problem->definition;
  return definition != nullptr && definition->drawSolution != nullptr && !run.derivation.empty() &&
         std::cmp_less_equal(run.count(), run.mostItemsToStep);
}

Layer solutionFigure(const Run& run, Rect rect) {
  Layer layer{.clip = rect};
  run.problem->definition->drawSolution(layer, rect, solutionIn(run));
  return layer;
}

TextFlow stepPanel(const FontMetrics& fonts, const Lesson& lesson, const Explanation& explanation,
                   PanelStyle style, std::string_view aside) {
  TextFlow flow(fonts, style.width);
  if (const auto* prose = std::get_if<Prose>(&explanation)) addProse(flow, *prose, style.compact);
  if (const auto* step = std::get_if<StepExplanation>(&explanation))
    addStep(flow, *step, style, aside);
  if (const auto* ending = std::get_if<Ending>(&explanation))
    addResult(flow, lesson, *ending, style.compact);
  if (std::holds_alternative<CustomPanel>(explanation))
    lesson.view().layOutPanel(flow, lesson, style);
  return flow;
}

}  // namespace coinline
