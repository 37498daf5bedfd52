#pragma once

#include "live/api_client.h"
#include "live/decoder.h"

namespace whatif::live {

// Where a kind was read, or why it was not.
struct Source {
    const Resource* resource = nullptr;
    std::string_view apiVersion;
    std::string onlyIn;         // the namespace that was read because the whole cluster is forbidden
    std::optional<Fault> fault; // with the whole cluster

    bool readable() const { return !fault || !onlyIn.empty(); }
    std::string address() const { return resource->address(apiVersion, onlyIn); }
    // Writes into listedKinds and origin how much of the kind the input holds.
    void describeIn(Input& input) const;
};

struct KindListing {
    Source source;
    Records records;
    std::string resourceVersion;    // where a watch takes over
    std::optional<Decoder> decoder; // for that watch
    Delay took{};
};

// Every kind, in the order of allResources().
struct ClusterListing {
    std::string context;
    std::optional<int> minorVersion;
    std::vector<KindListing> kinds;
};

// Told of each page: its items, and how many the server says are left.
using PageCounter = std::function<void(std::int64_t received, std::int64_t remaining)>;

// Both fail only when the connection does; what befalls one kind alone is in its Source.
Answer<KindListing> listKind(ApiClient& client, const Resource& resource, const PageCounter& counter = {});
// This one also when no kind at all can be read.
Answer<ClusterListing> listCluster(const Connection& connection, const Progress& progress, const std::stop_token& stop);

// Whether a fault of a request for this kind means that the cluster is out of reach.
bool losesConnection(const Fault& fault, const Resource& resource);

} // namespace whatif::live
