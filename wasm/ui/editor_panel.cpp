#include "editor_panel.h"

#include <algorithm>

#include "banner.h"
#include "line_breaks.h"
#include "messages.h"

namespace coinline {
namespace {

// As style.css sets an entry.
constexpr float entryPadding = 8;
constexpr float entryLine = 20;
constexpr float entryColumn = 9.7F;
constexpr std::size_t mostLines = 6;

constexpr float buttonWidth = 170;
constexpr float buttonHeight = 28;

std::size_t linesFor(std::string_view text, float width) {
  const auto columns = static_cast<std::size_t>(std::max(1.0F, (width - 24) / entryColumn));
  text = text.substr(0, mostLines * columns * 3);
  std::size_t lines = 0;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    lines += std::max<std::size_t>(1, (columnsOf(line) + columns - 1) / columns);
    start += line.size() + 1;
  }
  return std::min(lines, mostLines);
}

void addField(Sheet& sheet, const char* id, const char* name, std::string_view text) {
  const Type type{Face::MonoBold, sheet.width() < 400 ? 12.0F : 16.0F};
  const float nameWidth = sheet.widthOf(name, type) + 8;
  const auto lines = static_cast<float>(linesFor(text, sheet.width() - nameWidth));
  Rect row = sheet.strip(2 * entryPadding + lines * entryLine);
  sheet.add(Label{{0, row.y + entryPadding + entryLine / 2}, name, type, Align::Start});
  row.cutLeft(nameWidth);
  sheet.add(Slot{id, row});
}

void addJudgement(Sheet& sheet, const Fonts& fonts, const Banner& banner) {
  const bool hasButtons = banner.tone == Tone::Bad;
  const bool beside = hasButtons && sheet.width() >= 540;
  Sheet words(fonts, sheet.width() - (beside ? buttonWidth + 8 : 0));
  words.paragraph(banner.title, {Face::SansBold, 14, inkOf(banner.tone)});
  words.paragraph(banner.outcome, {Face::Sans, sheet.width() < 400 ? 12.5F : 13.5F,
                                   banner.tone == Tone::Plain ? Ink::Muted : Ink::Text});
  sheet.skip(6);
  Rect place = sheet.strip(std::max(words.height(), beside ? 2 * buttonHeight + 4 : 0));
  for (Label label : words.layer().labels) {
    label.at.y += place.y;
    sheet.add(std::move(label));
  }
  if (beside) {
    place = place.cutRight(buttonWidth);
    for (const auto* id : {"first-wrong", "counterexample"})
      sheet.add(Slot{id, place.cutTop(buttonHeight, 4)});
  } else if (hasButtons) {
    sheet.skip(4);
    sheet.controls({"first-wrong", "counterexample"}, buttonHeight);
  }
}

}  // namespace

Sheet editorPanel(const Fonts& fonts, const Lesson& lesson, float width) {
  Sheet sheet(fonts, width);
  if (lesson.mode != Mode::Build) return sheet;
  addField(sheet, "base", "dp[i][i] =", lesson.draft.base);
  sheet.skip(5);
  addField(sheet, "recurrence", "dp[i][j] =", lesson.draft.recurrence);
  // The table below should hold still as the student types.
  const float least = sheet.height() + (width >= 540 ? 66.0F : 94.0F);
  sheet.message(entryErrorIn(lesson));
  if (const auto banner = bannerOf(lesson)) addJudgement(sheet, fonts, *banner);
  sheet.skip(std::max(0.0F, least - sheet.height()));
  return sheet;
}

}  // namespace coinline
