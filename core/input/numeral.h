// One number as people write it: -3, +4, 5.00, 1e9. Read exactly, without floating point.
#pragma once

#include "base/row.h"

namespace coinline {

struct Numeral {
  enum class Form : std::uint8_t { NotANumber, Whole, Fraction, TooLarge };

  Form form = Form::NotANumber;
  Value value = 0;  ///< Set when the form is Whole.

  // How it was spelled, which tells a separator from a mark inside a number.
  bool hasSign = false;
  bool hasExponent = false;
  bool startsWithZero = false;
  int digitsBeforePoint = 0;
  int digitsAfterPoint = 0;

  bool isNumber() const { return form != Form::NotANumber; }
};

/// Reads the word times ten to the power `shift`: "0.25" with a shift of 2 is the whole number 25.
Numeral readNumeral(std::string_view word, int shift = 0);

}  // namespace coinline
