#pragma once

#include "document/scene.h"
#include "rows/sorted_table.h"

namespace whatif::ui {

// What the steps come to: a row for each pod that moved, went, came or stopped being Ready, and for each change to a
// node. A pod and its replacement share a row. The scene is the one after the steps.
TableData changeTable(const std::shared_ptr<const Scene>& scene);

} // namespace whatif::ui
