// The solver for JavaScript. web/solver/wasm.d.ts declares these functions.
// Each returns { value } or { code, message }.
#include <emscripten/bind.h>

#include <array>

#include "messages.h"
#include "methods.h"
#include "reader.h"
#include "values.h"

namespace coinline {
namespace {

using emscripten::convertJSArrayToNumberVector;
using emscripten::val;

val success(const Js& value) { return object({{"value", value}}); }

val failure(const Problem& problem) {
  return object({{"code", codeOf(problem.cause)}, {"message", messageFor(problem)}});
}

bool isSequence(const val& value) {
  return value.isArray() ||
         (val::global("ArrayBuffer").call<bool>("isView", value) && value["length"].isNumber());
}

/// The conversion makes NaN of all that is not a number, where JavaScript would make 0 of null.
Result<Row> rowFrom(const val& coins, const val& toNumbers, const Method& method) {
  if (!isSequence(coins)) return Problem{.cause = Cause::NotAnArray};
  if (auto refusal = checkCount(method, coins["length"].as<std::size_t>())) return *refusal;
  if (coins.instanceof(val::global("Int32Array")))
    return rowFromIntegers(convertJSArrayToNumberVector<std::int32_t>(coins));
  return rowFromDoubles(convertJSArrayToNumberVector<double>(toNumbers(coins)));
}

val solveRow(const val& coins, const val& toNumbers, const val& name) {
  const auto method = name.isUndefined() ? &linearMethod : methodNamed(name.as<std::string>());
  if (!method) return failure(method.problem());
  const auto row = rowFrom(coins, toNumbers, **method);
  if (!row) return failure(row.problem());
  const auto score = solve(*row, **method);
  if (!score) return failure(score.problem());
  constexpr std::array outcomes{"win", "tie", "loss"};
  return success(object({{"gap", score->gap()},
                         {"first", score->first},
                         {"second", score->second},
                         {"outcome", outcomes[static_cast<std::size_t>(score->outcome())]}}));
}

val movesOf(const val& coins, const val& toNumbers) {
  const auto row = rowFrom(coins, toNumbers, linearMethod);
  if (!row) return failure(row.problem());
  const auto moves = bestMoves(*row);
  return moves ? success(*moves) : failure(moves.problem());
}

val parse(const val& text, const val& toArray, const val& inputName) {
  if (!text.isString()) return failure({.cause = Cause::NotText});
  const auto input =
      inputName.isUndefined() ? Input::Auto : inputNamed(inputName.as<std::string>());
  if (!input) return failure(input.problem());
  // No character is shorter in UTF-8 than in JavaScript, so this refuses before any copy.
  if (text["length"].as<std::size_t>() > mostTextBytes)
    return failure({.cause = Cause::TextTooLong});
  const auto row = readRow(text.as<std::string>(), *input);
  if (!row) return failure(row.problem());
  const std::vector<double> values(row->coins.begin(), row->coins.end());
  return success(toArray(emscripten::typed_memory_view(values.size(), values.data())));
}

val methodNames() {
  std::vector<std::string_view> names;
  for (const Method* method : methods()) names.push_back(method->name);
  return Js(names).value;
}

val checkTextSize(double bytes) {
  return bytes > mostTextBytes ? failure({.cause = Cause::TextTooLong}) : success(true);
}

}  // namespace

EMSCRIPTEN_BINDINGS(solver) {
  emscripten::function("solve", &solveRow);
  emscripten::function("bestMoves", &movesOf);
  emscripten::function("parseCoins", &parse);
  emscripten::function("methodNames", &methodNames);
  emscripten::function("checkTextSize", &checkTextSize);
}

}  // namespace coinline
