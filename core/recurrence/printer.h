// Writes an expression out in its own language, and names the languages of the listings.
#pragma once

#include "base/phrase.h"
#include "recurrence/expression.h"

namespace coinline {

/// How tightly a fragment holds together, loosest first.
enum class Precedence : std::uint8_t {
  Conditional,
  Or,
  And,
  Not,
  Comparison,
  Addition,
  Product,
  Sign,
  Whole
};

struct Fragment {
  std::string text;
  Precedence precedence = Precedence::Whole;

  /// In brackets if it is looser than needed, or is negative and does not begin an addition.
  std::string asOperand(Precedence needed) const;
};

Fragment fragmentOf(Value number);
/// In quotes, or as its number if it would not show or would need an escape.
Fragment fragmentOfCharacter(Value code);

/// A term in the language's own spelling, given the fragments of the terms before it.
Fragment fragmentOf(const Term& term, const std::vector<Fragment>& earlier,
                    TableShape table = TableShape::Interval,
                    const Notation& notation = usualNotation());

/// On one line, with any temporaries written out.
std::string toString(const Expression& expression, const Notation& notation = usualNotation());

/// The same, but each temporary that needs no loop's index has a line of its own above.
std::string toLines(const Expression& expression, const Notation& notation);

enum class Language : std::uint8_t { Python, Cpp, Java, CSharp, JavaScript, Pseudo };

inline constexpr auto languageNames =
    std::to_array<std::string_view>({"python", "cpp", "java", "csharp", "javascript", "pseudo"});
inline constexpr auto languageTitles =
    std::to_array<Phrase>({"Python", "C++", "Java", "C#", "JavaScript", tr("Pseudocode")});

/// Real code keeps its own language's indices. Pseudocode takes the current notation.
inline const Notation& notationOf(Language language) {
  return language == Language::Pseudo ? currentNotation() : usualNotation();
}

}  // namespace coinline
