#include "addons/addon.h"
#include "addons/hpa/loads.h"
#include "addons/hpa/target_index.h"
#include "addons/objects.h"
#include "addons/timers.h"
#include "addons/vpa/updates.h"
#include "model/language.h"
#include "model/names.h"
#include "simulation/eviction.h"
#include "simulation/limit_range.h"

#include <algorithm>

namespace whatif::addons {
namespace {

constexpr std::string_view verticalKind = "VerticalPodAutoscaler";
constexpr std::uint8_t comingOfAge = 1; // the purpose of a timer

std::string describeRequests(const PodShape& shape) {
    return say("cpu {}, memory {}", formatAmount(names::cpu, shape.requests.cpu),
               formatAmount(names::memory, shape.requests.memory));
}

// The webhook sizes every new pod. The updater looks at a workload once a step concerns its size or time is made to
// pass.
class VerticalScaler final : public Cloneable<VerticalScaler> {
    using Index = TargetIndex<VerticalAutoscaler>;
    using Mode = VerticalAutoscaler::Mode;

    void start(Simulation& simulation) override {
        m_index.reset();
        m_start = std::make_shared<const Cluster>(simulation.cluster());
        index(simulation.cluster());
        if (AddonSettings(simulation.cluster(), "vpa").askedFor()) {
            wakeAll(simulation);
        }
    }

    void settingsChanged(Simulation& simulation) override { wakeAll(simulation); }
    void waitBegan(Simulation& simulation) override { wakeAll(simulation); }

    void podChanged(Simulation& simulation, PodId id, const Pod& /*before*/) override {
        const WorkloadId owner = simulation.cluster()[id].owner;
        if (!m_lastRound.empty() && owner.valid() && m_lastRound.contains(simulation.cluster().topOwnerOf(owner))) {
            wake(simulation, simulation.cluster().topOwnerOf(owner));
        }
    }

    void objectChanged(Simulation& simulation, std::string_view kind, const Meta& meta) override {
        const Cluster& cluster = simulation.cluster();
        if (kind == verticalKind) {
            m_index.reset();
            wake(simulation, Index::targetOf(cluster, *decodeVerticalAutoscaler(meta)));
        } else if (kind == PodMetrics::kind) {
            if (const WorkloadId id = measuredWorkload(cluster, meta);
                id.valid() && autoscalerFor(cluster, id) != nullptr) {
                m_remeasured.insert(id);
            }
        } else if (kind == Budget::kind) {
            std::ranges::for_each(m_held, [&](const auto& held) { wake(simulation, held.first); });
        }
    }

    // Before the kubelet can kill a pod for what it uses, and so take its figures away.
    bool goesFirst() const override { return true; }

    bool work(Simulation& simulation) override {
        for (const WorkloadId id : std::exchange(m_remeasured, {})) {
            m_fromUsage[id] = recommendFromUsage(simulation.cluster(), id,
                                                 AddonSettings(simulation.cluster(), "vpa").number("margin"));
            wake(simulation, id);
        }
        return false;
    }

    const Index& index(const Cluster& cluster) {
        if (!m_index) {
            Index autoscalers;
            for (const auto id : addonObjects(cluster, verticalKind)) {
                autoscalers.add(decodeVerticalAutoscaler(cluster[id].meta));
            }
            m_index = std::make_shared<const Index>(std::move(autoscalers));
        }
        return *m_index;
    }

    // Of several, the oldest that is not off has the pods.
    const VerticalAutoscaler* autoscalerFor(const Cluster& cluster, WorkloadId id) {
        const auto& aiming = index(cluster).aimingAt(cluster[id]);
        const auto oldest = std::ranges::min_element(aiming, {}, [](const VerticalAutoscaler* each) {
            return std::tuple(each->mode == Mode::Off, !each->meta.observed, each->meta.created);
        });
        return oldest == aiming.end() ? nullptr : *oldest;
    }

    // From the status, else from the pods' metrics. What a `usage` step says counts before both.
    Recommendations recommendationsFor(const Cluster& cluster, WorkloadId id,
                                       const VerticalAutoscaler& autoscaler) const {
        Recommendations all = autoscaler.reported;
        if (all.empty() && m_start->all<Workload>().contains(id)) {
            all = recommendFromUsage(*m_start, id, AddonSettings(cluster, "vpa").number("margin"));
        }
        for (auto [container, newer] : m_fromUsage.contains(id) ? m_fromUsage.at(id) : Recommendations()) {
            for (const auto part : {&Recommendation::target, &Recommendation::lower, &Recommendation::upper}) {
                (newer.*part).fillFrom(all[container].*part);
            }
            all[container] = std::move(newer);
        }
        return autoscaler.bounded(all);
    }

