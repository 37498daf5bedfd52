#pragma once

#include "formats/pulse.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace whatif {

struct YamlError {
    int line = 0;
    std::string cause;
};

// Both give the same text and the same errors.
enum class YamlReading : std::uint8_t { Quick, LibraryOnly };

// One JSON value for each document that is not empty, with scalars, aliases and merge keys resolved as kubectl does.
// Every key and list item stays on the line that it had, so a place in the JSON is a line of the YAML.
// Repeated keys, and keys that a merge overrides, are left in: JsonDocument keeps the last.
tl::expected<std::string, YamlError> yamlToJson(std::string_view yaml, const Pulse& pulse = {},
                                                YamlReading reading = YamlReading::Quick);

} // namespace whatif
