#include "recurrence/term_graph.h"

#include <algorithm>

namespace coinline {
namespace {

/// Keeps the sums of Linear far from overflowing.
constexpr Value largestOffset = 1'000'000;

bool isLeaf(const Term& term) { return term.operation < Operation::Element; }
bool isUnary(const Term& term) {
  return term.operation == Operation::Element || term.operation == Operation::Negate ||
         term.operation == Operation::Abs || term.operation == Operation::Not;
}

/// In the order in which they are worked out.
std::vector<int Term::*> operandsOf(const Term& term) {
  if (isLeaf(term)) return {};
  if (isUnary(term)) return {&Term::left};
  if (term.condition < 0) return {&Term::left, &Term::right};
  if (isLoop(term)) return {&Term::left, &Term::condition, &Term::right};
  return {&Term::condition, &Term::left, &Term::right};
}

int placeOf(std::string_view name, std::vector<std::string>& names) {
  if (name.empty()) return -1;
  const auto place = std::ranges::find(names, name) - names.begin();
  if (place == std::ssize(names)) names.emplace_back(name);
  return static_cast<int>(place);
}

}  // namespace

int TermGraph::add(const Node& node) {
  nodes_.push_back(node);
  nodes_.back().term.operations |= 1U << static_cast<int>(node.term.operation);
  return static_cast<int>(nodes_.size()) - 1;
}

bool TermGraph::same(int one, int other) const {
  for (std::vector<int> pending{one, other}; !pending.empty();) {
    const int left = pending.back();
    const int right = pending[pending.size() - 2];
    pending.resize(pending.size() - 2);
    if (left == right) continue;
    const Term& x = (*this)[left];
    const Term& y = (*this)[right];
    if (isFlaw(left) || isFlaw(right) || x.operation != y.operation || x.number != y.number ||
        (x.condition < 0) != (y.condition < 0))
      return false;
    for (const auto operand : operandsOf(x))
      pending.insert(pending.end(), {x.*operand, y.*operand});
  }
  return true;
}

int TermGraph::flaw(ExpressionError error, SourceSpan source, std::string_view wanted) {
  return add({.term = {.source = source}, .flaw = Flaw{error, source, wanted}});
}

int TermGraph::leaf(Operation operation, SourceSpan source, Value number) {
  Node node{{.operation = operation, .number = number, .source = source}};
  if (operation == Operation::First) node.linear = {1, 0, 0};
  if (operation == Operation::Last) node.linear = {0, 1, 0};
  if (operation == Operation::Number && number <= largestOffset) node.linear = {0, 0, number};
  return add(node);
}

int TermGraph::infinity(Value sign, SourceSpan source, ExpressionError ifKept) {
  return add({.term = {.number = sign * exactLimit, .source = source}, .ifKept = ifKept});
}

Value TermGraph::infiniteSign(int term) const { return (*this)[term].number / exactLimit; }

int TermGraph::loopIndex(SourceSpan source) {
  return leaf(Operation::LoopIndex, source, std::ssize(nodes_));
}

int TermGraph::join(const Term& term) {
  Node node{term};
  for (const auto operand : operandsOf(term)) {
    node.term.operations |= (*this)[term.*operand].operations;
    if (isFlaw(term.*operand)) return term.*operand;
    node.size += nodes_[term.*operand].size;
  }
  if (node.size > mostTerms) return flaw(ExpressionError::TooManyTerms, term.source);
  const auto x = linear(term.left);
  const auto y = linear(term.right);
  if (x && y && (term.operation == Operation::Add || term.operation == Operation::Subtract)) {
    const Value sign = term.operation == Operation::Add ? 1 : -1;
    node.linear = {x->first + sign * y->first, x->last + sign * y->last,
                   x->constant + sign * y->constant};
    node.holdsLength = nodes_[term.left].holdsLength || nodes_[term.right].holdsLength;
  }
  return add(node);
}

int TermGraph::make(Operation operation, int left, int right, SourceSpan source, int condition) {
  if (operation == Operation::Negate && infiniteSign(left) != 0)
    return infinity(-infiniteSign(left), (*this)[left].source, nodes_[left].ifKept);
  const int term = join({operation, left, right, 0, false, source, condition});
  if (!nodes_[term].holdsLength) return term;
  const auto [first, last, constant] = linear(term).value_or(Linear{});
  if (first + last != 1 || first * last != 0) return term;
  const int end = shifted(leaf(first == 1 ? Operation::First : Operation::Last, source), constant);
  nodes_[end].holdsLength = true;
  return end;
}

int TermGraph::either(int condition, int then, int otherwise) {
  return make(Operation::Conditional, then, otherwise, (*this)[condition].source, condition);
}

int TermGraph::negation(int condition) {
  return make(Operation::Not, condition, condition, (*this)[condition].source);
}

int TermGraph::both(int one, int other) {
  return other < 0 ? one : make(Operation::And, one, other, (*this)[one].source);
}

int TermGraph::choice(Operation operation, int left, int right, SourceSpan source,
                      bool extendsCall) {
  const Value neverChosen = operation == Operation::Max ? -1 : 1;
  if (infiniteSign(left) == neverChosen) return right;
  if (infiniteSign(right) == neverChosen) return left;
  return join({operation, left, right, 0, extendsCall, source});
}

int TermGraph::loop(Operation operation, int index, int range, int value, int filter,
                    SourceSpan source) {
  const Operation over = operation == Operation::Max ? Operation::MaxOver : Operation::MinOver;
  return join({over, range, value, index, false, source, filter});
}

int TermGraph::sum(int index, int range, int value, SourceSpan source) {
  if (isFlaw(range) || isFlaw(value)) return isFlaw(range) ? range : value;
  if ((*this)[value].operation != Operation::Element)
    return flaw(ExpressionError::NotItems, source);
  if (!same((*this)[value].left, index)) return flaw(ExpressionError::UnclearSum, source);
  const Term bounds = (*this)[range];
  return make(Operation::Sum, bounds.left, shifted(bounds.right, -1), source);
}

int TermGraph::shifted(int term, Value offset) {
  if (offset == 0) return term;
  const Term whole = (*this)[term];
  const bool adds = whole.operation == Operation::Add;
  if (adds || whole.operation == Operation::Subtract) {
    if (const auto tail = linear(whole.right); tail && tail->first == 0 && tail->last == 0) {
      offset += adds ? tail->constant : -tail->constant;
      term = whole.left;
    }
  }
  if (offset == 0) return term;
  const int size = leaf(Operation::Number, whole.source, std::abs(offset));
  return join(
      {offset > 0 ? Operation::Add : Operation::Subtract, term, size, 0, false, whole.source});
}

int TermGraph::length(Value offset, SourceSpan source) {
  const int last = leaf(Operation::Last, source);
  const int term =
      shifted(make(Operation::Subtract, last, leaf(Operation::First, source), source), offset);
  nodes_[term].holdsLength = true;
  return term;
}

int TermGraph::named(int term, std::string_view name) {
  Node copy = nodes_[term];
  if (copy.term.operation == Operation::LoopIndex) return term;
  copy.name = name;
  return add(copy);
}

/// With a stack of its own, since a sum of a thousand terms is as many deep.
std::variant<TermTree, Flaw> TermGraph::treeOf(int root) const {
  struct Visit {
    int node;
    Term term;
    std::size_t operandsDone = 0;
  };
  TermTree tree;
  std::vector<Value> loops;
  for (std::vector<Visit> path{{root, (*this)[root]}}; !path.empty();) {
    auto& [place, term, operandsDone] = path.back();
    const Node& node = nodes_[place];
    if (node.flaw) return *node.flaw;
    const auto operands = operandsOf(node.term);
    if (operandsDone > 0)
      term.*operands[operandsDone - 1] = static_cast<int>(tree.terms.size()) - 1;
    if (isLoop(term) && operandsDone == 1) loops.push_back(term.number);
    if (std::ssize(loops) > deepestNesting) return Flaw{ExpressionError::TooDeep, term.source};
    if (operandsDone < operands.size()) {
      const int next = node.term.*operands[operandsDone++];
      path.push_back({next, (*this)[next]});
      continue;
    }
    if (isUnary(term)) term.right = term.left;
    if (isLoop(term)) {
      loops.pop_back();
      term.number = std::ssize(loops);
    }
    const bool isIndex = term.operation == Operation::LoopIndex;
    if (isIndex) term.number = std::ranges::find(loops, term.number) - loops.begin();
    if (infiniteSign(place) != 0 || (isIndex && term.number == std::ssize(loops)))
      return Flaw{node.ifKept, term.source};
    term.temporary = placeOf(node.name, tree.temporaries);
    tree.terms.push_back(term);
    path.pop_back();
  }
  return tree;
}

}  // namespace coinline
