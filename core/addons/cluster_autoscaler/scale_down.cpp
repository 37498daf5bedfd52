#include "addons/cluster_autoscaler/scale_down.h"

#include "addons/capacity/clauses.h"
#include "addons/objects.h"
#include "addons/timers.h"
#include "addons/zonal_shift/zonal_shift.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"

#include <algorithm>
#include <cmath>

namespace whatif::cluster_autoscaler {
namespace {

// More could not be drained, one at a time, before others have become unneeded in their turn.
constexpr int mostUnneededWithPods = 30;
constexpr Seconds systemPodPatience = 3600;

struct Utilization {
    double share = 0;
    Symbol resource = names::cpu;

    std::string str() const { return say("{:.0f}% of its {} is requested", std::round(share * 100), resource); }
};

Utilization utilizationOf(const Cluster& cluster, NodeId id) {
    const Resources& room = cluster[id].allocatable;
    Resources requested = cluster.load(id).requested;
    for (const PodId pod : cluster.podsOn(id)) {
        const bool countsNot = cluster[pod].terminating() || cluster[pod].shape->priority() < expendablePriority;
        if (cluster[pod].occupies() && countsNot) {
            requested.add(cluster[pod].shape->requests, -1);
        }
    }
    const auto shareOf = [&](Symbol resource) {
        const auto whole = static_cast<double>(room.amountOf(resource));
        return Utilization{whole > 0 ? static_cast<double>(requested.amountOf(resource)) / whole : 0, resource};
    };
    return room.amountOf(names::gpu) > 0
               ? shareOf(names::gpu)
               : std::ranges::max(shareOf(names::cpu), shareOf(names::memory), {}, &Utilization::share);
}

// The name of a volume whose data would be lost; empty when it has none.
std::string localVolumeOf(const Pod& pod) {
    if (!pod.json ||
        (!pod.shape->hasVolume(Volume::Source::EmptyDir) && pod.json->find("\"hostPath\"") == std::string::npos)) {
        return {};
    }
    const std::vector<std::string> excused =
        split(annotationOf(pod.json, "cluster-autoscaler.kubernetes.io/safe-to-evict-local-volumes").value_or(""), ',');
    const ParsedJson json(pod.json);
    for (const JsonValue& volume : json["spec"]["volumes"]) {
        const std::string_view name = volume["name"].text;
        const bool onDisk = volume["emptyDir"]["medium"].text != "Memory" &&
                            std::ranges::any_of(pod.spec().volumes, [&](const Volume& own) {
                                return own.name == name && own.source == Volume::Source::EmptyDir;
                            });
        if ((onDisk || volume["hostPath"].present()) && std::ranges::count(excused, name) == 0) {
            return std::string(name);
        }
    }
    return {};
}

class ScaleDownSurveyor {
public:
    ScaleDownSurveyor(const Cluster& cluster, Seconds now, const Settings& settings)
        : m_cluster(cluster), m_now(now), m_settings(settings), m_trial(std::make_unique<Trial>(cluster)) {}

    ScaleDownSurvey run(const std::vector<NodeGroup>& groups, const std::map<NodeId, Seconds>& earlier) {
        std::vector<Candidate> candidates;
        for (const NodeGroup& group : groups) {
            for (const NodeId id : group.nodes) {
                ++m_sizes[group.label.value];
                const Utilization used = utilizationOf(m_cluster, id);
                if (auto kept = whyNotEligible(id, used)) {
                    m_survey.kept[id] = std::move(*kept);
                } else {
                    candidates.push_back({id, group.label.value, used, podsToMove(m_cluster, id)});
                }
            }
        }
        std::ranges::stable_sort(candidates, {}, [&](const Candidate& each) {
            return std::tuple(!each.pods.empty(), !earlier.contains(each.node), each.used.share);
        });
        for (const Candidate& candidate : candidates) {
            if (auto kept = whyNeeded(candidate)) {
                m_survey.kept[candidate.node] = std::move(*kept);
            } else {
                accept(candidate);
            }
        }
        return std::move(m_survey);
    }

private:
    struct Candidate {
        NodeId node;
        Symbol group;
        Utilization used;
        std::vector<PodId> pods;
    };

    static std::vector<PodId> podsToMove(const Cluster& cluster, NodeId id) {
        std::vector<PodId> pods = movablePodsOn(cluster, id);
        std::erase_if(pods, [&](PodId pod) { return cluster[pod].shape->priority() < expendablePriority; });
        return pods;
    }

