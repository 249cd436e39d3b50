#include "recurrence/code_writer.h"

#include <algorithm>
#include <utility>

#include "base/format.h"

namespace coinline {
namespace {

constexpr int hangingIndent = 4;
/// However deep its block, a line may be this long.
constexpr int fewestColumns = 32;

/// Where a line may break, best first: after a comma, or before an operator.
constexpr auto joints = std::to_array<std::array<std::string_view, 6>>({
    {", "},
    {" ? ", " : ", " if ", " else "},
    {" || ", " or "},
    {" && ", " and "},
    {" == ", " === ", " != ", " !== ", " ≠ "},
    {" < ", " <= ", " > ", " >= ", " ≤ ", " ≥ "},
    {" + ", " - "},
    {" * ", " · "},
});

/// The best joints among those in the fewest brackets. A subscript is never broken.
struct Breaks {
  std::vector<std::size_t> places;  ///< Each is that of a space.
  int depth = 0;
  std::size_t joint = 0;
  std::size_t inside = 0;  ///< Just past the bracket around the first, if the text opens it.
};

std::size_t jointAt(std::string_view text) {
  const auto isNext = [&](std::string_view sign) {
    return !sign.empty() && text.starts_with(sign);
  };
  std::size_t joint = 0;
  while (joint < joints.size() && std::ranges::none_of(joints[joint], isNext)) ++joint;
  return joint;
}

Breaks breaksIn(std::string_view text) {
  Breaks best;
  int depth = 0;
  int subscripts = 0;
  std::vector<std::size_t> opened{0};
  for (std::size_t place = 0; place < text.size(); ++place) {
    switch (text[place]) {
      case '(':
        ++depth;
        opened.push_back(place + 1);
        break;
      case ')':
        --depth;
        if (opened.size() > 1) opened.pop_back();
        break;
      case '[': ++subscripts; break;
      case ']': --subscripts; break;
      case '\'': place = std::min(text.find('\'', place + 1), text.size() - 1); break;
      default: break;
    }
    if (subscripts > 0 || (text[place] != ' ' && text[place] != ',')) continue;
    const std::size_t joint = jointAt(text.substr(place));
    if (joint == joints.size()) continue;
    if (best.places.empty() || depth < best.depth || (depth == best.depth && joint < best.joint))
      best = {{}, depth, joint, opened.back()};
    if (depth == best.depth && joint == best.joint)
      best.places.push_back(joint == 0 ? place + 1 : place);
  }
  return best;
}

}  // namespace

void CodeWriter::wrap(std::string_view text, int start, int hanging) {
  const auto fits = [&](std::size_t length) {
    return std::cmp_less_equal(length, std::max(columns_ - start, fewestColumns));
  };
  // Past the last column, further breaks would only push the text further off.
  const Breaks breaks = fits(text.size()) || start > columns_ ? Breaks{} : breaksIn(text);
  if (breaks.places.empty()) {
    lines_.push_back(std::string(start, ' ').append(text));
    return;
  }
  // Arguments get a line each, and operands fill their lines.
  const bool isCall = breaks.joint == 0;
  std::size_t from = isCall ? breaks.inside : 0;
  if (from > 0) {
    lines_.push_back(std::string(start, ' ').append(text.substr(0, from)));
    start = hanging;
  }
  for (std::size_t index = 0; index < breaks.places.size(); ++index) {
    const std::size_t place = breaks.places[index];
    const std::size_t next =
        index + 1 < breaks.places.size() ? breaks.places[index + 1] : text.size();
    if (!isCall && fits(next - from)) continue;
    wrap(text.substr(from, place - from), start, hanging + hangingIndent);
    from = place + 1;
    start = hanging;
  }
  wrap(text.substr(from), start, hanging + hangingIndent);
}

void CodeWriter::write(std::string_view head, std::string_view value, std::string_view tail) {
  const std::string line = format("{0}{1}{2}", head, value, tail);
  const Breaks breaks = breaksIn(value);
  // Python breaks lines only inside brackets.
  const bool needsBrackets = !dialect_.hasBraces && !breaks.places.empty() && breaks.depth == 0 &&
                             static_cast<int>(line.size()) > columns_ - indent();
  wrap(needsBrackets ? format("{0}({1}){2}", head, value, tail) : line, indent(),
       indent() + hangingIndent);
}

void CodeWriter::statement(std::string_view head, std::string_view value) {
  write(head, value, dialect_.hasBraces ? ";" : "");
}

std::string CodeWriter::declare(std::string_view type, std::string_view name,
                                std::string_view value) {
  std::string fresh(name);
  for (int number = 2; std::ranges::count(names_, fresh) > 0; ++number)
    fresh = format("{0}{1}", name, number);
  names_.push_back(fresh);
  const std::string declared = dialect_.hasBraces ? format("{0} {1}", type, fresh) : fresh;
  if (!value.empty()) {
    statement(declared + " = ", value);
  } else if (dialect_.hasBraces) {
    statement(declared, "");
  }
  return fresh;
}

void CodeWriter::openIf(std::string_view condition) {
  write(dialect_.opensIf, condition, dialect_.endsCondition);
  ++depth_;
}

void CodeWriter::openElse(std::string_view condition) {
  --depth_;
  if (condition.empty()) {
    write(dialect_.otherwise, "", "");
  } else {
    write(dialect_.opensElseIf, condition, dialect_.endsCondition);
  }
  ++depth_;
}

void CodeWriter::openFor(std::string_view type, std::string_view index, std::string_view first,
                         std::string_view last, bool includesLast) {
  lines_.push_back(std::string(indent(), ' ') +
                   format(dialect_.loop, type, index, first, last, includesLast ? "<=" : "<"));
  ++depth_;
}

void CodeWriter::close() {
  --depth_;
  if (dialect_.hasBraces) write("}", "", "");
}

}  // namespace coinline
