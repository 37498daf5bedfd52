#pragma once

#include "model/result.h"

namespace whatif {

class Simulation;

// One cycle now, whether or not the add-on is on. Gives a few words on where the evicted pods went.
Result<std::string> descheduleOnce(Simulation& simulation);

} // namespace whatif
