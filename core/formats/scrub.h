#pragma once

#include <string>
#include <string_view>

namespace whatif {

// What stands in for a value that may be a secret: "scrubbed:" and 16 hex digits, salted for this process.
// Equal values get equal digests. A digest, and the empty string, stay as they are.
std::string scrubbed(std::string_view value);

// Annotations in which kubectl and its like keep a whole, unscrubbed copy of the object.
bool isAppliedCopy(std::string_view annotation);

} // namespace whatif
