#pragma once

#include "formats/json.h"
#include "model/cluster.h"
#include "model/result.h"

namespace whatif {

// In the order of creation.
std::vector<Id<AddonObject>> addonObjects(const Cluster& cluster, std::string_view kind);
// Those that a step has deleted, as they last were.
std::vector<Id<AddonObject>> deletedAddonObjects(const Cluster& cluster, std::string_view kind);

// An object's JSON, whose types the schema has checked. Read it with formats/decode.h.
class ParsedJson {
public:
    explicit ParsedJson(const JsonText& json);

    const JsonValue& root() const { return *m_root; }
    const JsonValue& operator[](std::string_view name) const { return root()[name]; }

private:
    JsonDocument m_document;
    const JsonValue* m_root;
};

// Of a pod, a node or any other object. The JSON is parsed only if the key occurs in it.
std::optional<std::string> annotationOf(const JsonText& json, std::string_view key);
// One that an add-on is to put on nodes.
Taint readTaint(const JsonValue& taint);

} // namespace whatif
