#include "addons/zonal_shift/endpoints.h"

#include "addons/zonal_shift/zonal_shift.h"
#include "model/language.h"
#include "model/text.h"

namespace whatif {
namespace {

bool isInShiftedZone(const Cluster& cluster, PodId id) {
    return cluster[id].node.valid() && isShifted(cluster, cluster[cluster[id].node].zone());
}

struct EndpointCount {
    std::string object;
    std::int64_t ready = 0;
    std::int64_t shifted = 0;

    void add(const Cluster& cluster, PodId id) {
        ++ready;
        shifted += isInShiftedZone(cluster, id) ? 1 : 0;
    }
};

// Of those with a Ready pod in a shifted zone, the hardest hit first.
std::vector<EndpointCount> countEndpoints(const Cluster& cluster) {
    std::vector<EndpointCount> counts;
    std::vector<bool> served(cluster.podCapacity());
    for (const Id<Service> id : cluster.all<Service>().ids()) {
        EndpointCount& count = counts.emplace_back(EndpointCount{"Service/" + cluster[id].meta.qualifiedName()});
        for (const PodId pod : cluster.podsMatching(cluster[id].meta.ns, cluster[id].selector)) {
            if (cluster[pod].healthy()) {
                served[pod.index] = true;
                count.add(cluster, pod);
            }
        }
    }
    std::map<std::string, EndpointCount> workloads;
    for (const PodId id : cluster.pods()) {
        const Pod& pod = cluster[id];
        const WorkloadKind kind = workloadKindOf(pod.controller);
        if (pod.healthy() && !served[id.index] && !pod.mirror && kind != WorkloadKind::DaemonSet &&
            kind != WorkloadKind::Job) {
            const std::string key = cluster.workloadKeyOf(pod);
            workloads.try_emplace(key, EndpointCount{key}).first->second.add(cluster, id);
        }
    }
    for (auto& [key, count] : workloads) {
        counts.push_back(std::move(count));
    }
    std::erase_if(counts, [](const EndpointCount& count) { return count.shifted == 0; });
    std::ranges::stable_sort(counts, std::greater(), [](const EndpointCount& count) {
        return static_cast<double>(count.shifted) / static_cast<double>(count.ready);
    });
    return counts;
}

} // namespace

std::vector<PodId> endpointsAmong(const Cluster& cluster, std::vector<PodId> pods) {
    std::erase_if(pods, [&](PodId id) { return !cluster[id].healthy(); });
    const auto shifted = [&](PodId id) { return isInShiftedZone(cluster, id); };
    if (!std::ranges::all_of(pods, shifted)) {
        std::erase_if(pods, shifted);
    }
    return pods;
}

AddonReport surveyEndpoints(Simulation& simulation) {
    const Cluster& cluster = simulation.cluster();
    const std::string zones = joinEach(shiftedZones(cluster), say(" and "), [](Symbol zone) { return zone.str(); });
    AddonReport report{
        .name = "zonal-shift",
        .title = say("Endpoints during the shift of {}", zones),
        .columns = {say("Service or workload"), say("Ready"), say("In the zone"), say("Remain"), say("Load on each")}};
    std::int64_t trapped = 0;
    for (const auto& [object, ready, shifted] : countEndpoints(cluster)) {
        const std::int64_t remain = ready - shifted;
        report.rows.push_back({object, std::to_string(ready), std::to_string(shifted), std::to_string(remain),
                               remain == 0
                                   ? say("still served from the zone")
                                   : fmt::format("{:.3g}x", static_cast<double>(ready) / static_cast<double>(remain))});
        report.figures[object] = static_cast<double>(remain);
        if (remain == 0) {
            ++trapped;
            simulation.note({"shift-cannot-help", Severity::Warning, object,
                             say("{} has no Ready pod outside {}, so its calls still go there.", object, zones)});
        }
    }
    report.summary =
        say("The shift evicts nothing. Services and workloads with Ready pods there: {}; with none elsewhere: {}.",
            report.rows.size(), trapped);
    return report;
}

} // namespace whatif
