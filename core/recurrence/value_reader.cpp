#include "recurrence/value_reader.h"

#include "base/characters.h"
#include "recurrence/names.h"

namespace coinline {
namespace {

/// Nothing for Python's "in" and "is".
std::optional<Operation> operationOf(std::string_view sign) {
  constexpr auto signs = std::to_array<std::pair<std::string_view, Operation>>({
      {"+", Operation::Add},
      {"-", Operation::Subtract},
      {"*", Operation::Multiply},
      {"==", Operation::Equal},
      {"!=", Operation::NotEqual},
      {"<", Operation::Less},
      {"<=", Operation::LessOrEqual},
      {">", Operation::Greater},
      {">=", Operation::GreaterOrEqual},
      {"&&", Operation::And},
      {"||", Operation::Or},
  });
  for (const auto& [spelling, operation] : signs) {
    if (spelling == sign) return operation;
  }
  return std::nullopt;
}

/// A call's arguments, or the items of the one list that it is given.
const std::vector<Syntax>& argumentsOf(const Syntax& call) {
  const bool isGivenList = call.parts.size() == 1 && call.parts[0].form == Form::List;
  return isGivenList ? call.parts[0].parts : call.parts;
}

}  // namespace

int Variables::operator[](std::string_view name) const {
  const auto entry = std::ranges::find(entries_, name, &Entry::name);
  return entry == entries_.end() ? -1 : entry->term;
}

void Variables::set(std::string_view name, int term) {
  std::erase_if(entries_, [&](const Entry& entry) { return entry.name == name; });
  if (term >= 0) entries_.push_back({name, term});
}

int ValueReader::read(const Syntax& node) {
  const std::vector<Syntax>& parts = node.parts;
  switch (node.form) {
    case Form::Number:
      if (node.number < exactLimit) return graph.leaf(Operation::Number, node.source, node.number);
      return graph.infinity(1, node.source, ExpressionError::NumberTooLarge);
    case Form::Character: return graph.leaf(Operation::Character, node.source, node.number);
    case Form::Name: return name(node);
    case Form::Subscript:
    case Form::Call: return access(node);
    case Form::Negation: return unary(Operation::Negate, parts[0], node);
    case Form::Not: return unary(Operation::Not, parts[0], node);
    case Form::Chain: return chain(node);
    case Form::Bound: return graph.shifted(read(parts[0]), node.number);
    case Form::Range: {
      const int from = read(parts[0]);
      return graph.make(Operation::Range, from, read(parts[1]), node.source);
    }
    case Form::Conditional: {
      const int condition = read(parts[0]);
      const int then = read(parts[1]);
      return graph.make(Operation::Conditional, then, read(parts[2]), node.source, condition);
    }
    case Form::Missing: return flaw(ExpressionError::LoopRange, node);
    default: return flaw(ExpressionError::NotANumber, node);
  }
}

int ValueReader::unary(Operation operation, const Syntax& operand, const Syntax& whole) {
  const int term = read(operand);
  return graph.make(operation, term, term, whole.source);
}

int ValueReader::name(const Syntax& node) {
  const std::string& name = node.name;
  if (variables[name] >= 0) return graph.named(variables[name], name);
  if (name == roles.first) return graph.leaf(Operation::First, node.source);
  if (name == roles.last) return graph.leaf(Operation::Last, node.source);
  if (name == roles.length) return graph.length(roles.lengthOffset, node.source);
  if (name == "n") return graph.leaf(Operation::Count, node.source);
  if (isOneOf(name, "true false"))
    return graph.leaf(Operation::Number, node.source, name == "true" ? 1 : 0);
  if (const Value sign = infiniteSignOf(name); sign != 0)
    return graph.infinity(sign, node.source, ExpressionError::Infinite);
  return measuredBy(node).empty() ? unknownName(node) : rowLength(node);
}

int ValueReader::unknownName(const Syntax& node) {
  const std::string lower = lowerCase(node.name);
  if (isOneOf(lower, "max min abs"))
    return graph.flaw(ExpressionError::NeedsSymbol, node.source, "(");
  if (isUsualRowName(lower) || lower == "dp" || node.name == roles.row || node.name == roles.table)
    return graph.flaw(ExpressionError::NeedsSymbol, node.source, "[");
  if (isOneOf(lower, "sum total")) return flaw(ExpressionError::UnclearSum, node);
  if (lower.find("turn") != std::string::npos || lower.find("player") != std::string::npos)
    return flaw(ExpressionError::ThirdIndex, node);
  return flaw(node.name == "k" ? ExpressionError::NeedsLoop : ExpressionError::UnknownName, node);
}

int ValueReader::rowLength(const Syntax& node) {
  const std::string_view array = measuredBy(node);
  const bool isRow = isUsualRowName(array) || array == roles.row ||
                     (roles.row.empty() && array != roles.table && !roles.isPrefixSums(array));
  if (!isRow) return flaw(ExpressionError::UnknownName, node);
  return graph.shifted(graph.leaf(Operation::Count, node.source),
                       signature.input == InputKind::Dimensions ? 1 : 0);
}

int ValueReader::chain(const Syntax& node) {
  int whole = read(node.parts[0]);
  int previous = whole;
  for (std::size_t place = 1; place < node.parts.size(); ++place) {
    const Syntax& part = node.parts[place];
    const auto operation = operationOf(part.sign);
    if (!operation) return flaw(ExpressionError::StrayCharacter, node);
    const SourceSpan source{node.source.start, part.reach};
    const int operand = read(part);
    // As in Python, x < y < z is x < y and y < z.
    if (place > 1 && *operation >= Operation::Equal && *operation <= Operation::GreaterOrEqual) {
      const int link = graph.make(*operation, previous, operand, source);
      whole = graph.make(Operation::And, whole, link, source);
    } else {
      whole = graph.make(*operation, whole, operand, source);
    }
    previous = operand;
  }
  return whole;
}

int ValueReader::access(const Syntax& node) {
  const std::string& called = node.name;
  const bool isCall = node.form == Form::Call;
  if (!measuredBy(node).empty()) return rowLength(node);
  if (isCast(node)) return read(node.parts[0]);
  if (node.parts.empty() && infiniteSignOf(called) != 0) return name(node);
  if (isCall && called == "max") return choice(Operation::Max, node);
  if (isCall && called == "min") return choice(Operation::Min, node);
  if (isCall && called == "abs" && node.parts.size() == 1)
    return unary(Operation::Abs, node.parts[0], node);
  if (isCall && called == "abs") return graph.flaw(ExpressionError::ArgumentCount, node.nameSource);
  if (roles.isPrefixSums(called)) return flaw(ExpressionError::PrefixSums, node);
  if (called == "sum" && called != roles.table) return sum(node);
  if (roles.target != nullptr && variables[Variables::ownCell] >= 0 && isOwnCell(node))
    return variables[Variables::ownCell];
  if (called == roles.table) return cell(node);
  if (isUsualRowName(called) && isCall)
    return graph.flaw(ExpressionError::NeedsSymbol, node.nameSource, "[");
  if (!isCall && node.parts.size() == 1 && called != "dp") return item(node);
  return unknownAccess(node);
}

int ValueReader::unknownAccess(const Syntax& node) {
  const bool isCall = node.form == Form::Call;
  if (isCall && node.parts.size() < 2)
    return graph.flaw(ExpressionError::UnknownName, node.nameSource);
  // A helper such as getSum(a, i, j) may or may not include its last item.
  if (isCall && lowerCase(node.name).find("sum") != std::string::npos)
    return flaw(ExpressionError::UnclearSum, node);
  return flaw(
      isUsualRowName(node.name) ? ExpressionError::RowIndices : ExpressionError::SecondTable, node);
}

int ValueReader::item(const Syntax& node) {
  if (node.name != roles.row) return flaw(ExpressionError::SecondRow, node);
  const int index = read(node.parts[0]);
  const Linear place = graph.linear(index).value_or(Linear{});
  if (place.first == 1 && place.last == 1 && (roles.first != "i" || roles.last != "j"))
    return flaw(ExpressionError::IndexedByLength, node);
  return graph.make(Operation::Element, index, index, node.source);
}

int ValueReader::cell(const Syntax& node) {
  const TableShape shape = signature.table;
  const bool isLine = shape != TableShape::Interval;
  const auto indices = roles.indicesOf(node, isLine ? 1 : 2);
  if (indices.size() > 1 && isLine) return flaw(ExpressionError::TwoIndices, node);
  if (indices.size() > 2) return flaw(ExpressionError::ThirdIndex, node);
  if (indices.empty() || (indices.size() == 1 && !isLine)) {
    const bool isRolling = node.form == Form::Subscript;
    return flaw(isRolling ? ExpressionError::RollingArray : ExpressionError::UnclearEnds, node);
  }
  const int first =
      shape == TableShape::Prefix ? graph.leaf(Operation::First, node.source) : read(*indices[0]);
  const int last = shape == TableShape::Suffix ? graph.leaf(Operation::Last, node.source)
                                               : read(*indices.back());
  return graph.make(Operation::Cell, first, last, node.source);
}

bool ValueReader::isOwnCell(const Syntax& access) {
  const std::string& store = roles.target != nullptr ? roles.target->name : access.name;
  if (!access.isAccess() || access.name != store) return false;
  if (roles.isKeyed(access)) return true;
  // Cells within cells would be read again at every level.
  if (std::ranges::count_if(nodesOf(access), [](const Syntax* node) { return node->isAccess(); }) >
      2)
    return false;
  const Term term = graph[cell(access)];
  if (term.operation != Operation::Cell) return false;
  const auto isEnd = [&](int index, Linear end) {
    const auto place = graph.linear(index);
    const bool isEither = place == Linear{1, 0, 0} || place == Linear{0, 1, 0};
    return clause == Clause::Base ? isEither : place == end;
  };
  if (clause == Clause::Base && signature.table == TableShape::Prefix &&
      graph.linear(term.right) == Linear{0, 0, roles.firstIndex})
    return true;
  if (clause == Clause::Base && signature.table == TableShape::Suffix &&
      graph.same(term.left, graph.shifted(graph.leaf(Operation::Count, {}), roles.firstIndex - 1)))
    return true;
  return isEnd(term.left, {1, 0, 0}) && isEnd(term.right, {0, 1, 0});
}

int ValueReader::choice(Operation operation, const Syntax& call) {
  const std::vector<Syntax>& arguments = argumentsOf(call);
  if (arguments.size() == 1 && arguments[0].form == Form::Generator)
    return generator(operation, arguments[0], call.source);
  if (arguments.size() < 2) return graph.flaw(ExpressionError::ArgumentCount, call.nameSource);
  int whole = read(arguments[0]);
  bool isBegun = false;
  for (std::size_t place = 1; place < arguments.size(); ++place) {
    const int next = read(arguments[place]);
    const int longer = graph.choice(operation, whole, next, call.source, isBegun);
    isBegun = isBegun || (longer != whole && longer != next);
    whole = longer;
  }
  return whole;
}

/// `operation` is Max, Min or Sum.
int ValueReader::generator(Operation operation, const Syntax& node, SourceSpan source) {
  const int range = read(node.parts[0]);
  const int index = graph.loopIndex(node.source);
  const int hidden = variables[node.name];
  variables.set(node.name, index);
  const Syntax& element = node.parts[1];
  const int value =
      element.form == Form::Generator ? generator(operation, element, source) : read(element);
  const int filter = node.parts.size() > 2 ? read(node.parts[2]) : -1;
  variables.set(node.name, hidden);
  if (operation != Operation::Sum)
    return graph.loop(operation, index, range, value, filter, source);
  const int sum = graph.sum(index, range, value, source);
  return filter < 0 || graph.isFlaw(sum) ? sum : graph.flaw(ExpressionError::UnclearSum, source);
}

int ValueReader::sum(const Syntax& call) {
  const std::vector<Syntax>& arguments = argumentsOf(call);
  if (call.parts.size() == 2) {
    const int first = read(arguments[0]);
    return graph.make(Operation::Sum, first, read(arguments[1]), call.source);
  }
  if (arguments.size() == 1) {
    const Syntax& only = arguments[0];
    if (only.form == Form::Generator) return generator(Operation::Sum, only, call.source);
    if (only.form == Form::Subscript && only.parts.back().form == Form::Slice) {
      if (only.name == roles.table) return flaw(ExpressionError::NotItems, call);
      return only.name == roles.row && only.parts.size() == 1 ? slice(only.parts[0], call)
                                                              : read(only);
    }
  }
  return graph.flaw(ExpressionError::ArgumentCount, call.nameSource);
}

/// Python wraps a negative bound and clips a large one, so each must be sure to lie in the row.
int ValueReader::slice(const Syntax& bounds, const Syntax& call) {
  const int count = graph.leaf(Operation::Count, call.source);
  const int firstItem = firstItemOf(signature.input, roles.firstIndex);
  const int end = graph.shifted(count, signature.input == InputKind::Dimensions ? 1 : firstItem);
  const int start = graph.leaf(Operation::Number, call.source, firstItem);
  const int from = bounds.parts[0].form == Form::Missing ? start : read(bounds.parts[0]);
  const int past = bounds.parts[1].form == Form::Missing ? end : read(bounds.parts[1]);
  if (bounds.number == 1) return graph.make(Operation::Sum, from, past, call.source);
  const auto isIndex = [&](int term) {
    const Operation operation = graph[term].operation;
    return operation == Operation::First || operation == Operation::Last ||
           operation == Operation::LoopIndex;
  };
  for (const int bound : {from, past}) {
    const bool isSure = graph.isFlaw(bound) || isIndex(bound) ||
                        isIndex(graph.shifted(bound, -1)) || graph.same(bound, start) ||
                        graph.same(bound, end);
    if (!isSure) return flaw(ExpressionError::UnclearSum, call);
  }
  return graph.make(Operation::Sum, from, graph.shifted(past, -1), call.source);
}

}  // namespace coinline
