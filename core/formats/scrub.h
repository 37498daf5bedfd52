#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace whatif {

// What stands in for a value that may be a secret. The salt is the name of its variable, header or container, so that
// a manifest can be compared with a snapshot that another run wrote. A digest, and the empty string, stay as they are.
std::string scrubbed(std::string_view value, std::string_view salt);

// "scrubbed:" and the low 20 bits in hex: enough to notice a change, and too few to search for the value.
std::string digestText(std::uint32_t bits);

bool holdsScrubbedValue(std::string_view text);

// Annotations in which kubectl and its like keep a whole, unscrubbed copy of the object.
bool isAppliedCopy(std::string_view annotation);

} // namespace whatif
