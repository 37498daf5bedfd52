#include "lessons/condition.h"

#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "simulation/workload_state.h"

#include <algorithm>
#include <set>

namespace whatif::lessons {
namespace {

// A node is judged by the labels that it came with, so that relabelling it meets no goal.
const Node& asAtFirst(const Outcome& outcome, NodeId node) {
    return (outcome.before.all<Node>().contains(node) ? outcome.before : outcome.after)[node];
}

bool belongsTo(const Cluster& cluster, const Pod& pod, const ObjectRef& owner) {
    return owner.kind.empty() || cluster.workloadKeyOf(pod) == owner.key();
}

bool isChosen(const Condition& condition, const Outcome& outcome, const Pod& pod, NodeId node) {
    const bool inPlace =
        condition.nodes.text.empty() || (node.valid() && condition.nodes.holds(asAtFirst(outcome, node)));
    return inPlace && belongsTo(outcome.after, pod, condition.object) &&
           (condition.image.empty() ||
            std::ranges::count(pod.spec().containers, condition.image, &Container::image) > 0);
}

std::vector<PodId> readyPods(const Condition& condition, const Outcome& outcome) {
    const Cluster& cluster = outcome.after;
    const auto isCompanion = [&](PodId id) {
        return cluster[id].healthy() && belongsTo(cluster, cluster[id], condition.beside);
    };
    return cluster.podsWhere([&](const Pod& pod) {
        return pod.healthy() && isChosen(condition, outcome, pod, pod.node) &&
               (condition.beside.kind.empty() || std::ranges::any_of(cluster.podsNaming(pod.nodeName), isCompanion));
    });
}

// "web", or "web (at: pool=gpu)".
std::string subjectOf(const Condition& condition) {
    std::vector<std::string> narrowed;
    for (const auto& [key, value] :
         {std::pair("at", condition.nodes.text), std::pair("beside", condition.beside.name),
          std::pair("image", condition.image.str()),
          std::pair("by", translated(mechanismName(condition.removedBy.value_or(Mechanism::None))))}) {
        if (!value.empty()) {
            narrowed.push_back(fmt::format("{}: {}", key, value));
        }
    }
    const ObjectRef& object = condition.object;
    const std::string name = object.kind.empty() ? say("all workloads") : briefName(object.ns, object.name);
    return narrowed.empty() ? name : fmt::format("{} ({})", name, join(narrowed, "; "));
}

Reading readReady(const Condition& condition, const Outcome& outcome) {
    const auto count = std::ssize(readyPods(condition, outcome));
    return {Quantity::fromUnits(count), say("Ready pods of {}: {}.", subjectOf(condition), count)};
}

Reading readPending(const Condition& condition, const Outcome& outcome) {
    const auto count = std::ssize(outcome.after.podsWhere(
        [&](const Pod& pod) { return pod.unscheduled() && isChosen(condition, outcome, pod, pod.node); }));
    return {Quantity::fromUnits(count), say("Pending pods of {}: {}.", subjectOf(condition), count)};
}

Reading readLowestReady(const Condition& condition, const Outcome& outcome) {
    std::int64_t ready = std::ssize(outcome.before.podsWhere(
        [&](const Pod& pod) { return pod.healthy() && belongsTo(outcome.before, pod, condition.object); }));
    std::int64_t lowest = ready;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        if (event.pod.valid() && belongsTo(outcome.after, outcome.after[event.pod], condition.object)) {
            ready += event.healthyPodsGained();
            lowest = std::min(lowest, ready);
        }
    }
    return {Quantity::fromUnits(lowest),
            say("Ready pods of {} at the worst moment: {}.", subjectOf(condition), lowest)};
}

Reading readRemoved(const Condition& condition, const Outcome& outcome) {
    std::set<PodId> removed;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        if (event.pod.valid() && event.mechanism != Mechanism::None && event.before.node.valid() &&
            event.mechanism == condition.removedBy.value_or(event.mechanism) &&
            isChosen(condition, outcome, outcome.after[event.pod], event.before.node)) {
            removed.insert(event.pod);
        }
    }
    return {Quantity::fromUnits(std::ssize(removed)),
            say("Pods of {} that were removed: {}.", subjectOf(condition), removed.size())};
}

Symbol domainKey(const Condition& condition) {
    return condition.key.empty() ? names::hostname : condition.key;
}

std::map<Symbol, std::int64_t> podsByDomain(const Condition& condition, const Outcome& outcome) {
    std::map<Symbol, std::int64_t> counts;
    for (const PodId id : readyPods(condition, outcome)) {
        if (const Pod& pod = outcome.after[id]; pod.node.valid()) {
            const Labels& labels = asAtFirst(outcome, pod.node).meta.labels;
            ++counts[condition.key.empty() ? pod.nodeName : labels.valueOf(condition.key)];
        }
    }
    return counts;
}

