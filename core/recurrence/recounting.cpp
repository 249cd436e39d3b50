#include "recurrence/recounting.h"

namespace coinline {
namespace {

/// A new term, and what must be added to it to give the old one's value. That is put off, because
/// it mostly cancels: in a[i + 1], in i < j and in j - i.
struct Shifted {
  int term = -1;
  Value offset = 0;
};

/// Whether it is made only of whole numbers, n and indices, with + and -.
bool isIndexArithmetic(const Term& term) {
  using enum Operation;
  std::uint32_t allowed = 0;
  for (const Operation each : {Number, First, Last, Count, LoopIndex, Add, Subtract})
    allowed |= 1U << static_cast<int>(each);
  return (term.operations & ~allowed) == 0;
}

class Recounter {
 public:
  Recounter(const TermTree& tree, InputKind input, int shift)
      : shift_(shift), itemShift_(firstItemOf(input, shift)) {
    for (const Term& term : tree.terms) {
      Shifted made = convert(term);
      if (term.temporary >= 0 && made.offset == 0)
        made.term = graph_.named(made.term, tree.temporaries[term.temporary]);
      done_.push_back(made);
    }
  }

  std::variant<TermTree, Flaw> whole() { return graph_.treeOf(settled(done_.back())); }

 private:
  /// The old value plus `more`.
  int settled(Shifted old, Value more = 0) {
    const Value offset = old.offset + more;
    const Term term = graph_[old.term];
    if (offset == 0 || graph_.isFlaw(old.term)) return old.term;
    const Value sum = term.number + offset;
    const bool folds = term.operation == Operation::Number && sum >= 0 && sum < exactLimit;
    return folds ? graph_.leaf(Operation::Number, term.source, sum)
                 : graph_.shifted(old.term, offset);
  }

  int loopIndexOf(const Term& term) {
    while (std::ssize(loops_) <= term.number) loops_.push_back(graph_.loopIndex(term.source));
    return loops_[term.number];
  }

  Shifted convert(const Term& term) {
    using enum Operation;
    const Operation operation = term.operation;
    if (operation == LoopIndex) return {loopIndexOf(term), -shift_};
    if (operation < Element)
      return {graph_.leaf(operation, term.source, term.number),
              operation == First || operation == Last ? -shift_ : 0};

    const Shifted left = done_[term.left];
    const Shifted right = done_[term.right];
    const int condition = term.condition < 0 ? -1 : settled(done_[term.condition]);
    const auto make = [&](Value moreLeft, Value moreRight) {
      return graph_.make(operation, settled(left, moreLeft), settled(right, moreRight), term.source,
                         condition);
    };
    if (operation == Element || operation == Sum) return {make(itemShift_, itemShift_)};
    if (operation == Cell || operation == Range) return {make(shift_, shift_)};
    if (operation >= Equal && operation <= GreaterOrEqual)
      return {make(-left.offset, -left.offset)};
    if (operation == Max || operation == Min) {
      const Value common = left.offset == right.offset ? left.offset : 0;
      return {graph_.choice(operation, settled(left, -common), settled(right, -common), term.source,
                            term.extendsCall),
              common};
    }
    if (operation >= MaxOver)
      return {graph_.loop(operation == MaxOver ? Max : Min, loopIndexOf(term), left.term,
                          settled(right), condition, term.source)};
    if ((operation == Add || operation == Subtract) && isIndexArithmetic(term))
      return {make(-left.offset, -right.offset),
              operation == Add ? left.offset + right.offset : left.offset - right.offset};
    return {make(0, 0)};
  }

  int shift_;
  int itemShift_;
  TermGraph graph_;
  std::vector<Shifted> done_;  ///< One for each old term.
  std::vector<int> loops_;     ///< The index of the loop at each depth.
};

}  // namespace

std::variant<TermTree, Flaw> recounted(const TermTree& tree, InputKind input, int shift) {
  return Recounter(tree, input, shift).whole();
}

}  // namespace coinline
