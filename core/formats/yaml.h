#pragma once

#include "formats/pulse.h"

#include <tl/expected.hpp>

#include <string>
#include <string_view>

namespace whatif {

struct YamlError {
    int line = 0;
    std::string cause;
};

// One JSON value for each document that is not empty, with scalars, aliases and merge keys resolved as kubectl does.
// Every key and list item stays on the line that it had, so a place in the JSON is a line of the YAML.
// Repeated keys, and keys that a merge overrides, are left in: JsonDocument keeps the last.
tl::expected<std::string, YamlError> yamlToJson(std::string_view yaml, const Pulse& pulse = {});

} // namespace whatif
