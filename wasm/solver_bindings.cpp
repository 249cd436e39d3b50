// The solver for JavaScript. web/solver/wasm.d.ts declares these functions.
// Each returns { value } or { code, message }.
#include <emscripten/bind.h>

#include "base/format.h"
#include "input/input_messages.h"
#include "input/typed_arrays.h"
#include "problems/coins/methods/methods.h"
#include "values.h"

namespace coinline {
namespace {

using emscripten::convertJSArrayToNumberVector;
using emscripten::val;

val success(const Js& value) { return object({{"value", value}}); }

val failure(const Diagnostic& diagnostic) {
  return object({{"code", codeOf(diagnostic.cause)}, {"message", messageFor(diagnostic)}});
}

bool isSequence(const val& value) {
  return value.isArray() ||
         (val::global("ArrayBuffer").call<bool>("isView", value) && value["length"].isNumber());
}

/// The conversion makes NaN of all that is not a number, where JavaScript would make 0 of null.
Result<Row> rowFrom(const val& coins, const val& toNumbers, const val& isDetached,
                    const Method& method) {
  if (!isSequence(coins)) return Diagnostic{.cause = Cause::NotAnArray};
  const auto count = coins["length"].as<std::size_t>();
  if (count == 0 && isDetached(coins).as<bool>()) return Diagnostic{.cause = Cause::DetachedArray};
  if (auto refusal = checkCount(method, count)) return *refusal;
  if (coins.instanceof(val::global("Int32Array")))
    return rowFromIntegers(convertJSArrayToNumberVector<std::int32_t>(coins));
  return rowFromDoubles(convertJSArrayToNumberVector<double>(toNumbers(coins)));
}

val solveRow(const val& coins, const val& toNumbers, const val& isDetached, const val& name) {
  const auto method = name.isUndefined() ? &linearMethod : methodNamed(name.as<std::string>());
  if (!method) return failure(method.diagnostic());
  const auto row = rowFrom(coins, toNumbers, isDetached, **method);
  if (!row) return failure(row.diagnostic());
  const auto score = solve(*row, **method);
  if (!score) return failure(score.diagnostic());
  constexpr std::array outcomes{"win", "tie", "loss"};
  return success(object({{"gap", score->gap()},
                         {"first", score->first},
                         {"second", score->second},
                         {"outcome", outcomes[static_cast<std::size_t>(score->outcome())]}}));
}

val movesOf(const val& coins, const val& toNumbers, const val& isDetached) {
  const auto row = rowFrom(coins, toNumbers, isDetached, linearMethod);
  if (!row) return failure(row.diagnostic());
  const auto moves = bestMoves(*row);
  return moves ? success(*moves) : failure(moves.diagnostic());
}

template <class Read>
Result<Read> parseWith(Result<Read> (&read)(std::string_view, Input), const val& text,
                       const val& inputName) {
  if (!text.isString()) return Diagnostic{.cause = Cause::NotText};
  const auto input =
      inputName.isUndefined() ? Input::Auto : inputNamed(inputName.as<std::string>());
  if (!input) return input.diagnostic();
  // No character is shorter in UTF-8 than in JavaScript, so this refuses before any copy.
  if (text["length"].as<std::size_t>() > mostTextBytes)
    return Diagnostic{.cause = Cause::TextTooLong};
  return read(text.as<std::string>(), *input);
}

val arrayOfCoins(const Row& row, const val& toArray) {
  const std::vector<double> values(row.begin(), row.end());
  return toArray(emscripten::typed_memory_view(values.size(), values.data()));
}

val parseCoins(const val& text, const val& toArray, const val& inputName) {
  const auto row = parseWith(readRow, text, inputName);
  return row ? success(arrayOfCoins(row->coins, toArray)) : failure(row.diagnostic());
}

val parseRows(const val& text, const val& toArray, const val& inputName) {
  const auto rows = parseWith(readRows, text, inputName);
  if (!rows) return failure(rows.diagnostic());
  const val arrays = val::array();
  for (const ReadRow& row : *rows) arrays.call<void>("push", arrayOfCoins(row.coins, toArray));
  return success(object({{"rows", arrays}, {"skipped", skippedIn(rows->front().how)}}));
}

val methodNames() { return Js(namesOf(methods(), &Method::name)).value; }

val checkTextSize(double bytes) {
  return bytes > mostTextBytes ? failure({.cause = Cause::TextTooLong}) : success(true);
}

}  // namespace

EMSCRIPTEN_BINDINGS(solver) {
  emscripten::function("solve", &solveRow);
  emscripten::function("bestMoves", &movesOf);
  emscripten::function("parseCoins", &parseCoins);
  emscripten::function("parseRows", &parseRows);
  emscripten::function("methodNames", &methodNames);
  emscripten::function("checkTextSize", &checkTextSize);
}

}  // namespace coinline
