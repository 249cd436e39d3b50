// The input is the text of a row, or of a judge's file.
#include "fuzz.h"
#include "input/input_messages.h"

namespace coinline {
namespace {

using Games = std::vector<Row>;

void checkRefusal(const Diagnostic& diagnostic, std::string_view text) {
  require(!codeOf(diagnostic.cause).empty(), "a problem has a code");
  require(diagnostic.token.size() < 256, "a token is short");
  require(isUtf8(diagnostic.token) || !isUtf8(text), "a token is cut between characters");
  const Place& place = diagnostic.place;
  require(place.line + place.column <= text.size() + 2, "a place is in the text");
  require(place.offset + place.length <= text.size(), "a token's bytes are in the text");
  require(isUtf8(text.substr(place.offset, place.length)) || !isUtf8(text),
          "a token's bytes are whole characters");
}

/// None if the text is refused.
Games gamesOfText(std::string_view text, Input input = Input::Auto) {
  const auto rows = readRows(text, input);
  const auto single = readRow(text, input);
  if (!rows) {
    checkRefusal(rows.diagnostic(), text);
    require(!single && single.diagnostic().cause == rows.diagnostic().cause, "both readers refuse");
    return {};
  }
  Games games;
  for (const ReadRow& row : *rows) {
    require(!row.coins.empty() && staysExact(row.coins), "a row can be solved");
    games.push_back(row.coins);
  }
  require(single ? games == Games{single->coins} : single.diagnostic().found == games.size(),
          "readRow gives the one game, or counts them");
  const std::string skipped = skippedIn(rows->front().how);
  require(skipped.size() < 2048 && isUtf8(skipped), "what was skipped is said briefly, in UTF-8");
  return games;
}

}  // namespace

void check(std::string_view input) {
  const Games games = gamesOfText(input);
  const Games asList = gamesOfText(input, Input::List);
  const Games asJudge = gamesOfText(input, Input::Judge);
  require(asList.size() <= 1, "a list is one row");
  if (games.empty()) return;

  require(games == asList || games == asJudge, "the text has one of the two readings");
  require(gamesOfText(std::string(input) + "\n") == games, "a final line break changes nothing");
  require(gamesOfText("\uFEFF" + std::string(input)) == games, "a byte order mark changes nothing");
  std::string file;
  for (const Row& row : games) {
    require(gamesOfText(joinValues(row, ",")) == Games{row}, "a link's row reads back");
    require(gamesOfText(joinValues(row, " ")) == Games{row}, "a row between spaces reads back");
    file += std::to_string(row.size()) + " " + joinValues(row, " ") + "\n";
  }
  require(gamesOfText(file, Input::Judge) == games, "a judge's file reads back");
}

}  // namespace coinline
