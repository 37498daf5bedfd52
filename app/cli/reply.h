#pragma once

#include "scenario/outcome.h"

namespace whatif::cli {

enum class Exit : std::uint8_t { Clear = 0, Found = 1, BadUsage = 2, Unknown = 3 };

struct Reply {
    std::string output;
    Exit status = Exit::Clear;
    std::vector<std::string> warnings; // for standard error
};

inline Exit exitFor(Verdict verdict) {
    static constexpr std::array statuses{Exit::Clear, Exit::Found, Exit::Unknown};
    return statuses[static_cast<std::size_t>(verdict)];
}

} // namespace whatif::cli
