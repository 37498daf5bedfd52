#include "scenario/absent_pods.h"

#include "formats/json.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

// Kinds are listed one after another, and a status trails its pods, so only the least that it vouches for counts:
// a pod that is not Ready may be newer than the list of pods, and one past the spec may already be gone.
std::int64_t podsVouchedFor(const Workload& workload, JsonDocument& document) {
    std::int64_t pods = workload.observedPods.value_or(0);
    if (workload.type != WorkloadKind::DaemonSet) {
        pods = std::min<std::int64_t>(pods, workload.replicas);
    }
    const JsonValue* root = pods > 0 && workload.meta.json ? document.parse(*workload.meta.json) : nullptr;
    if (root == nullptr) {
        return pods;
    }
    // A count of zero is left out of a Deployment's status, which then gives those that are unavailable.
    const JsonValue& status = (*root)["status"];
    const bool allUnready = status["unavailableReplicas"].integer >= pods;
    for (const std::string_view ready : {"readyReplicas", "numberReady", "ready"}) {
        if (status[ready].present()) {
            return std::min(pods, status[ready].integer);
        }
    }
    return allUnready ? 0 : pods;
}

// A Deployment and its sets are judged together, since a rollout moves pods between the sets.
std::int64_t familyPods(const Cluster& cluster, WorkloadId id, const auto& podsOf) {
    const Workload& workload = cluster[id];
    if (workload.type != WorkloadKind::Deployment || workload.observedPods) {
        return podsOf(workload);
    }
    std::int64_t pods = 0;
    for (const WorkloadId set : cluster.childrenOf(id)) {
        pods += podsOf(cluster[set]);
    }
    return std::min<std::int64_t>(pods, workload.replicas);
}

void noteShortWorkloads(const Cluster& cluster, bool listedInFull, std::vector<std::string>& sentences) {
    std::vector<std::string> podless;
    std::vector<std::string> partial;
    JsonDocument document;
    const auto reported = [](const Workload& each) { return std::int64_t{each.observedPods.value_or(0)}; };
    const auto vouched = [&](const Workload& each) { return podsVouchedFor(each, document); };
    for (const WorkloadId id : cluster.all<Workload>().ids()) {
        const Workload& workload = cluster[id];
        const WorkloadId owner = cluster.ownerOf(id);
        if (owner.valid() && cluster[owner].type == WorkloadKind::Deployment) {
            continue;
        }
        const std::vector<PodId> pods = cluster.podsUnder(id);
        // Evicted pods linger, and would hide the running ones that are missing.
        const bool keepsFinished = workload.type == WorkloadKind::Job || workload.type == WorkloadKind::StatefulSet;
        const std::int64_t held =
            std::ranges::count_if(pods, [&](PodId pod) { return keepsFinished || !cluster[pod].finished(); });
        if (pods.empty() && workload.observedPods > 0 && workload.meta.controller.empty()) {
            podless.push_back(workload.key());
        } else if (!listedInFull && held < familyPods(cluster, id, reported)) {
            if (const std::int64_t wanted = familyPods(cluster, id, vouched); held < wanted) {
                partial.push_back(say("{} ({} of {})", workload.key(), held, wanted));
            }
        }
    }
    if (!podless.empty()) {
        sentences.push_back(
            say("The pods of {} are not in the input, so where they run is unknown.", listSome(podless)));
    }
    if (!partial.empty()) {
        sentences.push_back(say("The input holds fewer pods than the status of {} counts, so where the others "
                                "run is unknown.",
                                listSome(partial)));
    }
}

void noteShortBudgets(const Cluster& cluster, std::vector<std::string>& sentences) {
    std::vector<std::string> partial;
    for (const BudgetId id : cluster.all<Budget>().ids()) {
        const Budget& budget = cluster[id];
        const BudgetStatus& status = budget.status;
        // During a surge more are healthy than expected, and not for long.
        const std::int32_t wanted =
            status.expectedPods > 0 ? std::min(status.currentHealthy, status.expectedPods) : status.currentHealthy;
        if (wanted <= 0 || status.syncFailed) {
            continue;
        }
        const auto held = std::ranges::count_if(cluster.podsMatching(budget.meta.ns, budget.selector),
                                                [&](PodId pod) { return cluster[pod].phase != Phase::Failed; });
        if (held < wanted) {
            partial.push_back(say("{} ({} of {})", budget.meta.qualifiedName(), held, wanted));
        }
    }
    if (!partial.empty()) {
        sentences.push_back(say("The input holds fewer pods than PDB {} counts as healthy, so where the others "
                                "run is unknown.",
                                listSome(partial)));
    }
}

// As from --field-selector spec.nodeName=NODE, with no DaemonSet whose status would count the rest.
void noteSingleNode(const Cluster& cluster, std::vector<std::string>& sentences) {
    NodeId only;
    bool hasDaemon = false;
    for (const PodId id : cluster.pods()) {
        const Pod& pod = cluster[id];
        if (!pod.node.valid() || (only.valid() && pod.node != only)) {
            return;
        }
        only = pod.node;
        hasDaemon |= pod.controller.kind == "DaemonSet" && (!pod.owner.valid() || !cluster[pod.owner].meta.json);
    }
    const auto isAnotherRealNode = [&](NodeId id) { return id != only && !cluster[id].kubeletVersion.empty(); };
    if (hasDaemon && std::ranges::any_of(cluster.nodes(), isAnotherRealNode)) {
        sentences.push_back(say("The input seems to hold only the pods of {}, since no other node has even "
                                "those of its DaemonSets, so the others may be fuller than they look.",
                                cluster[only].meta.name));
    }
}

} // namespace

std::vector<std::string> describeAbsentPods(const Cluster& observed, bool listedInFull) {
    std::vector<std::string> sentences;
    noteShortWorkloads(observed, listedInFull, sentences);
    if (!listedInFull && sentences.empty()) {
        noteShortBudgets(observed, sentences);
        noteSingleNode(observed, sentences);
    }
    return sentences;
}

} // namespace whatif
