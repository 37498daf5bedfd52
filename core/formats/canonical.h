#pragma once

#include "formats/json.h"
#include "formats/schema.h"

namespace whatif {

// Text that is equal for two values that the API server would store alike: members are sorted, defaults and empty
// values are left out, and quantities are compared by amount.
std::string canonicalText(const JsonValue& value, const Schema& schema);
// The same for one member of a record; empty when it is absent, or as good as absent.
std::string canonicalMember(const JsonValue& record, const Schema& schema, std::string_view name);

// FNV-1a, which is the same on every platform and in every run.
std::uint64_t stableHash(std::string_view text);

} // namespace whatif
