#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace whatif {

// The JSON for a plain scalar that YAML 1.1, as kubectl applies it, takes for a boolean or a number: "on" is true and
// "0644" is 420. Nothing for a string.
std::optional<std::string> resolvePlainScalar(std::string_view text);

// .inf and .nan, which JSON cannot hold.
bool isNonFinite(std::string_view text);

// The name that a plain scalar becomes as a key: "on" is "true" and "1.10" is "1.1".
std::string resolvePlainKey(std::string_view text);

} // namespace whatif
