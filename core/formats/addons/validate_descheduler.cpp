#include "formats/addons/addon_kinds.h"

namespace whatif {

void namePolicy(JsonValue& policy, JsonDocument& /*document*/) {
    if (policy["metadata"]["name"].text.empty()) {
        policy.member("metadata").setText("name", "default");
    }
}

void validateDeschedulerPolicy(const Field& policy) {
    policy["profiles"].checkUnique("name");
    for (const Field& profile : policy["profiles"].entries()) {
        for (const Field& plugin : profile["pluginConfig"].entries()) {
            plugin["name"].requireText();
        }
    }
}

} // namespace whatif
