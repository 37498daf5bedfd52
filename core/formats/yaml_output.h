#pragma once

#include "formats/json.h"

namespace whatif {

// Block style, laid out as kubectl does. A string that YAML would read as anything else is quoted, and one with line
// breaks or control characters is escaped onto one line.
std::string jsonToYaml(const JsonValue& value);
// The same, as one more item of a list at the left margin.
void appendYamlItem(std::string& yaml, const JsonValue& item);

} // namespace whatif
