#pragma once

#include "model/progress.h"

namespace whatif {

// Calls `body` once for each index, on every core, and returns when all are done or the work is cancelled.
// What `body` throws is thrown from here.
void forEachInParallel(std::size_t count, const CancelFlag& cancel, const std::function<void(std::size_t)>& body);

} // namespace whatif
