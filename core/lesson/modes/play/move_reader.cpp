// Reads a line of play as people write it: "LRRL", "l, r", "left -> right" or "左右".
#include "base/characters.h"
#include "input/input_messages.h"
#include "lesson/modes/play/match.h"

namespace coinline {
namespace {

struct Spelling {
  std::string_view word;
  char letter;
};

constexpr auto spellings =
    std::to_array<Spelling>({{"left", 'L'}, {"right", 'R'}, {"左", 'L'}, {"右", 'R'}});

bool separates(char32_t code) {
  return code == invisible || code == noBreakSpace || isAmong(code, U" \t\r\n,;.->→[]()'\"");
}

}  // namespace

Result<std::string> readMoves(std::string_view text, std::size_t coins) {
  std::string moves;
  for (std::string_view rest = text; !rest.empty();) {
    auto [code, bytes] = firstFolded(rest);
    const auto spelling = std::ranges::find_if(spellings, [&](const Spelling& each) {
      // The last word may be half typed.
      return each.word.starts_with(lowerCase(rest.substr(0, each.word.size())));
    });
    if (spelling != spellings.end()) {
      moves += spelling->letter;
      bytes = std::min(spelling->word.size(), rest.size());
    } else if (code == 'L' || code == 'l') {
      moves += 'L';
    } else if (code == 'R' || code == 'r') {
      moves += 'R';
    } else if (!separates(code)) {
      Diagnostic refusal = diagnosticAt(Cause::BadOption, rest.substr(0, bytes), text);
      refusal.describe = [](const Diagnostic& self) {
        return format(tr("“moves” takes L and R, and {0} is neither."), quotedWithPlace(self));
      };
      return refusal;
    }
    if (moves.size() > coins) {
      Diagnostic surplus = diagnosticAt(Cause::BadOption, rest.substr(0, bytes), text);
      surplus.limit = coins;
      surplus.describe = [](const Diagnostic& self) {
        return format(tr("“moves” takes one move for each coin, {1} in all, so {0} is too many."),
                      quotedWithPlace(self), self.limit);
      };
      return surplus;
    }
    rest.remove_prefix(bytes);
  }
  return moves;
}

}  // namespace coinline
