#include "model/label_syntax.h"
#include "model/names.h"
#include "scenario/verb.h"

#include <algorithm>

namespace whatif::verbs {
namespace {

constexpr std::int64_t mostNodesAtOnce = 10'000;

// A new machine of the same kind: healthy, with nothing pulled, and without the taints that mark a node's state.
Node freshCopy(const Node& model, Symbol zone) {
    Node node{.meta = {.labels = model.meta.labels, .json = model.meta.json},
              .taints = model.taints,
              .capacity = model.capacity,
              .allocatable = model.allocatable,
              .kubeletVersion = model.kubeletVersion};
    std::erase_if(node.taints, [](const Taint& taint) { return taint.key.str().starts_with("node.kubernetes.io/"); });
    if (!zone.empty()) {
        // CSI drivers keep zone labels of their own.
        for (const auto& [key, value] : model.meta.labels) {
            if (value == model.zone() && key.str().ends_with("zone")) {
                node.meta.labels.set(key, zone);
            }
        }
        node.meta.labels.set(names::zone, zone);
    }
    return node;
}

Ran runAddNode(Simulation& simulation, const Step& step) {
    const Cluster& cluster = simulation.cluster();
    const auto count = integerFlag(step, "count").value_or(0).value_or(1);
    if (!step.has("like") || step.operands.size() > (count == 1 ? 1U : 0U)) {
        return failure("Usage: {}", findVerb(step.verb)->usage);
    }
    if (count < 1 || count > mostNodesAtOnce) {
        return failure("--count must be a number from 1 to {}", mostNodesAtOnce);
    }
    if (const std::string problem = labelValueProblem(step.value("zone")); !problem.empty()) {
        return failure("--zone: {}", problem);
    }
    for (const std::string& name : step.operands) {
        if (const std::string problem = dnsSubdomainProblem(name); !problem.empty()) {
            return failure("\"{}\" is not a node's name: {}", name, problem);
        }
    }
    if (!step.operands.empty() && cluster.findNode(Symbol(step.operands.front())).valid()) {
        return failure("nodes \"{}\" already exists", step.operands.front());
    }
    return forEach(resolveNodes(cluster, step, {step.value("like")}), [&](NodeId modelId) {
        const Node model = cluster[modelId];
        Node node = freshCopy(model, Symbol(step.value("zone")));
        int serial = 0;
        for (std::int64_t made = 0; made < count; ++made) {
            do {
                node.meta.name = Symbol(step.operands.empty() ? fmt::format("{}-new-{}", model.meta.name, ++serial)
                                                              : step.operands.front());
            } while (cluster.findNode(node.meta.name).valid());
            node.meta.labels.set(names::hostname, node.meta.name);
            if (const CsiNode* drivers = cluster.all<CsiNode>().find(model.meta.name)) {
                simulation.put(CsiNode{.meta = {.name = node.meta.name}, .drivers = drivers->drivers});
            }
            simulation.put(node, "added");
        }
        return Result<void>();
    });
}

} // namespace

Verb addNode() {
    return {"add node",
            "add node [NAME] --like NODE [--zone ZONE] [--count N]",
            runAddNode,
            {{"like", true}, {"zone", true}, {"count", true}}};
}

} // namespace whatif::verbs
