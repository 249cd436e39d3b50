// A student's program as the judge sees it: what it offers to be called, and what a call gives.
// The judge runs nothing itself. web/check/protocol.ts declares the same for those that do.
#pragma once

#include <optional>
#include <variant>

#include "check/recording.h"

namespace coinline {

struct Parameter {
  /// As declared. Python and JavaScript seldom say.
  enum class Type : std::uint8_t { Unknown, Number, List, Text, Other };

  std::string name;
  Type type = Type::Unknown;
  bool isOptional = false;
};

struct ProgramFunction {
  std::string name;  ///< Unique in its program: "solve", "Solution.solve", "Solution.solve#2".
  std::vector<Parameter> parameters{};
  bool isHelper = false;  ///< Another function calls it, other than `main` and the tests.
  bool is32Bit = false;   ///< Its signature has types, and no number wider than 32 bits.
};

/// How a call ended, or the loading of the program.
struct CallResult {
  enum class Kind : std::uint8_t {
    Returned,
    SyntaxError,
    Raised,  ///< Or crashed.
    TimedOut,
    TooDeep,
    TooMuchOutput,
    OutOfMemory,
  };

  Kind kind = Kind::Returned;
  /// The returned value as its language writes it, all that a whole program printed, or the error.
  std::string text{};
  int line = 0;  ///< Of the source, where it failed. From 1, and 0 if unknown.
  double milliseconds = 0;
  std::optional<Recording> recording{};
};

struct Program {
  std::vector<ProgramFunction> functions{};  ///< Without `main`, tests and constructors.
  bool readsInput = false;                   ///< It can be run whole, on standard input.
  bool canRecord = false;
  std::optional<CallResult> failure{};  ///< Why it does not compile or load.
};

using CallArgument = std::variant<Value, Row, std::string>;

struct Call {
  std::string function{};  ///< Empty to run the whole program on `input`.
  std::vector<CallArgument> arguments{};
  std::string input{};
  /// The program is loaded anew first. Otherwise only a method's object is new, as at a judge's.
  bool startsFresh = false;
  bool records = false;
  bool mustReturn = false;  ///< Otherwise what a function prints may stand for its result.
  double mostMilliseconds = 0;
};

/// Run in order, up to the first that does not return or until the time is spent, and at least one.
struct Batch {
  std::vector<Call> calls{};
  double mostMilliseconds = 0;
};

}  // namespace coinline
