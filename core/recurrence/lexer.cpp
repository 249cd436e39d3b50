#include "recurrence/lexer.h"

#include <cassert>

#include "base/characters.h"

namespace coinline {
namespace {

using Kind = Lexeme::Kind;

constexpr char foreignLetter = '$';
constexpr char foreignSymbol = '`';

std::string asciiFor(char32_t folded) {
  if (isAmong(folded, U"×·⋅∗")) return "*";
  if (folded == U'—') return "-";
  if (folded == U'÷') return "/";
  if (folded == U'≤') return "<=";
  if (folded == U'≥') return ">=";
  if (folded == U'≠') return "!=";
  if (folded == noBreakSpace) return " ";
  if (folded == '\t') return "    ";
  if (folded == '\r') return "\n";
  if (folded < 0x80) return {static_cast<char>(folded)};
  return {isLetter(folded) ? foreignLetter : foreignSymbol};
}

bool startsName(char letter) {
  return isLetter(letter) || letter == '_' || letter == foreignLetter;
}

Lexeme invalid(ExpressionError error) { return {.kind = Kind::Invalid, .error = error}; }
Lexeme symbol(std::string_view text) { return {Kind::Symbol, std::string(text)}; }

class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {
    for (std::size_t start = 0; start < text.size();) {
      const auto [code, bytes] = firstFolded(text.substr(start));
      if (code != invisible) plain_ += asciiFor(code);
      sources_.resize(plain_.size(), {start, start + bytes});
      start += bytes;
    }
    lower_ = lowerCase(plain_);
  }

  std::vector<Lexeme> all() {
    while (at_ < plain_.size()) {
      if (skipBlank()) continue;
      const std::size_t start = at_;
      Lexeme lexeme = next();
      lexeme.source = {sources_[start].start, sources_[at_ - 1].end};
      lexeme.startsLine = lineStart_.has_value();
      lexeme.indent = lineStart_ ? afterSpaces(*lineStart_) - *lineStart_ : lexemes_.back().indent;
      lineStart_.reset();
      lexemes_.push_back(std::move(lexeme));
    }
    const std::size_t end = lexemes_.empty() ? 0 : lexemes_.back().source.end;
    lexemes_.push_back({.source = {end, end}, .startsLine = true});
    return std::move(lexemes_);
  }

 private:
  char letterAt(std::size_t place) const { return place < lower_.size() ? lower_[place] : '\n'; }
  bool sees(std::string_view letters) const {
    return std::string_view(lower_).substr(at_).starts_with(letters);
  }
  bool take(std::string_view letters) {
    if (!sees(letters)) return false;
    at_ += letters.size();
    return true;
  }
  /// The first of some spellings, parted by spaces, that comes next.
  std::string_view takeAny(std::string_view spellings) {
    while (!spellings.empty()) {
      if (const std::string_view spelling = takeUntil(spellings, ' '); take(spelling))
        return spelling;
    }
    return {};
  }
  std::size_t afterSpaces(std::size_t place) const {
    while (letterAt(place) == ' ') ++place;
    return place;
  }
  /// After comments and line breaks too.
  std::size_t afterBlanks(std::size_t place) const {
    for (; place < lower_.size(); ++place) {
      const std::string_view rest = std::string_view(lower_).substr(place);
      if (rest.starts_with("/*")) {
        place = std::min(lower_.find("*/", place + 2), lower_.size()) + 1;
      } else if (rest.starts_with("#") || rest.starts_with("//")) {
        place = std::min(lower_.find('\n', place), lower_.size());
      } else if (!isAmong(rest[0], U" \n\\")) {
        break;
      }
    }
    return place;
  }
  std::size_t endOfLine() const { return std::min(lower_.find('\n', at_), lower_.size()); }

  /// With its qualifiers, as in "std::max" and "nums.length". Empty if no name starts there.
  std::string_view nameAt(std::size_t start) const {
    std::size_t end = start;
    for (std::size_t part = start; startsName(letterAt(part));) {
      for (end = part; startsName(letterAt(end)) || isDigit(letterAt(end));) ++end;
      part = end + (letterAt(end) == '.' ? 1 : 0);
      if (letterAt(end) == ':' && letterAt(end + 1) == ':') part += 2;
    }
    return std::string_view(lower_).substr(start, end - start);
  }

