#include "simulation/simulation.h"

#include "model/language.h"
#include "scheduler/scheduler.h"

#include <algorithm>
#include <utility>

namespace whatif {

namespace {

// The pods that name a node change place when it comes or goes, and a replay of the log must see that.
void logRehoming(Simulation& simulation, NodeId node, NodeId formerly, const std::string& detail) {
    for (const PodId id : simulation.cluster().podsOn(node)) {
        const Pod& pod = simulation.cluster()[id];
        PodPlace before = PodPlace::of(pod);
        before.node = formerly;
        simulation.log({.pod = id,
                        .node = node,
                        .workload = pod.owner,
                        .before = before,
                        .after = PodPlace::of(pod),
                        .detail = detail});
    }
}

} // namespace

Simulation::Simulation(Cluster cluster, Seconds now, const Options& options)
    : m_cluster(std::move(cluster)), m_options(options), m_clock(now), m_origin(now), m_chance(options.seed) {}

Scheduler& Simulation::scheduler() {
    if (!m_scheduler.instance) {
        m_scheduler.instance = std::make_shared<Scheduler>(m_cluster);
    }
    return *m_scheduler.instance;
}

void Simulation::note(Finding finding) {
    if (std::ranges::find(m_record.findings, finding) == m_record.findings.end()) {
        m_record.findings.push_back(std::move(finding));
    }
}

std::size_t Simulation::log(Event event) {
    m_lastAddonEvent = m_actor.empty() ? m_lastAddonEvent : now();
    if (m_events.size() >= eventLimit) {
        ++m_droppedEvents;
        return eventLimit;
    }
    event.time = elapsed();
    event.step = m_step;
    event.addon = m_actor;
    m_events.append(std::move(event));
    return m_events.size() - 1;
}

void Simulation::countRepeat(std::size_t event, int times) {
    if (event < m_events.size()) {
        m_events.edit(event).repeats += times;
    }
}

void Simulation::forgetHistory() {
    m_record = {};
    m_events = {};
    m_droppedEvents = 0;
    m_origin = now();
}

PodId Simulation::addPod(Pod pod) {
    Pod before{.shape = pod.shape, .gone = true};
    const PodId id = m_cluster.add(std::move(pod));
    announce(id, before, EventType::Created, {});
    return id;
}

void Simulation::updatePod(PodId id, Pod pod, std::optional<EventType> type, std::string detail) {
    const Pod before = m_cluster[id];
    m_cluster.update(id, std::move(pod));
    announce(id, before, type, std::move(detail));
}

void Simulation::announce(PodId id, const Pod& before, std::optional<EventType> type, std::string detail) {
    const Pod& pod = m_cluster[id];
    const bool removed = before.active() && !pod.active() && pod.phase != Phase::Succeeded;
    if (type) {
        log({.type = *type,
             .pod = id,
             .node = *type == EventType::Nominated ? m_cluster.findNode(pod.nominatedNodeName) : pod.node,
             .workload = pod.owner,
             .before = PodPlace::of(before),
             .after = PodPlace::of(pod),
             .mechanism = pod.removedBy != before.removedBy ? pod.removedBy : Mechanism::None,
             .detail = std::move(detail)});
    }
    if (removed) {
        m_record.removed.push_back(id);
    } else if (before.healthy() && pod.active() && !pod.ready) {
        m_record.unreadied.push_back(id);
    }
    if (before.owner.valid() && before.owner != pod.owner) {
        m_record.touched.insert(m_cluster.topOwnerOf(before.owner));
    }
    if (const WorkloadId top = m_cluster.topOwnerOf(pod.owner); top.valid()) {
        m_record.touched.insert(top);
        if (before.healthy() && !pod.healthy()) {
            m_lostReadyPod.insert(top);
        }
    }
    for (const auto& controller : m_controllers) {
        controller->podChanged(*this, id, before);
    }
}

void Simulation::deletePod(PodId id, Mechanism mechanism, std::string detail, std::optional<Seconds> grace) {
    Pod pod = m_cluster[id];
    // The kubelet keeps a static pod running, and puts its mirror straight back.
    if (pod.gone || (pod.mirror && pod.node.valid())) {
        return;
    }
    const Seconds period = pod.nodeName.empty() || pod.finished() ? 0 : grace.value_or(pod.spec().gracePeriod);
    const bool first = !pod.terminating();
    if (first || now() + period < *pod.deleteBy) {
        pod.deleteBy = now() + std::clamp<Seconds>(period, 0, Seconds{1} << 40);
        // A pod that has failed keeps the mechanism that ended it.
        pod.removedBy = first && pod.removedBy == Mechanism::None ? mechanism : pod.removedBy;
        const EventType type = mechanism == Mechanism::EvictionApi ? EventType::Evicted : EventType::Deleted;
        updatePod(id, std::move(pod), first ? std::optional(type) : std::nullopt, std::move(detail));
    }
    if (period <= 0) {
        erasePod(id);
    }
}

void Simulation::failPod(PodId id, Mechanism mechanism, Symbol reason, std::string detail) {
    Pod pod = m_cluster[id];
    pod.phase = Phase::Failed;
    pod.ready = false;
    pod.trouble = reason;
    pod.removedBy = mechanism;
    updatePod(id, std::move(pod), EventType::Failed, std::move(detail));
}

void Simulation::erasePod(PodId id) {
    Pod pod = m_cluster[id];
    if (pod.gone) {
        return;
    }
    pod.ready = false;
    pod.gone = !pod.heldByFinalizer;
    if (pod.heldByFinalizer && !pod.finished()) {
        pod.phase = Phase::Failed; // its containers have stopped, so it no longer takes room
    }
    const std::optional<EventType> type = pod.gone ? EventType::Gone : EventType::Changed;
    updatePod(id, std::move(pod), type, type == EventType::Gone ? "" : say("stopped, but a finalizer keeps the pod"));
}

NodeId Simulation::put(Node node, std::string change) {
    const Node* existing = m_cluster.all<Node>().find(node.meta.name);
    const std::optional<Node> before = existing != nullptr ? std::optional(*existing) : std::nullopt;
    const NodeId id = m_cluster.put(std::move(node));
    if (!change.empty()) {
        log({.type = EventType::NodeChanged, .node = id, .detail = std::move(change)});
    }
    if (!before) {
        logRehoming(*this, id, {}, say("its node now exists"));
    }
    for (const auto& controller : m_controllers) {
        controller->nodeChanged(*this, id, before ? &*before : nullptr);
    }
    return id;
}

void Simulation::remove(NodeId id, std::string change) {
    m_cluster.remove(id);
    log({.type = EventType::NodeChanged, .node = id, .detail = std::move(change)});
    logRehoming(*this, id, id, say("its node no longer exists"));
    for (const auto& controller : m_controllers) {
        controller->nodeChanged(*this, id, &m_cluster[id]);
    }
}

WorkloadId Simulation::put(Workload workload) {
    const WorkloadId id = m_cluster.put(std::move(workload));
    m_record.touched.insert(m_cluster.topOwnerOf(id));
    for (const auto& controller : m_controllers) {
        controller->workloadChanged(*this, id);
    }
    return id;
}

void Simulation::remove(WorkloadId id) {
    m_cluster.remove(id);
    m_refusedCreations.erase(id);
    log({.type = EventType::Deleted, .workload = id});
    for (const auto& controller : m_controllers) {
        controller->workloadChanged(*this, id);
    }
}

Id<AddonObject> Simulation::put(AddonObject object) {
    const Id<AddonObject> id = m_cluster.put(std::move(object));
    announce(m_cluster[id].kindName.str(), m_cluster[id].meta);
    return id;
}

void Simulation::remove(Id<AddonObject> id) {
    m_cluster.remove(id);
    announce(m_cluster[id].kindName.str(), m_cluster[id].meta);
}

void Simulation::announce(std::string_view kind, const Meta& meta) {
    for (const auto& controller : m_controllers) {
        controller->objectChanged(*this, kind, meta);
    }
}

void Simulation::setBudgetStatus(BudgetId id, const BudgetStatus& status) {
    if (m_cluster[id].status != status) {
        Budget budget = m_cluster[id];
        budget.status = status;
        m_cluster.put(std::move(budget));
    }
}

void Simulation::setSettings(ClusterSettings settings, std::string_view kind) {
    m_cluster.setSettings(std::move(settings));
    announce(kind, {});
}

void Simulation::setReadings(NodeId node, std::vector<SignalReading> readings) {
    m_readings[node] = std::move(readings);
    for (const auto& controller : m_controllers) {
        controller->readingsChanged(*this, node);
    }
}

std::vector<SignalReading> Simulation::readings(NodeId node) const {
    const auto found = m_readings.find(node);
    return found == m_readings.end() ? std::vector<SignalReading>() : found->second;
}

void Simulation::setRunning(Controller& addon, bool running) {
    m_controllers.setRunning(addon, running);
    running ? addon.start(*this) : m_clock.cancelAll(addon.slot());
}

ShapePtr Simulation::mutate(WorkloadId owner, ShapePtr shape) {
    for (const auto& controller : m_controllers) {
        shape = controller->mutate(*this, owner, std::move(shape));
    }
    return shape;
}

void Simulation::conclude(const Cluster& before) {
    for (const auto& controller : m_controllers.all()) {
        controller->conclude(*this, before);
    }
}

void Simulation::startControllers() {
    for (const auto& controller : m_controllers) {
        controller->start(*this);
    }
}

Controller* Simulation::letOneWork() {
    for (Controller* controller : m_controllers) {
        bool worked = false;
        actAs(controller->addon(), [&] { worked = controller->work(*this); });
        if (worked) {
            return controller;
        }
    }
    return nullptr;
}

void Simulation::react() {
    constexpr int mostTurnsAtOnce = 10'000;
    int addonTurns = 0;
    while (Controller* worker = cancelled() ? nullptr : letOneWork()) {
        if (!worker->addon().empty() && ++addonTurns > mostTurnsAtOnce) {
            noteUnknown(say("The add-on {} never came to rest, and was stopped.", worker->addon()));
            setRunning(*worker, false);
        }
    }
    noteOutages();
}

void Simulation::noteOutages() {
    for (const WorkloadId workload : std::exchange(m_lostReadyPod, {})) {
        if (!m_record.idled.contains(workload) &&
            std::ranges::none_of(m_cluster.podsUnder(workload), [&](PodId id) { return m_cluster[id].healthy(); })) {
            m_record.outages.insert(workload);
        }
    }
}

bool Simulation::advance(Seconds limit) {
    const auto due = m_clock.nextDue();
    if (!due || *due > limit || cancelled()) {
        return false;
    }
    m_clock.moveTo(*due);
    while (const auto timer = m_clock.takeDue()) {
        Controller& controller = m_controllers[timer->controller];
        actAs(controller.addon(), [&] { controller.onTimer(*this, *timer); });
    }
    react();
    return true;
}

void Simulation::runUntil(Seconds moment) {
    react();
    while (advance(moment)) {
    }
    m_clock.moveTo(moment);
}

void Simulation::wait(Seconds duration) {
    m_waitEnd = now() + duration;
    for (const auto& controller : m_controllers) {
        controller->waitBegan(*this);
    }
    runUntil(m_waitEnd);
}

bool Simulation::settle(Seconds limit) {
    const Seconds end = now() + limit;
    // Add-ons that fight keep pods starting for ever.
    const Seconds patience = now() + m_options.horizon;
    react();
    while (m_clock.hasBriefTimers() && m_lastAddonEvent <= patience && advance(end)) {
    }
    return !m_clock.hasBriefTimers();
}

bool Simulation::runOut(Seconds limit) {
    const Seconds end = now() + limit;
    react();
    while (m_clock.hasAwaitedTimers() && advance(end)) {
    }
    return !m_clock.hasAwaitedTimers();
}

} // namespace whatif
