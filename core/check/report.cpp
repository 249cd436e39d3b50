#include "check/report.h"

namespace coinline {

Phrase titleOf(AnswerKind kind) {
  switch (kind) {
    case AnswerKind::TieWins: return tr("A tie wins");
    case AnswerKind::Strict: return tr("A strict win");
    case AnswerKind::Total: return tr("The total");
    case AnswerKind::Lead: return tr("The lead");
    case AnswerKind::Number: break;
  }
  return tr("The value");
}

}  // namespace coinline
