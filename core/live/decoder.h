#pragma once

#include "formats/loading/observed_items.h"
#include "live/resources.h"

namespace whatif::live {

// Objects of one kind, scrubbed and decoded.
struct Records {
    std::vector<LoadedObject> objects;
    std::map<std::string, PodEvent> events; // by key
    std::map<std::string, int> unknownFields;
    Seconds latestTimestamp = 0;
};

// namespace/name, which is also the order in which the API server lists.
std::string keyOf(const JsonValue& object);
std::string keyOf(const Object& object);

// Decodes the pages and the changes of one collection. Pods that are alike share a shape, whichever page they are on.
class Decoder {
public:
    Decoder(const Resource& resource, std::string_view apiVersion)
        : m_resource(&resource), m_type{std::string(resource.kind), std::string(apiVersion)} {}

    // Each item is the JSON of one object.
    Result<void> addPage(std::span<const std::string_view> items, Records& records);
    Result<Records> decodeChange(const JsonValue& object);

private:
    Result<void> addObject(std::string_view json, Records& records);
    Result<void> addIrregular(std::string_view json, Records& records) const;

    const Resource* m_resource;
    ItemType m_type;
    std::unique_ptr<ShapePool> m_shapes = std::make_unique<ShapePool>();
    std::unique_ptr<JsonDocument> m_document = std::make_unique<JsonDocument>();
};

} // namespace whatif::live
