#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace whatif {

// A duration, or a moment counted from the Unix epoch.
using Seconds = std::int64_t;

// Go's notation (90s, 1h30m, 1.5h, 0), rounded up to whole seconds. Negative durations are refused.
std::optional<Seconds> parseDuration(std::string_view text);
std::string formatDuration(Seconds duration);

// RFC 3339, with the fraction of a second dropped.
std::optional<Seconds> parseTimestamp(std::string_view text);
std::string formatTimestamp(Seconds moment);

} // namespace whatif
