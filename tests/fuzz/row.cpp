// The input is the text of a row, or of a judge's file.
#include <string>
#include <vector>

#include "fuzz.h"
#include "problem_messages.h"
#include "reader.h"

namespace coinline {
namespace {

using Games = std::vector<Row>;

void checkRefusal(const Problem& problem, std::string_view text) {
  require(!codeOf(problem.cause).empty(), "a problem has a code");
  require(problem.token.size() < 256, "a token is short");
  require(isUtf8(problem.token) || !isUtf8(text), "a token is cut between characters");
  const Place& place = problem.place;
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
    checkRefusal(rows.problem(), text);
    require(!single && single.problem().cause == rows.problem().cause, "both readers refuse");
    return {};
  }
  Games games;
  for (const ReadRow& row : *rows) {
    require(!row.coins.empty() && staysExact(row.coins), "a row can be solved");
    games.push_back(row.coins);
  }
  require(single ? games == Games{single->coins} : single.problem().found == games.size(),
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
    require(gamesOfText(joinCoins(row, ",")) == Games{row}, "a link's row reads back");
    require(gamesOfText(joinCoins(row, " ")) == Games{row}, "a row between spaces reads back");
    file += std::to_string(row.size()) + " " + joinCoins(row, " ") + "\n";
  }
  require(gamesOfText(file, Input::Judge) == games, "a judge's file reads back");
}

}  // namespace coinline
