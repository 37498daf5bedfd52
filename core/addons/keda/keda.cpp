#include "addons/addon.h"
#include "addons/keda/scaled_object.h"
#include "addons/objects.h"
#include "addons/running.h"
#include "model/language.h"

#include <algorithm>

namespace whatif::addons {
namespace {

// KEDA itself moves a workload to and from zero. Everything between is left to the HPA's loop.
class Keda final : public Cloneable<Keda, ReplicaScaler> {
    struct Activity {
        std::optional<Seconds> firstSeen;
        std::optional<Seconds> inactiveSince;
        JsonText windowsOf; // the version of the object that the next two were worked out from
        Seconds windowsHoldUntil = 0;
    };
    struct Reading {
        std::optional<bool> active; // unknown while a trigger has no figure
        std::string text;
    };

    Index read(const Cluster& cluster) const override {
        Index scaled;
        for (const auto id : addonObjects(cluster, "ScaledObject")) {
            scaled.add(decodeScaledObject(cluster[id].meta));
        }
        return scaled;
    }

    bool isReadFrom(std::string_view kind) const override { return kind == "ScaledObject"; }

    bool isOutOfBounds(const Workload& workload, const Autoscaler& autoscaler) const override {
        const auto& scaled = dynamic_cast<const ScaledObject&>(autoscaler);
        if (scaled.pausedAt) {
            return workload.replicas != scaled.pausedAt;
        }
        return workload.replicas != scaled.restingReplicas &&
               (workload.replicas == 0 || ReplicaScaler::isOutOfBounds(workload, autoscaler));
    }

    void sync(Simulation& simulation, WorkloadId id, const Autoscaler& autoscaler) override {
        const auto& scaled = dynamic_cast<const ScaledObject&>(autoscaler);
        const std::int32_t current = simulation.cluster()[id].replicas;
        simulation.clock().cancel(alarmFor(id));
        if (scaled.pausedAt && scaled.pausedAt != current) {
            scale(simulation, id, scaled, *scaled.pausedAt, say("it is paused at that count"));
        }
        if (scaled.paused || scaled.pausedAt || (scaled.pausedOut && current == 0) ||
            !isModelled(simulation, id, scaled)) {
            return;
        }
        Activity& activity = m_activity[id];
        followWindows(simulation, id, scaled);
        const Reading reading =
            scaled.forcedActive ? Reading{true, say("its activation is forced")} : readTriggers(id, scaled);
        if (reading.active != false) {
            activity.inactiveSince.reset();
        } else if (!activity.inactiveSince) {
            activity.inactiveSince =
                activity.firstSeen ? simulation.now() : scaled.inactiveSince.value_or(simulation.now());
        }
        activity.firstSeen = activity.firstSeen.value_or(simulation.now());

        const bool mayRest = scaled.restingReplicas && reading.active != true;
        if (current < scaled.policy.least && !mayRest) {
            scale(simulation, id, scaled, scaled.policy.least,
                  reading.active == true ? reading.text : say("its minimum is {}", scaled.policy.least));
        } else if (mayRest && current == scaled.restingReplicas) {
            noteUnknownActivity(simulation, id, scaled, reading);
        } else if (!mayRest || !coolDown(simulation, id, scaled, reading)) {
            follow(simulation, id, scaled);
        }
    }

    // Returns whether the cooldown is over, and the workload was put to rest.
    bool coolDown(Simulation& simulation, WorkloadId id, const ScaledObject& scaled, const Reading& reading) {
        const Activity& activity = m_activity[id];
        if (!activity.inactiveSince || scaled.pausedIn) {
            return false;
        }
        const Seconds created = scaled.meta.observed ? scaled.meta.created : activity.firstSeen.value_or(0);
        const Seconds end = std::max(*activity.inactiveSince + scaled.cooldown, created + scaled.initialCooldown);
        if (end > simulation.now()) {
            if (end <= activity.windowsHoldUntil || !simulation.clock().isSet(alarmFor(id))) {
                simulation.clock().set(alarmFor(id), end - simulation.now(), Pace::Long);
            }
            return false;
        }
        scale(simulation, id, scaled, scaled.restingReplicas.value_or(0),
              say("{}, and the cooldown of {} is over", reading.text, formatDuration(scaled.cooldown)));
        return true;
    }

