#include "live/decoder.h"

#include "formats/decode_event.h"
#include "model/language.h"
#include "model/names.h"

#include <array>

namespace whatif::live {
namespace {

void addEvents(std::span<const std::string_view> items, Records& records) {
    JsonDocument document;
    for (const std::string_view item : items) {
        const JsonValue* json = document.parse(item);
        if (auto event = json != nullptr ? decodePodEvent(*json) : std::nullopt) {
            records.events.insert_or_assign(keyOf(*json), std::move(*event));
        }
    }
}

} // namespace

std::string keyOf(const JsonValue& object) {
    return fmt::format("{}/{}", object["metadata"]["namespace"].text, object["metadata"]["name"].text);
}

std::string keyOf(const Object& object) {
    return std::visit(
        []<class T>(const T& typed) -> std::string {
            if constexpr (std::is_same_v<T, Pod>) {
                return typed.qualifiedName();
            } else if constexpr (requires { typed.meta; }) {
                return fmt::format("{}/{}", typed.meta.ns, typed.meta.name);
            } else {
                return {};
            }
        },
        object);
}

Result<void> Decoder::addPage(std::span<const std::string_view> items, Records& records) {
    if (m_resource->role == Resource::Role::Events) {
        addEvents(items, records);
        return {};
    }
    for (const std::string_view item : items) {
        if (auto added = addObject(item, records); !added) {
            return added;
        }
    }
    return {};
}

Result<Records> Decoder::decodeChange(const JsonValue& object) {
    const std::string json = object.compact();
    Records records;
    return addPage(std::array{std::string_view(json)}, records).map([&] { return std::move(records); });
}

Result<void> Decoder::addObject(std::string_view json, Records& records) {
    auto decoded = decodeObserved(json, m_type, names::defaultNamespace, *m_document, *m_shapes);
    if (!decoded) {
        return addIrregular(json, records);
    }
    countUnknownFields(decoded->conformance, decoded->item.kind, records.unknownFields);
    records.latestTimestamp = std::max(records.latestTimestamp, decoded->conformance.latestTimestamp);
    records.objects.push_back(std::move(decoded->item.loaded));
    return {};
}

// What a server should not send is read as a file would be, mostly for the message.
Result<void> Decoder::addIrregular(std::string_view json, Records& records) const {
    auto read = loadText(
        fmt::format(R"({{"kind":"{}List","apiVersion":"{}","items":[{}]}})", m_type.kind, m_type.apiVersion, json),
        m_resource->plural);
    if (!read) {
        return tl::unexpected(read.error());
    }
    // A ConfigMap may have the name of one that is read, and hold something else.
    if (read->objects.size() != 1 && m_resource->onlyNamed.empty()) {
        return failure("{}: {}", m_resource->plural,
                       read->rejected.empty() ? say("some items are not of this kind")
                                              : read->rejected.front().message);
    }
    std::ranges::move(read->objects, std::back_inserter(records.objects));
    return {};
}

} // namespace whatif::live
