// Lays a position out, with the places of its controls.
#include "lesson/control_ids.h"
#include "lesson/modes/play/match.h"
#include "lesson/modes/play/position.h"
#include "lesson/panel_parts.h"

namespace coinline {

void layOutPosition(TextFlow& flow, const Position& position, bool compact,
                    std::string_view error) {
  const float gap = compact ? 5 : 8;
  addHeading(flow, {position.heading, position.heading}, compact);
  if (position.review.empty()) {
    flow.paragraph(position.latest,
                   flow.shrunk(position.latest, {Face::Sans, panelTextSize(compact), Ink::Muted},
                               flow.width(), 11));
    flow.skip(gap);
    flow.controls({ids::takeLeft, ids::takeRight}, 44);
  }
  // On a small screen these are the transport, which stays in view.
  if (!compact) {
    flow.skip(6);
    flow.controls({ids::takeBack, ids::nextMove, ids::newGame}, 32);
  }
  for (const Remark& remark : position.review) {
    flow.skip(&remark == &position.review.front() ? gap : 2);
    flow.paragraph(remark.text, {Face::Sans, panelTextSize(compact) - 1, inkOf(remark.tone)});
  }
  addChoices(flow, position.choices, true);
  flow.skip(gap);
  if (position.choices.empty()) {
    for (const Player& player : position.players) addPlayer(flow, player, compact);
    flow.skip(gap);
  }
  flow.add(Slot{ids::moves, addFieldName(flow, format(tr("Moves")), {Face::SansBold, 14})});
  flow.message(ids::message, error);
  if (position.strategies.empty()) return;
  addSubheading(flow, strategiesHeading);
  addAnswers(flow, position.strategies, compact);
}

}  // namespace coinline