Reading readDomains(const Condition& condition, const Outcome& outcome) {
    std::map<Symbol, std::int64_t> counts = podsByDomain(condition, outcome);
    counts.erase(Symbol());
    return {Quantity::fromUnits(std::ssize(counts)),
            say("Domains by {} with a Ready pod of {}: {}.", shortKey(domainKey(condition)), subjectOf(condition),
                counts.size())};
}

Reading readMostTogether(const Condition& condition, const Outcome& outcome) {
    std::int64_t most = 0;
    for (const auto& [domain, count] : podsByDomain(condition, outcome)) {
        most = std::max(most, count);
    }
    return {Quantity::fromUnits(most),
            say("Most Ready pods of {} with one {}: {}.", subjectOf(condition), shortKey(domainKey(condition)), most)};
}

Reading readRequest(const Condition& condition, const Outcome& outcome) {
    const Cluster& cluster = outcome.after;
    const Symbol resource = condition.resource.empty() ? names::cpu : condition.resource;
    const WorkloadId workload = workloadOf(cluster, condition.object);
    const PodId pod = podOf(cluster, condition.object);
    ShapePtr shape = pod.valid() ? cluster[pod].shape : nullptr;
    shape = workload.valid() ? cluster[workload].podTemplate.shape : shape;
    const Quantity amount = shape ? effectiveRequests(*shape).amountOf(resource) : Quantity();
    return {amount, say("The {} request of {}: {}.", resource, subjectOf(condition), amount.str())};
}

Reading readDisruptionsAllowed(const Condition& condition, const Outcome& outcome) {
    const Budget* budget = outcome.after.all<Budget>().find(condition.object.ns, Symbol(condition.object.name));
    const std::int64_t allowed = budget != nullptr ? budget->status.disruptionsAllowed : 0;
    return {Quantity::fromUnits(allowed), say("Disruptions that PDB {} allows: {}.", subjectOf(condition), allowed)};
}

std::vector<NodeId> chosenNodes(const Condition& condition, const Outcome& outcome) {
    std::vector<NodeId> nodes = outcome.after.nodes();
    std::erase_if(nodes, [&](NodeId node) { return !condition.nodes.holds(asAtFirst(outcome, node)); });
    return nodes;
}

bool holdsNoWork(const Cluster& cluster, NodeId node) {
    return std::ranges::none_of(cluster.podsOn(node),
                                [&](PodId pod) { return cluster[pod].occupies() && !belongsToNode(cluster[pod]); });
}

Reading readNodes(const Condition& condition, const Outcome& outcome) {
    const auto count = std::ssize(chosenNodes(condition, outcome));
    return {Quantity::fromUnits(count), say("Nodes ({}): {}.", condition.word, count)};
}

Reading readEmptyNodes(const Condition& condition, const Outcome& outcome) {
    const auto count = std::ranges::count_if(chosenNodes(condition, outcome),
                                             [&](NodeId node) { return holdsNoWork(outcome.after, node); });
    return {Quantity::fromUnits(count), say("Empty nodes ({}): {}.", condition.word, count)};
}

Reading readSteps(const Condition& condition, const Outcome& outcome) {
    const auto count = std::ranges::count_if(
        outcome.steps, [&](const StepOutcome& step) { return stepResultName(step.result) == condition.word; });
    return {Quantity::fromUnits(count), say("Steps that end {}: {}.", translated(condition.word), count)};
}

Reading flagged(bool holds, std::string words) {
    return {Quantity::fromUnits(holds ? 1 : 0), std::move(words)};
}

// Empty when nothing does.
std::string whatAils(const Cluster& cluster, WorkloadId id) {
    const WorkloadHealth health = healthOf(cluster, id);
    const std::string name = briefName(cluster[id].meta.ns, cluster[id].meta.name.str());
    if (health.rollingOut) {
        return say("The rollout of {} does not finish.", name);
    }
    return health.shortfall() > 0 ? say("{} has {} of {} pods Ready.", name, health.ready, health.desired) : "";
}

