// Where a line of English or Chinese may end, and how wide text is in a monospaced face.
#include "base/characters.h"

namespace coinline {
namespace {

bool isWide(char32_t code) { return code >= 0x2E80; }

/// Chinese breaks between any two characters, but no line starts with a closing mark or ends with
/// an opening one.
bool mayBreak(char32_t before, char32_t after) {
  if (after == ' ' || isAmong(after, U"，。、；：？！）”…%")) return false;
  if (before == ' ') return true;
  return (isWide(before) || isWide(after)) && !isAmong(before, U"（“([") &&
         !isAmong(after, U",.;:?!)]");
}

}  // namespace

std::string_view firstPiece(std::string_view text) {
  std::size_t end = 0;
  for (char32_t before = 0; end < text.size();) {
    const auto [code, bytes] = firstCharacter(text.substr(end));
    if (end > 0 && mayBreak(before, code)) break;
    before = code;
    end += bytes;
  }
  return text.substr(0, end);
}

bool endsWide(std::string_view text) {
  constexpr std::size_t bytes = 3;
  if (text.size() < bytes) return false;
  const Character last = firstCharacter(text.substr(text.size() - bytes));
  return last.bytes == bytes && isWide(last.code);
}

std::size_t columnsOf(std::string_view text) {
  std::size_t columns = 0;
  for (; !text.empty(); text.remove_prefix(firstCharacter(text).bytes))
    columns += isWide(firstCharacter(text).code) ? 2 : 1;
  return columns;
}

std::string_view firstLine(std::string_view text, std::size_t columns) {
  std::size_t end = 0;
  for (std::size_t used = 0; end < text.size();) {
    std::string_view piece = firstPiece(text.substr(end));
    if (columnsOf(piece) > columns) piece = piece.substr(0, firstCharacter(piece).bytes);
    used += columnsOf(piece);
    if (end > 0 && used > columns && piece != " ") break;
    end += piece.size();
  }
  return text.substr(0, end);
}

}  // namespace coinline
