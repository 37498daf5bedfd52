#include "analysis/diagnosis/notes.h"

#include "analysis/diagnosis/request_sum.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

std::string describeTerm(const RequestSum& sum, const Container& container, Symbol resource) {
    const std::array<std::string_view, 6> origins{"",
                                                  say(" (its limit, as it sets no request)"),
                                                  say(" (a LimitRange's default)"),
                                                  say(" (not in its template)"),
                                                  say(" (injected)"),
                                                  say(" (while it is resized)")};
    const std::string_view init = sum.isInit(container) ? say("init container ") : "";
    return say("{} for {}{}{}", countedRequests(container).amountOf(resource).str(),
               container.sidecar ? say("sidecar ") : init, container.name,
               origins[static_cast<std::size_t>(sum.originOf(container, resource))]);
}

// Empty when it is one container's request, as written.
std::string describeRequest(const Cluster& cluster, const Pod& pod, Symbol resource) {
    const PodSpec& spec = pod.spec();
    const RequestSum sum(cluster, pod);
    const RequestSum::Together running = sum.whileRunning(resource);
    const RequestSum::Together starting = sum.whileStarting(resource);
    const bool peaksAtStart = !spec.podRequests.has(resource) && starting.amount > running.amount;
    std::vector<std::string> terms;
    bool asWritten = !peaksAtStart && !spec.podRequests.has(resource) && !spec.overhead.has(resource);
    for (const Container* container : (peaksAtStart ? starting : running).containers) {
        if (!countedRequests(*container).amountOf(resource).isZero()) {
            terms.push_back(describeTerm(sum, *container, resource));
            asWritten = asWritten && sum.originOf(*container, resource) == RequestOrigin::Written;
        }
    }
    if (const auto whole = spec.podRequests.find(resource)) {
        terms = {say("{} for the pod as a whole (spec.resources)", whole->str())};
    }
    if (const auto overhead = spec.overhead.find(resource)) {
        terms.push_back(say("{} of overhead (RuntimeClass {})", overhead->str(), spec.runtimeClassName));
    }
    if (terms.empty() || (terms.size() == 1 && asWritten)) {
        return {};
    }
    return say("Its {} {} is {}{}.", podRequests(spec).amountOf(resource).str(), resource, join(terms, " + "),
               peaksAtStart ? say(", while it starts; its containers then need only {}", running.amount.str()) : "");
}

bool isDaemon(const Pod& pod) {
    return workloadKindOf(pod.controller) == WorkloadKind::DaemonSet;
}

std::string describeSlots(const Cluster& cluster, NodeId node) {
    const auto daemons = std::ranges::count_if(
        cluster.podsOn(node), [&](PodId id) { return cluster[id].occupies() && isDaemon(cluster[id]); });
    const std::int64_t slots = cluster[node].allocatable.pods;
    return daemons == 0 ? std::string()
                        : say("DaemonSets take {} of the {} slots on {}, so a new node like it adds only {}.", daemons,
                              slots, cluster[node].meta.name, std::max<std::int64_t>(0, slots - daemons));
}

std::string describeHolders(const Cluster& cluster, NodeId node, Symbol resource) {
    std::vector<std::string> holders;
    for (const PodId id : cluster.podsOn(node)) {
        if (cluster[id].occupies() && cluster[id].shape->requests.amountOf(resource) > 0) {
            holders.push_back(cluster[id].qualifiedName());
        }
    }
    return holders.empty() ? std::string()
                           : say("On {}, {} is held by {}.", cluster[node].meta.name, resource, listSome(holders));
}

} // namespace

std::vector<std::string> notesOn(const Cluster& cluster, const Pod& pod, const Judgement& judgement) {
    std::vector<std::string> notes;
    if (judgement.standing != Judgement::Standing::Unschedulable || judgement.nodes.empty()) {
        return notes;
    }
    const NodeJudgement& nearest = judgement.nodes.front();
    for (const Reason& reason : nearest.reasons) {
        const bool isDevice = reason.key.str().find('/') != std::string::npos;
        if (reason.rule == Rule::Room && isDevice) {
            notes.push_back(describeHolders(cluster, nearest.node, reason.key));
        } else if ((reason.rule == Rule::Room || reason.rule == Rule::Size) && !isDevice) {
            notes.push_back(describeRequest(cluster, pod, reason.key));
        } else if (reason.rule == Rule::PodSlots && !isDaemon(pod)) {
            notes.push_back(describeSlots(cluster, nearest.node));
        }
    }
    std::erase(notes, "");
    return notes;
}

} // namespace whatif
