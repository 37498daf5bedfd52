#pragma once

#include "model/random.h"
#include "simulation/controller.h"
#include "simulation/event.h"
#include "simulation/options.h"
#include "simulation/record.h"

#include <utility>

namespace whatif {

class Scheduler;

// What a `pressure` step says of one eviction signal.
struct SignalReading {
    Symbol signal;
    Quantity amount;
    std::optional<double> share; // given as a percentage instead
};

// A cluster with its clock and its controllers. Every write goes through here, so that the controllers hear of it.
// A copy is a fork.
class Simulation {
public:
    static constexpr std::size_t eventLimit = 1'000'000;
    // No step waits longer than this for pods to start or stop.
    static constexpr Seconds longestWait = Seconds{24} * 3600;

    Simulation(Cluster cluster, Seconds now, const Options& options);

    const Cluster& cluster() const { return m_cluster; }
    const Options& options() const { return m_options; }
    Clock& clock() { return m_clock; }
    Seconds now() const { return m_clock.now(); }
    Seconds elapsed() const { return now() - m_origin; }
    Random& chance() { return m_chance; }
    Scheduler& scheduler();

    Record& record() { return m_record; }
    const Record& record() const { return m_record; }
    void note(Finding finding);
    void noteUnknown(std::string what) { m_record.unknowns.insert(std::move(what)); }

    const CowVector<Event>& events() const { return m_events; }
    std::size_t droppedEvents() const { return m_droppedEvents; }
    // Returns the event's index, for countRepeat().
    std::size_t log(Event event);
    void countRepeat(std::size_t event, int times = 1);
    void beginStep(int index) { m_step = index; }
    bool stepsHaveBegun() const { return m_step >= 0; }
    // Starts the record, the log and the elapsed time afresh.
    void forgetHistory();

    // The pod must be admitted already; see creation.h.
    PodId addPod(Pod pod);
    void updatePod(PodId id, Pod pod, std::optional<EventType> type = {}, std::string detail = {});
    // Starts the grace period, or removes at once a pod that has no containers to stop.
    void deletePod(PodId id, Mechanism mechanism, std::string detail = {}, std::optional<Seconds> grace = {});
    void failPod(PodId id, Mechanism mechanism, Symbol reason, std::string detail);
    // The end of termination. A finalizer holds the pod back.
    void erasePod(PodId id);

    NodeId put(Node node, std::string change = {});
    void remove(NodeId id, std::string change = "deleted");
    WorkloadId put(Workload workload);
    void remove(WorkloadId id);
    Id<AddonObject> put(AddonObject object);
    void remove(Id<AddonObject> id);
    template <class T>
    Id<T> put(T object) {
        const Id<T> id = m_cluster.put(std::move(object));
        announce(T::kind, m_cluster[id].meta);
        return id;
    }
    template <class T>
    void remove(Id<T> id) {
        m_cluster.remove(id);
        announce(T::kind, m_cluster[id].meta);
    }
    void setBudgetStatus(BudgetId id, const BudgetStatus& status);
    void setSettings(ClusterSettings settings, std::string_view kind);
    void setReadings(NodeId node, std::vector<SignalReading> readings);
    std::vector<SignalReading> readings(NodeId node) const;

    // Why the API server last refused a pod of this owner; cleared once one is accepted.
    std::map<WorkloadId, std::string>& refusedCreations() { return m_refusedCreations; }
    const std::map<WorkloadId, std::string>& refusedCreations() const { return m_refusedCreations; }

    void addAddon(Symbol name, std::unique_ptr<Controller> controller) {
        m_controllers.add(std::move(controller), name);
    }
    // Null until it is added.
    Controller* addon(Symbol name) { return m_controllers.find(name); }
    void setRunning(Controller& addon, bool running);
    // The events that `action` logs are that add-on's, as are those of its work() and onTimer().
    template <class Action>
    void actAs(Symbol addon, const Action& action) {
        const Symbol outer = std::exchange(m_actor, addon);
        action();
        m_actor = outer;
    }
    // A new pod's shape after the add-ons' webhooks.
    ShapePtr mutate(WorkloadId owner, ShapePtr shape);
    void conclude(const Cluster& before);

    // Until this is called, the controllers heed only what changes, and what was observed stays as it is.
    // The pods that are Pending by then are not logged as such.
    void startControllers();
    // Lets the controllers do all that takes no time.
    void react();
    // Jumps to the next timer, if it is due by `limit`, and reacts.
    bool advance(Seconds limit);
    void runUntil(Seconds moment);
    // A `wait`, during which CronJobs also fire.
    void wait(Seconds duration);
    Seconds waitLeft() const { return m_waitEnd - now(); }
    // Both return false when they stop at the limit with more to come.
    bool settle(Seconds limit = longestWait);
    bool runOut(Seconds limit);

    void setCancelFlag(CancelFlag flag) { m_cancel = std::move(flag); }
    bool cancelled() const { return m_cancel && m_cancel->load(); }

private:
    // A fork builds its own scheduler, whose caches point into its own cluster.
    struct SchedulerSlot {
        SchedulerSlot() = default;
        SchedulerSlot(const SchedulerSlot& /*other*/) {}
        SchedulerSlot& operator=(const SchedulerSlot&) = delete;
        std::shared_ptr<Scheduler> instance;
    };

    void announce(std::string_view kind, const Meta& meta);
    void announce(PodId id, const Pod& before, std::optional<EventType> type, std::string detail);
    void noteOutages();
    Controller* letOneWork();

    Cluster m_cluster;
    Options m_options;
    Clock m_clock;
    Seconds m_origin;
    Random m_chance;
    Controllers m_controllers;
    SchedulerSlot m_scheduler;
    Record m_record;
    std::set<WorkloadId> m_lostReadyPod;
    std::map<WorkloadId, std::string> m_refusedCreations;
    std::map<NodeId, std::vector<SignalReading>> m_readings;
    CowVector<Event> m_events;
    std::size_t m_droppedEvents = 0;
    int m_step = -1;
    Symbol m_actor;
    Seconds m_lastAddonEvent = 0;
    Seconds m_waitEnd = 0;
    CancelFlag m_cancel;
};

} // namespace whatif
