#pragma once

#include "model/object.h"
#include "model/result.h"

// Edits of one object's JSON. Failures are worded as kubectl or the API server words them.
namespace whatif {

// Scrubs, validates and decodes one object, as on creation.
Result<Object> decodeObject(std::string_view json);
// The same for a new version of a stored object, refusing changes to immutable fields.
Result<Object> decodeUpdate(std::string_view storedJson, std::string_view newJson);

// The fields that the two above would pass over, such as spec.replica; kubectl warns of each.
std::vector<std::string> unknownFieldsOf(std::string_view json);

enum class PatchType : std::uint8_t { Strategic, Merge, Json };

// The patch is JSON or YAML, as after `kubectl patch -p`. The result is not validated or scrubbed yet.
Result<std::string> applyPatch(std::string_view json, std::string_view patch, PatchType type);

// What `kubectl apply` makes of a stored object and a manifest, without a last-applied annotation to consult.
Result<std::string> applyManifest(std::string_view storedJson, std::string_view manifestJson);

} // namespace whatif
