#include "input/numeral.h"

#include "base/characters.h"

namespace coinline {
namespace {

/// Walks a word's folded characters.
class Cursor {
 public:
  explicit Cursor(std::string_view word) : rest_(word) { advance(); }

  bool atEnd() const { return current_ == end; }
  bool atDigit() const { return isDigit(current_); }

  bool accept(char32_t wanted) {
    if (current_ != wanted) return false;
    advance();
    return true;
  }

  int takeDigit() {
    const int digit = static_cast<int>(current_ - '0');
    advance();
    return digit;
  }

 private:
  static constexpr char32_t end = 0xFFFFFFFF;

  void advance() {
    for (current_ = invisible; current_ == invisible;) {
      const Character next = rest_.empty() ? Character{end, 0} : firstFolded(rest_);
      current_ = next.code;
      rest_.remove_prefix(next.bytes);
    }
  }

  std::string_view rest_;
  char32_t current_ = end;
};

/// Stops growing at the limit, so that nothing overflows.
Value timesPowerOfTen(Value value, std::int64_t power) {
  for (; power > 0 && value != 0 && value < exactLimit; --power) value *= 10;
  return std::min(value, exactLimit);
}

/// Digits with their trailing zeros held apart, so that wholeness is a matter of counting.
struct Significand {
  Value value = 0;
  int trailingZeros = 0;

  int appendDigits(Cursor& cursor) {
    int count = 0;
    for (; cursor.atDigit(); ++count) {
      const int digit = cursor.takeDigit();
      ++trailingZeros;
      if (digit == 0) continue;
      value = timesPowerOfTen(value, trailingZeros) + digit;
      trailingZeros = 0;
    }
    return count;
  }
};

/// Nearly every word of a long row is a few ASCII digits, perhaps after a minus.
std::optional<Numeral> readPlain(std::string_view word) {
  constexpr std::size_t digitsAlwaysExact = 15;
  const bool negative = word.starts_with('-');
  if (negative) word.remove_prefix(1);
  if (word.empty() || word.size() > digitsAlwaysExact) return std::nullopt;
  Value size = 0;
  for (const char digit : word) {
    if (!isDigit(static_cast<unsigned char>(digit))) return std::nullopt;
    size = size * 10 + (digit - '0');
  }
  return Numeral{.form = Numeral::Form::Whole,
                 .value = negative ? -size : size,
                 .hasSign = negative,
                 .startsWithZero = word.front() == '0',
                 .digitsBeforePoint = static_cast<int>(word.size())};
}

Numeral readAnySpelling(std::string_view word, int shift) {
  Cursor cursor(word);
  Numeral numeral;
  const bool negative = cursor.accept('-');
  numeral.hasSign = negative || cursor.accept('+');
  numeral.startsWithZero = Cursor(cursor).accept('0');

  Significand digits;
  numeral.digitsBeforePoint = digits.appendDigits(cursor);
  if (cursor.accept('.')) numeral.digitsAfterPoint = digits.appendDigits(cursor);
  if (numeral.digitsBeforePoint + numeral.digitsAfterPoint == 0) return {};

  std::int64_t power = shift + digits.trailingZeros - numeral.digitsAfterPoint;
  numeral.hasExponent = cursor.accept('e') || cursor.accept('E');
  if (numeral.hasExponent) {
    const bool shrinks = !cursor.accept('+') && cursor.accept('-');
    Significand exponent;
    if (exponent.appendDigits(cursor) == 0) return {};
    power += (shrinks ? -1 : 1) * timesPowerOfTen(exponent.value, exponent.trailingZeros);
  }
  if (!cursor.atEnd()) return {};

  const Value size = timesPowerOfTen(digits.value, power);
  if (power < 0 && size != 0) {
    numeral.form = Numeral::Form::Fraction;
  } else if (size >= exactLimit) {
    numeral.form = Numeral::Form::TooLarge;
  } else {
    numeral.form = Numeral::Form::Whole;
    numeral.value = negative ? -size : size;
  }
  return numeral;
}

}  // namespace

Numeral readNumeral(std::string_view word, int shift) {
  const auto plain = shift == 0 ? readPlain(word) : std::nullopt;
  return plain ? *plain : readAnySpelling(word, shift);
}

}  // namespace coinline
