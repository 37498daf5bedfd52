#include "model/pod.h"

#include <array>

namespace whatif {

std::string_view phaseName(Phase phase) {
    static constexpr std::array<std::string_view, 5> phases{"Pending", "Running", "Succeeded", "Failed", "Unknown"};
    return phases[static_cast<std::size_t>(phase)];
}

} // namespace whatif
