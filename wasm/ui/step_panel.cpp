#include "step_panel.h"

#include <string>

#include "result_panel.h"
#include "say.h"

namespace coinline {
namespace {

void addOpening(Sheet& sheet, const Opening& opening, bool compact) {
  sheet.paragraph(opening.heading, {Face::SansBold, compact ? 16.0F : 19.0F});
  for (const std::string_view paragraph : opening.paragraphs) {
    sheet.skip(compact ? 4 : 10);
    sheet.paragraph(paragraph, {Face::Sans, compact ? 13.0F : 16.0F, Ink::Muted});
  }
}

void addHeading(Sheet& sheet, const StepStory& story, bool compact, std::string_view aside) {
  const Type asideType{Face::Sans, 12, Ink::Muted};
  const Type type{Face::SansBold, compact ? 16.0F : 19.0F};
  const float room = sheet.width() - (aside.empty() ? 0 : sheet.widthOf(aside, asideType) + 10);
  const auto fits = [&](std::string_view text) {
    return sheet.widthOf(text, sheet.shrunk(text, type, room, 15)) <= room;
  };
  const std::string& heading = fits(story.heading) ? story.heading : story.shortHeading;
  if (!fits(heading)) {
    sheet.paragraph(heading, sheet.shrunk(heading, type, sheet.width(), 13));
    return;
  }
  const float middle = sheet.line(compact ? 23 : 28);
  sheet.add({{0, middle}, heading, sheet.shrunk(heading, type, room, 15), Align::Start});
  sheet.add({{sheet.width(), middle}, std::string(aside), asideType, Align::End});
}

void addChoice(Sheet& sheet, const Choice& choice, bool compact) {
  const float margin = compact ? 11 : 14;
  const float padding = compact ? 5 : 9;
  const float room = sheet.width() - 2 * margin;
  const float top = sheet.height();
  sheet.skip(padding);

  const Type tag{Face::SansBold, 14, inkOf(choice.side)};
  const float middle = sheet.line(compact ? 19 : 23);
  const float titleRoom = room - sheet.widthOf(choice.tag, tag) - 8;
  sheet.add({{margin, middle},
             choice.title,
             sheet.shrunk(choice.title, tag, titleRoom, 9),
             Align::Start});
  sheet.add({{sheet.width() - margin, middle}, std::string(choice.tag), tag, Align::End});

  const std::string sum = say("{0} = {1}", choice.formula, choice.arithmetic);
  const Type sumType = sheet.shrunk(sum, {Face::Mono, compact ? 15.0F : 18.0F}, room, 12);
  if (sheet.widthOf(sum, sumType) <= room) {
    sheet.paragraph(sum, sumType, margin);
  } else {
    const std::string rest = "= " + choice.arithmetic;
    const Type halves = sheet.shrunk(
        rest, sheet.shrunk(choice.formula, {Face::Mono, compact ? 12.0F : 14.0F}, room, 11), room,
        11);
    sheet.paragraph(choice.formula, halves, margin);
    sheet.paragraph(rest, halves, margin);
  }
  sheet.skip(padding);
  sheet.add(Box{.rect = {0, top, sheet.width(), sheet.height() - top},
                .radius = 9,
                .fill = tintOf(choice.side),
                .stroke = choice.isBest ? inkOf(choice.side) : Ink::None,
                .thickness = 2});
}

void addStep(Sheet& sheet, const StepStory& story, bool compact, std::string_view aside) {
  addHeading(sheet, story, compact, aside);
  sheet.skip(compact ? 0 : 6);
  sheet.paragraph(compact ? story.shortWhy : story.why,
                  {Face::Sans, compact ? 12.5F : 15.0F, Ink::Muted});
  for (const Choice& choice : story.choices) {
    sheet.skip(compact ? 5 : 9);
    addChoice(sheet, choice, compact);
  }
  sheet.skip(compact ? 5 : 11);
  const Type conclusion{Face::MonoBold, compact ? 17.0F : 22.0F};
  sheet.paragraph(story.conclusion, sheet.shrunk(story.conclusion, conclusion, sheet.width(), 13));
  if (story.note.empty()) return;
  sheet.skip(compact ? 0 : 3);
  sheet.paragraph(story.note, {story.isWrong ? Face::SansBold : Face::Sans, compact ? 12.5F : 14.0F,
                               story.isWrong ? Ink::Danger : Ink::Muted});
}

}  // namespace

Sheet stepPanel(const Fonts& fonts, const Story& story, PanelStyle style, std::string_view aside) {
  Sheet sheet(fonts, style.width);
  if (const auto* opening = std::get_if<Opening>(&story))
    addOpening(sheet, *opening, style.compact);
  if (const auto* step = std::get_if<StepStory>(&story))
    addStep(sheet, *step, style.compact, aside);
  if (const auto* ending = std::get_if<Ending>(&story)) addResult(sheet, *ending, style.compact);
  return sheet;
}

}  // namespace coinline
