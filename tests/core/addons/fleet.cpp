#include "core/addons/fleet.h"

#include "addons/addon.h"
#include "addons/capacity/prices.h"
#include "model/node_pools.h"
#include "model/text.h"

#include <algorithm>

namespace whatif::testing {

std::string nodePool(std::string_view name, const PoolParts& parts) {
    return fmt::format(
        "---\n{{apiVersion: karpenter.sh/{}, kind: NodePool, metadata: {{name: {}}}, spec: {{template: "
        "{{spec: {{nodeClassRef: {{name: default}}, requirements: [{}], {}}}}}, disruption: {{{}}}, {}}}}}\n",
        parts.version, name, parts.requirements, parts.claim, parts.disruption, parts.spec);
}

std::string machine(std::string_view name, std::string_view type, NodeParts parts) {
    static const InstanceTable table = valueOf(parseInstanceTable(bundledInstanceTable()));
    const InstanceType& shape = *table.find(Symbol(type));
    parts.room = fmt::format("cpu: {}, memory: {}Mi, pods: {}", shape.cores, shape.capacityMib(), shape.maxPods);
    parts.status = fmt::format("allocatable: {{cpu: {}m, memory: {}Mi, pods: {}}}", shape.allocatableCpu,
                               shape.allocatableMib, shape.maxPods);
    parts.labels += fmt::format(", node.kubernetes.io/instance-type: {}", type);
    return node(name, parts);
}

std::string poolNode(std::string_view name, std::string_view type, const std::string& zone) {
    return machine(name, type, {.zone = zone, .labels = "karpenter.sh/nodepool: default"});
}

std::string groupNode(std::string_view name, std::string_view type, std::string_view group, const std::string& zone) {
    return machine(name, type, {.zone = zone, .labels = fmt::format("eks.amazonaws.com/nodegroup: {}", group)});
}

std::string tenant(std::string_view name, std::string_view nodeName, std::string_view requests, std::string_view spec) {
    return deployment(name, 1,
                      {.requests = std::string(requests), .spec = fmt::format("{}, {}", prefers(nodeName), spec)});
}

std::string annotating(std::string_view app, std::string_view annotation) {
    return fmt::format("annotate pods -l app={} {}\n", app, annotation);
}

Options optionsWith(std::string_view with) {
    Options options{.assumeComplete = true};
    for (const std::string& value : with.empty() ? std::vector<std::string>() : split(with, ' ')) {
        valueOf(chooseByFlag(options.addons, value, true).map([] { return true; }));
    }
    return options;
}

Outcome playWith(std::string_view with, const std::string& text, std::string_view steps) {
    return play(text, steps, optionsWith(with));
}

QString fleetOf(const Cluster& cluster) {
    std::vector<std::string> types;
    for (const NodeId id : cluster.nodes()) {
        if (!instanceTypeOf(cluster[id]).empty()) {
            types.push_back(describeMachine(cluster[id]));
        }
    }
    std::ranges::sort(types);
    return qt(join(types, ", "));
}

QString comingsAndGoings(const Outcome& outcome) {
    std::vector<std::string> moves;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        const bool comes = event.detail.starts_with("joins");
        if (event.type == EventType::NodeChanged && (comes || event.detail.starts_with("removed"))) {
            moves.push_back(fmt::format("{}{}@{}", comes ? '+' : '-', outcome.after[event.node].meta.name, event.time));
        }
    }
    return qt(join(moves, " "));
}

QString allSaidIn(const Outcome& outcome) {
    std::vector<std::string> lines = outcome.unknowns;
    std::ranges::transform(outcome.findings, std::back_inserter(lines), &Finding::message);
    for (const AddonReport& report : outcome.reports) {
        lines.push_back(report.summary);
        for (const std::vector<std::string>& row : report.rows) {
            lines.push_back(join(row, " | "));
        }
    }
    return qt(join(lines, "\n"));
}

} // namespace whatif::testing
