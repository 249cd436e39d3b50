#include "recurrence/formula_printer.h"

#include "base/format.h"

namespace coinline {
namespace {

using Type = Formula::Type;

Formula infix(const Formula& left, std::string_view sign, const Formula& right,
              Precedence precedence) {
  const Precedence tighter =
      precedence == Precedence::Addition ? Precedence::Product : Precedence::Whole;
  return {format("{0} {1} {2}", left.asOperand(precedence), sign, right.asOperand(tighter)),
          precedence};
}

Formula compared(const Formula& left, std::string_view sign, const Formula& right) {
  return {format("{0} {1} {2}", left.asOperand(Precedence::Addition), sign,
                 right.asOperand(Precedence::Addition)),
          Precedence::Comparison, Type::Truth};
}

/// One that would need an escape is written as its code point.
Formula character(Value code) {
  if (code < ' ' || code > '~' || code == '\'' || code == '\\') return {std::to_string(code)};
  return {{'\'', static_cast<char>(code), '\''}, Precedence::Whole, Type::Character};
}

}  // namespace

std::string Formula::asOperand(Precedence needed) const {
  return Fragment{text, precedence}.asOperand(needed);
}

FormulaPrinter::FormulaPrinter(const Expression& expression, Clause clause, CodeStyle style,
                               CodeNeeds& needs)
    : terms_(expression.terms()),
      facts_(factsOf(expression, clause, style.hasLongItems)),
      signature_(expression.signature()),
      isBase_(clause == Clause::Base),
      countsFromOne_(expression.firstIndex() == 1),
      style_(style),
      dialect_(dialectOf(style.language)),
      needs_(needs) {}

bool FormulaPrinter::isNumber(int index, Value value) const {
  return terms_[index].operation == Operation::Number && terms_[index].number == value;
}

Formula FormulaPrinter::formula(int index) {
  if (auto variable = variableFor(index, branchDepth_ == 0)) return *variable;
  return spelledOut(index);
}

Formula FormulaPrinter::inBranch(Formula (FormulaPrinter::*print)(int), int index) {
  ++branchDepth_;
  Formula printed = (this->*print)(index);
  --branchDepth_;
  return printed;
}

Formula FormulaPrinter::asNumber(const Formula& formula) const {
  if (formula.type == Type::Number) return formula;
  if (formula.type == Type::Character) return {format(dialect_.codePoint, formula.text)};
  return {format(dialect_.truthAsNumber, formula.text),
          dialect_.hasBraces ? Precedence::Conditional : Precedence::Whole};
}

Formula FormulaPrinter::number(int index) { return asNumber(formula(index)); }

Formula FormulaPrinter::truth(int index) {
  const Formula printed = formula(index);
  return printed.type == Type::Truth ? printed
                                     : compared(asNumber(printed), dialect_.notEqual, {"0"});
}

Formula FormulaPrinter::widened(int index) {
  Formula printed = number(index);
  if (!dialect_.hasTypes || facts_[index].isLong()) return printed;
  if (printed.text == std::to_string(terms_[index].number))
    return {printed.text.append(dialect_.longSuffix), printed.precedence};
  return {format("({0}){1}", dialect_.longType, printed.asOperand(Precedence::Whole))};
}

Formula FormulaPrinter::spelledOut(int index) {
  const Term& term = terms_[index];
  switch (term.operation) {
    case Operation::Number:
      return {format("{0}{1}", term.number, facts_[index].isLong() ? dialect_.longSuffix : ""),
              term.number < 0 ? Precedence::Sign : Precedence::Whole};
    case Operation::Character: return character(term.number);
    case Operation::First:
    case Operation::Last: return end(term.operation == Operation::First);
    case Operation::Count: return {"n"};
    case Operation::Element: return element(term);
    case Operation::Cell: return cell(term);
    case Operation::Sum: return sum(term);
    case Operation::Negate:
    case Operation::Abs:
    case Operation::Add:
    case Operation::Subtract:
    case Operation::Multiply: return arithmetic(index);
    case Operation::Max:
    case Operation::Min: return choice(index);
    case Operation::Not:
    case Operation::And:
    case Operation::Or: return logic(term);
    case Operation::Conditional: return conditional(term);
    default: return comparison(term);
  }
}

Formula FormulaPrinter::arithmetic(int index) {
  const Term& term = terms_[index];
  const bool mightWrap = facts_[index].isLong() && !facts_[term.right].isLong();
  const Formula left = mightWrap ? widened(term.left) : number(term.left);
  switch (term.operation) {
    case Operation::Negate: return {"-" + left.asOperand(Precedence::Whole), Precedence::Sign};
    case Operation::Abs: needs_.abs = true; return {format("{0}({1})", dialect_.abs, left.text)};
    case Operation::Multiply:
      return infix(left, dialect_.times, number(term.right), Precedence::Product);
    default:
      return infix(left, term.operation == Operation::Add ? "+" : "-", number(term.right),
                   Precedence::Addition);
  }
}

Formula FormulaPrinter::comparison(const Term& term) {
  // In the order of Operation.
  const auto signs = std::to_array<std::string_view>(
      {dialect_.equal, dialect_.notEqual, "<", dialect_.atMost, ">", dialect_.atLeast});
  const std::string_view sign =
      signs[static_cast<int>(term.operation) - static_cast<int>(Operation::Equal)];
  const Formula left = formula(term.left);
  const Formula right = formula(term.right);
  if (left.type == Type::Character && right.type == Type::Character)
    return compared(left, sign, right);
  return compared(asNumber(left), sign, asNumber(right));
}

Formula FormulaPrinter::logic(const Term& term) {
  const Formula left = truth(term.left);
  if (term.operation == Operation::Not) {
    return {format(dialect_.negation, left.asOperand(Precedence::Whole)), Precedence::Comparison,
            Type::Truth};
  }
  const Formula right = inBranch(&FormulaPrinter::truth, term.right);
  // Brackets spare the reader from knowing which of `and` and `or` binds tighter.
  const bool isChain = terms_[term.left].operation == term.operation;
  return {format("{0} {1} {2}", isChain ? left.text : left.asOperand(Precedence::Comparison),
                 term.operation == Operation::And ? dialect_.both : dialect_.either,
                 right.asOperand(Precedence::Comparison)),
          Precedence::Or, Type::Truth};
}

Formula FormulaPrinter::conditional(const Term& term) {
  const Formula condition = truth(term.condition);
  const Formula left = inBranch(&FormulaPrinter::number, term.left);
  const Formula right = inBranch(&FormulaPrinter::number, term.right);
  return {format(dialect_.conditional, condition.text, left.asOperand(Precedence::Or), right.text),
          Precedence::Conditional};
}

Formula FormulaPrinter::choice(int index) {
  const Term& term = terms_[index];
  // std::max wants both of one type.
  const bool widens = style_.language == Language::Cpp && facts_[index].isLong();
  const std::string left = (widens ? widened(term.left) : number(term.left)).text;
  const std::string right = (widens ? widened(term.right) : number(term.right)).text;
  // The typed languages take only two arguments, so there further ones nest.
  if (term.extendsCall && !dialect_.hasTypes && left.ends_with(')'))
    return {format("{0}, {1})", left.substr(0, left.size() - 1), right)};
  return {format("{0}({1}, {2})", term.operation == Operation::Max ? dialect_.max : dialect_.min,
                 left, right)};
}

/// A line has a variable for only one end, and a base case needs only one.
Formula FormulaPrinter::end(bool isFirst) const {
  const char* start = countsFromOne_ ? "1" : "0";
  if (signature_.table == TableShape::Prefix) return {isFirst && !isBase_ ? start : "j"};
  if (isFirst || isBase_) return {"i"};
  if (signature_.table == TableShape::Interval) return {"j"};
  return countsFromOne_ ? Formula{"n"} : Formula{"n - 1", Precedence::Addition};
}

std::string FormulaPrinter::ownCell() const {
  if (signature_.table != TableShape::Interval)
    return signature_.table == TableShape::Suffix ? "dp[i]" : "dp[j]";
  return "dp" + format(dialect_.subscript, "i", end(false).text);
}

Formula FormulaPrinter::element(const Term& term) {
  const Formula index = number(term.left);
  const bool narrows = dialect_.hasTypes && facts_[term.left].isLong();
  return {narrows ? format("a[(int){0}]", index.asOperand(Precedence::Whole))
                  : format("a[{0}]", index.text),
          Precedence::Whole, signature_.input == InputKind::Text ? Type::Character : Type::Number};
}

/// As an int. Where either end has 64 bits, both are first brought next to the row, which keeps an
/// empty interval empty.
std::string FormulaPrinter::endOf(const Term& interval, bool isFirst) {
  const int index = isFirst ? interval.left : interval.right;
  if (!dialect_.hasTypes || !(facts_[interval.left].isLong() || facts_[interval.right].isLong()))
    return number(index).text;
  return format("(int){0}({1}{2}, {3}({4}, n + {5}{2}))", dialect_.max, isFirst ? 0 : -1,
                dialect_.longSuffix, dialect_.min, widened(index).text, isFirst ? 2 : 1);
}

/// Whether an interval is plainly that long. One of length 0 ends just before it starts.
bool FormulaPrinter::hasAtLeast(const Term& interval, Value length) const {
  return (terms_[interval.right].operation == Operation::Last &&
          facts_[interval.left].fromLast <= 1 - length) ||
         (terms_[interval.left].operation == Operation::First &&
          facts_[interval.right].fromFirst >= length - 1);
}

Formula FormulaPrinter::cell(const Term& term) {
  const TableShape table = signature_.table;
  const std::string first = table == TableShape::Prefix ? "" : endOf(term, true);
  const std::string last = table == TableShape::Suffix ? "" : endOf(term, false);
  const std::string both =
      format(table == TableShape::Interval ? "{0}, {1}" : "{0}{1}", first, last);
  if (style_.recurses) {
    needs_.guard |= !hasAtLeast(term, 1);
    return {format("{0}({1})", dialect_.best, both)};
  }
  // The table of pseudocode has no edges.
  const bool hasEdges = !isPseudocode();
  const Value pastLast = facts_[term.left].fromLast;
  if (table == TableShape::Suffix)
    return {
        format(pastLast <= 1 || !hasEdges ? "dp[{0}]" : "dp[{1}({0}, n)]", first, dialect_.min)};
  if (hasEdges && (facts_[term.right].fromFirst < 0 || pastLast > 0)) {
    needs_.guard = true;
    return {format("{0}(dp, {1})", dialect_.cell, both)};
  }
  return {"dp" + format(table == TableShape::Prefix ? "[{1}]" : dialect_.subscript, first, last)};
}

std::string FormulaPrinter::successor(int index) {
  const Term& term = terms_[index];
  if (term.operation == Operation::Subtract && isNumber(term.right, 1))
    return number(term.left).text;
  const std::string text = number(index).asOperand(Precedence::Addition);
  return text == "n - 1" ? "n" : text + " + 1";
}

Formula FormulaPrinter::predecessor(int index) {
  const Term& term = terms_[index];
  const bool adds = term.operation == Operation::Add;
  if (adds && isNumber(term.right, 1)) return number(term.left);
  if (term.operation == Operation::Number) return {std::to_string(term.number - 1)};
  const Term& tail = terms_[term.right];
  if ((!adds && term.operation != Operation::Subtract) || tail.operation != Operation::Number ||
      tail.number == 0)
    return infix(number(index), "-", {"1"}, Precedence::Addition);
  return infix(number(term.left), adds ? "+" : "-", {std::to_string(tail.number + (adds ? -1 : 1))},
               Precedence::Addition);
}

Formula FormulaPrinter::sum(const Term& term) {
  needs_.prefix = true;
  if (isPseudocode()) {
    const std::string from = number(term.left).asOperand(Precedence::Addition);
    return {format("sum(a[{0}..{1}])", from, number(term.right).asOperand(Precedence::Addition))};
  }
  const std::string first = endOf(term, true);
  if (hasAtLeast(term, 0) && !facts_[term.right].isLong())
    return {format("prefix[{0}] - prefix[{1}]", successor(term.right), first),
            Precedence::Addition};
  needs_.rangeSum = true;
  return {format("{0}(prefix, {1}, {2})", dialect_.rangeSum, first, endOf(term, false))};
}

}  // namespace coinline
