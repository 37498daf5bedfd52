#include "formats/loading/observed_items.h"

#include "formats/object_reader.h"
#include "model/text.h"

#include <algorithm>
#include <thread>

namespace whatif {

Shelf::Item decodeForShelf(std::string_view json, const JsonValue& object, const Kind& kind,
                           const Conformance& conformance, ShapePool& shapes) {
    const JsonValue& metadata = object["metadata"];
    const Shelf::Name name{kind.name, metadata["namespace"].text, metadata["name"].text};
    const std::vector<std::string>& unknown = conformance.unknownFields;
    Shelf::Item item{.loaded = {.object = decodePrepared(object, kind, shapes),
                                .firstUnknownField = unknown.empty() ? Symbol() : Symbol(unknown.front())},
                     .kind = kind.name,
                     .ns = Symbol(name.ns),
                     .key = name.name.empty() ? "" : Shelf::keyOf(name),
                     .revision = parseInteger(metadata["resourceVersion"].text).value_or(0),
                     .observed = isObserved(object, kind),
                     .hasUid = !metadata["uid"].text.empty()};
    if (auto* workload = std::get_if<Workload>(&item.loaded.object)) {
        workload->lastApplied =
            !item.observed || json.find("kubectl.kubernetes.io/last-applied-configuration") != std::string_view::npos;
    }
    return item;
}

void countUnknownFields(const Conformance& conformance, std::string_view kind, std::map<std::string, int>& counts) {
    for (const std::string& path : conformance.unknownFields) {
        ++counts[printable(fmt::format("{} {}", kind, path))];
    }
}

std::optional<ObservedItem> decodeObserved(std::string_view json, const ItemType& type, Symbol defaultNamespace,
                                           JsonDocument& document, ShapePool& shapes) {
    JsonValue* parsed = document.parse(json);
    if (parsed == nullptr) {
        return std::nullopt;
    }
    JsonValue& object = *parsed;
    // These would make it a list, or an entry of a recording.
    const bool wraps = object["items"].present() || object["event"].present() || object["object"].present();
    if (wraps || (type.guessed && !object["metadata"]["uid"].present())) {
        return std::nullopt;
    }
    const std::string_view version = object["apiVersion"].text.empty() ? type.apiVersion : object["apiVersion"].text;
    const Kind* kind = kindFor(object["kind"].text.empty() ? type.kind : object["kind"].text, object);
    if (kind == nullptr || object.type != JsonValue::Type::Map || !isObserved(object, *kind) ||
        (!version.empty() && !kind->servedAs(version))) {
        return std::nullopt;
    }
    const Symbol writtenNamespace(object["metadata"]["namespace"].text);
    object.setText("kind", kind->name);
    object.setText("apiVersion", version);
    Conformance conformance = prepareObject(object, *kind, defaultNamespace, document);
    if (conformance.error) {
        return std::nullopt;
    }
    return ObservedItem{decodeForShelf(json, object, *kind, conformance, shapes), std::move(conformance),
                        writtenNamespace};
}

ItemsAhead::ItemsAhead(std::span<const std::string_view> items, const ItemType& type, Symbol defaultNamespace,
                       ShapePool& shapes, std::size_t waveSize)
    : m_waiting(items), m_type(type), m_defaultNamespace(defaultNamespace), m_shapes(shapes), m_waveSize(waveSize) {
    startWave();
}

ItemsAhead::~ItemsAhead() {
    m_claimed = m_wave.size();
}

std::optional<ObservedItem>& ItemsAhead::next() {
    if (m_taken == m_done.size()) {
        work();
        for (std::future<void>& worker : m_workers) {
            worker.get();
        }
        m_workers.clear();
        std::swap(m_done, m_underWay);
        m_taken = 0;
        startWave();
    }
    return m_done[m_taken++];
}

void ItemsAhead::startWave() {
    // Past this many, the one thread that takes the items cannot keep up.
    constexpr unsigned mostThreads = 8;
    m_wave = m_waiting.first(std::min(m_waiting.size(), m_waveSize));
    m_waiting = m_waiting.subspan(m_wave.size());
    m_underWay.resize(m_wave.size());
    m_claimed = 0;
    const unsigned threads = std::clamp(std::thread::hardware_concurrency(), 2U, mostThreads);
    while (!m_wave.empty() && m_workers.size() + 1 < threads) {
        m_workers.push_back(std::async([this] { work(); }));
    }
}

void ItemsAhead::work() {
    // Neighbours are often replicas, which one thread's caches serve best.
    constexpr std::size_t stride = 32;
    JsonDocument document;
    for (std::size_t first = 0; (first = m_claimed.fetch_add(stride)) < m_wave.size();) {
        for (std::size_t index = first; index < std::min(first + stride, m_wave.size()); ++index) {
            m_underWay[index] = decodeObserved(m_wave[index], m_type, m_defaultNamespace, document, m_shapes);
        }
    }
}

} // namespace whatif
