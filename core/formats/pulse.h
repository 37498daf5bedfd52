#pragma once

#include <functional>

namespace whatif {

// Called often by long work on a text, with the place reached. The work gives up when it returns false.
using Pulse = std::function<bool(const char* reached)>;

} // namespace whatif
