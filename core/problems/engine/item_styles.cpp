// How each kind of input is drawn and named, unless a problem has a look of its own.
#include "base/characters.h"
#include "problems/engine/definition.h"

namespace coinline {

const ItemStyle plainNumbers{
    .plural = tr("Numbers"), .one = tr("1 number"), .several = tr("{0} numbers")};

const ItemStyle plainLetters{
    .label =
        [](Values row, int index) {
          // An empty tile would look like a fault.
          return row[index] <= ' ' ? "_" : charactersOf(row.subspan(index, 1));
        },
    .plural = tr("Letters"),
    .one = tr("1 letter"),
    .several = tr("{0} letters"),
};

const ItemStyle plainMatrices{
    .label = [](Values, int index) { return format("A{0}", shownIndex(index)); },
    .detail = [](Values row, int index) { return format("{0}×{1}", row[index], row[index + 1]); },
    .plural = tr("Matrices"),
    .one = tr("1 matrix"),
    .several = tr("{0} matrices"),
};

std::string bracketedParts(const CandidateAt& candidate, const ItemStyle& items) {
  const auto part = [&](Interval cell) {
    return format(cell.length() == 1 ? "{0}" : "({0})",
                  items.abridged(candidate.row, cell, " ", 4));
  };
  return format("{0} {1}", part({candidate.cell.i, candidate.k}),
                part({candidate.k + 1, candidate.cell.j}));
}

}  // namespace coinline
