#include "recurrence/in_notation.h"

#include <algorithm>

#include "recurrence/lexer.h"
#include "recurrence/printer.h"

namespace coinline {
namespace {

/// Copies a text, with some of its lexemes replaced.
class Respeller {
 public:
  Respeller(std::string_view text, const Notation& from, const Notation& to)
      : text_(text), from_(from), to_(to), lexemes_(lexemesOf(text)) {}

  std::string all() && {
    if (std::ranges::any_of(lexemes_, [&](const Lexeme& each) { return takesNewIndex(each.text); }))
      return std::string(text_);
    for (; at_ + 1 < lexemes_.size(); ++at_)
      lexemes_[at_].kind == Lexeme::Kind::Name ? respellName() : respellMark();
    return std::move(written_.append(text_.substr(copied_)));
  }

 private:
  bool takesNewIndex(const std::string& name) const {
    return (name == to_.first || name == to_.last) && name != from_.first && name != from_.last &&
           !isOneOf(name, "i j");
  }

  /// Up to the end of the current lexeme.
  void replaceFrom(std::size_t start, std::string_view with) {
    written_.append(text_.substr(copied_, start - copied_)).append(with);
    copied_ = lexemes_[at_].source.end;
  }

  void respellName() {
    const std::string& name = lexemes_[at_].text;
    const std::size_t start = lexemes_[at_].source.start;
    if (!isOneOf(lexemes_[at_ + 1].text, "( [")) {
      if (name == from_.first || name == "i") replaceFrom(start, to_.first);
      if (name == from_.last || name == "j") replaceFrom(start, to_.last);
    } else if ((name == from_.table || name == "dp") && from_.cell("", "0") != to_.cell("", "0")) {
      ++at_;
      replaceFrom(start, to_.table + std::string(to_.marks()[0]));
      opensCell_.push_back(true);
    }
  }

  void respellMark() {
    const std::string& mark = lexemes_[at_].text;
    const std::size_t start = lexemes_[at_].source.start;
    const auto [opener, between, closer] = to_.marks();
    const bool isInCell = !opensCell_.empty() && opensCell_.back();
    if (isOneOf(mark, "( [ {")) {
      opensCell_.push_back(false);
    } else if (isInCell && mark == "]" && lexemes_[at_ + 1].text == "[") {
      ++at_;
      replaceFrom(start, between);
    } else if (isInCell && mark == "," && between != ",") {
      replaceFrom(start, between);
      if (text_.substr(copied_).starts_with(' ')) ++copied_;
    } else if (isOneOf(mark, ") ] }") && !opensCell_.empty()) {
      if (isInCell) replaceFrom(start, closer);
      opensCell_.pop_back();
    }
  }

  std::string_view text_;
  const Notation& from_;
  const Notation& to_;
  std::vector<Lexeme> lexemes_;
  std::size_t at_ = 0;
  std::vector<bool> opensCell_;  ///< One for each bracket that is open.
  std::size_t copied_ = 0;
  std::string written_;
};

}  // namespace

std::string respelled(std::string_view text, const Notation& from, const Notation& to) {
  if (from.pattern() == to.pattern() || startOfExcess(text)) return std::string(text);
  return Respeller(text, from, to).all();
}

std::string converted(std::string_view text, Clause clause, Signature signature,
                      const Notation& from, const Notation& to) {
  if (from == to) return std::string(text);
  const auto parsed = parseExpression(text, clause, signature, from);
  const auto* expression = std::get_if<Expression>(&parsed);
  if (expression == nullptr) return respelled(text, from, to);
  std::string printed = toString(*expression, to);
  // From what is closest to the typed text, to what is furthest.
  for (const std::string& attempt :
       {respelled(text, from, to), std::string(text), toLines(*expression, to)}) {
    const auto again = parseExpression(attempt, clause, signature, to);
    const auto* read = std::get_if<Expression>(&again);
    if (read != nullptr && toString(*read, to) == printed) return attempt;
  }
  return printed;
}

}  // namespace coinline