  bool followsValue() const {
    if (lexemes_.empty()) return false;
    return lexemes_.back().kind != Kind::Symbol || isOneOf(lexemes_.back().text, ") ] }");
  }

  bool namesNumber(std::string_view name) const {
    if (name.starts_with("self.") || name.starts_with("this.")) name.remove_prefix(5);
    if (isOneOf(name, "i j n") || isOneOf(name.substr(name.find('.') + 1), "length size count"))
      return name.size() == 1 || name.find('.') != std::string_view::npos;
    for (std::size_t place = 1; place < lexemes_.size() && !isUsualRowName(name); ++place) {
      const Lexeme& earlier = lexemes_[place - 1];
      if (earlier.kind == Kind::Name && lowerCase(earlier.text) == name &&
          !isOneOf(lexemes_[place].text, "( [ {"))
        return true;
    }
    return false;
  }

  /// In Python "//" divides, so it opens a comment only where it could not be doing that.
  bool mayDivide() const {
    const bool isLikeC = lower_.find(";\n") != std::string::npos && lower_[endOfLine() - 1] != ';';
    if (isLikeC || !followsValue()) return false;
    const std::size_t start = afterSpaces(at_ + 2);
    const std::string_view name = nameAt(start);
    if (name.empty()) return isDigit(letterAt(start)) || isAmong(letterAt(start), U"(+-.");
    const std::size_t after = afterSpaces(start + name.size());
    if (isAmong(letterAt(after), U"([")) return true;
    return namesNumber(name) && !startsName(letterAt(after));
  }

  /// In C "--j" is j - 1, and in Python it is j. In "i--j" and "--a[i]" they are two signs.
  bool mayIncrement() const {
    if (!sees("++") && !sees("--")) return false;
    const std::size_t start = afterSpaces(at_ + 2);
    if (followsValue()) return isAmong(letterAt(start), U")],;{");
    const std::string_view name = nameAt(start);
    return !name.empty() && !isAmong(letterAt(afterBlanks(start + name.size())), U"([{");
  }

  bool skipBlank() {
    if (take("\n")) {
      lineStart_ = at_;
      return true;
    }
    if (take(" ") || take("\\\n\n") || take("\\\n") || take("\\ ")) return true;
    const bool isDecorator = lineStart_ && sees("@") && startsName(letterAt(at_ + 1));
    if (sees("#") || isDecorator || (sees("//") && !mayDivide())) {
      at_ = endOfLine();
      return true;
    }
    const std::size_t closer = sees("/*") ? lower_.find("*/", at_ + 2) : std::string::npos;
    if (closer != std::string::npos) at_ = closer + 2;
    return closer != std::string::npos;
  }

  Value digits(std::size_t base = 10) {
    const std::string_view all = std::string_view("0123456789abcdef").substr(0, base);
    Value value = 0;
    for (; all.find(letterAt(at_)) < base; ++at_)
      value = std::min(exactLimit, value * Value(base) + Value(all.find(letterAt(at_))));
    return value;
  }

  Lexeme number() {
    // Octal in C, and more likely the tail of "1,000" taken for an argument.
    const bool hasLeadingZero = sees("0") && isDigit(letterAt(at_ + 1));
    const bool isCustomaryInfinity = sees("0x3f3f3f3f") || sees("0x7fffffff");
    Value value = digits(isDigit(letterAt(at_ + 2)) && take("0x") ? 16 : 10);
    if ((!sees("..") && take(".")) || take("e-")) {
      digits();
      return invalid(ExpressionError::NotWhole);
    }
    if (isDigit(letterAt(at_ + 1)) && take("e")) {
      for (Value zeros = digits(); zeros > 0 && value > 0 && value < exactLimit; --zeros)
        value *= 10;
    }
    takeAny("ll l");
    if (hasLeadingZero) return invalid(ExpressionError::StrayCharacter);
    if (isCustomaryInfinity) return {Kind::Name, "inf"};
    return {.kind = Kind::Number, .number = std::min(value, exactLimit)};
  }

  std::string_view typedAt(std::size_t place) const {
    return text_.substr(sources_[place].start, sources_[place].end - sources_[place].start);
  }

