#include "lesson/panel_parts.h"

#include "base/characters.h"
#include "base/phrase.h"
#include "input/reader.h"
#include "lesson/control_ids.h"

namespace coinline {
namespace {

void addPile(TextFlow& flow, Rect pile, const Player& player, bool compact) {
  constexpr float gap = 3;
  flow.add(Box{pile, 9, Ink::Cell});
  pile = pile.inset(9, compact ? 3 : 5);
  const Rect heading = pile.cutTop(compact ? 19 : 22, 1);
  const TextStyle name{Face::SansBold, compact ? 13.0F : 14.0F};
  const std::string total = std::to_string(player.total);
  const float room = heading.width - flow.widthOf(player.name, name) - 6;
  flow.write(heading.midLeft(), player.name, name);
  flow.write({heading.right(), heading.centre().y}, total,
             flow.shrunk(total, {Face::MonoBold, compact ? 15.0F : 18.0F}, room, 6), Align::End);

  const TextStyle style{Face::MonoBold, compact ? 11.0F : 12.0F, Ink::OnGold};
  pile.cutBottom(2);
  for (const Turn& turn : player.turns) {
    const std::string text = std::to_string(turn.item);
    const float width = std::max(pile.height, flow.widthOf(text, style) + 10);
    if (width + (&turn == &player.turns.back() ? 0 : 12) > pile.width) {
      flow.write(pile.midLeft(), "…", {Face::Mono, 12, Ink::Muted});
      return;
    }
    const Rect coin = pile.cutLeft(width, gap);
    flow.add(Box{coin, coin.height / 2, Ink::Gold, inkOf(turn.side), 1.5F});
    flow.write(coin.centre(), text, style, Align::Centre);
  }
}

void addChoice(TextFlow& flow, const Choice& choice, bool compact) {
  const float margin = compact ? 11 : 14;
  const float padding = compact ? 5 : 9;
  const float room = flow.width() - 2 * margin;
  const float top = flow.height();
  flow.skip(padding);

  const TextStyle tag{Face::SansBold, 14, inkOf(choice.side)};
  const float middle = flow.line(compact ? 19 : 23);
  const float titleRoom = room - flow.widthOf(choice.tag, tag) - 8;
  flow.write({margin, middle}, choice.title, flow.shrunk(choice.title, tag, titleRoom, 9));
  flow.write({flow.width() - margin, middle}, choice.tag, tag, Align::End);

  const std::string sum = format("{0} = {1}", choice.formula, choice.arithmetic);
  const TextStyle sumStyle = flow.shrunk(sum, {Face::Mono, compact ? 15.0F : 18.0F}, room, 12);
  if (flow.widthOf(sum, sumStyle) <= room) {
    flow.paragraph(sum, sumStyle, margin);
  } else {
    const std::string rest = "= " + choice.arithmetic;
    const TextStyle halves = flow.shrunk(
        rest, flow.shrunk(choice.formula, {Face::Mono, compact ? 12.0F : 14.0F}, room, 11), room,
        11);
    flow.paragraph(choice.formula, halves, margin);
    flow.paragraph(rest, halves, margin);
  }
  flow.skip(padding);
  flow.add(Box{{0, top, flow.width(), flow.height() - top},
               9,
               tintOf(choice.side),
               choice.isBest ? inkOf(choice.side) : Ink::None,
               2});
}

}  // namespace

void addHeading(TextFlow& flow, Heading heading, bool compact) {
  const std::string_view aside = heading.aside;
  const TextStyle asideStyle{Face::Sans, 12, Ink::Muted};
  const TextStyle style{Face::SansBold, compact ? 16.0F : 19.0F};
  const float room = flow.width() - (aside.empty() ? 0 : flow.widthOf(aside, asideStyle) + 10);
  const auto fits = [&](std::string_view text) {
    return flow.widthOf(text, flow.shrunk(text, style, room, 15)) <= room;
  };
  const std::string text(fits(heading.whole) ? heading.whole : heading.brief);
  if (!fits(text)) {
    flow.paragraph(text, flow.shrunk(text, style, flow.width(), 13));
    return;
  }
  const float middle = flow.line(compact ? 23 : 28);
  flow.write({0, middle}, text, flow.shrunk(text, style, room, 15));
  flow.write({flow.width(), middle}, aside, asideStyle, Align::End);
}

void addChoices(TextFlow& flow, std::span<const Choice> choices, bool compact) {
  for (const Choice& choice : choices) {
    flow.skip(compact ? 5 : 9);
    addChoice(flow, choice, compact);
  }
}

void addChoiceList(TextFlow& flow, std::size_t count, const PanelStyle& style) {
  // As card-list.css sets the cards. Half of one shows that there are more.
  const bool isNarrow = flow.width() < 400;
  const float gap = isNarrow ? 4 : 6;
  const float pitch = gap + (isNarrow ? 40.0F : 50.0F);
  const std::size_t mostWhole = style.isPresenting && !style.compact ? 5 : 3;
  const float part = style.isPresenting || style.compact ? -0.5F : 0.5F;
  const float shown =
      count <= mostWhole ? static_cast<float>(count) : static_cast<float>(mostWhole) + part;
  flow.skip(style.compact ? 5 : 9);
  flow.add(Slot{ids::candidates, flow.strip(shown * pitch - gap)});
}

void addSubheading(TextFlow& flow, std::string_view text) {
  flow.skip(8);
  flow.paragraph(text, {Face::SansBold, 13, Ink::Muted});
  flow.skip(2);
}

void addPiles(TextFlow& flow, const std::array<Player, 2>& players, bool compact) {
  constexpr float gap = 6;
  Rect row = flow.strip(compact ? 50 : 62);
  for (const Player& player : players)
    addPile(flow, row.cutLeft((flow.width() - gap) / 2, gap), player, compact);
}

void addAnswers(TextFlow& flow, std::span<const Answer> answers, bool compact) {
  const TextStyle name{Face::Sans, compact ? 13.0F : 14.0F};
  const TextStyle question{Face::Mono, compact ? 11.0F : 13.0F, Ink::Muted};
  const TextStyle answer{Face::MonoBold, compact ? 13.0F : 15.0F};
  float namesWidth = 0;
  float questionWidth = 0;
  float answerWidth = 0;
  for (const Answer& each : answers) {
    namesWidth = std::max(namesWidth, flow.widthOf(each.name, name) + 8);
    questionWidth = std::max(questionWidth, flow.widthOf(each.question, question));
    answerWidth = std::max(answerWidth, flow.widthOf(each.answer, answer) + 10);
  }
  const bool showsQuestions = namesWidth + questionWidth + answerWidth <= flow.width();
  for (const Answer& each : answers) {
    const float room = flow.width() - flow.widthOf(each.answer, answer) - 8;
    const TextStyle fitted = flow.shrunk(each.name, name, room, 10);
    if (flow.widthOf(each.name, fitted) > room) {
      flow.paragraph(each.name, name);
      flow.paragraph(each.answer, answer, 12);
      continue;
    }
    const float middle = flow.line(compact ? 18 : 20);
    flow.write({0, middle}, each.name, fitted);
    if (showsQuestions) {
      flow.write({flow.width() - answerWidth, middle}, each.question, question, Align::End);
    }
    flow.write({flow.width(), middle}, each.answer, answer, Align::End);
  }
}

float fieldHeightFor(std::string_view text, float width, std::size_t mostLines) {
  // As style.css sets an entry.
  constexpr float lineHeight = 20;
  constexpr float columnWidth = 9.7F;
  const auto columns = static_cast<std::size_t>(std::max(1.0F, (width - 24) / columnWidth));
  text = text.substr(0, mostLines * columns * 3);
  std::size_t lines = 0;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    ++lines;
    for (std::string_view rest = line.substr(firstLine(line, columns).size()); !rest.empty();
         ++lines)
      rest.remove_prefix(firstLine(rest, columns).size());
    start += line.size() + 1;
  }
  return fieldHeight + static_cast<float>(std::min(lines, mostLines) - 1) * lineHeight;
}

Rect addFieldName(TextFlow& flow, const std::string& name, const TextStyle& style) {
  Rect row = flow.strip(fieldHeight);
  flow.write(row.cutLeft(flow.widthOf(name, style), 10).midLeft(), name, style);
  return row;
}

}  // namespace coinline
