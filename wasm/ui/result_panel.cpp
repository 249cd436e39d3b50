#include "result_panel.h"

#include <algorithm>
#include <string>

#include "say.h"
#include "words.h"

namespace coinline {
namespace {

constexpr float nameWidth = 58;
constexpr float chipGap = 4;

void addSubheading(Sheet& sheet, std::string_view text) {
  sheet.skip(8);
  sheet.paragraph(text, {Face::SansBold, 13, Ink::Muted});
  sheet.skip(2);
}

/// As many of the player's coins as fit on a line. The table shows them all.
void addPlayer(Sheet& sheet, const Player& player, bool compact) {
  const float height = compact ? 22 : 26;
  const float middle = sheet.line(height + 5);
  const Type plain{Face::Mono, compact ? 12.0F : 14.0F, Ink::Muted};
  const Type totalType{Face::MonoBold, compact ? 15.0F : 18.0F};
  const std::string total = say("= {0}", player.total);
  sheet.add({{0, middle}, std::string(player.name), {Face::SansBold, 14}, Align::Start});
  sheet.add({{sheet.width(), middle}, total, totalType, Align::End});

  const float end = sheet.width() - sheet.widthOf(total, totalType) - 8;
  float x = nameWidth;
  for (const Turn& turn : player.turns) {
    const Type type{Face::MonoBold, plain.size, inkOf(turn.side)};
    const std::string text =
        say("{0} {1}", turn.side == Side::Left ? words::leftBadge : words::rightBadge, turn.coin);
    const float width = sheet.widthOf(text, type) + 10;
    const float reserved = &turn == &player.turns.back() ? 0 : sheet.widthOf("…", plain) + chipGap;
    if (x + width + reserved > end) {
      sheet.add({{x, middle}, "…", plain, Align::Start});
      return;
    }
    sheet.add(Box{
        .rect = {x, middle - height / 2, width, height}, .radius = 6, .fill = tintOf(turn.side)});
    sheet.add({{x + width / 2, middle}, text, type});
    x += width + chipGap;
  }
}

void addAnswers(Sheet& sheet, const Ending& ending, bool compact) {
  const Type judge{Face::Sans, compact ? 13.0F : 14.0F};
  const Type question{Face::Mono, compact ? 11.0F : 13.0F, Ink::Muted};
  const Type answer{Face::MonoBold, compact ? 13.0F : 15.0F};
  float judgeWidth = 0;
  float questionWidth = 0;
  float answerWidth = 0;
  for (const JudgeAnswer& each : ending.answers) {
    judgeWidth = std::max(judgeWidth, sheet.widthOf(each.judge, judge) + 8);
    questionWidth = std::max(questionWidth, sheet.widthOf(each.question, question));
    answerWidth = std::max(answerWidth, sheet.widthOf(each.answer, answer) + 10);
  }
  const bool showsQuestions = judgeWidth + questionWidth + answerWidth <= sheet.width();
  for (const JudgeAnswer& each : ending.answers) {
    const float middle = sheet.line(compact ? 20 : 22);
    const float room = sheet.width() - sheet.widthOf(each.answer, answer) - 8;
    sheet.add({{0, middle},
               std::string(each.judge),
               sheet.shrunk(each.judge, judge, room, 9),
               Align::Start});
    if (showsQuestions) {
      sheet.add({{sheet.width() - answerWidth, middle},
                 std::string(each.question),
                 question,
                 Align::End});
    }
    sheet.add({{sheet.width(), middle}, each.answer, answer, Align::End});
  }
}

}  // namespace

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
  addAnswers(sheet, ending, compact);
}

}  // namespace coinline
