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

bool meanTheSame(const LoadedObject& a, const LoadedObject& b) {
    return jsonOf(a.object) == jsonOf(b.object) ||
           withoutHeartbeats(jsonOf(a.object)) == withoutHeartbeats(jsonOf(b.object));
}

// An event that is repeated says nothing new.
bool meanTheSame(const PodEvent& a, const PodEvent& b) {
    return std::tie(a.ns, a.pod, a.uidRank, a.reason, a.message) ==
           std::tie(b.ns, b.pod, b.uidRank, b.reason, b.message);
}

bool meanTheSame(const Source& a, const Source& b) {
    const auto causeOf = [](const Source& source) {
        return source.fault ? std::optional(source.fault->cause) : std::nullopt;
    };
    return a.resource == b.resource && a.onlyIn == b.onlyIn && causeOf(a) == causeOf(b);
}

template <class T>
bool meanTheSame(const std::map<std::string, T>& a, const std::map<std::string, T>& b) {
    return std::ranges::equal(
        a, b, [](const auto& x, const auto& y) { return x.first == y.first && meanTheSame(x.second, y.second); });
}

// Gives whether an answer might change.
template <class T>
bool putOrRemove(std::map<std::string, T>& kept, const std::string& key, T* value) {
    if (value == nullptr) {
        return kept.erase(key) > 0;
    }
    const auto found = kept.find(key);
    const bool changed = found == kept.end() || !meanTheSame(found->second, *value);
    kept.insert_or_assign(key, std::move(*value));
    return changed;
}

} // namespace

Store::KindState Store::takeRecords(KindListing& listing) {
    Records records = std::move(listing.records);
    KindState state{
        listing.source, {}, std::move(records.events), std::move(records.unknownFields), records.latestTimestamp};
    for (LoadedObject& loaded : records.objects) {
        std::string key = keyOf(loaded.object);
        state.objects.insert_or_assign(state.objects.end(), std::move(key), std::move(loaded));
    }
    return state;
}

bool Store::swapIn(KindState& state) {
    KindState& kept = m_kinds[state.source.resource];
    std::swap(kept, state);
    return !meanTheSame(kept.source, state.source) || !meanTheSame(kept.objects, state.objects) ||
           !meanTheSame(kept.events, state.events);
}

void Store::noteUpdate(bool changed) {
    const std::scoped_lock lock(m_statusMutex);
    m_revision += changed ? 1 : 0;
    m_lastContact = wallClock();
}

void Store::replaceCluster(const ClusterListing& cluster, const std::vector<KindListing*>& listings) {
    std::vector<KindState> states;
    states.reserve(listings.size());
    for (KindListing* listing : listings) {
        states.push_back(takeRecords(*listing));
    }
    const std::scoped_lock lock(m_mutex);
    bool changed = m_origin.minorVersion != cluster.minorVersion;
    m_origin = {.cluster = cluster.context, .minorVersion = cluster.minorVersion};
    for (KindState& state : states) {
        changed |= swapIn(state);
    }
    noteUpdate(changed);
    const std::scoped_lock statusLock(m_statusMutex);
    m_outage.clear();
    for (const KindListing* listing : listings) {
        m_stale.erase(listing->source.resource);
    }
}

void Store::replaceKind(KindListing& listing) {
    KindState state = takeRecords(listing);
    const std::scoped_lock lock(m_mutex);
    noteUpdate(swapIn(state));
    const std::scoped_lock statusLock(m_statusMutex);
    m_stale.erase(listing.source.resource);
}

void Store::change(const Resource& resource, const std::string& key, Records records) {
    const std::scoped_lock lock(m_mutex);
    KindState& state = m_kinds.at(&resource);
    state.latestTimestamp = std::max(state.latestTimestamp, records.latestTimestamp);
    state.unknownFields.merge(records.unknownFields);
    noteUpdate(resource.role == Resource::Role::Events
                   ? putOrRemove(state.events, key, records.events.empty() ? nullptr : &records.events.begin()->second)
                   : putOrRemove(state.objects, key, records.objects.empty() ? nullptr : records.objects.data()));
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
    for (const auto& [resource, state] : m_kinds) {
        count += state.objects.size();
    }
    input.objects.reserve(count);
    for (const auto& [resource, state] : m_kinds) {
        state.source.describeIn(input);
        for (const auto& [key, loaded] : state.objects) {
            input.objects.push_back(loaded);
        }
        for (const auto& [key, event] : state.events) {
            input.events.push_back(event);
        }
        input.unknownFields.insert(state.unknownFields.begin(), state.unknownFields.end());
        input.latestTimestamp = std::max(input.latestTimestamp, state.latestTimestamp);
    }
    return input;
}

} // namespace whatif::live
