#include "problems/pseudocode.h"

#include "base/format.h"
#include "base/notation.h"
#include "problems/syntax_highlighting.h"

namespace coinline {
namespace {

/// The name as pseudocode in this notation has it.
std::string renamed(std::string_view name, const Notation& notation) {
  if (name == "dp") return notation.table;
  if (name == "i") return notation.first;
  if (name == "j") return notation.last;
  const bool isTaken = name == notation.table || name == notation.first || name == notation.last;
  return format(isTaken && !isPseudocodeKeyword(name) ? "{0}′" : "{0}", name);
}

/// Rewrites and removes the code up to its end, or up to and with a "]" that it has not opened.
std::string takeInNotation(std::string_view& code, const Notation& notation) {
  const auto takeSubscript = [&] {
    if (!code.starts_with('[')) return std::string();
    code.remove_prefix(1);
    return takeInNotation(code, notation);
  };
  std::string text;
  while (!code.empty()) {
    const std::string_view token = firstCodeToken(code, Language::Pseudo).text;
    // What follows "let dp be" is prose.
    if (token == "be" && text.starts_with("    let ")) return text.append(code);
    if (token == "[") {
      text += format("[{0}]", takeSubscript());
      continue;
    }
    code.remove_prefix(token.size());
    if (token == "]") break;
    if (token != "dp" || !code.starts_with('[')) {
      text += renamed(token, notation);
      continue;
    }
    const auto [opener, between, closer] = notation.marks();
    text += format("{0}{1}{2}", notation.table, opener, takeSubscript());
    // As in a call, a space follows the comma.
    if (code.starts_with('['))
      text += format("{0}{1}", between == "," ? ", " : between, takeSubscript());
    text += closer;
  }
  return text;
}

void nameRecursionDp(std::string& line) {
  for (const std::string_view call : {"BEST(", "LEAD("}) {
    for (auto at = line.find(call); at != std::string::npos; at = line.find(call, at))
      line.replace(at, call.size(), "dp(");
  }
}

}  // namespace

std::string procedureName(std::string_view camelCase) {
  std::string name;
  bool followsSmall = false;
  for (const char letter : camelCase) {
    const bool isSmall = letter >= 'a' && letter <= 'z';
    if (followsSmall && !isSmall) name += '-';
    name += isSmall ? static_cast<char>(letter - 'a' + 'A') : letter;
    followsSmall = isSmall;
  }
  return name;
}

std::string withBounds(std::string_view source) {
  return currentNotation().firstIndex == 0 ? format(source, "0", " - 1", "")
                                           : format(source, "1", "", " + 1");
}

void putInNotation(std::vector<CodeLine>& lines) {
  const Notation& notation = currentNotation();
  const bool hasTable = std::ranges::any_of(
      lines, [](const CodeLine& line) { return line.text.find("dp[") != std::string::npos; });
  for (CodeLine& line : lines) {
    // With no table, the course's name goes to the procedure, as it does in the steps' words.
    if (!hasTable && notation.renamesTable()) nameRecursionDp(line.text);
    std::string_view code = line.text;
    line.text = takeInNotation(code, notation);
  }
}

}  // namespace coinline
