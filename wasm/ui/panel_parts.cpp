#include "panel_parts.h"

#include <algorithm>
#include <string>

#include "say.h"
#include "words.h"

namespace coinline {
namespace {

constexpr float nameWidth = 58;
constexpr float chipGap = 4;

void addChoice(Sheet& sheet, const Choice& choice, bool compact) {
  const float margin = compact ? 11 : 14;
  const float padding = compact ? 5 : 9;
  const float room = sheet.width() - 2 * margin;
  const float top = sheet.height();
  sheet.skip(padding);

  const Type tag{Face::SansBold, 14, inkOf(choice.side)};
  const float middle = sheet.line(compact ? 19 : 23);
  const float titleRoom = room - sheet.widthOf(choice.tag, tag) - 8;
  sheet.add(Label{
      {margin, middle}, choice.title, sheet.shrunk(choice.title, tag, titleRoom, 9), Align::Start});
  sheet.add(Label{{sheet.width() - margin, middle}, std::string(choice.tag), tag, Align::End});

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

}  // namespace

void addHeading(Sheet& sheet, Heading heading, bool compact) {
  const std::string_view aside = heading.aside;
  const Type asideType{Face::Sans, 12, Ink::Muted};
  const Type type{Face::SansBold, compact ? 16.0F : 19.0F};
  const float room = sheet.width() - (aside.empty() ? 0 : sheet.widthOf(aside, asideType) + 10);
  const auto fits = [&](std::string_view text) {
    return sheet.widthOf(text, sheet.shrunk(text, type, room, 15)) <= room;
  };
  const std::string text(fits(heading.whole) ? heading.whole : heading.brief);
  if (!fits(text)) {
    sheet.paragraph(text, sheet.shrunk(text, type, sheet.width(), 13));
    return;
  }
  const float middle = sheet.line(compact ? 23 : 28);
  sheet.add(Label{{0, middle}, text, sheet.shrunk(text, type, room, 15), Align::Start});
  sheet.add(Label{{sheet.width(), middle}, std::string(aside), asideType, Align::End});
}

void addChoices(Sheet& sheet, std::span<const Choice> choices, bool compact) {
  for (const Choice& choice : choices) {
    sheet.skip(compact ? 5 : 9);
    addChoice(sheet, choice, compact);
  }
}

void addSubheading(Sheet& sheet, std::string_view text) {
  sheet.skip(8);
  sheet.paragraph(text, {Face::SansBold, 13, Ink::Muted});
  sheet.skip(2);
}

void addPlayer(Sheet& sheet, const Player& player, bool compact) {
  const float height = compact ? 22 : 26;
  const float middle = sheet.line(height + 5);
  const Type plain{Face::Mono, compact ? 12.0F : 14.0F, Ink::Muted};
  const Type totalType{Face::MonoBold, compact ? 15.0F : 18.0F};
  const std::string total = say("= {0}", player.total);
  sheet.add(Label{{0, middle}, std::string(player.name), {Face::SansBold, 14}, Align::Start});
  sheet.add(Label{{sheet.width(), middle}, total, totalType, Align::End});

  const float end = sheet.width() - sheet.widthOf(total, totalType) - 8;
  float x = nameWidth;
  for (const Turn& turn : player.turns) {
    const Type type{Face::MonoBold, plain.size, inkOf(turn.side)};
    const std::string text =
        say("{0} {1}", turn.side == Side::Left ? words::leftBadge : words::rightBadge, turn.coin);
    const float width = sheet.widthOf(text, type) + 10;
    const float reserved = &turn == &player.turns.back() ? 0 : sheet.widthOf("…", plain) + chipGap;
    if (x + width + reserved > end) {
      sheet.add(Label{{x, middle}, "…", plain, Align::Start});
      return;
    }
    sheet.add(Box{
        .rect = {x, middle - height / 2, width, height}, .radius = 6, .fill = tintOf(turn.side)});
    sheet.add(Label{{x + width / 2, middle}, text, type});
    x += width + chipGap;
  }
}

void addAnswers(Sheet& sheet, std::span<const Answer> answers, bool compact) {
  const Type name{Face::Sans, compact ? 13.0F : 14.0F};
  const Type question{Face::Mono, compact ? 11.0F : 13.0F, Ink::Muted};
  const Type answer{Face::MonoBold, compact ? 13.0F : 15.0F};
  float namesWidth = 0;
  float questionWidth = 0;
  float answerWidth = 0;
  for (const Answer& each : answers) {
    namesWidth = std::max(namesWidth, sheet.widthOf(each.name, name) + 8);
    questionWidth = std::max(questionWidth, sheet.widthOf(each.question, question));
    answerWidth = std::max(answerWidth, sheet.widthOf(each.answer, answer) + 10);
  }
  const bool showsQuestions = namesWidth + questionWidth + answerWidth <= sheet.width();
  for (const Answer& each : answers) {
    const float room = sheet.width() - sheet.widthOf(each.answer, answer) - 8;
    const Type fitted = sheet.shrunk(each.name, name, room, 10);
    if (sheet.widthOf(each.name, fitted) > room) {
      sheet.paragraph(each.name, name);
      sheet.paragraph(each.answer, answer, 12);
      continue;
    }
    const float middle = sheet.line(compact ? 20 : 22);
    sheet.add(Label{{0, middle}, std::string(each.name), fitted, Align::Start});
    if (showsQuestions) {
      sheet.add(Label{{sheet.width() - answerWidth, middle}, each.question, question, Align::End});
    }
    sheet.add(Label{{sheet.width(), middle}, each.answer, answer, Align::End});
  }
}

}  // namespace coinline
