#include "recurrence/notation_reader.h"

#include "base/characters.h"
#include "base/format.h"
#include "recurrence/names.h"

namespace coinline {
namespace {

/// In characters. Longer names would crowd the table's margins.
constexpr std::size_t longestTableName = 10;
constexpr std::size_t longestIndexName = 5;

enum class Fault : std::uint8_t { Shape, Subscript, OneIndex, Taken, Repeated, Swapped, TooLong };

std::string describe(const Diagnostic& self) {
  // In the order of Fault. Their examples must not follow the notation in force.
  constexpr std::array reasons{
      tr("“{0}” is not a name with two indices in brackets. Write it as {1}."),
      tr("“{0}” has a subscript, which cannot be typed in a recurrence. Write it as {1}."),
      tr("“{0}” has one index. Name both ends, as in {1}: a table with one index then uses the one "
         "that it needs."),
      tr("“{0}” already means something in a recurrence, where a is the row, n its length and k a "
         "split. Choose another name."),
      tr("“{0}” is used twice. The table and its two indices each need their own name."),
      tr("“{0}” cannot stand there, since {2} always means the first end and {3} the last."),
      tr("“{0}” is longer than the limit of {4} characters.")};
  const std::string reason = format(reasons[self.found], self.token,
                                    oneOf({"V(i,j)", "m[i,j]", "f[l][r]"}), "i", "j", self.limit);
  return format(tr("In the notation, {0}"), reason);
}

Diagnostic refusal(Fault fault, std::string_view part, std::size_t limit = 0) {
  Diagnostic diagnostic = badOption("notation", part, describe);
  diagnostic.found = static_cast<std::size_t>(fault);
  diagnostic.limit = limit;
  return diagnostic;
}

/// Keywords count, so that they are refused by name.
bool isWord(const Lexeme& lexeme) {
  if (lexeme.kind == Lexeme::Kind::Name)
    return lexeme.text.find_first_of(".:") == std::string::npos;
  return lexeme.kind == Lexeme::Kind::Symbol && isLetter(lexeme.text.front());
}

/// A capital A or K is free, since the row and the split are always small.
bool isTaken(const Lexeme& word, bool isTable) {
  return word.kind != Lexeme::Kind::Name || isOneOf(word.text, "a k") ||
         isOneOf(lowerCase(word.text), "n max min sum abs len range int long float true false") ||
         isOneOf(lowerCase(word.text), isTable ? "i j" : "dp") || infiniteSignOf(word.text) != 0;
}

Fault faultOfShape(std::string_view shape, std::string_view pattern) {
  if (isOneOf(shape, "x(x) x[x]")) return Fault::OneIndex;
  const bool hasBrackets = shape.find_first_of("([") != std::string_view::npos;
  return !hasBrackets && pattern.find('_') != std::string_view::npos ? Fault::Subscript
                                                                     : Fault::Shape;
}

std::optional<Diagnostic> refusalOfNames(const std::vector<Lexeme>& words) {
  for (std::size_t place = 0; place < words.size(); ++place) {
    const std::string& name = words[place].text;
    const std::size_t longest = place == 0 ? longestTableName : longestIndexName;
    if (characterCount(name) > longest) return refusal(Fault::TooLong, name, longest);
    if (std::ranges::count(words, name, &Lexeme::text) > 1) return refusal(Fault::Repeated, name);
    if (isTaken(words[place], place == 0)) return refusal(Fault::Taken, name);
    if (lowerCase(name) == (place == 1 ? "j" : "i")) return refusal(Fault::Swapped, name);
  }
  return std::nullopt;
}

}  // namespace

Result<Notation> readNotation(std::string_view pattern) {
  if (isBlank(pattern)) return usualNotation();
  if (startOfExcess(pattern)) return refusal(Fault::Shape, pattern);
  std::string shape;
  std::vector<Lexeme> words;
  for (Lexeme& lexeme : lexemesOf(pattern)) {
    if (isWord(lexeme)) {
      shape += 'x';
      words.push_back(std::move(lexeme));
    } else if (lexeme.kind != Lexeme::Kind::End) {
      shape += lexeme.kind == Lexeme::Kind::Symbol ? lexeme.text : "?";
    }
  }
  // In the order of Notation::Brackets.
  constexpr auto shapes = std::to_array<std::string_view>({"x[x][x]", "x[x,x]", "x(x,x)"});
  const auto brackets = std::ranges::find(shapes, shape) - shapes.begin();
  if (brackets == std::ssize(shapes)) return refusal(faultOfShape(shape, pattern), pattern);
  if (auto diagnostic = refusalOfNames(words)) return *std::move(diagnostic);
  return Notation{0, words[0].text, words[1].text, words[2].text,
                  static_cast<Notation::Brackets>(brackets)};
}

}  // namespace coinline
