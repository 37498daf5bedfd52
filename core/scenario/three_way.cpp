#include "scenario/three_way.h"

#include "formats/json.h"
#include "formats/schema.h"

#include <algorithm>

namespace whatif {
namespace {

void pruneMap(JsonValue& stored, const JsonValue& previous, const JsonValue& manifest, const Schema& schema);

void pruneList(JsonValue& stored, const JsonValue& previous, const JsonValue& manifest, const FieldSchema& field) {
    const auto identity = [&](const JsonValue& item) {
        return (field.mergeKey.empty() ? item : item[field.mergeKey]).compact();
    };
    for (const JsonValue& was : previous) {
        const auto held = std::ranges::find(stored.children, identity(was), identity);
        const auto given = std::ranges::find(manifest.children, identity(was), identity);
        if (held != stored.children.end() && given == manifest.children.end()) {
            stored.children.erase(held);
        } else if (held != stored.children.end()) {
            pruneMap(*held, was, *given, field.schema->child({}));
        }
    }
}

void pruneMap(JsonValue& stored, const JsonValue& previous, const JsonValue& manifest, const Schema& schema) {
    for (const JsonValue& was : previous) {
        JsonValue* held = stored.find(was.key);
        const JsonValue& given = manifest[was.key];
        const FieldSchema* field = schema.field(was.key);
        if (held == nullptr || !was.present()) {
            continue;
        }
        if (!given.present()) {
            stored.erase(was.key);
        } else if (was.type == JsonValue::Type::Map) {
            pruneMap(*held, was, given, schema.child(was.key));
        } else if (field != nullptr && field->merges) {
            pruneList(*held, was, given, *field);
        }
    }
}

} // namespace

std::string withoutDroppedFields(const std::string& stored, std::string_view previous, std::string_view manifest,
                                 bool keepReplicas) {
    std::array<JsonDocument, 3> documents;
    JsonValue* held = documents[0].parse(stored);
    JsonValue* was = documents[1].parse(previous);
    const JsonValue* given = documents[2].parse(manifest);
    if (held == nullptr || was == nullptr || given == nullptr) {
        return stored;
    }
    was->erase("status");
    for (const char* serverOwned : {"uid", "creationTimestamp", "ownerReferences"}) {
        was->member("metadata").erase(serverOwned);
    }
    if (keepReplicas) {
        was->member("spec").erase("replicas");
    }
    pruneMap(*held, *was, *given, schemaNamed((*held)["kind"].text));
    return held->compact();
}

} // namespace whatif
