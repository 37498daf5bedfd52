#include "live/decoder.h"

#include "formats/decode_event.h"
#include "model/text.h"

#include <array>

namespace whatif::live {
namespace {

// The pool holds on to the shapes of pods that are gone, so a long watch starts it afresh now and then.
constexpr std::uint32_t changesPerPool = 100'000;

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
    return items.empty() ? Result<void>() : addObjects(items, records);
}

Result<Records> Decoder::decodeChange(const JsonValue& object) {
    if (++m_changes % changesPerPool == 0) {
        m_shapes = {};
    }
    const std::string json = object.compact();
    Records records;
    return addPage(std::array{std::string_view(json)}, records).map([&] { return std::move(records); });
}

Result<void> Decoder::addObjects(std::span<const std::string_view> items, Records& records) {
    // The server's own envelope would be taken for one page of a dump that lacks the others.
    auto page = loadText(fmt::format(R"({{"kind":"{}List","apiVersion":"{}","items":[{}]}})", m_resource->kind,
                                     m_apiVersion, joinEach(items, ",", std::identity())),
                         m_resource->plural);
    if (!page) {
        return tl::unexpected(page.error());
    }
    // A ConfigMap may have the name of one that is read, and hold something else.
    if (page->objects.size() != items.size() && m_resource->onlyNamed.empty()) {
        return failure("{}: {}", m_resource->plural,
                       page->rejected.empty() ? "some items are not of this kind" : page->rejected.front().message);
    }
    shareShapes(page->objects);
    std::ranges::move(page->objects, std::back_inserter(records.objects));
    for (const auto& [field, count] : page->unknownFields) {
        records.unknownFields[field] += count;
    }
    records.latestTimestamp = std::max(records.latestTimestamp, page->latestTimestamp);
    return {};
}

void Decoder::shareShapes(std::vector<LoadedObject>& objects) {
    std::unordered_map<ShapePtr, ShapePtr> shared;
    for (LoadedObject& loaded : objects) {
        if (auto* pod = std::get_if<Pod>(&loaded.object)) {
            ShapePtr& shape = shared[pod->shape];
            if (!shape) {
                shape = m_shapes.share(pod->ns(), pod->labels(), pod->spec());
            }
            pod->shape = shape;
        }
    }
}

} // namespace whatif::live
