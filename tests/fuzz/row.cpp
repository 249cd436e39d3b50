// The input is the text of a row, or of a judge's file. It is read in every problem's format.
#include <algorithm>

#include "fuzz.h"
#include "input/input_messages.h"
#include "input/problem_input.h"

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

/// None if the text is refused.
Games casesOfText(std::string_view text, InputFormat inputFormat, Input input = Input::Auto) {
  const auto rows = readInputs(text, inputFormat, input);
  if (!rows) {
    checkRefusal(rows.diagnostic(), text);
    const std::string message = messageFor(rows.diagnostic(), Nouns::OfNumbers);
    require(!message.empty() && isUtf8(message), "a refusal is worded, in UTF-8");
    return {};
  }
  Games cases;
  for (const ReadRow& row : *rows) {
    require(itemCount(inputFormat.kind, row.coins) > 0 && staysExact(row.coins),
            "a case can be solved");
    require(inputFormat.kind != InputKind::Dimensions || std::ranges::min(row.coins) > 0,
            "dimensions are positive");
    require(isUtf8(quotedInput(inputFormat.kind, row.coins, 9)), "an input is quoted in UTF-8");
    cases.push_back(row.coins);
  }
  require(!cases.empty(), "there is a case");
  const std::string skipped = skippedIn(rows->front().how, Nouns::OfNumbers);
  require(skipped.size() < 2048 && isUtf8(skipped), "what was skipped is said briefly, in UTF-8");
  return cases;
}

void checkFormat(std::string_view text, InputFormat inputFormat) {
  const Games cases = casesOfText(text, inputFormat);
  casesOfText(text, inputFormat, Input::List);
  casesOfText(text, inputFormat, Input::Judge);
  if (cases.empty()) return;

  require(casesOfText(std::string(text) + "\r\n", inputFormat) == cases,
          "a final line break changes no case");
  require(casesOfText("\uFEFF" + std::string(text), inputFormat) == cases,
          "a byte order mark changes no case");
  for (const Row& row : cases) {
    for (const char* separator : {",", " "})
      require(casesOfText(inputText(inputFormat.kind, row, separator), inputFormat) == Games{row},
              "an input reads back");
  }
}

void checkCoins(std::string_view input) {
  const Games games = gamesOfText(input);
  const Games asList = gamesOfText(input, Input::List);
  const Games asJudge = gamesOfText(input, Input::Judge);
  require(asList.size() <= 1, "a list is one row");
  if (games.empty()) return;

  require(casesOfText(input, {}) == games, "a row means the same to every problem");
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

}  // namespace

void checkInput(std::string_view input) {
  checkCoins(input);
  for (const InputKind kind : {InputKind::Numbers, InputKind::Text, InputKind::Dimensions})
    checkFormat(input, {.kind = kind});
  checkFormat(input, {.mayHaveKeys = true});
}

}  // namespace coinline
