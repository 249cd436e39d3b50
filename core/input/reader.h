// Reads a row from text as people paste it, or says what stands in the way. It never guesses.
// Linear time and memory. docs/rows.md has the rules.
// Tested on each kind of spelling, and on seeded rows written in every kind.
#pragma once

#include <optional>

#include "base/diagnostic.h"
#include "base/phrase.h"
#include "base/row.h"

namespace coinline {

inline constexpr std::size_t mostTextBytes = std::size_t{128} << 20;
inline constexpr std::size_t mostGames = 1'000'000;

/// Settles whether the first number is a coin (List) or counts the rest (Judge).
enum class Input : std::uint8_t { Auto, List, Judge };

Result<Input> inputNamed(std::string_view name);

/// The parts of one kind that did not become coins. Any of them may be a coin that was mistyped.
struct Skipped {
  enum class What : std::uint8_t {
    Headings,
    Label,
    Outside,
    BlankCells,
    GameCount,
    ClosingZero,
    Other
  };
  struct Part {
    std::string quote;
    Place place;
  };

  What what;
  std::size_t count = 0;
  std::vector<Part> shown{};  ///< A few of them.
  Phrase phrase = "";         ///< The wording of Other, in which {0} lists the parts.
};

/// How the text was understood, for the page to show.
struct Reading {
  bool inBrackets = false;
  bool afterCount = false;
  std::vector<Skipped> skipped{};
};

struct ReadRow {
  Row coins;
  Reading how;
};

/// Every game of a judge's file, or else the one row. There is at least one; none is empty, and
/// each satisfies staysExact. All carry the same Reading, which is that of the whole text.
Result<std::vector<ReadRow>> readRows(std::string_view text, Input input = Input::Auto);

/// The same for a text of one row. Several are refused with SeveralGames, and counted in `found`.
Result<ReadRow> readRow(std::string_view text, Input input = Input::Auto);

/// Refuses what is too long, or is not text at all.
std::optional<Diagnostic> refusalOfText(std::string_view text);

/// For a fault in a respelled copy of `text` with the same offsets: quotes what was really typed.
Diagnostic asTypedIn(std::string_view text, Diagnostic diagnostic);

/// Refuses several rows as readRow does.
Result<ReadRow> onlyRowOf(Result<std::vector<ReadRow>> rows);

/// Refuses rows of which one is empty or not exact, or that hold too many numbers together.
Result<std::vector<ReadRow>> withinLimits(std::vector<ReadRow> rows);

}  // namespace coinline
