#pragma once

#include "addons/capacity/node_groups.h"
#include "formats/json.h"
#include "simulation/cron_schedule.h"

namespace whatif::karpenter {

enum class Motive : std::uint8_t { Empty, Underutilized, Drifted };
enum class Policy : std::uint8_t { WhenEmpty, WhenEmptyOrUnderutilized, Balanced };

struct DisruptionBudget {
    IntOrPercent nodes{10, true};
    std::vector<Motive> motives; // none means all
    std::optional<CronSchedule> schedule;
    std::string scheduleText;
    Seconds duration = 0;

    // The end of the window that `now` is in, looking no further than `within`; nothing outside one.
    std::optional<Seconds> activeUntil(Seconds now, Seconds within) const;
    std::string str() const;
};

// What a node class says of its machines.
struct MachineSettings {
    std::optional<std::int64_t> maxPods;
    std::int64_t podsPerCore = 0;
    ResourceList kubeReserved;
    ResourceList systemReserved;
    std::int64_t diskBytes = std::int64_t{20} << 30U;
    bool reservesByMaxPods = false; // Bottlerocket
    std::vector<Symbol> zones;      // of its subnets
};

struct NodePool {
    Symbol name;
    bool autoMode = false;
    bool beta = false;                    // it is of v1beta1, which heeds older annotations too
    std::optional<std::int32_t> replicas; // of a static pool
    std::string idle;                     // why it launches nothing, as in "is static"
    Symbol foreignClass;                  // the kind of its node class, when that is not one of AWS
    bool fromGroup = false;               // it stands for a node group
    std::int32_t weight = 0;
    Labels labels;
    std::vector<Requirement> requirements;
    std::map<Symbol, std::int32_t> minValues;
    std::vector<Taint> taints;
    std::vector<Taint> startupTaints;
    ResourceList limits;
    MachineSettings machines;

    Policy policy = Policy::WhenEmptyOrUnderutilized;
    std::optional<Seconds> consolidateAfter = 0; // nothing for Never
    std::optional<Seconds> expireAfter;
    std::optional<Seconds> terminationGracePeriod;
    std::vector<DisruptionBudget> budgets{DisruptionBudget{}};
    std::size_t digest = 0; // of all that a node drifts from, its requirements aside

    bool accepts(Symbol key, std::optional<Symbol> value) const;
};

// Whatever the order of the keys, which a patch changes.
std::size_t digestOf(const JsonValue& value);

// Null when the cluster has none of that name.
const AddonObject* findNodePool(const Cluster& cluster, Symbol name);
// Whether some node was launched from a NodePool: one of Auto Mode's, or else any other.
bool hasPoolNodes(const Cluster& cluster, bool autoMode);

// Of either API version, with what its node class adds.
NodePool readNodePool(const Cluster& cluster, const AddonObject& object);
// "general-purpose" or "system".
NodePool builtInPool(std::string_view name);
// The nearest thing to a node group: its labels, taints, zones, architecture and capacity type.
NodePool poolLike(const NodeGroup& group);

} // namespace whatif::karpenter
