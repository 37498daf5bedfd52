#pragma once

#include "formats/input.h"
#include "live/resources.h"

namespace whatif {
struct JsonValue;
}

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
    Decoder(const Resource& resource, std::string_view apiVersion) : m_resource(&resource), m_apiVersion(apiVersion) {}

    // Each item is the JSON of one object.
    Result<void> addPage(std::span<const std::string_view> items, Records& records);
    Result<Records> decodeChange(const JsonValue& object);

private:
    Result<void> addObjects(std::span<const std::string_view> items, Records& records);
    void shareShapes(std::vector<LoadedObject>& objects);

    const Resource* m_resource;
    std::string_view m_apiVersion;
    ShapePool m_shapes;
    std::uint32_t m_changes = 0;
};

} // namespace whatif::live
