#include "step_panel.h"

#include <string>

#include "mode_panels.h"
#include "panel_parts.h"
#include "words.h"

namespace coinline {
namespace {

void addProse(Sheet& sheet, const Prose& prose, bool compact) {
  sheet.paragraph(prose.heading, {Face::SansBold, compact ? 16.0F : 19.0F});
  for (const std::string_view paragraph : prose.paragraphs) {
    sheet.skip(compact ? 4 : 10);
    sheet.paragraph(paragraph, {Face::Sans, compact ? 13.0F : 16.0F, Ink::Muted});
  }
}

void addStep(Sheet& sheet, const StepStory& story, bool compact, std::string_view aside) {
  addHeading(sheet, {story.heading, story.shortHeading, aside}, compact);
  sheet.skip(compact ? 0 : 6);
  sheet.paragraph(compact ? story.shortWhy : story.why,
                  {Face::Sans, compact ? 12.5F : 15.0F, Ink::Muted});
  addChoices(sheet, story.choices, compact);
  for (const std::string& line : story.working) {
    sheet.skip(compact ? 2 : 6);
    sheet.paragraph(line, {Face::Mono, compact ? 13.0F : 15.0F});
  }
  sheet.skip(compact ? 5 : 11);
  const Type conclusion{Face::MonoBold, compact ? 17.0F : 22.0F};
  sheet.paragraph(story.conclusion, sheet.shrunk(story.conclusion, conclusion, sheet.width(), 13));
  if (story.note.empty()) return;
  sheet.skip(compact ? 0 : 3);
  sheet.paragraph(story.note, {story.isWrong ? Face::SansBold : Face::Sans, compact ? 12.5F : 14.0F,
                               story.isWrong ? Ink::Danger : Ink::Muted});
}

void addResult(Sheet& sheet, const Ending& ending, bool compact) {
  const Type heading{Face::SansBold, compact ? 16.0F : 19.0F};
  sheet.paragraph(ending.heading, sheet.shrunk(ending.heading, heading, sheet.width(), 15));
  const Type test{Face::Mono, compact ? 13.0F : 15.0F, ending.isWrong ? Ink::Danger : Ink::Text};
  sheet.skip(2);
  sheet.paragraph(ending.test, sheet.shrunk(ending.test, test, sheet.width(), 10));
  sheet.skip(3);
  if (!compact) {
    sheet.paragraph(ending.why, {Face::Sans, 14, Ink::Muted});
    addSubheading(sheet, words::perfectGame);
  }
  for (const Player& player : ending.players) addPlayer(sheet, player, compact);
  if (compact) {
    sheet.skip(3);
  } else {
    addSubheading(sheet, words::judges);
  }
  addAnswers(sheet, ending.answers, compact);
}

}  // namespace

Sheet stepPanel(const Fonts& fonts, const Story& story, PanelStyle style, std::string_view aside) {
  Sheet sheet(fonts, style.width);
  if (const auto* prose = std::get_if<Prose>(&story)) addProse(sheet, *prose, style.compact);
  if (const auto* step = std::get_if<StepStory>(&story))
    addStep(sheet, *step, style.compact, aside);
  if (const auto* ending = std::get_if<Ending>(&story)) addResult(sheet, *ending, style.compact);
  if (const auto* question = std::get_if<Question>(&story))
    addQuestion(sheet, *question, style.compact);
  if (const auto* position = std::get_if<Position>(&story))
    addPosition(sheet, *position, style.compact, aside);
  return sheet;
}

}  // namespace coinline
