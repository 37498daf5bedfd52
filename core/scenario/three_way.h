#pragma once

#include <string>
#include <string_view>

namespace whatif {

// The stored object less what the previous manifest set and the new one omits, so that a two-way merge of the new
// one gives the three-way result. With `keepReplicas`, spec.replicas is spared.
std::string withoutDroppedFields(const std::string& stored, std::string_view previous, std::string_view manifest,
                                 bool keepReplicas);

} // namespace whatif
