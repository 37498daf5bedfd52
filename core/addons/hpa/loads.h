#pragma once

#include "addons/hpa/scaling_policy.h"
#include "model/cluster.h"

namespace whatif {

// A workload's pods with its load, as an autoscaler sorts them. Amounts are in thousandths.
struct PodCensus {
    struct Group {
        std::int32_t pods = 0;
        double requests = 0;
    };

    double load = 0;
    Group measured; // they share the load
    Group unready;
    Group missing; // running, with no figure
    std::int32_t ready = 0;
    std::string lacksRequest; // a container that has none, if there is one
};

// The total load on each workload, which stays the same as its replicas change. It is what a `metric` step said, else
// what its pods were last seen to use, else what the autoscaler's status reported.
class Loads {
public:
    void begin(const Cluster& cluster, Seconds now);
    // The cluster as it was then.
    const Cluster& start() const { return *m_start; }

    void set(WorkloadId id, const std::string& name, double thousandths) { m_given[id][name] = thousandths; }
    // What a cron trigger makes it, unless a step says otherwise.
    void setScheduled(WorkloadId id, const std::string& name, double thousandths) {
        m_scheduled[{id, name}] = thousandths;
    }
    bool isGiven(WorkloadId id) const { return m_given.contains(id); }
    // After a `usage` step.
    void measureAgain(const Cluster& cluster, const std::vector<WorkloadId>& workloads);

    std::optional<double> total(WorkloadId id, const ScalingMetric& metric) const;
    // Nothing when there is no figure for the metric.
    std::optional<PodCensus> census(const Cluster& cluster, Seconds now, WorkloadId id,
                                    const ScalingMetric& metric) const;

private:
    std::optional<double> given(WorkloadId id, const ScalingMetric& metric) const;
    std::optional<double> measured(WorkloadId id, Symbol resource, Symbol container) const;
    const Cluster& measuredIn(WorkloadId id) const;

    std::map<WorkloadId, std::map<std::string, double>> m_given;
    std::map<std::pair<WorkloadId, std::string>, double> m_scheduled;
    Seconds m_began = 0;
    // Forks, as a pod's figures go when it does.
    std::shared_ptr<const Cluster> m_start;
    std::map<WorkloadId, std::shared_ptr<const Cluster>> m_remeasured;
};

// The topmost owner of the pod that these PodMetrics are of; invalid when they were removed.
WorkloadId measuredWorkload(const Cluster& cluster, const Meta& metrics);

} // namespace whatif
