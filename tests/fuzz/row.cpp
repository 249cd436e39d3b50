// The input is the text of a row.
#include <optional>
#include <string>

#include "fuzz.h"
#include "reader.h"

namespace coinline {
namespace {

std::optional<Row> rowIn(std::string_view text, Input input = Input::Auto) {
  const auto read = readRow(text, input);
  if (read) {
    require(!read->coins.empty() && staysExact(read->coins), "a row can be solved");
    return read->coins;
  }
  const Problem& problem = read.problem();
  require(!codeOf(problem.cause).empty(), "a problem has a code");
  require(problem.token.size() < 256, "a token is short");
  require(isUtf8(problem.token) || !isUtf8(text), "a token is cut between characters");
  require(problem.place.line + problem.place.column <= text.size() + 2, "a place is in the text");
  return std::nullopt;
}

}  // namespace

void check(std::string_view input) {
  const auto row = rowIn(input);
  const auto asList = rowIn(input, Input::List);
  const auto asJudge = rowIn(input, Input::Judge);
  if (!row) return;

  require(row == asList || row == asJudge, "the row is one of the two readings");
  require(rowIn(joinCoins(*row, ",")) == row, "a link's row reads back");
  require(rowIn(joinCoins(*row, " ")) == row, "a row between spaces reads back");
  require(rowIn(std::string(input) + "\n") == row, "a final line break changes nothing");
  require(rowIn("\uFEFF" + std::string(input)) == row, "a byte order mark changes nothing");
}

}  // namespace coinline
