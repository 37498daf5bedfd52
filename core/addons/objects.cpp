#include "addons/objects.h"

#include "formats/decode.h"

#include <algorithm>

namespace whatif {

std::vector<Id<AddonObject>> addonObjects(const Cluster& cluster, std::string_view kind) {
    std::vector<Id<AddonObject>> found;
    std::ranges::copy_if(cluster.all<AddonObject>().ids(), std::back_inserter(found),
                         [&](Id<AddonObject> id) { return cluster[id].kindName == kind; });
    return found;
}

std::vector<Id<AddonObject>> deletedAddonObjects(const Cluster& cluster, std::string_view kind) {
    const Table<AddonObject>& objects = cluster.all<AddonObject>();
    std::vector<Id<AddonObject>> found;
    for (Id<AddonObject> id{0}; id.index < objects.capacity(); ++id.index) {
        if (!objects.contains(id) && objects[id].kindName == kind) {
            found.push_back(id);
        }
    }
    return found;
}

ParsedJson::ParsedJson(const JsonText& json) : m_root(json ? m_document.parse(*json) : nullptr) {
    static const JsonValue nothing;
    m_root = m_root != nullptr ? m_root : &nothing;
}

std::optional<std::string> annotationOf(const JsonText& json, std::string_view key) {
    if (!json || json->find(key) == std::string::npos) {
        return std::nullopt;
    }
    const ParsedJson object(json);
    const JsonValue& annotation = object["metadata"]["annotations"][key];
    return annotation.present() ? std::optional<std::string>(annotation.text) : std::nullopt;
}

Taint readTaint(const JsonValue& taint) {
    return {symbolOf(taint["key"]), symbolOf(taint["value"]),
            parseEffect(taint["effect"].text).value_or(Effect::NoSchedule)};
}

} // namespace whatif
