#include "scenario/coverage.h"

#include "model/language.h"
#include "model/text.h"
#include "scenario/absent_pods.h"
#include "scenario/denied.h"

#include <algorithm>

namespace whatif {
namespace {

std::map<std::string, std::string> kindsReferredTo(const Cluster& cluster) {
    std::map<std::string, std::string> kinds;
    for (const WorkloadId id : cluster.all<Workload>().ids()) {
        const Workload& workload = cluster[id];
        if (workload.meta.observed && !workload.meta.json) {
            kinds[workload.kindName.str()] = workload.type == WorkloadKind::Other
                                                 ? say("it is not modelled, so a result that moves its pods is unknown")
                                                 : say("its pods stand in as the template for their replacements");
        }
    }
    for (const auto id : cluster.all<Claim>().ids()) {
        const Claim& claim = cluster[id];
        if (claim.unseen) {
            const std::string_view behind = claim.spec.volumeName.empty() ? StorageClass::kind : PersistentVolume::kind;
            kinds[std::string(claim.meta.json ? behind : Claim::kind)] =
                say("a result that moves a pod with a claim is unknown");
        }
    }
    for (const auto id : cluster.all<PriorityClass>().ids()) {
        if (!cluster[id].meta.json) {
            kinds[std::string(PriorityClass::kind)] = say("priorities are taken from the pods");
        }
    }
    return kinds;
}

void findGaps(const Cluster& cluster, const Cluster& observed, bool scopeKnown, std::vector<std::string>& gaps) {
    std::set<std::string> absentNodes;
    for (const PodId id : cluster.pods()) {
        const Pod& pod = cluster[id];
        if (!pod.node.valid() && !pod.nodeName.empty() && pod.active()) {
            absentNodes.insert(pod.nodeName.str());
        }
    }
    if (!absentNodes.empty()) {
        gaps.push_back(say("Some pods run on nodes that are not in the input: {}.",
                           listSome({absentNodes.begin(), absentNodes.end()})));
    }
    const bool realNodes = std::ranges::any_of(
        cluster.nodes(), [&](NodeId id) { return cluster[id].meta.observed && !cluster[id].kubeletVersion.empty(); });
    const bool systemPods = std::ranges::any_of(observed.pods(), [&](PodId id) {
        return observed[id].ns() == "kube-system" || observed[id].ns().str().starts_with("openshift-");
    });
    if (realNodes && !systemPods && !scopeKnown) {
        gaps.emplace_back(say("The input has no pod of kube-system, so it seems to cover only some namespaces, and the "
                              "nodes may be fuller than they look."));
    }
}

} // namespace

void assessCoverage(Baseline& baseline, const Cluster& observed, const std::set<std::string>& listedKinds) {
    std::map<std::string, std::string> kinds = kindsReferredTo(baseline.cluster);
    kinds[std::string(Budget::kind)] =
        say("a drain is unknown at best, unless --assume-complete says that there are none");
    kinds[std::string(Node::kind)] = say("no pod can be placed");
    if (std::ranges::any_of(baseline.cluster.nodes(), [&](NodeId id) { return baseline.cluster[id].meta.observed; })) {
        kinds[std::string(Pod::kind)] = say("the nodes look empty");
    }
    baseline.gaps = baseline.origin.gaps;
    bool podsDenied = false;
    for (const DeniedKind& denied : baseline.origin.denied) {
        if (baseline.lacks(denied.kind) || isOfAbsentAddon(baseline.cluster, denied.kind)) {
            continue;
        }
        const MissingKind& missing = baseline.missing.emplace_back(describeDenied(denied));
        kinds.erase(denied.kind);
        podsDenied |= denied.kind == Pod::kind;
        if (denied.kind == Pod::kind || denied.kind == Node::kind) {
            baseline.gaps.push_back(
                say("{}s could not be read ({}): {}.", missing.kind, missing.denial, missing.consequence));
        }
    }
    for (auto& [kind, consequence] : kinds) {
        const bool held =
            baseline.counts.contains(kind) && (kind == Node::kind || !baseline.origin.overlaidKinds.contains(kind));
        if (!held && !listedKinds.contains(kind)) {
            baseline.missing.push_back({kind, std::move(consequence)});
        }
    }
    std::ranges::move(describeAbsentPods(observed, baseline.origin.allNamespaces), std::back_inserter(baseline.gaps));
    // The guess from kube-system is for input that does not say what it covers.
    findGaps(baseline.cluster, observed, baseline.origin.allNamespaces || podsDenied, baseline.gaps);
    if (baseline.gaps.empty() && baseline.lacks(Pod::kind)) {
        baseline.gaps.emplace_back(
            say("The input holds a cluster's nodes and none of its pods, so what runs on them is unknown."));
    }
}

} // namespace whatif
