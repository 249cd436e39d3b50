#include "rule_panel.h"

#include <initializer_list>
#include <string>

#include "view.h"
#include "words.h"

namespace coinline {
namespace {

constexpr std::string_view widestLine = "dp[i][j] = max(a[i] - dp[i+1][j],";

struct Piece {
  std::string_view text;
  Ink ink = Ink::Text;
};

void addCase(Sheet& sheet, std::string_view title, bool lit,
             std::initializer_list<std::initializer_list<Piece>> lines) {
  const float size = sheet.shrunk(widestLine, {Face::Mono, 15}, sheet.width(), 11).size;
  const float top = sheet.height();
  sheet.skip(3);
  sheet.paragraph(title, {Face::Sans, 12, Ink::Muted});
  for (const auto& pieces : lines) {
    Point at{0, sheet.line(21)};
    for (const Piece& piece : pieces) {
      const Type type{Face::Mono, size, piece.ink};
      sheet.add({at, std::string(piece.text), type, Align::Start});
      at.x += sheet.widthOf(piece.text, type);
    }
  }
  sheet.skip(3);
  if (lit)
    sheet.add(Box{.rect = {-10, top, sheet.width() + 20, sheet.height() - top},
                  .radius = 7,
                  .fill = Ink::Diagonal});
}

}  // namespace

Sheet rulePanel(const Fonts& fonts, const Lesson& lesson, float width) {
  const auto write = lesson.trace->writeAt(stepInFocus(lesson));
  Sheet sheet(fonts, width);
  sheet.paragraph(words::rule, {Face::SansBold, 15});
  sheet.skip(3);
  addCase(sheet, words::ruleSingle, write && !write->candidates, {{{"dp[i][i] = a[i]"}}});
  addCase(sheet, words::ruleLonger, write && write->candidates,
          {{{"dp[i][j] = max("}, {"a[i] - dp[i+1][j]", Ink::Left}, {","}},
           {{"               "}, {"a[j] - dp[i][j-1]", Ink::Right}, {")"}}});
  addCase(sheet, words::ruleResult, !write && lesson.atEnd(), {{{"dp[0][n-1] ≥ 0"}}});
  return sheet;
}

}  // namespace coinline
