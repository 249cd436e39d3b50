#include "base/notation.h"

#include <algorithm>
#include <forward_list>
#include <utility>

#include "base/format.h"

namespace coinline {
namespace {

const Notation* current = nullptr;

/// Only ASCII, since Chinese may touch an index without a space.
std::string_view wordAt(std::string_view text) {
  const auto isInWord = [](char byte) {
    return (byte >= '0' && byte <= '9') || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
  };
  return {text.begin(), std::ranges::find_if_not(text, isInWord)};
}

/// Removes "[…]" from the start of the text, and gives what it holds. Empty if there is none.
std::string takeIndex(std::string_view& text, const Notation& notation) {
  const std::size_t end = text.starts_with('[') ? text.find(']') : std::string_view::npos;
  if (end == std::string_view::npos) return {};
  const std::string_view index = text.substr(1, end - 1);
  text.remove_prefix(end + 1);
  if (notation.firstIndex == 1 && index == "0") return "1";
  if (notation.firstIndex == 1 && index == "n-1") return "n";
  return notation.rewrite(index);
}

void makeCurrent(const Notation* notation) {
  current = notation;
  rewritePhrasesWith(currentNotation() == usualNotation() ? nullptr : inNotation);
}

}  // namespace

std::array<std::string_view, 3> Notation::marks() const {
  if (brackets == Brackets::Round) return {"(", ",", ")"};
  return {"[", brackets == Brackets::Square ? "," : "][", "]"};
}

std::string Notation::cell(std::string_view one, std::string_view other) const {
  auto [opener, between, closer] = marks();
  // In V(i + 1,j) the comma would seem to bind tighter than the plus.
  if (between == "," && (one.find(' ') < one.size() || other.find(' ') < other.size()))
    between = ", ";
  return format("{0}{1}{2}{3}{4}{5}", table, opener, one, other.empty() ? "" : between, other,
                closer);
}

std::string Notation::rewrite(std::string_view text) const {
  constexpr std::string_view arguments = "(i, j)";
  std::string written;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, std::max<std::size_t>(1, wordAt(text).size()));
    text.remove_prefix(word.size());
    if (word == "dp") {
      const std::string one = takeIndex(text, *this);
      written += one.empty() ? table : cell(one, takeIndex(text, *this));
    } else if ((word == "best" || word == "lead") && text.starts_with(arguments) &&
               renamesTable()) {
      text.remove_prefix(arguments.size());
      written += pattern();
    } else if (word == "i" || word == "j") {
      written += word == "i" ? first : last;
    } else {
      written += word;
    }
  }
  return written;
}

const Notation& usualNotation() {
  static const Notation usual;
  return usual;
}

const Notation& currentNotation() { return current != nullptr ? *current : usualNotation(); }

ScopedNotation::ScopedNotation(Notation notation)
    : notation_(std::move(notation)), before_(current) {
  makeCurrent(&notation_);
}

ScopedNotation::~ScopedNotation() { makeCurrent(before_); }

std::string_view inNotation(std::string_view text) {
  // A phrase is read as a view, so each new wording is kept: a few kilobytes for each notation.
  static std::forward_list<std::string> kept;
  std::string written = currentNotation().rewrite(text);
  if (written == text) return text;
  const auto found = std::ranges::find(kept, written);
  return found != kept.end() ? *found : kept.emplace_front(std::move(written));
}

std::string withEnds(std::string_view phrase, Interval cell) {
  return format(phrase, shownIndex(cell.i), shownIndex(cell.j), cell.length());
}

std::string cellName(Interval cell) {
  return currentNotation().cell(std::to_string(shownIndex(cell.i)),
                                std::to_string(shownIndex(cell.j)));
}

std::string slotName(int index) {
  return currentNotation().cell(std::to_string(shownIndex(index)));
}

std::string callName(std::string_view function, Interval cell) {
  if (currentNotation().renamesTable()) return cellName(cell);
  return format("{0}({1}, {2})", function, shownIndex(cell.i), shownIndex(cell.j));
}

}  // namespace coinline
