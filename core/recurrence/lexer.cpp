#include "recurrence/lexer.h"

#include <cassert>

#include "base/characters.h"

namespace coinline {
namespace {

using Kind = Lexeme::Kind;

constexpr char foreignLetter = '$';
constexpr char foreignSymbol = '?';

char asciiFor(char32_t folded) {
  if (isAmong(folded, U"×·⋅∗")) return '*';
  if (folded == noBreakSpace || folded == '\t') return ' ';
  if (folded == '\r') return '\n';
  if (folded < 0x80) return static_cast<char>(folded);
  return isLetter(folded) ? foreignLetter : foreignSymbol;
}

bool startsName(char letter) {
  return isLetter(letter) || letter == '_' || letter == foreignLetter;
}

bool namesRow(std::string_view name) {
  constexpr auto names =
      std::to_array<std::string_view>({"a", "nums", "values", "piles", "coins", "arr", "v"});
  return std::ranges::find(names, name) != names.end();
}

Lexeme invalid(ExpressionError error) { return {.kind = Kind::Invalid, .error = error}; }

Lexeme meaningOf(std::string_view name) {
  assert(name == lowerCase(name));
  const auto value = [](Operation is) { return Lexeme{.kind = Kind::Operand, .operation = is}; };
  const auto call = [](Operation is) { return Lexeme{.kind = Kind::Name, .operation = is}; };
  if (name == "max" || name == "math.max" || name == "std::max") return call(Operation::Max);
  if (name == "min" || name == "math.min" || name == "std::min") return call(Operation::Min);
  if (name == "sum") return call(Operation::Sum);
  if (name == "len") return {.kind = Kind::Len};
  if (name == "return") return {.kind = Kind::Return};
  if (name == "i") return value(Operation::First);
  if (name == "j") return value(Operation::Last);

  if (name.starts_with("self.") || name.starts_with("this.")) name.remove_prefix(5);
  if (name == "n") return value(Operation::Count);
  if (name == "dp" || name == "f" || name == "memo") return call(Operation::Cell);
  if (namesRow(name)) return call(Operation::Element);
  const std::string_view owner = name.substr(0, name.find('.'));
  const std::string_view member = name.substr(owner.size());
  const bool isLength = member == ".length" || member == ".size" || member == ".count";
  return namesRow(owner) && isLength ? value(Operation::Count)
                                     : invalid(ExpressionError::UnknownName);
}

class Lexer {
 public:
  explicit Lexer(std::string_view text) {
    for (std::size_t start = 0; start < text.size();) {
      const auto [code, bytes] = firstCharacter(text.substr(start));
      if (fold(code) != invisible) {
        plain_ += asciiFor(fold(code));
        sources_.push_back({start, start + bytes});
      }
      start += bytes;
    }
    plain_ = lowerCase(plain_);
  }

  std::vector<Lexeme> all() {
    while (at_ < plain_.size()) {
      if (skipBlank()) continue;
      const std::size_t start = at_;
      Lexeme lexeme = next();
      lexeme.source = {sources_[start].start, sources_[at_ - 1].end};
      lexemes_.push_back(lexeme);
    }
    const std::size_t end = lexemes_.empty() ? 0 : lexemes_.back().source.end;
    lexemes_.push_back({.source = {end, end}});
    return std::move(lexemes_);
  }

 private:
  char letterAt(std::size_t place) const { return place < plain_.size() ? plain_[place] : '\n'; }
  bool sees(std::string_view letters) const {
    return std::string_view(plain_).substr(at_).starts_with(letters);
  }
  bool take(std::string_view letters) {
    if (!sees(letters)) return false;
    at_ += letters.size();
    return true;
  }
  std::size_t afterSpaces(std::size_t place) const {
    while (letterAt(place) == ' ') ++place;
    return place;
  }

  /// With its qualifiers, as in "std::max" and "nums.length". Empty if no name starts there.
  std::string_view nameAt(std::size_t start) const {
    std::size_t end = start;
    for (std::size_t part = start; startsName(letterAt(part));) {
      for (end = part; startsName(letterAt(end)) || isDigit(letterAt(end));) ++end;
      part = end + (letterAt(end) == '.' ? 1 : 0);
      if (letterAt(end) == ':' && letterAt(end + 1) == ':') part += 2;
    }
    return std::string_view(plain_).substr(start, end - start);
  }

  bool followsValue() const {
    if (lexemes_.empty()) return false;
    return lexemes_.back().kind == Kind::Operand || isAmong(lexemes_.back().symbol, U")]}");
  }

