#include "recurrence/code_dialect.h"

#include <cctype>

#include "base/characters.h"
#include "base/format.h"

namespace coinline {
namespace {

/// In the order of Language.
constexpr auto dialects = std::to_array<Dialect>({
    {.hasBraces = false,
     .hasTypes = false,
     .longSuffix = "",
     .lowest = "float('-inf')",
     .highest = "float('inf')",
     .max = "max",
     .min = "min",
     .abs = "abs",
     .both = "and",
     .either = "or",
     .negation = "not {0}",
     .conditional = "{1} if {0} else {2}",
     .codePoint = "ord({0})",
     .truthAsNumber = "int({0})",
     .opensIf = "if ",
     .opensElseIf = "elif ",
     .endsCondition = ":",
     .otherwise = "else:",
     .loop = "for {1} in range({2}, {3}):",
     .rangeSum = "range_sum"},
    {.longType = "long long",
     .truthType = "bool",
     .longSuffix = "LL",
     .lowest = "LLONG_MIN",
     .highest = "LLONG_MAX",
     .max = "max",
     .min = "min",
     .abs = "abs",
     .codePoint = "(int){0}"},
    {},
    {.truthType = "bool",
     .lowest = "long.MinValue",
     .highest = "long.MaxValue",
     .max = "Math.Max",
     .min = "Math.Min",
     .abs = "Math.Abs",
     .codePoint = "(int){0}",
     .subscript = "[{0}, {1}]",
     .best = "Best",
     .cell = "Cell",
     .rangeSum = "RangeSum"},
    {.hasTypes = false,
     .intType = "let",
     .longType = "let",
     .truthType = "let",
     .longSuffix = "",
     .lowest = "-Infinity",
     .highest = "Infinity",
     .equal = "===",
     .notEqual = "!==",
     .codePoint = "{0}.codePointAt(0)"},
    {.hasBraces = false,
     .hasTypes = false,
     .longSuffix = "",
     .lowest = "-∞",
     .highest = "∞",
     .max = "max",
     .min = "min",
     .abs = "abs",
     .notEqual = "≠",
     .atMost = "≤",
     .atLeast = "≥",
     .times = "·",
     .both = "and",
     .either = "or",
     .negation = "not {0}",
     .conditional = "{1} if {0} else {2}",
     .codePoint = "CODE({0})",
     .truthAsNumber = "(1 if {0} else 0)",
     .opensIf = "if ",
     .opensElseIf = "elseif ",
     .endsCondition = "",
     .otherwise = "else",
     .loop = "for {1} = {2} to {3}",
     .best = "BEST"},
});

/// The listings' own names, and then the five languages' keywords and macros.
constexpr std::string_view reserved =
    " a abs best cell d dp i j k keys known l len m max min n ord prefix range rangeSum range_sum"
    " reversed s self sum sys"
    " abstract alignas alignof and and_eq arguments as asm assert async auto await base bitand"
    " bitor bool boolean break byte case catch char checked class co_await co_return co_yield compl"
    " concept const const_cast consteval constexpr constinit continue debugger decimal decltype def"
    " default del delegate delete do double dynamic_cast elif else enum errno eval event except"
    " explicit export extends extern false final finally fixed float for foreach friend from"
    " function global goto if implements implicit import in inline instanceof int interface"
    " internal is lambda let linux lock long mutable namespace native new noexcept nonlocal not"
    " not_eq null nullptr object operator or or_eq out override package params pass private"
    " protected public raise readonly ref register reinterpret_cast requires return sbyte sealed"
    " short signed sizeof stackalloc static static_assert static_cast strictfp string struct super"
    " switch synchronized template this thread_local throw throws transient true try typedef typeid"
    " typename typeof uint ulong unchecked union unix unsafe unsigned ushort using var virtual void"
    " volatile while with xor xor_eq yield ";

bool isInName(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

}  // namespace

const Dialect& dialectOf(Language language) { return dialects[static_cast<std::size_t>(language)]; }

std::string variableNameFor(std::string_view name) {
  if (name.empty() || name[0] == '_' || !std::ranges::all_of(name, isInName) ||
      name.ends_with("_t"))
    return "value";
  // A word with a capital may be a class or a macro, as Math and NULL are.
  std::string plain = name.size() > 1 && name[0] <= 'Z' ? lowerCase(name) : std::string(name);
  if (reserved.find(format(" {0} ", plain)) != std::string_view::npos) plain += '_';
  return plain;
}

}  // namespace coinline
