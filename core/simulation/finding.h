#pragma once

#include <cstdint>
#include <string>

namespace whatif {

enum class Severity : std::uint8_t { Error, Warning, Info };

struct Finding {
    std::string rule; // a stable name, such as "drain-blocked"
    Severity severity = Severity::Info;
    std::string object; // Kind/namespace/name, or Kind/name
    std::string message;

    bool operator==(const Finding&) const = default;
};

} // namespace whatif
