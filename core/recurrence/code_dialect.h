// How each programming language spells what a printed recurrence needs.
#pragma once

#include "recurrence/printer.h"

namespace coinline {

/// The defaults are Java's. {0}, {1} and {2} are filled in.
struct Dialect {
  bool hasBraces = true;
  bool hasTypes = true;
  std::string_view intType = "int";
  std::string_view longType = "long";
  std::string_view truthType = "boolean";
  std::string_view longSuffix = "L";
  std::string_view lowest = "Long.MIN_VALUE";
  std::string_view highest = "Long.MAX_VALUE";
  std::string_view max = "Math.max";
  std::string_view min = "Math.min";
  std::string_view abs = "Math.abs";
  std::string_view equal = "==";
  std::string_view notEqual = "!=";
  std::string_view atMost = "<=";
  std::string_view atLeast = ">=";
  std::string_view times = "*";
  std::string_view both = "&&";
  std::string_view either = "||";
  std::string_view negation = "!{0}";
  std::string_view conditional = "{0} ? {1} : {2}";
  std::string_view codePoint = "{0}";  ///< Of a character.
  std::string_view truthAsNumber = "{0} ? 1 : 0";
  std::string_view subscript = "[{0}][{1}]";
  // The lines that open a block.
  std::string_view opensIf = "if (";
  std::string_view opensElseIf = "} else if (";
  std::string_view endsCondition = ") {";
  std::string_view otherwise = "} else {";
  /// Given the type, the index, its first value, its bound, and "<" or "<=".
  std::string_view loop = "for ({0} {1} = {2}; {1} {4} {3}; {1}++) {";
  // The helpers that a listing defines.
  std::string_view best = "best";
  std::string_view cell = "cell";
  std::string_view rangeSum = "rangeSum";
};

const Dialect& dialectOf(Language language);

/// The name, or one like it, that every language allows and that no listing has a use for.
std::string variableNameFor(std::string_view name);

}  // namespace coinline