  /// One character, or the infinity in float('inf').
  Lexeme quoted() {
    const std::string_view quote = takeAny("' \"");
    const std::size_t start = at_;
    const bool isNegative = takeAny("- +") == "-";
    if (!takeAny("infinity inf").empty() && take(quote))
      return {Kind::Name, isNegative ? "-inf" : "inf"};
    at_ = start;
    const bool isEscaped = take("\\");
    if (letterAt(at_) == '\n') return invalid(ExpressionError::StrayCharacter);
    const char32_t code = firstCharacter(typedAt(at_)).code;
    for (const SourceSpan source = sources_[at_]; at_ < plain_.size() && sources_[at_] == source;)
      ++at_;
    if (take(quote) && (!isEscaped || isAmong(code, U"\\'\"")))
      return {.kind = Kind::Character, .number = code};
    at_ = std::min(lower_.find(quote, at_ - 1), endOfLine() - 1) + 1;
    return invalid(ExpressionError::StrayCharacter);
  }

  Lexeme word() {
    if (const std::string_view name = nameAt(at_);
        isOneOf(name, "return if elif else for in is and or not while break continue")) {
      take(name);
      if (isOneOf(name, "and or")) return symbol(name == "and" ? "&&" : "||");
      return symbol(name);
    }
    if (sees("new ") && startsName(letterAt(at_ + 4))) {
      const std::string_view type = nameAt(at_ + 4);
      at_ += 4 + type.size();
      const bool makesTable =
          (sees("[") && !sees("[]")) || type == "array" || type.ends_with("map");
      return invalid(makesTable ? ExpressionError::WholeProgram : ExpressionError::ThirdIndex);
    }
    if (nameAt(at_).size() > 5) takeAny("self. this. math. std::");
    std::string name;
    do {
      for (const std::size_t end = at_ + nameAt(at_).size(); at_ < end; ++at_)
        name += plain_[at_] == foreignLetter ? typedAt(at_) : std::string_view(&plain_[at_], 1);
      // As in max<int>(…) and numeric_limits<int>::max().
    } while ((take("<long long>") || !takeAny("<int> <long> <ll>").empty()) && take("::"));
    return {Kind::Name, name};
  }

  /// As in dp[i][j].first, or in range(i, j).map(…).
  Lexeme member() {
    const bool isOfCell = letterAt(at_ - 1) == ']';
    at_ += 1 + nameAt(at_ + 1).size();
    if (sees("(")) return invalid(ExpressionError::MethodCall);
    return invalid(isOfCell ? ExpressionError::ThirdIndex : ExpressionError::StrayCharacter);
  }

  Lexeme next() {
    if (isDigit(letterAt(at_ + (sees(".") ? 1 : 0)))) return number();
    if (startsName(letterAt(at_))) return word();
    if (sees("'") || sees("\"")) return quoted();
    if (sees(".") && startsName(letterAt(at_ + 1)) && followsValue()) return member();
    if (mayIncrement()) return symbol(takeAny("++ --"));
    if (!takeAny("// / %").empty()) return invalid(ExpressionError::Division);
    if (!takeAny("** << >>").empty()) return invalid(ExpressionError::StrayCharacter);
    if (take(":=")) return symbol("=");
    const std::string_view sign =
        takeAny("=== !== == != <= >= += -= *= && || .. + - * , ( ) [ ] { } = : ; < > ! ?");
    if (!sign.empty()) return symbol(sign.substr(0, 2));
    if (take("&")) return {Kind::Invalid, "&"};
    ++at_;
    return invalid(ExpressionError::StrayCharacter);
  }

  std::string_view text_;
  std::string plain_;                ///< The visible characters, in ASCII.
  std::string lower_;                ///< The same in lower case.
  std::vector<SourceSpan> sources_;  ///< Where each came from.
  std::size_t at_ = 0;
  std::optional<std::size_t> lineStart_ = 0;  ///< Until the line has a lexeme.
  std::vector<Lexeme> lexemes_;
};

}  // namespace

bool isOneOf(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    if (takeUntil(words, ' ') == word) return true;
  }
  return false;
}

bool isUsualRowName(std::string_view name) {
  return isOneOf(lowerCase(name), "a nums values piles coins arr v");
}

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

}  // namespace coinline
