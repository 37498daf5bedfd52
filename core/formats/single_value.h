#pragma once

#include "formats/json.h"
#include "model/result.h"

namespace whatif {

// One small value, written as JSON or as YAML. It lasts as long as the document does.
Result<JsonValue*> parseSingleValue(std::string_view text, JsonDocument& document);

} // namespace whatif
