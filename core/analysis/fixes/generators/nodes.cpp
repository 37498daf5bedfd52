#include "analysis/fixes/change.h"
#include "analysis/maintenance.h"
#include "model/language.h"
#include "model/names.h"
#include "model/node_pools.h"
#include "model/text.h"

#include <algorithm>

// Changes to the nodes that there are.
namespace whatif::fixes {
namespace {

constexpr std::size_t mostNodesDeleted = 20;

bool isDrained(const Cluster& cluster, Symbol name) {
    const NodeId node = cluster.findNode(name);
    return node.valid() && cluster[node].unschedulable && std::ranges::all_of(cluster.podsOn(node), [&](PodId id) {
               const Pod& pod = cluster[id];
               return pod.finished() || workloadKindOf(pod.controller) == WorkloadKind::DaemonSet;
           });
}

// A zone, an architecture, a role or a pool is a fact about the machine, which a label cannot make true.
bool statesFact(Symbol key) {
    const std::string& text = key.str();
    return text.find("kubernetes.io/") != std::string::npos || text.find("k8s.io/") != std::string::npos ||
           text.ends_with("zone") ||
           (text.find('/') != std::string::npos && !poolOf({.meta = {.labels = {{key, key}}}}).key.empty());
}

} // namespace

// An emptied node goes on counting as a spread domain for as long as its object exists.
void deleteDrainedNode(const Obstacle& obstacle, Changes& changes) {
    std::vector<std::string> drained;
    for (const NodeId id :
         missesBy(obstacle, {Rule::Spread}).empty() ? std::vector<NodeId>() : obstacle.cluster.nodes()) {
        if (const Symbol name = obstacle.cluster[id].meta.name; isDrained(obstacle.atFix, name)) {
            drained.push_back(name.str());
        }
    }
    if (drained.empty() || drained.size() > mostNodesDeleted) {
        return;
    }
    std::vector<std::string> words{"delete", "node"};
    words.insert(words.end(), drained.begin(), drained.end());
    changes.push_back({.kind = "delete-node",
                       .harm = 22,
                       .summary = say("Delete the drained {} {}, which the spread rule still counts",
                                      drained.size() == 1 ? "node" : "nodes", listSome(drained)),
                       .steps = {makeStep(std::move(words))},
                       .caveats = {say("Only for a machine that is not coming back.")}});
}

void uncordon(const Obstacle& obstacle, Changes& changes) {
    for (const Miss& miss : missesBy(obstacle, {Rule::NodeState})) {
        const std::string& name = miss.node.meta.name.str();
        const bool drainedHere = std::ranges::any_of(obstacle.outcome.steps, [&](const StepOutcome& each) {
            return each.step.verb == "drain" &&
                   (each.step.has("selector") || std::ranges::count(each.step.operands, name) > 0);
        });
        if (!drainedHere) {
            changes.push_back({.kind = "uncordon",
                               .subject = name,
                               .harm = 15,
                               .summary = say("Uncordon {}", name),
                               .steps = {makeStep({"uncordon", name})},
                               .caveats = {say("Find out first why it was cordoned.")},
                               .rulesLeft = miss.rulesLeft});
        }
    }
}

void labelNode(const Obstacle& obstacle, Changes& changes) {
    for (const Miss& miss : missesBy(obstacle, {Rule::NodeSelector, Rule::NodeAffinity})) {
        std::vector<std::string> labels;
        bool overwrites = false;
        for (const Requirement& wanted : miss.reason.wanted) {
            const bool isRole = wanted.key.str().starts_with("node-role.") && !miss.node.meta.labels.has(wanted.key) &&
                                shortKey(wanted.key) != "master" && shortKey(wanted.key) != "control-plane";
            if ((wanted.op == Operator::In || wanted.op == Operator::Exists) && (isRole || !statesFact(wanted.key))) {
                labels.push_back(
                    fmt::format("{}={}", wanted.key, wanted.values.empty() ? Symbol("true") : wanted.values.front()));
                overwrites |= miss.node.meta.labels.has(wanted.key);
            }
        }
        if (labels.empty() || labels.size() < miss.reason.wanted.size()) {
            continue;
        }
        std::vector<std::string> words{"label", "node", miss.node.meta.name.str()};
        words.insert(words.end(), labels.begin(), labels.end());
        if (overwrites) {
            words.emplace_back("--overwrite");
        }
        changes.push_back({.kind = "label-node",
                           .subject = fmt::format("{} {}", miss.node.meta.name, miss.reason.key),
                           .harm = overwrites ? 50 : 24,
                           .summary = say("Label {} with {}", miss.node.meta.name, listSome(labels)),
                           .steps = {makeStep(std::move(words))},
                           .caveats = {overwrites ? say("Overwrites a label that other pods may rely on.")
                                                  : say("Only if the label is true of that node.")},
                           .rulesLeft = miss.rulesLeft,
                           .preventive = true});
    }
}

void removeTaint(const Obstacle& obstacle, Changes& changes) {
    const Cluster& before = obstacle.outcome.before;
    for (const Miss& miss : missesBy(obstacle, {Rule::Taint})) {
        const Node* original = before.all<Node>().find(miss.node.meta.name);
        if (original == nullptr || miss.reason.key.str().starts_with("node-role.") ||
            std::ranges::count(original->taints, miss.reason.key, &Taint::key) == 0) {
            continue;
        }
        changes.push_back(
            {.kind = "remove-taint",
             .subject = fmt::format("{} {}", miss.node.meta.name, miss.reason.key),
             .harm = 62,
             .summary = say("Remove the taint {} from {}", miss.reason.key, miss.node.meta.name),
             .steps = {makeStep({"taint", "node", miss.node.meta.name.str(), miss.reason.key.str() + "-"})},
             .caveats = {say("Any pod may then land there.")},
             .rulesLeft = miss.rulesLeft});
    }
}

void leaveNode(const Obstacle& obstacle, Changes& changes) {
    const Pod* pod = obstacle.unstarted.valid() ? &obstacle.cluster[obstacle.unstarted] : nullptr;
    if (pod != nullptr && !pod->controller.empty() && !belongsToNode(*pod)) {
        changes.push_back(
            {.kind = "leave-node",
             .subject = pod->nodeName.str(),
             .harm = 20,
             .summary = say("Cordon {}, and have {} made anew elsewhere", pod->nodeName, pod->name),
             .steps = {makeStep({"cordon", pod->nodeName.str()}), stepOn({"delete"}, refOf(*pod))},
             .caveats = {say("The scheduler does not know of that node's trouble, so keep it cordoned until "
                             "it is mended.")}});
    }
}

void markOutOfService(const Obstacle& obstacle, Changes& changes) {
    const Cluster& cluster = obstacle.cluster;
    if (!obstacle.stuck.valid() || !cluster[obstacle.stuck].node.valid() ||
        !cluster[cluster[obstacle.stuck].node].kubeletDown) {
        return;
    }
    const std::string& name = cluster[obstacle.stuck].nodeName.str();
    changes.push_back(
        {.kind = "out-of-service",
         .subject = name,
         .harm = 35,
         .summary = say("Mark {} as out of service, so that its pods are given up", name),
         .steps = {makeStep({"taint", "node", name, names::outOfService.str() + "=nodeshutdown:NoExecute"})},
         .caveats = {say("Only once the machine is known to be off: two copies of a pod can corrupt its data.")}});
}

} // namespace whatif::fixes
