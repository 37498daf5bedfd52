#pragma once

#include <string_view>

namespace whatif {

// Whether a kind that the engine skips, given as Kind or Kind.group, is known to make no pods and move none.
bool isInertKind(std::string_view kind);

} // namespace whatif
