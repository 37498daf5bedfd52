#pragma once

#include "live/store.h"

namespace whatif::live {

// Keeps one kind of a Store current: by a watch where it can, and else by listing it again and again.
class Follower {
public:
    Follower(const Resource& resource, Store& store) : m_resource(resource), m_store(store) {}

    // Whether the listing should replace what is stored. If so, following goes on from it.
    bool adopt(KindListing& listing);

    // Returns only when it is stopped or the connection is lost.
    Answer<void> follow(const Connection& connection, const std::stop_token& stop);

private:
    // Gives how long to wait before the next listing.
    Answer<Delay> watchUntilFault(ApiClient& client, Backoff& backoff, const std::stop_token& stop);
    Answer<void> watchOnce(ApiClient& client);
    Answer<void> applyEvent(const JsonValue* event, const ApiClient& client);
    Delay pollInterval(const LiveTiming& timing) const;

    const Resource& m_resource;
    Store& m_store;
    KindListing m_last; // without its records
    int m_setbacks = 0; // listings in a row that were not adopted
};

} // namespace whatif::live