  /// In Python "//" divides, so it opens a comment only where it could not be doing that.
  bool mayDivide() const {
    if (!followsValue()) return false;
    const std::size_t start = afterSpaces(at_ + 2);
    const std::string_view name = nameAt(start);
    if (name.empty()) return isDigit(letterAt(start)) || isAmong(letterAt(start), U"(+-.");
    const char after = letterAt(afterSpaces(start + name.size()));
    if (isAmong(after, U"([")) return true;
    return meaningOf(name).kind == Kind::Operand && !startsName(after);
  }

  /// In C "--j" is j - 1, and in Python it is j.
  bool mayIncrement() const {
    if (followsValue() || !(sees("++") || sees("--"))) return false;
    return meaningOf(nameAt(afterSpaces(at_ + 2))).kind == Kind::Operand;
  }

  bool skipBlank() {
    if (take(" ") || take("\n") || take("\\\n") || take("\\ ")) return true;
    if (sees("#") || (sees("//") && !mayDivide())) {
      at_ = std::min(plain_.find('\n', at_), plain_.size());
      return true;
    }
    const std::size_t closer = sees("/*") ? plain_.find("*/", at_ + 2) : std::string::npos;
    if (closer != std::string::npos) at_ = closer + 2;
    return closer != std::string::npos;
  }

  /// Stops growing at exactLimit.
  Value digits() {
    Value value = 0;
    while (isDigit(letterAt(at_))) value = std::min(exactLimit, value * 10 + plain_[at_++] - '0');
    return value;
  }

  Lexeme number() {
    // Octal in C, and more likely the tail of "1,000" taken for an argument.
    const bool hasLeadingZero = sees("0") && isDigit(letterAt(at_ + 1));
    Value value = digits();
    if (take(".") || take("e-")) {
      digits();
      return invalid(ExpressionError::NotWhole);
    }
    if (isDigit(letterAt(at_ + 1)) && take("e")) {
      for (Value zeros = digits(); zeros > 0 && value > 0 && value < exactLimit; --zeros)
        value *= 10;
    }
    if (!take("ll")) take("l");
    if (hasLeadingZero) return invalid(ExpressionError::StrayCharacter);
    if (value >= exactLimit) return invalid(ExpressionError::NumberTooLarge);
    return {.kind = Kind::Operand, .number = value};
  }

  Lexeme next() {
    if (isDigit(letterAt(at_ + (sees(".") ? 1 : 0)))) return number();
    if (const std::string_view name = nameAt(at_); take(name) && !name.empty()) {
      const Lexeme meaning = meaningOf(name);
      if (meaning.operation == Operation::Count && name != "n") take("()");
      return meaning;
    }
    const bool isComparison = isAmong(letterAt(at_), U"<>=!") && letterAt(at_ + 1) == '=';
    if (isComparison || sees("//") || sees("**") || mayIncrement()) {
      at_ += 2;
      return invalid(ExpressionError::StrayCharacter);
    }
    const char symbol = plain_[at_++];
    if (isAmong(symbol, U"+-*,()[]{}=:;")) return {.kind = Kind::Symbol, .symbol = symbol};
    return invalid(ExpressionError::StrayCharacter);
  }

  std::string plain_;                ///< One lower-case ASCII letter for each visible character.
  std::vector<SourceSpan> sources_;  ///< Where each came from.
  std::size_t at_ = 0;
  std::vector<Lexeme> lexemes_;
};

}  // namespace

std::optional<std::size_t> startOfExcess(std::string_view text) {
  std::size_t start = 0;
  for (std::size_t count = 0; count < longestExpression && start < text.size(); ++count)
    start += firstCharacter(text.substr(start)).bytes;
  return start < text.size() ? std::optional(start) : std::nullopt;
}

std::vector<Lexeme> lexemesOf(std::string_view text) {
  assert(!startOfExcess(text));
  return Lexer(text).all();
}

ExpressionDiagnostic diagnosticIn(std::string_view text, SourceSpan part, ExpressionError error,
                                  Clause clause) {
  ExpressionDiagnostic diagnostic{error, clause, part.start, part.end - part.start, 1};
  for (std::size_t start = 0; start < part.start; ++diagnostic.column)
    start += firstCharacter(text.substr(start)).bytes;
  diagnostic.token = excerpt(text.substr(part.start, diagnostic.length));
  return diagnostic;
}

}  // namespace coinline
