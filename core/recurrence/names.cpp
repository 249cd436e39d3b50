#include "recurrence/names.h"

#include "base/characters.h"

namespace coinline {
namespace {

constexpr std::string_view functions = "max min sum abs len";

/// sum(freq, i, j), or sum(i, j, freq), becomes the sum of a slice.
void settleSum(Syntax& call) {
  const auto isArray = [](const Syntax& part) {
    return part.form == Form::Name && !isOneOf(lowerCase(part.name), "i j k n");
  };
  const auto place = isArray(call.parts[0]) ? call.parts.begin() : call.parts.end() - 1;
  if (!isArray(*place)) return;
  Syntax array = std::move(*place);
  call.parts.erase(place);
  array.form = Form::Subscript;
  array.parts.push_back({.form = Form::Slice, .source = call.source, .number = 1});
  std::swap(array.parts[0].parts, call.parts);
  call.parts.push_back(std::move(array));
}

void settleAccess(Syntax& node, const Syntax& block, TableShape shape) {
  const std::size_t dot = node.name.rfind('.');
  if (dot != std::string::npos && isOneOf(node.name.substr(dot), ".charAt .at .get")) {
    node.name.resize(dot);
    node.form = Form::Subscript;
  }
  const std::string lower = lowerCase(node.name);
  if (isOneOf(lower, functions)) node.name = lower;
  if (lower == "sum" && node.form == Form::Call && node.parts.size() == 3) settleSum(node);
  if (node.parts.size() == 1 && isRead(node)) {
    // memo[(i, j)], and memo[key] after key = (i, j).
    const Syntax* key = node.parts.data();
    for (const Syntax* other : nodesOf(block)) {
      if (other->form == Form::Assignment && key->form == Form::Name &&
          other->parts[0].name == key->name && other->parts[1].form == Form::List &&
          other->parts[1].parts.size() == 2 && nodesOf(other->parts[1]).size() == 3)
        key = &other->parts[1];
    }
    if (key->form == Form::List) node.parts = std::vector(key->parts);
  }
  const bool hasOneIndex = node.parts.size() == 1 && node.form == Form::Subscript;
  const bool mayBeRow = hasOneIndex && shape == TableShape::Interval;
  if (isOneOf(lower, "dp memo") || (lower == "f" && !mayBeRow)) node.name = "dp";
  if (hasOneIndex && isUsualRowName(lower)) node.name = "a";
}

void settle(Syntax& node, const Syntax& block, const std::vector<std::string>& variables,
            TableShape shape) {
  if (node.form == Form::Call && node.name.ends_with(".put") && node.parts.size() == 2) {
    Syntax entry{Form::Subscript, node.source, {node.parts[0]}, node.name, node.nameSource};
    entry.name.resize(entry.name.rfind('.'));
    node.parts[0] = std::move(entry);
    node.form = Form::Assignment;
    node.name.clear();
  }
  if (node.isAccess()) settleAccess(node, block, shape);
  const std::string lower = lowerCase(node.name);
  if (node.form == Form::Name && std::ranges::count(variables, node.name) == 0 &&
      isOneOf(lower, "i j n true false"))
    node.name = lower;
  for (Syntax& part : node.parts) settle(part, block, variables, shape);
}

/// What a text that is read in a notation has to rename.
struct Renaming {
  const Notation& notation;
  TableShape shape;
  bool renamesEnds = true;
  bool isFunction = false;

  void apply(Syntax& node) const {
    // Beside a table v[i][j], v[i] is still the row.
    const bool isRow =
        shape == TableShape::Interval && node.parts.size() == 1 && isUsualRowName(node.name);
    if (node.isAccess() && node.name == notation.table && notation.renamesTable() && !isRow) {
      node.name = "dp";
      // V(i,j) is the table's cell, and only code that returns makes it a call.
      if (!isFunction) node.form = Form::Subscript;
    } else if (renamesEnds && !node.isAccess()) {
      if (node.name == notation.first || node.name == notation.last) {
        node.name = node.name == notation.first ? "i" : "j";
      } else if (isOneOf(node.name, "i j")) {
        node.name += node.name;  // A variable of the text's own makes way.
      }
    }
    for (Syntax& part : node.parts) apply(part);
  }
};

}  // namespace

void settleNotation(Syntax& block, const Notation& notation, TableShape shape) {
  const std::vector<std::string> variables = variablesIn(block);
  Renaming renaming{notation, shape};
  bool usesEnd = false;
  for (const Syntax* node : nodesOf(block)) {
    renaming.isFunction |= node->form == Form::Return;
    if (node->form != Form::Name || std::ranges::count(variables, node->name) > 0) continue;
    const bool isEnd = node->name == notation.first || node->name == notation.last;
    usesEnd |= isEnd;
    if (!isEnd && isOneOf(node->name, "i j")) renaming.renamesEnds = false;
  }
  renaming.renamesEnds &= usesEnd;
  renaming.apply(block);
}

void settleNames(Syntax& block, TableShape shape) {
  settle(block, block, variablesIn(block), shape);
}

std::vector<std::string> variablesIn(const Syntax& block) {
  std::vector<std::string> variables;
  for (const Syntax* node : nodesOf(block)) {
    if (node->form == Form::Generator) variables.push_back(node->name);
  }
  for (const Syntax* target : targetsIn(block)) {
    if (!target->isAccess()) variables.push_back(target->name);
  }
  return variables;
}

bool isRead(const Syntax& node) {
  return node.isAccess() && !node.parts.empty() && !isOneOf(node.name, functions) && !isCast(node);
}

std::vector<const Syntax*> targetsIn(const Syntax& statements) {
  std::vector<const Syntax*> targets;
  for (const Syntax* node : nodesOf(statements)) {
    if (node->form == Form::For) targets.push_back(node);
    if (node->form != Form::Assignment) continue;
    const Syntax& target = node->parts[0];
    if (target.form != Form::List) {
      targets.push_back(&target);
    } else {
      for (const Syntax& item : target.parts) targets.push_back(&item);
    }
  }
  return targets;
}

Value infiniteSignOf(std::string_view name) {
  const std::string lower = lowerCase(name);
  const std::string_view member = std::string_view(lower).substr(lower.find_last_of(".:") + 1);
  if (isOneOf(member,
              "inf infinity int_max long_max llong_max max_value maxvalue maxsize maxint maxint32 "
              "maxint64 max_safe_integer positive_infinity numeric_limitsmax") ||
      isOneOf(lower, "i32::max i64::max int.max"))
    return 1;
  const bool isLeast = isOneOf(member,
                               "-inf int_min long_min llong_min min_value minvalue minint minint32 "
                               "minint64 min_safe_integer negative_infinity numeric_limitsmin") ||
                       isOneOf(lower, "i32::min i64::min int.min");
  return isLeast ? -1 : 0;
}

bool isCast(const Syntax& call) {
  return call.form == Form::Call && call.parts.size() == 1 &&
         isOneOf(call.name, "int long float static_cast");
}

std::string_view measuredBy(const Syntax& node) {
  if (node.form == Form::Call && node.name == "len" && node.parts.size() == 1)
    return node.parts[0].form == Form::Name ? std::string_view(node.parts[0].name) : "";
  const std::size_t dot = node.name.find('.');
  const bool isLength = dot != std::string::npos && node.parts.empty() &&
                        isOneOf(lowerCase(node.name.substr(dot)), ".length .size .count .len");
  return std::string_view(node.name).substr(0, isLength ? dot : 0);
}

}  // namespace coinline
