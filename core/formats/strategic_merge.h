#pragma once

#include "formats/schema.h"
#include "model/result.h"

#include <nlohmann/json_fwd.hpp>

namespace whatif {

// Apply differs from a patch in one way: where a manifest sets members of a union, the other members are cleared.
enum class MergeMode : std::uint8_t { Patch, Apply };

// Kubernetes' strategic merge patch: maps merge, null deletes, lists merge by key where the schema names one and are
// replaced elsewhere, and $patch, $retainKeys, $setElementOrder and $deleteFromPrimitiveList are obeyed.
Result<void> strategicMerge(nlohmann::json& target, const nlohmann::json& patch, const Schema& schema, MergeMode mode);

} // namespace whatif
