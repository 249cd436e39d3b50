// A recurrence as complete code that a judge accepts, in each language, and as pseudocode.
// Tested by compiling and running it in all of them, and comparing the values.
#pragma once

#include "problems/listing.h"
#include "recurrence/recurrence.h"

namespace coinline {

/// What a problem's judge wants handed in.
struct Submission {
  enum class Form : std::uint8_t {
    Method,         ///< Of `class Solution`, with a 64-bit value.
    IntMethod,      ///< The same, where the judge's signature returns an int.
    WhoWinsMethod,  ///< It returns whether `lead`, a method beside it, is above 0.
    KeysAndFreq,    ///< An IntMethod that is passed the keys, the row and their count.
    StandardInput,  ///< A whole program that reads a count and the row, and prints the value.
  };

  std::string_view function = "solve";  ///< In camel case.
  Form form = Form::Method;
  /// It wants a class in JavaScript too, and camel case in C#. KeysAndFreq is always its form.
  bool isForGeeksForGeeks = false;
};

enum class Approach : std::uint8_t { Table, TableFromTheTop, Tree, CachedTree };

enum class LitLine : std::uint8_t { None, Base, Recurrence, Call, Hit, Return };

/// The lines that work out a cell from others have `givesAnswer`. In TableFromTheTop the loop that
/// runs the wrong way has `isWrong`.
std::vector<CodeLine> recurrenceListing(const Recurrence& recurrence, Submission submission,
                                        Approach approach, Language language, LitLine lit);

}  // namespace coinline