    void noteUnknownActivity(Simulation& simulation, WorkloadId id, const ScaledObject& scaled,
                             const Reading& reading) {
        if (!reading.active && (track(id).setByHand || loads().isGiven(id))) {
            simulation.noteUnknown(say("The {} starts {} when {} is active, and there is no figure for that.",
                                       scaled.title(), simulation.cluster()[id].key(), reading.text));
        }
    }

    bool isModelled(Simulation& simulation, WorkloadId id, const ScaledObject& scaled) {
        const Cluster& cluster = simulation.cluster();
        const auto& rivals = controllerOf<ReplicaScaler>(simulation, "hpa").index(cluster).aimingAt(cluster[id]);
        if (!rivals.empty()) {
            simulation.noteUnknown(say("The {} and the {} both aim at {}, and get in each other's way.", scaled.title(),
                                       rivals.front()->title(), cluster[id].key()));
        } else if (scaled.hasFormula && (loads().isGiven(id) || track(id).setByHand)) {
            simulation.noteUnknown(
                say("The {} scales {} by a formula, which is not modelled.", scaled.title(), cluster[id].key()));
        }
        return rivals.empty() && !scaled.hasFormula;
    }

    // A cron trigger's load is its replicas inside its window. Like a CronJob, it keeps no run from ending.
    void followWindows(Simulation& simulation, WorkloadId id, const ScaledObject& scaled) {
        constexpr Seconds lookAhead = Seconds{8} * 24 * 3600;
        if (std::ranges::none_of(scaled.triggers, [](const auto& trigger) { return trigger.window.has_value(); })) {
            return;
        }
        Activity& activity = m_activity[id];
        const Seconds now = simulation.now();
        if (activity.windowsOf != scaled.meta.json || now >= activity.windowsHoldUntil) {
            activity.windowsOf = scaled.meta.json;
            activity.windowsHoldUntil = now + lookAhead;
            for (std::size_t index = 0; index < scaled.triggers.size(); ++index) {
                if (const auto& window = scaled.triggers[index].window) {
                    const Seconds closes = window->end.next(now, lookAhead).value_or(now + lookAhead);
                    const Seconds opens = window->start.next(now, closes - now).value_or(closes + 1);
                    const bool open = opens > closes && closes < now + lookAhead;
                    loads().setScheduled(id, fmt::format("s{}", index), open ? window->replicas : 0);
                    activity.windowsHoldUntil = std::min({activity.windowsHoldUntil, opens, closes});
                }
            }
        }
        simulation.clock().set(alarmFor(id), activity.windowsHoldUntil - now, Pace::Background);
    }

    // CPU and memory cannot be measured at zero, so they neither start nor stop a workload.
    Reading readTriggers(WorkloadId id, const ScaledObject& scaled) {
        std::optional<Reading> inactive;
        std::optional<Reading> unknown;
        for (std::size_t index = 0; index < scaled.triggers.size(); ++index) {
            const ScalingMetric& metric = scaled.policy.metrics[index];
            if (metric.source == ScalingMetric::Source::Resource) {
                continue;
            }
            const auto load = loads().total(id, metric);
            if (!load) {
                unknown = {std::nullopt, metric.names.back()};
                continue;
            }
            const double activation = scaled.triggers[index].activation;
            const std::string text =
                say("{} is {}, {}above its activation threshold of {}", metric.names.back(), formatLoad({}, *load),
                    *load > activation ? "" : say("not "), formatLoad({}, activation));
            if (*load > activation) {
                return {true, text};
            }
            inactive = {false, text};
        }
        return unknown.value_or(inactive.value_or(Reading{true, say("its triggers need a pod to measure")}));
    }

    std::map<WorkloadId, Activity> m_activity;
};

} // namespace

Addon keda() {
    return {.name = "keda",
            .title = "KEDA",
            .onByDefault = true,
            .kinds = {"ScaledObject"},
            .workloads = {"keda-operator"},
            .makeController = []() -> std::unique_ptr<Controller> { return std::make_unique<Keda>(); }};
}

} // namespace whatif::addons
