#pragma once

#include "model/cluster.h"

namespace whatif {

// Where one unbound claim would get its volume.
struct ClaimPlan {
    enum class Source : std::uint8_t { ExistingVolume, Provisioned, Nowhere, NoCapacity };

    const Claim* claim = nullptr;
    Source source = Source::Nowhere;
    const PersistentVolume* volume = nullptr;
    std::string obstacle; // why there is none
};

// The volumes that could serve a claim on some node, the one to prefer first.
std::vector<const PersistentVolume*> volumesFor(const Cluster& cluster, const Claim& claim);
bool waitsForConsumer(const Cluster& cluster, const Claim& claim);
bool canProvision(const StorageClass& storageClass);

// Plans the claims of one pod that wait for their first consumer. The cluster must not change while it is in use.
class ClaimPlanner {
public:
    ClaimPlanner(const Cluster& cluster, const PodShape& shape);

    std::vector<ClaimPlan> planOn(const Node& node) const;

private:
    struct Waiting {
        const Claim* claim;
        std::vector<const PersistentVolume*> volumes;
    };

    ClaimPlan provision(const Claim& claim, const Node& node) const;

    const Cluster& m_cluster;
    std::vector<Waiting> m_waiting;
};

} // namespace whatif
