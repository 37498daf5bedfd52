#pragma once

#include "simulation/simulation.h"

namespace whatif {

// What the controllers of workloads share: a queue, woken by a workload, its pods and its children.
class WorkloadController : public Controller {
public:
    void start(Simulation& simulation) override;
    void podChanged(Simulation& simulation, PodId id, const Pod& before) override;
    void nodeChanged(Simulation& simulation, NodeId id, const Node* before) override;
    void workloadChanged(Simulation& simulation, WorkloadId id) override;
    void objectChanged(Simulation& simulation, std::string_view kind, const Meta& meta) override;
    bool work(Simulation& simulation) override;
    void onTimer(Simulation& simulation, Timer timer) override;

protected:
    virtual bool handles(WorkloadKind kind) const = 0;
    // `workload` stays as it is while the controller writes.
    virtual void sync(Simulation& simulation, WorkloadId id, const Workload& workload) = 0;

    void enqueue(const Cluster& cluster, WorkloadId id);
    // Lets go of pods that the selector no longer matches, and takes over those without a controller that it does.
    static void claimPods(Simulation& simulation, WorkloadId id, const Workload& workload);
    // Comes back when a Ready pod among these will have been so for minReadySeconds.
    void awaitAvailability(Simulation& simulation, WorkloadId id, const std::vector<PodId>& pods) const;

private:
    void retryRefused(Simulation& simulation);

    std::set<WorkloadId> m_queue;
};

} // namespace whatif