Reading readHealthy(const Condition& condition, const Outcome& outcome) {
    const Cluster& cluster = outcome.after;
    const ObjectRef& object = condition.object;
    if (!object.kind.empty() && !exists(cluster, object)) {
        return flagged(false, say("{} is gone.", subjectOf(condition)));
    }
    std::vector<std::string> ailments;
    for (const WorkloadId id : cluster.all<Workload>().ids()) {
        if (object.kind.empty() ? cluster.topOwnerOf(id) == id : cluster[id].key() == object.key()) {
            ailments.push_back(whatAils(cluster, id));
        }
    }
    for (const PodId id : cluster.podsWhere([](const Pod& pod) { return pod.controller.empty(); })) {
        if (const Pod& pod = cluster[id];
            belongsTo(cluster, pod, object) && !pod.healthy() && pod.phase != Phase::Succeeded) {
            ailments.push_back(say("{} is not Ready.", briefName(pod.ns(), pod.name)));
        }
    }
    std::erase(ailments, "");
    return flagged(ailments.empty(),
                   ailments.empty() ? say("Every pod of {} is Ready.", subjectOf(condition)) : join(ailments, " "));
}

Reading readDrained(const Condition& condition, const Outcome& outcome) {
    std::set<NodeId> drained;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        if (outcome.events[index].type == EventType::Drained) {
            drained.insert(outcome.events[index].node);
        }
    }
    for (const NodeId node : outcome.before.nodes()) {
        const Symbol name = outcome.before[node].meta.name;
        if (!condition.nodes.holds(outcome.before[node])) {
            continue;
        }
        if (!drained.contains(node)) {
            return flagged(false, say("No drain of {} has finished.", name));
        }
        if (!outcome.after[node].unschedulable) {
            return flagged(false, say("{} is no longer cordoned.", name));
        }
        if (!holdsNoWork(outcome.after, node)) {
            return flagged(false, say("{} still has pods other than those of DaemonSets.", name));
        }
    }
    return flagged(true, say("{} is drained.", condition.word));
}

Reading readVerdict(const Condition& condition, const Outcome& outcome) {
    return flagged(verdictName(outcome.verdict) == condition.word,
                   say("The verdict is {}.", translated(verdictName(outcome.verdict))));
}

std::string wantedBy(const Condition& condition) {
    const auto& [least, most] = std::tie(condition.least, condition.most);
    if (least && most) {
        return least == most ? say("It must be {}.", least->str())
                             : say("It must be from {} to {}.", least->str(), most->str());
    }
    return least ? say("It must be at least {}.", least->str()) : say("It must be at most {}.", most->str());
}

} // namespace

bool NodeChoice::holds(const Node& node) const {
    return names.empty() ? selector.matches(node.meta.labels) : std::ranges::count(names, node.meta.name) > 0;
}

const std::vector<Measure>& allMeasures() {
    using enum Measure::Subject;
    static const std::vector<Measure> all{
        {"ready", Pods, readReady, {"at", "beside", "image"}},
        {"pending", Pods, readPending},
        {"lowestReady", Pods, readLowestReady},
        {"removed", Pods, readRemoved, {"at", "by"}},
        {"domains", Pods, readDomains, {"key"}},
        {"mostTogether", Pods, readMostTogether, {"key"}},
        {"request", Workload, readRequest, {"resource"}},
        {"disruptionsAllowed", Budget, readDisruptionsAllowed},
        {"nodes", Nodes, readNodes},
        {"emptyNodes", Nodes, readEmptyNodes},
        {"steps", Word, readSteps, {}, {"ok", "blocked", "refused"}},
        {"healthy", Pods, readHealthy, {}, {}, true},
        {"drained", Nodes, readDrained, {}, {}, true},
        {"verdict", Word, readVerdict, {}, {"safe", "unsafe", "unknown"}, true},
    };
    return all;
}

const std::map<std::string, Mechanism>& removalNames() {
    static const std::map<std::string, Mechanism> names{
        {"eviction", Mechanism::EvictionApi},  {"deletion", Mechanism::Deletion},
        {"taint", Mechanism::NoExecuteTaint},  {"preemption", Mechanism::Preemption},
        {"scale-down", Mechanism::ScaleDown},  {"rollout", Mechanism::Rollout},
        {"pressure", Mechanism::NodePressure}, {"oom", Mechanism::OutOfMemory}};
    return names;
}

Mark judge(const Condition& condition, const Outcome& outcome) {
    const auto [value, words] = condition.measure->read(condition, outcome);
    const bool met = value >= condition.least.value_or(value) && value <= condition.most.value_or(value);
    return {condition.text, met,
            met || condition.measure->isFlag ? words : fmt::format("{} {}", words, wantedBy(condition))};
}

ResourceList effectiveRequests(const PodShape& shape) {
    PodSpec spec = shape.spec;
    for (std::vector<Container>* containers : {&spec.containers, &spec.initContainers}) {
        for (Container& container : *containers) {
            container.requests.fillFrom(container.limits);
        }
    }
    return podRequests(spec);
}

std::string briefName(Symbol ns, std::string_view name) {
    return ns.empty() || ns == names::defaultNamespace ? std::string(name) : fmt::format("{}/{}", ns, name);
}

} // namespace whatif::lessons
