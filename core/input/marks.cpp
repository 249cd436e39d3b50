#include "input/marks.h"

#include <algorithm>

#include "input/tokens.h"

namespace coinline {
namespace {

bool isGroupOf(int digits, const Numeral& numeral) {
  return !numeral.hasSign && !numeral.hasExponent && numeral.digitsBeforePoint == digits;
}

void keepFirst(std::string_view& kept, std::string_view text) {
  if (kept.empty()) kept = text;
}

}  // namespace

bool couldLeadThousands(const Numeral& numeral) {
  return numeral.digitsBeforePoint >= 1 && numeral.digitsBeforePoint <= 3 &&
         !numeral.startsWithZero && !numeral.hasExponent;
}

bool Marks::Run::looksLikeThousands() const {
  return couldLeadThousands(first) && first.digitsAfterPoint == 0 && middleIsGrouped &&
         isGroupOf(3, last);
}

bool Marks::Run::looksLikeDecimal() const {
  return count == 2 && !last.hasSign && first.digitsAfterPoint + last.digitsAfterPoint == 0;
}

void Marks::add(Joint joint, const Numeral& numeral, std::string_view text) {
  if (++count_ == 2) firstJoint_ = joint;
  if (count_ > 2) laterJoints_ |= bit(joint);

  if (joint != run_.joint || count_ == 1) {
    close(run_);
    run_ = {.joint = joint, .text = previousText_, .count = 1, .first = previous_};
  } else {
    const bool isLakh = joint == Joint::Comma && isGroupOf(2, previous_);  // As in 1,00,000.
    run_.middleIsGrouped &= isGroupOf(3, previous_) || isLakh;
  }
  run_.text = count_ == 1 ? text : spanning(run_.text, text);
  run_.last = numeral;
  ++run_.count;
  previous_ = numeral;
  previousText_ = text;
}

void Marks::finish() { close(run_); }

void Marks::close(const Run& run) {
  if (run.joint == Joint::Comma) {
    if (run.looksLikeThousands()) {
      keepFirst(commaThousands_, run.text);
      thousandsMarks_ += run.count - 1;
    }
    if (run.looksLikeDecimal()) {
      keepFirst(commaDecimal_, run.text);
      ++decimalRuns_;
    }
  } else if (run.joint == Joint::Space || run.joint == Joint::NoBreakSpace) {
    if (!run.looksLikeThousands()) return;
    thousandsMarks_ += run.count - 1;
    keepFirst(run.joint == Joint::Space ? spaceThousands_ : noBreakThousands_, run.text);
    if (run.last.startsWithZero) keepFirst(paddedThousands_, run.text);
  }
}

bool Marks::any(unsigned joints, std::initializer_list<Joint> wanted) {
  return std::ranges::any_of(wanted, [&](Joint joint) { return (joints & bit(joint)) != 0; });
}

std::optional<Marks::Doubt> Marks::doubt(Context context) const {
  using enum Joint;
  const unsigned joints = laterJoints_ | (context.firstIsCount ? 0 : bit(firstJoint_));
  const auto besideOthers = [&](Joint joint) { return (joints & ~bit(joint) & ~bit(None)) != 0; };
  const bool hasCommas = any(joints, {Comma, CommaAndSpace, CommaAndLineEnd});
  const bool hasCells = any(joints, {Wall}) || (any(joints, {LineEnd}) && !context.linesWrap);

  std::string_view thousands = paddedThousands_;  // Nobody writes the coin 0 as "000".
  if (besideOthers(Comma)) keepFirst(thousands, commaThousands_);
  if (besideOthers(NoBreakSpace)) keepFirst(thousands, noBreakThousands_);
  if (hasCommas || hasCells) keepFirst(thousands, spaceThousands_);
  if (!thousands.empty()) return Doubt{Cause::ThousandsMark, thousands};

  // "1,5, 2" is only uneven typing, but "1,5, 2,5" has a pattern.
  const bool allInPairs = any(joints, {CommaAndSpace}) && 2 * decimalRuns_ == count_;
  const bool besideNonCommas = any(joints, {Space, Spaces, NoBreakSpace, LineEnd, Wall});
  if (decimalRuns_ > 0 && (allInPairs || besideNonCommas)) {
    return Doubt{Cause::DecimalComma, commaDecimal_};
  }
  return std::nullopt;
}

}  // namespace coinline
