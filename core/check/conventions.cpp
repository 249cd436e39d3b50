#include "check/conventions.h"

#include "base/characters.h"
#include "base/format.h"
#include "base/word_list.h"
#include "check/promises.h"

namespace coinline {
namespace {

/// Which problems a layout is for.
enum class For : std::uint8_t { Any, Numbers, Text, Dimensions, Keys };

struct Layout {
  For problems;
  std::string_view text;
};

/// R is the row, K its keys, N its size and L its last index, which is also the count of matrices.
constexpr auto argumentOrders = std::to_array<Layout>({
    {For::Any, "R"},
    {For::Any, "RN"},
    {For::Any, "NR"},
    {For::Dimensions, "RL"},
    {For::Dimensions, "LR"},
    {For::Keys, "KR"},
    {For::Keys, "KRN"},
    {For::Keys, "NKR"},
    {For::Keys, "RK"},
    {For::Dimensions, "R1L"},
    {For::Dimensions, "1LR"},
    {For::Any, "R0L"},
    {For::Any, "0LR"},
    {For::Any, "R0N"},
    {For::Any, "RN0L"},
    {For::Any, "R0LN"},
    {For::Any, "R0"},
});

constexpr std::string_view contestLayout = "{0}\n{2}\n";

/// {0} is the row's size, and {1} one less. The row is {2} with spaces, {3} with commas, {4} in
/// lines and {5} as text. {6} is its keys, and {7} the two sides of each matrix in lines.
constexpr auto inputLayouts = std::to_array<Layout>({
    {For::Text, "{5}\n"},
    {For::Text, "1\n{5}\n"},
    {For::Text, "{0}\n{5}\n"},
    {For::Text, "1\n{0}\n{5}\n"},
    {For::Text, "\"{5}\"\n"},
    {For::Numbers, contestLayout},
    {For::Keys, "{0}\n{6}\n{2}\n"},
    {For::Dimensions, "{1}\n{2}\n"},
    {For::Dimensions, "{1}\n{7}"},
    {For::Numbers, "1\n{0}\n{2}\n"},
    {For::Numbers, "{0}\n{2}\n0\n"},
    {For::Keys, "1\n{0}\n{6}\n{2}\n"},
    {For::Dimensions, "1\n{1}\n{2}\n"},
    {For::Numbers, "{2}\n"},
    {For::Keys, "{6}\n{2}\n"},
    {For::Numbers, "{0}\n{4}\n"},
    {For::Numbers, "[{3}]\n"},
    {For::Numbers, "{3}\n"},
    {For::Numbers, "1\n{2}\n"},
    {For::Numbers, "{0} {2}\n"},
});

bool suits(const Layout& layout, InputFormat input) {
  switch (layout.problems) {
    case For::Numbers: return input.kind != InputKind::Text;
    case For::Text: return input.kind == InputKind::Text;
    case For::Dimensions: return input.kind == InputKind::Dimensions;
    case For::Keys: return input.mayHaveKeys;
    case For::Any: break;
  }
  return true;
}

using ParameterType = Parameter::Type;

constexpr std::string_view countNames = "n m size sz len length count num";
constexpr std::string_view indexNames =
    "i j l r lo hi low high left right start end begin first last si ei idx index pos";
constexpr std::string_view rowNames =
    "nums arr array coins piles values stones row freq keys dims string str text";
constexpr std::string_view tableNames = "dp memo cache table";

/// As declared, or else as its name suggests.
ParameterType typeOf(const Parameter& parameter) {
  if (parameter.type != ParameterType::Unknown) return parameter.type;
  const std::string name = lowerCase(parameter.name);
  if (isListed(name, countNames) || isListed(name, indexNames)) return ParameterType::Number;
  if (isListed(name, tableNames)) return ParameterType::Other;
  return isListed(name, rowNames) ? ParameterType::List : ParameterType::Unknown;
}

bool isList(char role) { return role == 'R' || role == 'K'; }

bool isNamedAsCount(const Parameter& parameter) {
  const std::string name = lowerCase(parameter.name);
  return isListed(name, countNames) || containsListed(name, "size len count number");
}

bool isNamedAsIndex(const Parameter& parameter) {
  const std::string name = lowerCase(parameter.name);
  return name.size() == 1 || isListed(name, indexNames) ||
         containsListed(name, "start end left right");
}

bool accepts(const Parameter& parameter, char role, InputKind input) {
  const ParameterType type = typeOf(parameter);
  if (type == ParameterType::Unknown) return true;
  if (!isList(role)) return type == ParameterType::Number;
  return type == ParameterType::List || (type == ParameterType::Text && input == InputKind::Text);
}

/// A number of another name may be anything, such as whose turn it is.
bool isNamedFor(const Parameter& parameter, std::string_view order, std::size_t place) {
  const std::size_t start = order.find_first_of("01");
  const bool isIndex = start != std::string_view::npos && (place == start || place == start + 1);
  return isIndex ? isNamedAsIndex(parameter) : isNamedAsCount(parameter);
}

std::optional<Convention> conventionFor(const ProgramFunction& function, std::string_view order,
                                        const Problem& problem) {
  const std::vector<Parameter>& parameters = function.parameters;
  if (order.size() > parameters.size()) return std::nullopt;
  Convention convention{function.name, order};
  for (std::size_t place = 0; place < parameters.size(); ++place) {
    const Parameter& parameter = parameters[place];
    if (place > 0 && parameter.isOptional != (place >= order.size())) return std::nullopt;
    if (place >= order.size()) continue;
    const char role = order[place];
    if (!accepts(parameter, role, problem.input.kind)) return std::nullopt;
    if (role == 'R' && problem.input.kind == InputKind::Text)
      convention.passesString = parameter.type != ParameterType::List;
    if (!isList(role) && !isNamedFor(parameter, order, place)) convention.isWellNamed = false;
  }
  if (convention.passesRange())
    return convention.isWellNamed ? std::optional(convention) : std::nullopt;
  convention.isGuess =
      (function.isHelper || !convention.isWellNamed) && !isJudgesName(problem, function.name);
  return convention;
}

Row keysFor(Values row) {
  Row keys;
  while (keys.size() < row.size()) keys.push_back(10 * (std::ssize(keys) + 1));
  return keys;
}

std::string standardInputFor(std::string_view layout, Values row) {
  std::string sides;
  for (std::size_t place = 1; place < row.size(); ++place)
    sides += format("{0} {1}\n", row[place - 1], row[place]);
  const bool isText = layout.find("{5}") != std::string_view::npos;
  return format(layout, row.size(), row.size() - 1, joinValues(row, " "), joinValues(row, ","),
                joinValues(row, "\n"), isText ? charactersOf(row) : "",
                joinValues(keysFor(row), " "), sides);
}

}  // namespace

bool Convention::passesRange() const {
  return !isWholeProgram() && layout.find_first_of("01") != std::string_view::npos;
}

bool Convention::isContestInput() const { return layout == contestLayout; }

Call Convention::callOn(Values row) const {
  if (isWholeProgram()) return {.input = standardInputFor(layout, row)};
  Call call{function};
  for (const char role : layout) {
    CallArgument& argument = call.arguments.emplace_back();
    if (role == 'R' && passesString)
      argument = charactersOf(row);
    else if (isList(role))
      argument = role == 'K' ? keysFor(row) : Row(row.begin(), row.end());
    else if (isDigit(role))
      argument = Value{role - '0'};
    else
      argument = Value{std::ssize(row) - (role == 'L' ? 1 : 0)};
  }
  return call;
}

std::vector<Convention> conventionsOf(const ProgramFunction& function, const Problem& problem) {
  std::vector<Convention> conventions;
  for (const Layout& order : argumentOrders) {
    if (!suits(order, problem.input)) continue;
    if (auto convention = conventionFor(function, order.text, problem))
      conventions.push_back(std::move(*convention));
  }
  return conventions;
}

std::vector<Convention> standardInputConventions(const Problem& problem) {
  std::vector<Convention> conventions;
  for (const Layout& layout : inputLayouts) {
    if (suits(layout, problem.input)) conventions.push_back({"", layout.text});
  }
  return conventions;
}

}  // namespace coinline
