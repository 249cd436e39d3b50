#include "check/source.h"

#include "base/characters.h"
#include "check/source_language.h"
#include "problems/syntax_highlighting.h"

namespace coinline {
namespace {

using Lines = std::vector<std::string_view>;

/// "\r\n" and a lone "\r" end a line too.
Lines linesOf(std::string_view text) {
  Lines lines;
  for (auto end = text.find_first_of("\r\n"); end != std::string_view::npos;
       end = text.find_first_of("\r\n")) {
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
  }
  lines.push_back(text);
  return lines;
}

std::string joined(std::span<const std::string_view> lines) {
  std::string text;
  for (const std::string_view line : lines) text.append(line) += '\n';
  if (!text.empty()) text.pop_back();
  return text;
}

bool isSpace(char32_t folded) { return folded == ' ' || folded == noBreakSpace; }

std::string_view unindented(std::string_view line) {
  while (!line.empty()) {
    const auto [code, bytes] = firstFolded(line);
    if (!isSpace(code) && code != '\t' && code != invisible) break;
    line.remove_prefix(bytes);
  }
  return line;
}

std::string_view indentOf(std::string_view line) {
  return line.substr(0, line.size() - unindented(line).size());
}

bool hasText(std::string_view line) { return !unindented(line).empty(); }

/// Without its indent. Empty if all are blank.
std::string_view firstText(std::span<const std::string_view> lines) {
  const auto found = std::ranges::find_if(lines, hasText);
  return found == lines.end() ? "" : unindented(*found);
}

bool isFence(std::string_view line) {
  return unindented(line).starts_with("```") || unindented(line).starts_with("~~~");
}

/// A fence may be part of a comment or a string that spans lines.
bool opensCommentOrString(std::string_view code) {
  return code.find("/*") != std::string_view::npos ||
         code.find(R"(""")") != std::string_view::npos ||
         code.find("'''") != std::string_view::npos;
}

/// Clears the fences of Markdown, and the prose around them.
void clearFences(Lines& lines) {
  const auto first = std::ranges::find_if(lines, isFence);
  if (first == lines.end()) return;
  const std::string before = joined({lines.begin(), first});
  const std::string after = joined({first + 1, lines.end()});
  const bool isLast = firstText({first + 1, lines.end()}).empty();
  if (!isLast && opensCommentOrString(before)) return;
  // The copy may have begun after the opening fence.
  bool isInside =
      isLast || (detectLanguage(before).isProgram() && !detectLanguage(after).isProgram());
  for (std::string_view& line : lines) {
    const bool isEdge = isFence(line);
    if (isEdge) isInside = !isInside;
    if (isEdge || !isInside) line = {};
  }
}

/// Outside strings, each kind of space becomes a plain one, and what has no width goes.
std::string withPlainSpaces(std::string_view code) {
  std::string plain;
  while (!code.empty()) {
    auto [kind, text] = firstCodeToken(code, std::nullopt);
    code.remove_prefix(text.size());
    while (kind != CodeKind::String && !text.empty()) {
      const auto [folded, bytes] = firstFolded(text);
      if (folded != invisible) plain += isSpace(folded) ? " " : text.substr(0, bytes);
      text.remove_prefix(bytes);
    }
    plain += text;
  }
  return plain;
}

struct NumberedLine {
  std::size_t number = 0;
  std::size_t digits = 0;
  std::string_view rest;  ///< After the number and a mark such as ":" or " |".
};

NumberedLine splitNumber(std::string_view line) {
  constexpr std::size_t mostDigits = 5;
  NumberedLine split{.rest = unindented(line)};
  auto& [number, digits, rest] = split;
  for (; digits < mostDigits && !rest.empty() && isDigit(rest.front()); ++digits) {
    number = number * 10 + (rest.front() - '0');
    rest.remove_prefix(1);
  }
  if (rest.starts_with(" |")) rest.remove_prefix(1);
  if (!rest.empty() && isAmong(rest.front(), U".:|")) rest.remove_prefix(1);
  return split;
}

/// Some editors copy each line's number as a line of its own.
void clearLoneNumbers(Lines& lines) {
  if (firstText(lines) != "1") return;
  std::size_t next = 1;
  for (std::string_view& line : lines) {
    if (unindented(line) != std::to_string(next)) continue;
    line = {};
    ++next;
  }
}

/// Only if every line with text starts with a number, and they count up.
void removeGutter(Lines& lines) {
  const NumberedLine first = splitNumber(firstText(lines));
  const std::size_t firstIndent = indentOf(first.rest).size();
  Lines rests;
  std::size_t next = first.number;
  std::optional<bool> isPadded;
  for (const std::string_view line : lines) {
    const auto [number, digits, rest] = splitNumber(line);
    rests.push_back(rest);
    if (!hasText(line)) continue;
    if (digits == 0 || number < next) return;
    next = number + 1;
    if (digits == first.digits || !hasText(rest)) continue;
    // In "9  a" over "10 b", the second digit took the place of a space. Indents are even.
    if (!isPadded)
      isPadded = firstIndent > 1 && rest.front() == ' ' &&
                 (indentOf(rest).size() + firstIndent) % 2 != (digits - first.digits + 1) % 2;
  }
  if (next < first.number + 2) return;
  const std::size_t widest = std::to_string(next - 1).size();
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::size_t padding = isPadded == true ? widest - splitNumber(lines[at]).digits : 0;
    lines[at] = rests[at].substr(std::min(padding, indentOf(rests[at]).size()));
  }
}

/// Of a session with Python, what was typed stays and what was printed goes.
void removePrompts(Lines& lines) {
  if (!firstText(lines).starts_with(">>> ")) return;
  for (std::string_view& line : lines) {
    line = unindented(line);
    line = line.starts_with(">>> ") || line.starts_with("... ") ? line.substr(4) : "";
  }
}

void removeCommonIndent(Lines& lines) {
  std::optional<std::string_view> common;
  for (const std::string_view line : lines) {
    // Python lets a comment stand further left than the code.
    if (!hasText(line) || unindented(line).starts_with('#')) continue;
    std::string_view indent = common.value_or(indentOf(line));
    indent = {indent.begin(), std::ranges::mismatch(indent, line).in1};
    common = indent;
  }
  if (!common) return;
  for (std::string_view& line : lines) {
    if (line.starts_with(*common)) line.remove_prefix(common->size());
  }
}

}  // namespace

Source readSource(std::string_view pasted) {
  Lines lines = linesOf(pasted);
  clearFences(lines);
  const std::string plain = withPlainSpaces(joined(lines));
  lines = linesOf(plain);
  clearLoneNumbers(lines);
  removeGutter(lines);
  removePrompts(lines);
  removeCommonIndent(lines);
  std::string text = joined(lines);
  const auto [language, isTypeScript, otherLanguage] = detectLanguage(text);
  return {std::move(text), language, isTypeScript, otherLanguage};
}

}  // namespace coinline
