#pragma once

#include "addons/hpa/damper.h"
#include "addons/hpa/target_index.h"
#include "addons/hpa/wish.h"
#include "simulation/simulation.h"

namespace whatif {

// A HorizontalPodAutoscaler or a ScaledObject.
struct Autoscaler {
    virtual ~Autoscaler() = default;

    std::string_view kind;
    Meta meta;
    OwnerRef target;
    ScalingPolicy policy;

    std::string title() const { return fmt::format("{} {}", kind, meta.name); }
    std::string key() const { return fmt::format("{}/{}", kind, meta.qualifiedName()); }
};

// The loop that the HPA controller runs, for it and for KEDA. A workload is looked at only from the time that a step
// concerns it or time is made to pass, and only while its replicas are not what its metrics ask for.
class ReplicaScaler : public Controller {
public:
    using Index = TargetIndex<Autoscaler>;

    const Index& index(const Cluster& cluster);
    void setLoad(Simulation& simulation, WorkloadId id, const std::string& metric, double thousandths);

protected:
    struct Track {
        Damper damper;
        std::int32_t replicas = 0; // as last seen or set
        std::int32_t peak = 0;
        std::int32_t wish = 0;                 // the last, which stands while it rests
        std::optional<std::int32_t> setByHand; // since it was last seen to be otherwise
        std::optional<Seconds> lastSync;
        bool resting = true;
        bool scaled = false;
        std::string reading;  // behind the wish
        std::string unseen;   // a metric that there is no figure for
        std::string obstacle; // to working out a metric
    };

    virtual Index read(const Cluster& cluster) const = 0;
    virtual bool isReadFrom(std::string_view kind) const = 0;
    // Of a workload that exists, and that only this autoscaler aims at.
    virtual void sync(Simulation& simulation, WorkloadId id, const Autoscaler& autoscaler) = 0;
    // Whether it would act whatever the load.
    virtual bool isOutOfBounds(const Workload& workload, const Autoscaler& autoscaler) const;

    // One turn of the HPA's loop.
    void follow(Simulation& simulation, WorkloadId id, const Autoscaler& autoscaler);
    void scale(Simulation& simulation, WorkloadId id, const Autoscaler& autoscaler, std::int32_t replicas,
               std::string_view reason);
    Track& track(WorkloadId id) { return m_tracks[id]; }
    Loads& loads() { return m_loads; }
    // A timer of this purpose leads to sync(), whatever else is set.
    Timer alarmFor(WorkloadId id) const { return timerFor(id.index, 1); }

private:
    void start(Simulation& simulation) override;
    void settingsChanged(Simulation& simulation) override;
    void waitBegan(Simulation& simulation) override;
    void podChanged(Simulation& simulation, PodId id, const Pod& before) override;
    void workloadChanged(Simulation& simulation, WorkloadId id) override;
    void objectChanged(Simulation& simulation, std::string_view kind, const Meta& meta) override;
    bool work(Simulation& simulation) override;
    void onTimer(Simulation& simulation, Timer timer) override;
    void conclude(Simulation& simulation, const Cluster& before) override;

    void wake(Simulation& simulation, WorkloadId id);
    void wakeAll(Simulation& simulation);
    Track& beginTrack(const Cluster& cluster, WorkloadId id);
    std::optional<ReplicaWish> largestWish(const Simulation& simulation, WorkloadId id, const ScalingPolicy& policy);
    void assess(Simulation& simulation, const Cluster& before, WorkloadId id, const Autoscaler& autoscaler);

    std::shared_ptr<const Index> m_index;
    bool m_indexIsStale = true;
    std::set<std::pair<Symbol, Symbol>> m_edited; // autoscalers, by namespace and name
    std::set<WorkloadId> m_remeasured;
    std::map<WorkloadId, Track> m_tracks;
    Loads m_loads;
    Seconds m_period = 0;
    Seconds m_window = 0;
    double m_tolerance = 0;
};

// Whether an autoscaler that aims at the workload is being simulated.
bool isAutoscaled(Simulation& simulation, const Workload& workload);

} // namespace whatif
