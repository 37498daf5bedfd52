#include "addons/hpa/replica_scaler.h"
#include "addons/running.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/verb.h"

#include <algorithm>

namespace whatif::verbs {
namespace {

using Scalers = std::array<ReplicaScaler*, 2>;
using GivenLoads = std::vector<std::pair<std::string, double>>;

Result<GivenLoads> parseLoads(const Step& step, const std::vector<std::string>& words) {
    GivenLoads loads;
    for (const std::string& word : words) {
        const auto pair = keyAndValue(word);
        if (!pair) {
            return tl::unexpected(pair.error());
        }
        const auto amount = Quantity::parse(pair->second);
        if (!amount || *amount < Quantity()) {
            return failure(
                "\"{}\" is not a quantity: give the total load on all replicas, such as cpu=20 or requests=1.5k",
                pair->second);
        }
        loads.emplace_back(step.has("container") ? fmt::format("{}/{}", step.value("container"), pair->first)
                                                 : pair->first,
                           static_cast<double>(amount->milli()));
    }
    return loads.empty() ? usageFailure(step) : Result<GivenLoads>(std::move(loads));
}

// An autoscaler stands for the workload that it aims at.
WorkloadId loadedWorkload(const Cluster& cluster, const Scalers& scalers, const ObjectRef& ref) {
    if (const auto* found = cluster.all<PodAutoscaler>().find(ref.ns, Symbol(ref.name));
        found != nullptr && ref.kind == PodAutoscaler::kind) {
        return cluster.findWorkload(ref.ns, found->target);
    }
    for (const auto& scaled : scalers.back()->index(cluster).all()) {
        if (scaled->key() == ref.key()) {
            return ReplicaScaler::Index::targetOf(cluster, *scaled);
        }
    }
    return workloadOf(cluster, ref);
}

// A misspelt metric would move nothing, and be called safe.
Result<void> checkReaders(Simulation& simulation, const Scalers& scalers, const Workload& workload,
                          const GivenLoads& loads) {
    std::vector<std::string> known;
    std::vector<std::string> shown;
    for (ReplicaScaler* scaler : scalers) {
        for (const Autoscaler* autoscaler : scaler->index(simulation.cluster()).aimingAt(workload)) {
            for (const ScalingMetric& metric : autoscaler->policy.metrics) {
                known.insert(known.end(), metric.names.begin(), metric.names.end());
                shown.push_back(metric.names.back());
            }
        }
    }
    std::vector<std::string> unread;
    for (const auto& load : loads) {
        if (std::ranges::none_of(known, [&](const std::string& name) { return spelledAlike(name, load.first); })) {
            unread.push_back(load.first);
        }
    }
    if (!known.empty() && unread.size() == loads.size()) {
        return failure("{} is scaled on {}, not {}.{}", workload.key(), listSome(shown), unread.front(),
                       didYouMean(unread.front(), known));
    }
    if (!unread.empty()) {
        simulation.note({"load-unread", Severity::Warning, workload.key(),
                         say("No autoscaler of {} reads {} when that load is set.", workload.key(), listSome(unread))});
    }
    return {};
}

Ran runMetric(Simulation& simulation, const Step& step) {
    const Cluster& cluster = simulation.cluster();
    const Scalers scalers{&controllerOf<ReplicaScaler>(simulation, "hpa"),
                          &controllerOf<ReplicaScaler>(simulation, "keda")};
    const Operands operands = splitOperands(step);
    return parseLoads(step, operands.changes).and_then([&](const GivenLoads& loads) {
        return forEach(resolveTargets(cluster, step, operands.targets), [&](const ObjectRef& ref) -> Result<void> {
            const WorkloadId id = loadedWorkload(cluster, scalers, ref);
            if (!id.valid()) {
                return failure("a load is on a workload, and {} neither is one nor scales one", ref.key());
            }
            return checkReaders(simulation, scalers, cluster[id], loads).map([&] {
                simulation.log({.workload = id, .detail = say("the load is {}", join(operands.changes, ", "))});
                for (ReplicaScaler* scaler : scalers) {
                    for (const auto& [name, amount] : loads) {
                        scaler->setLoad(simulation, id, name, amount);
                    }
                }
            });
        });
    });
}

} // namespace

Verb metric() {
    return {"metric",
            "metric KIND/NAME [-c CONTAINER] METRIC=TOTAL...",
            runMetric,
            {selectorFlag, allFlag, {"container", true, 'c'}}};
}

} // namespace whatif::verbs