    std::optional<KeptNode> whyNotEligible(NodeId id, const Utilization& used) const {
        const Node& node = m_cluster[id];
        const bool equalCounts = m_cluster.settings().minorVersion >= 35;
        const bool low = equalCounts ? used.share <= m_settings.threshold : used.share < m_settings.threshold;
        if (!low && node.conditions.ready == Readiness::Ready) {
            return KeptNode{say("{}, and the threshold is {:.0f}%", used.str(), m_settings.threshold * 100)};
        }
        if (annotationOf(node.meta.json, "cluster-autoscaler.kubernetes.io/scale-down-disabled") == "true") {
            return KeptNode{say("it is annotated scale-down-disabled"), true};
        }
        if (isShifted(m_cluster, node.zone())) {
            return KeptNode{say("its zone, {}, is under a zonal shift", node.zone()), true};
        }
        return std::nullopt;
    }

    std::string whyUnsafeToEvict(const Pod& pod) {
        if (pod.controller.empty()) {
            return say("has no controller");
        }
        const bool ages = m_cluster.settings().minorVersion >= 33;
        if (m_settings.skipsSystemPods && pod.ns() == "kube-system" && m_cluster.budgetsOf(pod).empty() &&
            (!ages || m_now < pod.created + systemPodPatience)) {
            keepEarlier(m_survey.changesAt, ages ? std::optional(pod.created + systemPodPatience) : std::nullopt);
            return say("is a system pod without a PDB{}", ages ? say(", and under an hour old") : "");
        }
        const std::string volume = m_settings.skipsLocalStorage ? localVolumeOf(pod) : "";
        return volume.empty() ? "" : say("has the local volume {}", volume);
    }

    std::string whyPodStays(const Pod& pod) {
        const auto mark = annotationOf(pod.json, "cluster-autoscaler.kubernetes.io/safe-to-evict");
        if (mark == "false" || mark == "on-completion") {
            return say("is annotated safe-to-evict: {}", *mark);
        }
        if (std::string unsafe = mark == "true" ? "" : whyUnsafeToEvict(pod); !unsafe.empty()) {
            return unsafe;
        }
        for (const BudgetId id : m_cluster.budgetsOf(pod)) {
            if (const Budget& budget = m_cluster[id]; budget.status.disruptionsAllowed < 1) {
                return describeExhausted(budget);
            }
        }
        return {};
    }

    std::optional<KeptNode> whyNeeded(const Candidate& candidate) {
        if (const Bounds bounds = m_settings.boundsOf(candidate.group); m_sizes[candidate.group] <= bounds.least) {
            return KeptNode{say("node group {} would fall below its minimum of {}", candidate.group, bounds.least),
                            true};
        }
        for (const PodId id : candidate.pods) {
            if (const std::string why = m_cluster[id].active() ? whyPodStays(m_cluster[id]) : ""; !why.empty()) {
                return KeptNode{fmt::format("{} {}", m_cluster[id].qualifiedName(), why), true};
            }
        }
        if (!candidate.pods.empty() && m_withPods == mostUnneededWithPods) {
            return KeptNode{say("{} other nodes are ahead of it", mostUnneededWithPods)};
        }
        return whyPodsCannotMove(candidate.node);
    }

    // Pods that earlier candidates were to send here must move on as well.
    std::optional<KeptNode> whyPodsCannotMove(NodeId id) {
        std::vector<PodId> pods = podsToMove(m_trial->cluster(), id);
        if (pods.empty()) {
            m_trial->vacate(id);
            return std::nullopt;
        }
        auto attempt = std::make_unique<Trial>(*m_trial);
        attempt->vacate(id);
        sortLargestFirst(m_cluster, pods);
        for (const PodId pod : pods) {
            if (!attempt->placeOnExisting(pod).valid()) {
                return KeptNode{say("{} fits on no other node that stays ({})", m_cluster[pod].qualifiedName(),
                                    attempt->objectionOfExisting(pod))};
            }
        }
        m_trial = std::move(attempt);
        return std::nullopt;
    }

    void accept(const Candidate& candidate) {
        const bool empty = candidate.pods.empty();
        --m_sizes[candidate.group];
        m_withPods += empty ? 0 : 1;
        const auto count = std::ssize(candidate.pods);
        m_survey.unneeded.push_back({candidate.node, empty,
                                     empty ? say("it is empty")
                                           : say("{}, and its {} elsewhere", candidate.used.str(),
                                                 count == 1 ? say("pod fits") : say("{} fit", counted(count, "pod")))});
    }

    const Cluster& m_cluster;
    Seconds m_now;
    const Settings& m_settings;
    std::unique_ptr<Trial> m_trial; // without the nodes found unneeded so far
    std::map<Symbol, std::int64_t> m_sizes;
    int m_withPods = 0;
    ScaleDownSurvey m_survey;
};

} // namespace

ScaleDownSurvey surveyScaleDown(const Cluster& cluster, Seconds now, const Settings& settings,
                                const std::vector<NodeGroup>& groups, const std::map<NodeId, Seconds>& earlier) {
    return ScaleDownSurveyor(cluster, now, settings).run(groups, earlier);
}

} // namespace whatif::cluster_autoscaler
