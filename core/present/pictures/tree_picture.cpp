// The game tree alone.
#include <algorithm>

#include "call_tree.h"
#include "say.h"
#include "spotlight.h"
#include "tree_words.h"

namespace coinline {
namespace {

TextTable treeAsText(const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  const auto& nodes = trace.tree().nodes();
  const auto made =
      std::ranges::upper_bound(nodes, stepInFocus(lesson), {}, &Node::firstStep) - nodes.begin();
  TextTable table{say(words::callsCaption),
                  {{say(words::callHeading), say(words::cornerHeading), say(words::valueHeading),
                    say(words::timesHeading)}}};
  for (auto index = std::max<std::ptrdiff_t>(0, made - mostInTextTable); index < made; ++index) {
    const Node& node = nodes[index];
    table.rows.push_back({say("gap({0}, {1})", node.cell.i, node.cell.j),
                          joinCoins(trace.coins().subspan(node.cell.i, node.cell.length()), ", "),
                          say(node.lastStep <= lesson.step ? "{0}" : words::stillOpen,
                              trace.events()[node.lastStep - 1].value),
                          std::to_string(node.timesSeen)});
  }
  return table;
}

}  // namespace

const Picture treePicture{callTreeGrid, placeOfCall,  stepOfCallAt, drawCallTree,
                          treeAsText,   callTreePage, 220};

}  // namespace coinline
