#include "model/label_syntax.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scenario/verb.h"
#include "scenario/verbs/taint.h"
#include "simulation/machines.h"

#include <algorithm>

namespace whatif::verbs {
namespace {

constexpr std::int64_t mostNodesAtOnce = 10'000;

Result<void> applySize(Node& node, const Step& step) {
    for (const std::string& word : valuesOf(step, "allocatable")) {
        const auto pair = keyAndValue(word);
        const auto amount = pair ? Quantity::parse(pair->second) : std::nullopt;
        if (!amount || *amount < Quantity()) {
            return failure("--allocatable takes amounts such as cpu=7910m,memory=29Gi,pods=58, not \"{}\"", word);
        }
        const std::vector<std::string> basic{"cpu", "memory", "ephemeral-storage", "pods"};
        const std::string& name = pair->first;
        if (std::ranges::count(basic, name) == 0 && name.find('/') == std::string::npos &&
            !name.starts_with("hugepages-")) {
            return failure("--allocatable: \"{}\" is not a resource.{}", name, didYouMean(name, basic));
        }
        const Symbol resource(name);
        const std::int64_t had = node.allocatable.amountOf(resource);
        ResourceList was;
        ResourceList is;
        was.set(resource, resource == names::cpu ? Quantity::fromMilli(had) : Quantity::fromUnits(had));
        is.set(resource, *amount);
        // What the system reserves stays the same.
        for (Resources* room : {&node.allocatable, &node.capacity}) {
            room->add(Resources::from(was), -1);
            room->add(Resources::from(is));
        }
    }
    return {};
}

Result<void> applyLabels(Node& node, const Step& step) {
    for (const std::string& word : valuesOf(step, "label")) {
        const auto pair = keyAndValue(word);
        if (!pair && word.ends_with('-')) {
            node.meta.labels.erase(Symbol(word.substr(0, word.size() - 1)));
        } else if (!pair || !(labelKeyProblem(pair->first) + labelValueProblem(pair->second)).empty()) {
            return failure("--label takes KEY=VALUE or KEY-, and \"{}\" is no valid label", word);
        } else {
            node.meta.labels.set(Symbol(pair->first), Symbol(pair->second));
        }
    }
    return {};
}

Result<void> applyTaints(Node& node, const Step& step) {
    if (!step.has("taint")) {
        return {};
    }
    return parseTaintChanges(valuesOf(step, "taint")).map([&](const TaintChanges& changes) {
        for (const auto* taints : {&changes.removed, &changes.added}) {
            for (const Taint& taint : *taints) {
                std::erase_if(node.taints, [&](const Taint& own) { return sameSlot(own, taint); });
            }
        }
        std::ranges::copy(changes.added, std::back_inserter(node.taints));
    });
}

// An upgrade without surge adds a node's successor only once the node is deleted.
Result<std::vector<NodeId>> resolveModel(const Cluster& cluster, const Step& step) {
    const Symbol name(step.value("like"));
    const bool present = cluster.findNode(name).valid();
    for (std::size_t past = present ? 0 : cluster.all<Node>().capacity(); past > 0; --past) {
        if (const NodeId id{static_cast<std::uint32_t>(past - 1)}; cluster[id].meta.name == name) {
            return std::vector{id};
        }
    }
    return resolveNodes(cluster, step, {name.str()});
}

// Zones that have lost their last node still have their disks.
std::vector<std::string> knownZones(const Cluster& cluster) {
    std::set<std::string> zones;
    for (NodeId id{0}; id.index < cluster.all<Node>().capacity(); ++id.index) {
        zones.insert(cluster[id].zone().str());
    }
    for (const auto id : cluster.all<PersistentVolume>().ids()) {
        for (const NodeSelectorTerm& term : cluster[id].nodeAffinity.terms) {
            for (const Requirement& each : term.expressions) {
                if (each.key.str().ends_with("zone")) {
                    std::ranges::transform(each.values, std::inserter(zones, zones.end()), &Symbol::str);
                }
            }
        }
    }
    zones.erase("");
    return {zones.begin(), zones.end()};
}

// It may be meant, so it is not refused.
void noteNewZone(Simulation& simulation, const Node& model, const Step& step) {
    const Cluster& cluster = simulation.cluster();
    const Symbol zone(step.value("zone"));
    const auto isThere = [&](NodeId id) { return cluster[id].zone() == zone; };
    if (!zone.empty() && zone != model.zone() && std::ranges::none_of(cluster.nodes(), isThere)) {
        if (const auto zones = knownZones(cluster); std::ranges::count(zones, zone.str()) == 0) {
            simulation.note({"new-zone", Severity::Warning, "Zone/" + zone.str(),
                             say("No node or disk is in the zone \"{}\", so it is taken to be a new one.{}", zone,
                                 didYouMean(zone.str(), zones))});
        }
    }
}

Ran runAddNode(Simulation& simulation, const Step& step) {
    const Cluster& cluster = simulation.cluster();
    const auto count = integerFlag(step, "count").value_or(0).value_or(1);
    if (!step.has("like") || step.operands.size() > (count == 1 ? 1U : 0U)) {
        return usageFailure(step);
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
        return failureAsIs("nodes \"{}\" already exists", step.operands.front());
    }
    return forEach(resolveModel(cluster, step), [&](NodeId modelId) {
        const Node model = cluster[modelId];
        Node node = freshCopy(model, Symbol(step.value("zone")));
        for (const auto reshape : {applySize, applyLabels, applyTaints}) {
            if (auto reshaped = reshape(node, step); !reshaped) {
                return reshaped;
            }
        }
        noteNewZone(simulation, model, step);
        int serial = 0;
        for (std::int64_t made = 0; made < count; ++made) {
            do {
                node.meta.name = Symbol(step.operands.empty() ? fmt::format("{}-new-{}", model.meta.name, ++serial)
                                                              : step.operands.front());
            } while (cluster.findNode(node.meta.name).valid());
            registerNode(simulation, node, model.meta.name, say("added"));
        }
        return Result<void>();
    });
}

} // namespace

Verb addNode() {
    return {"add node",
            "add node [NAME] --like NODE [--zone ZONE] [--count N] [--allocatable|--label|--taint CHANGES]",
            runAddNode,
            {{"like", true}, {"zone", true}, {"count", true}, {"allocatable", true}, {"label", true}, {"taint", true}}};
}

} // namespace whatif::verbs
