#pragma once

#include "formats/json.h"

namespace whatif {

class Pseudonyms;

// Renames every string of a scrubbed object that is not known to be harmless, and drops addresses and free text.
void anonymizeObject(JsonValue& object, JsonDocument& document, Pseudonyms& pseudonyms);

} // namespace whatif
