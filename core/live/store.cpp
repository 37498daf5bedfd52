#include "live/store.h"

#include "formats/json.h"

namespace whatif::live {
namespace {

// Without the fields that move while nothing happens.
std::string withoutHeartbeats(const std::string& json) {
    thread_local JsonDocument document;
    JsonValue* object = document.parse(json);
    if (object == nullptr) {
        return json;
    }
    object->member("metadata").erase("resourceVersion");
    for (JsonValue& condition : object->member("status").member("conditions").children) {
        condition.erase("lastHeartbeatTime");
        condition.erase("lastProbeTime");
    }
    // Of PodMetrics.
    object->erase("timestamp");
    object->erase("window");
    if (object->find("containers") != nullptr) {
        object->member("metadata").erase("creationTimestamp");
    }
    return object->compact();
}

bool saySame(const LoadedObject& a, const LoadedObject& b) {
    return jsonOf(a.object) == jsonOf(b.object) ||
           withoutHeartbeats(jsonOf(a.object)) == withoutHeartbeats(jsonOf(b.object));
}

// An event that is repeated says nothing new.
bool saySame(const PodEvent& a, const PodEvent& b) {
    return std::tie(a.ns, a.pod, a.uidRank, a.reason, a.message) ==
           std::tie(b.ns, b.pod, b.uidRank, b.reason, b.message);
}

bool saySame(const Source& a, const Source& b) {
    const auto causeOf = [](const Source& source) {
        return source.fault ? std::optional(source.fault->cause) : std::nullopt;
    };
    return a.resource == b.resource && a.onlyIn == b.onlyIn && causeOf(a) == causeOf(b);
}

template <class T>
bool saySame(const std::map<std::string, T>& a, const std::map<std::string, T>& b) {
    return std::ranges::equal(
        a, b, [](const auto& x, const auto& y) { return x.first == y.first && saySame(x.second, y.second); });
}

// Gives whether an answer might change.
template <class T>
bool putOrRemove(std::map<std::string, T>& kept, const std::string& key, T* value) {
    if (value == nullptr) {
        return kept.erase(key) > 0;
    }
    const auto found = kept.find(key);
    const bool changed = found == kept.end() || !saySame(found->second, *value);
    kept.insert_or_assign(key, std::move(*value));
    return changed;
}

} // namespace

Store::Shelf Store::shelve(Listing& listing) {
    Records records = std::move(listing.records);
    Shelf shelf{
        listing.source, {}, std::move(records.events), std::move(records.unknownFields), records.latestTimestamp};
    for (LoadedObject& loaded : records.objects) {
        std::string key = keyOf(loaded.object);
        shelf.objects.insert_or_assign(shelf.objects.end(), std::move(key), std::move(loaded));
    }
    return shelf;
}

bool Store::swapIn(Shelf& shelf) {
    Shelf& kept = m_shelves[shelf.source.resource];
    std::swap(kept, shelf);
    return !saySame(kept.source, shelf.source) || !saySame(kept.objects, shelf.objects) ||
           !saySame(kept.events, shelf.events);
}

void Store::noteUpdate(bool changed) {
    const std::scoped_lock lock(m_statusMutex);
    m_revision += changed ? 1 : 0;
    m_lastContact = wallClock();
}

void Store::replaceCluster(const ClusterListing& cluster, const std::vector<Listing*>& listings) {
    std::vector<Shelf> shelves;
    shelves.reserve(listings.size());
    for (Listing* listing : listings) {
        shelves.push_back(shelve(*listing));
    }
    const std::scoped_lock lock(m_mutex);
    bool changed = m_origin.minorVersion != cluster.minorVersion;
    m_origin = {.cluster = cluster.context, .minorVersion = cluster.minorVersion};
    for (Shelf& shelf : shelves) {
        changed |= swapIn(shelf);
    }
    noteUpdate(changed);
    const std::scoped_lock statusLock(m_statusMutex);
    m_outage.clear();
    for (const Listing* listing : listings) {
        m_stale.erase(listing->source.resource);
    }
}

void Store::replaceKind(Listing& listing) {
    Shelf shelf = shelve(listing);
    const std::scoped_lock lock(m_mutex);
    noteUpdate(swapIn(shelf));
    const std::scoped_lock statusLock(m_statusMutex);
    m_stale.erase(listing.source.resource);
}

void Store::change(const Resource& resource, const std::string& key, Records records) {
    const std::scoped_lock lock(m_mutex);
    Shelf& shelf = m_shelves.at(&resource);
    shelf.latestTimestamp = std::max(shelf.latestTimestamp, records.latestTimestamp);
    shelf.unknownFields.merge(records.unknownFields);
    noteUpdate(resource.role == Resource::Role::Events
                   ? putOrRemove(shelf.events, key, records.events.empty() ? nullptr : &records.events.begin()->second)
                   : putOrRemove(shelf.objects, key, records.objects.empty() ? nullptr : records.objects.data()));
}

void Store::noteContact() {
    noteUpdate(false);
}

void Store::noteOutage(std::string cause) {
    const std::scoped_lock lock(m_statusMutex);
    m_outage = std::move(cause);
}

void Store::noteStale(const Resource& resource, std::string cause) {
    const std::scoped_lock lock(m_statusMutex);
    m_stale[&resource] = std::move(cause);
}

ClusterWatch::Status Store::status() const {
    const std::scoped_lock lock(m_statusMutex);
    std::string problem = m_outage.empty() && !m_stale.empty() ? m_stale.begin()->second : m_outage;
    return {m_revision, problem.empty(), m_lastContact, std::move(problem)};
}

Input Store::current() const {
    const std::scoped_lock lock(m_mutex);
    Input input{.origin = m_origin};
    std::size_t count = 0;
    for (const auto& [resource, shelf] : m_shelves) {
        count += shelf.objects.size();
    }
    input.objects.reserve(count);
    for (const auto& [resource, shelf] : m_shelves) {
        shelf.source.describeIn(input);
        for (const auto& [key, loaded] : shelf.objects) {
            input.objects.push_back(loaded);
        }
        for (const auto& [key, event] : shelf.events) {
            input.events.push_back(event);
        }
        input.unknownFields.insert(shelf.unknownFields.begin(), shelf.unknownFields.end());
        input.latestTimestamp = std::max(input.latestTimestamp, shelf.latestTimestamp);
    }
    return input;
}

} // namespace whatif::live
