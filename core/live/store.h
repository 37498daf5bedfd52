#pragma once

#include "live/listing.h"

namespace whatif::live {

// The last known state of a watched cluster, and whether it is still current. Any thread may use it.
class Store {
public:
    // Each takes the records of its listings, and marks their kinds as current. The first does so in one step, and
    // ends an outage.
    void replaceCluster(const ClusterListing& cluster, const std::vector<KindListing*>& listings);
    void replaceKind(KindListing& listing);

    // Empty records remove the key.
    void change(const Resource& resource, const std::string& key, Records records);

    void noteContact();
    void noteOutage(std::string cause);
    void noteStale(const Resource& resource, std::string cause);

    ClusterWatch::Status status() const;
    Input current() const;

private:
    struct KindState {
        Source source;
        std::map<std::string, LoadedObject> objects;
        std::map<std::string, PodEvent> events;
        std::map<std::string, int> unknownFields;
        Seconds latestTimestamp = 0;
    };

    static KindState takeRecords(KindListing& listing);
    // Leaves the old state in the argument, to be freed outside the lock. Gives whether an answer might change.
    bool swapIn(KindState& state);
    void noteUpdate(bool changed);

    // Copying the state takes long enough that the status has a lock of its own. This one is taken first.
    mutable std::mutex m_mutex;
    Origin m_origin;
    std::map<const Resource*, KindState> m_kinds;

    mutable std::mutex m_statusMutex;
    std::uint64_t m_revision = 0;
    Seconds m_lastContact = 0;
    std::string m_outage;
    std::map<const Resource*, std::string> m_stale;
};

} // namespace whatif::live
