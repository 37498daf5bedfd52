#pragma once

#include "addons/capacity/arrivals.h"
#include "addons/capacity/removal.h"

namespace whatif {

// Why an autoscaler leaves one of its nodes where it is.
struct KeptNode {
    std::string reason;   // a clause
    bool blocked = false; // by a rule or an annotation, and not because its pods need it
};
using KeptNodes = std::map<NodeId, KeptNode>;

// What Cluster Autoscaler and Karpenter share: waking when something has changed, and only then; the nodes on their
// way in and out; and saying why a pod got no node, or a node stays.
class NodeAutoscaler : public Controller {
public:
    void setBaseline(std::shared_ptr<const Cluster> baseline) { m_baseline = std::move(baseline); }
    // Of a Pending pod that it has a node on the way for, or has yet to look at.
    bool mayServe(PodId pod) const { return running() && m_waiting.contains(pod) && !m_declined.contains(pod); }

protected:
    struct Timing {
        Seconds batch = 0; // from a pod's being Pending to a look at it
        Seconds scan = 0;  // from any change to a look for nodes to remove
        Seconds boot = 0;
    };

    // Reads the settings and objects again, and changes nothing in the simulation.
    virtual Timing refresh(const Simulation& simulation) = 0;
    virtual void grow(Simulation& simulation) = 0;
    virtual void shrink(Simulation& simulation) = 0;
    // At the end of a run: what the input lacks, or the settings get wrong.
    virtual void noteGaps(Simulation& simulation) const = 0;
    // At the end of a run, also while it is off: what puts the verdict in doubt.
    virtual void noteDoubts(Simulation& /*simulation*/) const {}
    // Why it does nothing at all; empty when it runs.
    virtual std::string whyHalted(const Cluster& cluster) const;
    virtual void removalEnded(Simulation& /*simulation*/, Removal::State /*state*/) {}

    void start(Simulation& simulation) override;
    void podChanged(Simulation& simulation, PodId id, const Pod& before) override;
    void nodeChanged(Simulation& simulation, NodeId id, const Node* before) override;
    void workloadChanged(Simulation& simulation, WorkloadId id) override;
    void objectChanged(Simulation& simulation, std::string_view kind, const Meta& meta) override;

    // The cluster before the first step, however much later it was switched on.
    const Cluster& baseline() const { return *m_baseline; }
    void refreshSoon() { m_stale = m_changed = true; }
    // shrink() is called then. The run waits for that only if it is within the horizon.
    void lookAgainAt(Simulation& simulation, std::optional<Seconds> moment) const;
    // A second such timer, which the run waits for only if it is `awaited`.
    void alsoLookAt(Simulation& simulation, std::optional<Seconds> moment, bool awaited) const;

    // The cluster with the nodes that are on their way in.
    Trial outlook(const Cluster& cluster) const { return m_arrivals.outlook(cluster); }
    // Those that the scheduler has turned away, and that another node might serve.
    std::vector<PodId> unschedulablePods(Simulation& simulation);
    // Where the plan put a Pending pod without launching anything.
    void expectOn(const Trial& trial, PodId pod);
    void decline(Simulation& simulation, PodId pod, const std::string& reason);
    // Replicas that follow one another share the reason of the first.
    void declineAll(Simulation& simulation, const std::vector<PodId>& pods,
                    const std::function<std::string(PodId)>& reasonOf);

    // `prefix` starts the node's name, which is returned; it is empty past the most that a run launches.
    Symbol launch(Simulation& simulation, const NodeTemplate& shape, const std::string& prefix,
                  const std::vector<PodId>& pods, const std::string& reason);
    const std::vector<Launch>& launches() const { return m_arrivals.launches(); }
    bool isStarting(NodeId id) const { return m_arrivals.isStarting(id); }

    void remove(Simulation& simulation, Removal::Terms terms);
    const std::map<NodeId, Removal>& removals() const { return m_removals; }
    void setKept(KeptNodes kept) { m_kept = std::make_shared<const KeptNodes>(std::move(kept)); }

private:
    bool work(Simulation& simulation) final;
    void onTimer(Simulation& simulation, Timer timer) final;
    void conclude(Simulation& simulation, const Cluster& before) final;
    void refreshIfStale(const Simulation& simulation);
    void setTimers(Simulation& simulation) const;
    void look(Simulation& simulation, bool growing);
    void advanceRemovals(Simulation& simulation);
    void concludePending(Simulation& simulation, std::string_view title) const;
    void concludeKept(Simulation& simulation, std::string_view title) const;

    std::shared_ptr<const Cluster> m_baseline;
    Timing m_timing;
    bool m_stale = true;
    bool m_changed = false;
    bool m_growDue = false;
    bool m_shrinkDue = false;
    std::vector<WorkloadId> m_programs; // that ran it when it was switched on
    std::set<PodId> m_waiting;
    std::map<PodId, std::shared_ptr<const std::string>> m_answers; // why each has no node yet
    std::set<PodId> m_declined;
    std::set<std::string> m_loggedRefusals; // each once for a workload
    std::map<PodId, int> m_launchesFor;
    int m_serial = 0;
    Arrivals m_arrivals;
    std::map<NodeId, Removal> m_removals;
    std::shared_ptr<const KeptNodes> m_kept;
};

} // namespace whatif