    ShapePtr mutate(Simulation& simulation, WorkloadId owner, ShapePtr shape) override {
        const Cluster& cluster = simulation.cluster();
        const WorkloadId id = cluster.topOwnerOf(owner);
        const VerticalAutoscaler* autoscaler = autoscalerFor(cluster, id);
        if (autoscaler == nullptr || autoscaler->mode == Mode::Off) {
            return shape;
        }
        ShapePtr sized = sizedShape(simulation, id, *autoscaler, recommendationsFor(cluster, id, *autoscaler), shape);
        if (const std::string requests = describeRequests(*sized);
            sized != shape && std::exchange(m_given[id], requests) != requests) {
            simulation.actAs(addon(), [&] {
                simulation.log(
                    {.workload = id,
                     .detail = say("new pods request {} instead of {}", requests, describeRequests(*shape))});
            });
        }
        return sized;
    }

    static ShapePtr sizedShape(Simulation& simulation, WorkloadId id, const VerticalAutoscaler& autoscaler,
                               const Recommendations& recommendations, const ShapePtr& shape) {
        PodSpec spec = autoscaler.resized(shape->spec, recommendations);
        if (spec == shape->spec) {
            return shape;
        }
        if (!checkLimitRanges(simulation.cluster(), shape->ns, spec)) {
            simulation.noteUnknown(
                say("The VerticalPodAutoscaler {} would fit the pods of {} to a LimitRange, which is not modelled.",
                    autoscaler.meta.name, simulation.cluster()[id].key()));
            return shape;
        }
        return makeShape(shape->ns, shape->labels, std::move(spec));
    }

    void wakeAll(Simulation& simulation) {
        for (const auto& autoscaler : index(simulation.cluster()).all()) {
            wake(simulation, Index::targetOf(simulation.cluster(), *autoscaler));
        }
    }

    void wake(Simulation& simulation, WorkloadId id) {
        if (!id.valid() || simulation.clock().isSet(timerFor(id.index))) {
            return;
        }
        const Seconds interval = std::max<Seconds>(1, AddonSettings(simulation.cluster(), "vpa").duration("interval"));
        const auto last = m_lastRound.find(id);
        const Seconds delay = last == m_lastRound.end() ? 0 : last->second + interval - simulation.now();
        simulation.clock().set(timerFor(id.index), delay, delay > 0 ? Pace::Long : Pace::Brief);
    }

    void onTimer(Simulation& simulation, Timer timer) override {
        const Cluster& cluster = simulation.cluster();
        const WorkloadId id{timer.subject};
        if (timer.purpose == comingOfAge) {
            wake(simulation, id);
            return;
        }
        m_lastRound[id] = simulation.now();
        m_held.erase(id);
        const VerticalAutoscaler* autoscaler = autoscalerFor(cluster, id);
        if (autoscaler == nullptr || autoscaler->mode <= Mode::Initial || !cluster.all<Workload>().contains(id)) {
            return;
        }
        const AddonSettings settings(cluster, "vpa");
        const auto minReplicas =
            autoscaler->minReplicas.value_or(static_cast<std::int32_t>(settings.integer("minReplicas")));
        const Recommendations recommendations = recommendationsFor(cluster, id, *autoscaler);
        awaitComingOfAge(simulation, id, *autoscaler, recommendations);
        std::map<WorkloadId, std::int32_t> allowed;
        for (const PodId each : cluster.podsUnder(id)) {
            const Pod& pod = cluster[each];
            const std::string reason =
                pod.active() ? whyResize(*autoscaler, recommendations, pod, simulation.now()) : "";
            const ShapePtr sized =
                reason.empty() ? pod.shape : sizedShape(simulation, id, *autoscaler, recommendations, pod.shape);
            if (sized == pod.shape) {
                continue;
            }
            if (!allowed.contains(pod.owner)) {
                allowed[pod.owner] =
                    updatesAllowed(cluster, pod.owner, minReplicas, settings.number("evictionTolerance"));
            }
            std::int32_t& left = allowed[pod.owner];
            const bool running = pod.phase != Phase::Pending;
            if (left < 0) {
                m_held[id] = say("it has fewer than {} replicas", minReplicas);
            } else if (left == 0 && running) {
                m_held.try_emplace(id, say("too few of its other pods are running"));
            } else if (update(simulation, id, *autoscaler, each, sized, reason)) {
                left -= running ? 1 : 0;
            }
        }
    }

