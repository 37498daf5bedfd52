#include "addons/capacity/clauses.h"
#include "addons/capacity/prices.h"
#include "addons/cluster_autoscaler/scale_down.h"
#include "addons/cluster_autoscaler/scale_up.h"
#include "addons/timers.h"
#include "model/language.h"
#include "model/node_pools.h"
#include "model/text.h"

#include <algorithm>
#include <limits>

namespace whatif::cluster_autoscaler {
namespace {

constexpr std::size_t mostRemovalsAtOnce = 10;
constexpr Seconds longestGrace = 600;
constexpr Seconds evictionPatience = 120;

class ClusterAutoscaler final : public Cloneable<ClusterAutoscaler, NodeAutoscaler> {
    Timing refresh(const Simulation& simulation) override {
        m_settings = std::make_shared<const Settings>(simulation.cluster());
        return {m_settings->scanInterval, m_settings->scanInterval, m_settings->bootTime};
    }

    std::string whyHalted(const Cluster& cluster) const override {
        const auto unready = std::ranges::count_if(
            cluster.nodes(), [&](NodeId id) { return cluster[id].conditions.ready != Readiness::Ready; });
        return unready > 3 && unready * 100 > 45 * std::ssize(cluster.nodes())
                   ? say("it halts while {} of {} nodes, over 45%, are not Ready", unready, cluster.nodes().size())
                   : NodeAutoscaler::whyHalted(cluster);
    }

    std::vector<NodeGroup> ownGroups(const Cluster& cluster) const {
        std::vector<NodeGroup> groups = nodeGroupsOf(cluster, baseline());
        std::erase_if(groups, [&](const NodeGroup& group) {
            return !m_settings->allNodes && group.label.key.str().starts_with("karpenter.sh/");
        });
        return groups;
    }

    std::vector<NodeGroup> growableGroups(const Cluster& cluster) const {
        std::vector<NodeGroup> groups = ownGroups(cluster);
        const DaemonOverhead daemons(cluster);
        const Prices prices(cluster);
        const std::vector<Symbol> closed = closedZones(cluster);
        for (NodeGroup& group : groups) {
            std::erase_if(group.templates,
                          [&](const NodeTemplate& shape) { return std::ranges::count(closed, shape.node.zone()) > 0; });
            for (NodeTemplate& shape : group.templates) {
                daemons.addTo(shape);
                shape.price = prices.of(shape.node);
            }
        }
        return groups;
    }

    // Those that no node on its way will take.
    std::vector<PodId> unservedPods(Simulation& simulation, Trial& trial) {
        std::vector<PodId> pods = unschedulablePods(simulation);
        sortLargestFirst(simulation.cluster(), pods);
        std::erase_if(pods, [&](PodId pod) {
            if (const std::int32_t priority = simulation.cluster()[pod].shape->priority();
                priority < expendablePriority) {
                decline(simulation, pod, say("its priority, {}, is below {}", priority, expendablePriority));
            } else if (trial.placeOnExisting(pod).valid()) {
                expectOn(trial, pod);
            } else {
                return false;
            }
            return true;
        });
        return pods;
    }

    Option optionOf(const Trial& trial, const NodeGroup& group, const std::vector<PodId>& pods) const {
        std::map<Symbol, int> zoneSizes;
        std::int64_t size = 0;
        for (const NodeId id : trial.cluster().nodes()) {
            if (poolOf(trial.cluster()[id]).value == group.label.value) {
                ++zoneSizes[trial.cluster()[id].zone()];
                ++size;
            }
        }
        const auto most = m_settings->boundsOf(group.label.value).most;
        return estimate(trial, group, pods, most ? *most - size : std::numeric_limits<std::int64_t>::max(), zoneSizes);
    }

    std::string whyNoGroup(const Trial& trial, const std::vector<Option>& options, PodId pod) const {
        std::vector<std::string> full;
        std::vector<std::string> others;
        for (const Option& option : options) {
            const Symbol name = option.group->label.value;
            if (option.group->templates.empty()) {
                others.push_back(say("every zone of node group {} has failed or is shifted away from", name));
            } else if (const NodeTemplate* shape = option.missed.at(pod)) {
                others.push_back(say("on a new node of group {}, {}{}", name, trial.objectionTo(pod, *shape),
                                     option.group->templates.size() > 1 ? say(" (no other zone will do)") : ""));
            } else {
                full.push_back(
                    say("node group {} is at its maximum of {}", name, m_settings->boundsOf(name).most.value_or(0)));
            }
        }
        std::ranges::move(others, std::back_inserter(full));
        return full.empty() ? say("no node has the label of a node group") : joinSome(full);
    }

    void grow(Simulation& simulation) override {
        const Cluster& cluster = simulation.cluster();
        Trial trial = outlook(cluster);
        const std::vector<PodId> pods = unservedPods(simulation, trial);
        if (pods.empty()) {
            return;
        }
        const std::vector<NodeGroup> groups = growableGroups(cluster);
        std::vector<Option> options;
        std::ranges::transform(groups, std::back_inserter(options),
                               [&](const NodeGroup& group) { return optionOf(trial, group, pods); });
        std::vector<const Option*> useful;
        for (const Option& option : options) {
            if (!option.nodes.empty()) {
                useful.push_back(&option);
            }
        }
        if (!useful.empty()) {
            scaleUp(simulation, expand(useful, cluster, *m_settings, simulation.chance()));
            return; // the next scan sees to the rest
        }
        declineAll(simulation, pods, [&](PodId pod) { return whyNoGroup(trial, options, pod); });
    }

