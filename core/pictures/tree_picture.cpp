// The tree of a search, alone.
#include "pictures/call_tree.h"

namespace coinline {
namespace {

TextTable treeAsText(const Scene& scene) {
  const Trace& trace = scene.trace;
  const auto& nodes = trace.tree().nodes();
  const auto made =
      std::ranges::upper_bound(nodes, scene.focusStep, {}, &Node::firstStep) - nodes.begin();
  TextTable table{format(tr("The latest calls, in the order made.")),
                  {{format(tr("Call")), format(scene.style.items->plural), format(tr("Value")),
                    format(tr("Times searched"))}}};
  for (auto index = std::max<std::ptrdiff_t>(0, made - mostInTextTable); index < made; ++index) {
    const Node& node = nodes[index];
    table.rows.push_back({scene.style.nameOf(node.cell),
                          joinValues(scene.items.subspan(node.cell.i, node.cell.length()), ", "),
                          format(node.lastStep <= scene.step ? "{0}" : tr("still open"),
                                 trace.event(node.lastStep).value),
                          std::to_string(node.timesSeen)});
  }
  return table;
}

}  // namespace

const Picture treePicture{callTreeGrid, placeOfCall,  stepOfCallAt, drawCallTree,
                          treeAsText,   callTreePage, 220};

}  // namespace coinline
