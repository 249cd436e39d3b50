#include "view/exports/slide_words.h"

#include "lesson/modes/play/match.h"
#include "lesson/modes/play/position.h"
#include "view/exports/slide_columns.h"
#include "view/exports/snapshot.h"
#include "view/focus.h"
#include "view/panels.h"

namespace coinline {
namespace {

/// How the words are cut down to fit.
struct Brevity {
  float size;
  bool givesReasons;
  std::size_t mostChoices;
};

constexpr auto brevities = std::to_array<Brevity>({{20, true, 9},
                                                   {18, true, 9},
                                                   {16, true, 9},
                                                   {14, true, 9},
                                                   {14, false, 9},
                                                   {12, false, 9},
                                                   {12, false, 6},
                                                   {12, false, 4},
                                                   {12, false, 2},
                                                   {11, false, 1}});

class WordsWriter {
 public:
  WordsWriter(SlideColumns& columns, Brevity brevity) : columns_(columns), brevity_(brevity) {}

  void write(const Lesson& lesson, const Explanation& explanation) {
    if (isInGame(lesson)) {
      writePosition(positionOf(lesson, stepInFocus(lesson)), isComputersTurn(lesson));
      return;
    }
    if (const auto banner = lesson.view().banner(lesson))
      line(banner->title, Face::SansBold, inkOf(banner->tone), -2);
    for (const std::string& each : recurrenceLinesOf(lesson.run())) {
      if (brevity_.givesReasons) columns_.add(each, {Face::Mono, 13, Ink::Muted}, 4);
    }
    if (const auto* prose = std::get_if<Prose>(&explanation)) {
      heading(prose->heading);
      for (const std::string& paragraph : prose->paragraphs) {
        if (paragraph != vocabularyOf(*lesson.problem)) line(paragraph, Face::Sans, Ink::Muted);
      }
    }
    if (const auto* step = std::get_if<StepExplanation>(&explanation)) writeStep(*step);
    if (const auto* ending = std::get_if<Ending>(&explanation)) writeEnding(*ending, lesson.run());
  }

 private:
  void line(std::string_view text, Face face, Ink ink = Ink::Text, float larger = 0) {
    columns_.add(text, {face, brevity_.size + larger, ink});
  }
  /// "Length 2 · coins 1 to 2 · [5, 2]" breaks before its items rather than among them.
  void heading(std::string_view text) {
    constexpr std::string_view dot = " · ";
    const std::size_t at = text.rfind(dot);
    const TextStyle style{Face::SansBold, std::min(brevity_.size + 2, 20.0F)};
    if (at == std::string_view::npos || columns_.flow().widthOf(text, style) <= columns_.width()) {
      columns_.add(text, style);
      return;
    }
    columns_.add(text.substr(0, at), style, 0);
    columns_.add(text.substr(at + dot.size()), style);
  }
  void reason(std::string_view text) {
    if (brevity_.givesReasons) line(text, Face::Sans, Ink::Muted, -2);
  }

  /// Those around the best one.
  void writeChoices(std::span<const Choice> choices, bool areSplits) {
    const std::size_t shown = std::min(choices.size(), brevity_.mostChoices);
    const auto best = static_cast<std::size_t>(std::ranges::find(choices, true, &Choice::isBest) -
                                               choices.begin());
    const std::size_t first = std::min(best - std::min(best, shown / 2), choices.size() - shown);
    for (const Choice& choice : choices.subspan(first, shown))
      columns_.add(choice, brevity_.size - 1, areSplits);
    if (shown < choices.size())
      line(format(tr("and {0} more"), choices.size() - shown), Face::Sans, Ink::Muted);
  }

  void writeStep(const StepExplanation& step) {
    heading(step.heading);
    reason(step.why);
    if (brevity_.givesReasons) columns_.leaveFirstColumn();
    writeChoices(step.choices, step.listsChoices);
    for (const std::string& each : step.working) line(each, Face::Mono, Ink::Text, -1);
    line(step.conclusion, Face::MonoBold);
    step.isWrong ? line(step.note, Face::SansBold, Ink::Danger, -2) : reason(step.note);
  }

  void writePiles(const std::array<Player, 2>& players) {
    TextFlow flow = columns_.flow();
    addPiles(flow, players, false);
    columns_.add(flow.layer(), flow.height());
  }

  void writeEnding(const Ending& ending, const Run& run) {
    heading(ending.heading);
    if (ending.players) writePiles(*ending.players);
    if (brevity_.givesReasons && hasSolutionFigure(run)) {
      const float height = std::min(170.0F, columns_.height());
      columns_.add(solutionFigure(run, {0, 0, columns_.width(), height}), height);
    }
    line(ending.why, Face::Sans, Ink::Text, -1);
    line(ending.test, Face::Mono, ending.isWrong ? Ink::Danger : Ink::Text, -1);
  }

  void writePosition(const Position& position, bool awaitsComputer) {
    heading(position.heading);
    // Before the first move and before the computer's, it says what to press.
    if (!position.players[0].turns.empty() && !awaitsComputer) reason(position.latest);
    writeChoices(position.choices, false);
    writePiles(position.players);
    line(position.review.text, Face::Sans, inkOf(position.review.tone), -1);
    for (const std::string& blunder : position.blunders) reason(blunder);
  }

  SlideColumns& columns_;
  Brevity brevity_;
};

}  // namespace

void addWords(Slide& slide, const Lesson& lesson, const SlideLayout& layout) {
  const Explanation explanation =
      isInGame(lesson) ? explanationOf(lesson) : explanationAt(lesson.run(), lesson.step);
  slide.notes = printable(inSentences(explanation));
  // Larger type would leave a low column too few lines.
  for (const Brevity& brevity : std::span(brevities).subspan(layout.columns > 1 ? 2 : 0)) {
    SlideColumns columns(layout.words, layout.columns, (brevity.size - 6) * 0.8F);
    WordsWriter(columns, brevity).write(lesson, explanation);
    if (columns.hasOverflowed() && &brevity != &brevities.back()) continue;
    std::move(columns).moveTo(slide);
    return;
  }
}

}  // namespace coinline