    void scaleUp(Simulation& simulation, const Choice& choice) {
        const NodeGroup& group = *choice.option->group;
        const Symbol name = group.label.value;
        for (const Option::NewNode& node : choice.option->nodes) {
            launch(simulation, *node.shape, name.str() + "-ca", node.pods,
                   say(", in node group {}{}", name, choice.why.empty() ? "" : say("; {}", choice.why)));
        }
        pauseScaleDown(simulation.now() + m_settings->delayAfterAdd);
        if (!m_settings->boundsOf(name).most) {
            simulation.note({"group-size-assumed",
                             Severity::Warning,
                             {},
                             say("Node group {0} grows, and its maximum size is not known, so it is assumed to "
                                 "have room. Give it with: configure cluster-autoscaler max.{0}=N",
                                 name)});
        }
        if (choice.option->zoneMatters && group.label.key.str().find("eks") != std::string::npos) {
            simulation.note({"group-spans-zones",
                             Severity::Warning,
                             {},
                             say("A pod needs a node of group {} in a certain zone. If the group is one Auto "
                                 "Scaling group over several zones, AWS picks the zone, and the pod may stay "
                                 "Pending.",
                                 name)});
        }
    }

    void pauseScaleDown(Seconds until) { m_pausedUntil = std::max(m_pausedUntil, until); }

    void removalEnded(Simulation& simulation, Removal::State state) override {
        pauseScaleDown(simulation.now() + (state == Removal::State::GivenUp ? m_settings->delayAfterFailure
                                                                            : m_settings->delayAfterDelete));
    }

    void shrink(Simulation& simulation) override {
        const Cluster& cluster = simulation.cluster();
        if (!removals().empty()) {
            return; // their end is a change, and brings the next look
        }
        if (!m_settings->scalesDown) {
            m_unneededSince.clear();
            setKept({});
            lookAgainAt(simulation, {});
            return;
        }
        ScaleDownSurvey survey =
            surveyScaleDown(cluster, simulation.now(), *m_settings, ownGroups(cluster), m_unneededSince);
        std::optional<Seconds> next = removeRipe(simulation, survey);
        keepEarlier(next, survey.changesAt);
        lookAgainAt(simulation, next);
        setKept(std::move(survey.kept));
    }

    // Returns when the next is ripe.
    std::optional<Seconds> removeRipe(Simulation& simulation, ScaleDownSurvey& survey) {
        static const Taint leaving{Symbol("ToBeDeletedByClusterAutoscaler"), {}, Effect::NoSchedule};
        const Seconds now = simulation.now();
        const std::map<NodeId, Seconds> earlier = std::exchange(m_unneededSince, {});
        std::optional<Seconds> next;
        bool draining = false;
        for (const Unneeded& each : survey.unneeded) {
            const Seconds since = m_unneededSince[each.node] =
                earlier.contains(each.node) ? earlier.at(each.node) : now;
            const bool ready = simulation.cluster()[each.node].conditions.ready == Readiness::Ready;
            const Seconds ripe =
                std::max(m_pausedUntil, since + (ready ? m_settings->unneededTime : m_settings->unreadyTime));
            if (ripe > now) {
                keepEarlier(next, ripe);
                survey.kept[each.node] = {
                    say("it is unneeded, and may go at {}", formatDuration(simulation.elapsed() + ripe - now))};
                if (!earlier.contains(each.node)) {
                    simulation.log({.node = each.node, .detail = say("unneeded, as {}", each.why)});
                }
            } else if (removals().size() < mostRemovalsAtOnce && (each.empty || !std::exchange(draining, true))) {
                remove(simulation,
                       {.node = each.node,
                        .reason = say("it has been unneeded for {}: {}", formatDuration(now - since), each.why),
                        .taint = leaving,
                        .longestGrace = longestGrace,
                        .giveUpAfter = evictionPatience});
            }
        }
        return next;
    }

    void noteGaps(Simulation& simulation) const override {
        std::vector<std::string> known;
        for (const NodeGroup& group : ownGroups(simulation.cluster())) {
            known.push_back(group.label.value.str());
            if (const Bounds bounds = m_settings->boundsOf(group.label.value);
                bounds.most && bounds.least > *bounds.most) {
                simulation.noteUnknown(say("Node group {} was given a minimum of {}, above its maximum of {}.",
                                           group.label.value, bounds.least, *bounds.most));
            }
        }
        for (const auto* sizes : {&m_settings->minimums, &m_settings->maximums}) {
            for (const auto& [name, size] : *sizes) {
                if (std::ranges::count(known, name) == 0) {
                    simulation.noteUnknown(say("Cluster Autoscaler was given bounds for \"{}\", and no node is "
                                               "in such a group.{}",
                                               name, didYouMean(name, known)));
                }
            }
        }
    }

    std::shared_ptr<const Settings> m_settings;
    std::map<NodeId, Seconds> m_unneededSince;
    Seconds m_pausedUntil = 0;
};

} // namespace
} // namespace whatif::cluster_autoscaler

namespace whatif::addons {

Addon clusterAutoscaler() {
    return {.name = "cluster-autoscaler",
            .title = "Cluster Autoscaler",
            .aliases = {"ca"},
            .kinds = {"PriorityExpander"},
            .workloads = {"cluster-autoscaler"},
            .settings = cluster_autoscaler::settingsTable(),
            .makeController = []() -> std::unique_ptr<Controller> {
                return std::make_unique<cluster_autoscaler::ClusterAutoscaler>();
            }};
}

} // namespace whatif::addons
