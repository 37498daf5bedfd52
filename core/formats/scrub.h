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

// With a digest for the password of each scheme://user:password@host in the JSON text.
std::string withoutUrlPasswords(std::string_view json);

// What `kubectl --record` leaves: the command line, with any value that it set.
bool isRecordedCommand(std::string_view annotation, std::string_view value);

// Annotations in which kubectl and its like keep a whole, unscrubbed copy of the object.
bool isAppliedCopy(std::string_view annotation);

} // namespace whatif
