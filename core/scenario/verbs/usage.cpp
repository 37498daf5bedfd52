#include "model/text.h"
#include "scenario/verb.h"

#include <algorithm>

namespace whatif::verbs {
namespace {

Result<ResourceList> parseUsage(const std::vector<std::string>& words) {
    static const std::vector<std::string> known{"cpu", "memory", "ephemeral-storage", "inodes", "pids"};
    ResourceList usage;
    for (const std::string& word : words) {
        const auto set = keyAndValue(word).and_then([&](const auto& pair) -> Result<void> {
            if (std::ranges::count(known, pair.first) == 0) {
                return failure("usage is given for {}, not {}.{}", listSome(known, known.size()), pair.first,
                               didYouMean(pair.first, known));
            }
            return parseFigure(pair.second).map([&](Quantity amount) { usage.set(Symbol(pair.first), amount); });
        });
        if (!set) {
            return tl::unexpected(set.error());
        }
    }
    return words.empty() ? failure("give at least one figure, such as memory=2Gi") : Result<ResourceList>(usage);
}

// With -c the figures are that container's. Otherwise they are the whole pod's, and go to its first container.
Result<void> setUsage(Simulation& simulation, const Pod& pod, const ResourceList& usage, Symbol named) {
    const PodSpec& spec = pod.spec();
    const auto has = [&](const auto& containers) {
        return std::ranges::count(containers, named, &Container::name) > 0;
    };
    if (spec.containers.empty() || (!named.empty() && !has(spec.containers) && !has(spec.initContainers))) {
        return failure("{} has no container \"{}\"", pod.qualifiedName(), named);
    }
    const PodMetrics* known = simulation.cluster().all<PodMetrics>().find(pod.ns(), Symbol(pod.name));
    PodMetrics metrics = known != nullptr ? *known : PodMetrics{.meta = {.name = Symbol(pod.name), .ns = pod.ns()}};
    const Symbol target = named.empty() ? spec.containers.front().name : named;
    if (std::ranges::count(metrics.containers, target, &PodMetrics::ContainerUsage::name) == 0) {
        metrics.containers.push_back({target});
    }
    for (PodMetrics::ContainerUsage& container : metrics.containers) {
        for (const auto& [resource, amount] : usage) {
            if (container.name == target || named.empty()) {
                container.usage.set(resource, container.name == target ? amount : Quantity());
            }
        }
    }
    simulation.put(std::move(metrics));
    return {};
}

Ran runUsage(Simulation& simulation, const Step& step) {
    const Cluster& cluster = simulation.cluster();
    const Operands operands = splitOperands(step);
    return parseUsage(operands.changes).and_then([&](const ResourceList& usage) {
        return forEach(resolveTargets(cluster, step, operands.targets), [&](const ObjectRef& ref) -> Result<void> {
            const WorkloadId workload = workloadOf(cluster, ref);
            if (!workload.valid() && ref.kind != Pod::kind) {
                return failure("usage is for a pod or a workload, and {} is neither", ref.key());
            }
            Result<void> done;
            for (const PodId id : workload.valid() ? cluster.podsUnder(workload) : std::vector{podOf(cluster, ref)}) {
                if (done && cluster[id].occupies()) {
                    done = setUsage(simulation, cluster[id], usage, Symbol(step.value("container")));
                }
            }
            return done;
        });
    });
}

} // namespace

Verb usage() {
    return {"usage",
            "usage KIND/NAME [-c CONTAINER] cpu=.. memory=.. ephemeral-storage=.. inodes=.. pids=..",
            runUsage,
            {selectorFlag, allFlag, {"container", true, 'c'}}};
}

} // namespace whatif::verbs