    // A pod within the bounds is left alone until it is old, and nothing else would bring a round then.
    void awaitComingOfAge(Simulation& simulation, WorkloadId id, const VerticalAutoscaler& autoscaler,
                          const Recommendations& recommendations) const {
        std::optional<Seconds> soonest;
        for (const PodId each : simulation.cluster().podsUnder(id)) {
            const Pod& pod = simulation.cluster()[each];
            const Seconds old = pod.started.value_or(0) + longLivedPod;
            if (pod.active() && old > simulation.now() && old < soonest.value_or(old + 1) &&
                whyResize(autoscaler, recommendations, pod, simulation.now()).empty() &&
                !whyResize(autoscaler, recommendations, pod, old).empty()) {
                soonest = old;
            }
        }
        setOrCancel(simulation, timerFor(id.index, comingOfAge), soonest);
    }

    // Returns whether the pod was resized or evicted.
    bool update(Simulation& simulation, WorkloadId id, const VerticalAutoscaler& autoscaler, PodId podId,
                const ShapePtr& sized, std::string reason) {
        constexpr Seconds longestDeferral = 300;
        Pod pod = simulation.cluster()[podId];
        if (autoscaler.mode != Mode::Recreate && pod.node.valid()) {
            const ResizeRoom room = roomToResize(simulation.cluster(), pod, *sized);
            if (room == ResizeRoom::Fits) {
                m_given[id] = describeRequests(*sized);
                pod.shape = sized;
                simulation.updatePod(podId, std::move(pod), EventType::Changed, say("resized in place: {}", reason));
                return true;
            }
            if (autoscaler.mode == Mode::InPlace) {
                m_held[id] = say("{} cannot be resized in place on {}", pod.name, pod.nodeName);
                return false;
            }
            if (room == ResizeRoom::Deferred &&
                simulation.now() - m_deferred.try_emplace(podId, simulation.now()).first->second < longestDeferral) {
                wake(simulation, id);
                return false;
            }
            reason += say("; it cannot be resized in place");
        } else if (autoscaler.mode == Mode::InPlace) {
            return false;
        }
        const EvictionAnswer answer = evict(simulation, podId, {}, reason);
        if (answer.status != EvictionAnswer::Status::Granted) {
            m_held[id] = answer.status == EvictionAnswer::Status::Error ? say("a pod is under two budgets")
                                                                        : explainRefusal(simulation, answer.budget);
        }
        return answer.status == EvictionAnswer::Status::Granted;
    }

    void conclude(Simulation& simulation, const Cluster& before) override {
        const Cluster& cluster = simulation.cluster();
        for (const auto& [id, cause] : m_held) {
            simulation.note(
                {"resize-held", Severity::Info, cluster[id].key(),
                 say("The VerticalPodAutoscaler leaves pods of {} at their old size: {}.", cluster[id].key(), cause)});
        }
        AddonReport report{.name = "vpa",
                           .title = say("Requests of a pod (Vertical Pod Autoscaler)"),
                           .columns = {say("Workload"), say("Before"), say("After")}};
        for (const auto& [id, requests] : m_given) {
            const std::vector<PodId> old =
                before.all<Workload>().contains(id) ? before.podsUnder(id) : std::vector<PodId>();
            const std::string was = old.empty() ? "-" : describeRequests(*before[old.front()].shape);
            if (was != requests) {
                report.rows.push_back({cluster[id].key(), was, requests});
            }
        }
        if (!report.rows.empty()) {
            simulation.record().reports.push_back(std::move(report));
        }
    }

    std::shared_ptr<const Index> m_index; // null when it has to be read again
    std::shared_ptr<const Cluster> m_start;
    std::set<WorkloadId> m_remeasured;
    std::map<WorkloadId, Recommendations> m_fromUsage;
    std::map<WorkloadId, Seconds> m_lastRound;
    std::map<PodId, Seconds> m_deferred;
    std::map<WorkloadId, std::string> m_held;  // why the last round left some pods alone
    std::map<WorkloadId, std::string> m_given; // the requests that it last gave a pod
};

} // namespace

Addon vpa() {
    using enum AddonSetting::Type;
    return {.name = "vpa",
            .title = "Vertical Pod Autoscaler",
            .onByDefault = true,
            .kinds = {verticalKind},
            .workloads = {"vpa-updater", "vpa-admission-controller"},
            .settings = {{"interval", Duration, "1m", sayLater("how often the updater looks at the pods")},
                         {"minReplicas", Integer, "2", sayLater("the fewest replicas at which it evicts one")},
                         {"evictionTolerance", Number, "0.5",
                          sayLater("the share of the replicas that it may disturb at once")},
                         {"margin", Number, "0.15", sayLater("what it adds to usage, as a share")}},
            .makeController = []() -> std::unique_ptr<Controller> { return std::make_unique<VerticalScaler>(); }};
}

} // namespace whatif::addons
