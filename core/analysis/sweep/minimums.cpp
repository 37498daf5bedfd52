#include "analysis/sweep/minimums.h"

#include "analysis/maintenance.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/object_ref.h"
#include "simulation/workload_state.h"

namespace whatif {
namespace {

std::optional<int> countFor(std::string_view text, int desired) {
    if (text == "quorum") {
        return desired / 2 + 1;
    }
    const auto amount = parseAmount(text);
    return amount ? std::optional(amount->roundedUp(desired)) : std::nullopt;
}

Result<WorkloadId> findNamed(const Cluster& cluster, const std::string& name, Symbol ns) {
    const std::vector<std::string> parts = split(name, '/');
    if (parts.size() < 2 || parts.size() > 3) {
        return failure("name the workload as KIND/NAME or KIND/NAMESPACE/NAME, not \"{}\"", name);
    }
    ns = parts.size() == 3 ? Symbol(parts[1]) : ns;
    if (const WorkloadId exact = cluster.all<Workload>().idOf(ns, Symbol(parts.back()), Symbol(parts.front()));
        exact.valid()) {
        return cluster.topOwnerOf(exact);
    }
    return findKind(parts.front())
        .and_then([&](const KindName& kind) { return findObject(cluster, kind, ns, parts.back()); })
        .and_then([&](const ObjectRef& ref) -> Result<WorkloadId> {
            const WorkloadId id = workloadOf(cluster, ref);
            return id.valid() ? Result<WorkloadId>(cluster.topOwnerOf(id)) : failure("{} is no workload", ref.key());
        });
}

// What is asked of all cannot be more than a workload has.
void askOfAll(const Cluster& cluster, const std::string& amount, Minimums& minimums) {
    for (const WorkloadId id : cluster.all<Workload>().ids()) {
        if (cluster.topOwnerOf(id) == id && !runsToCompletion(cluster[id]) &&
            cluster[id].type != WorkloadKind::DaemonSet) {
            const WorkloadHealth health = healthOf(cluster, id);
            minimums.try_emplace(id, std::min(health.ready, *countFor(amount, health.desired)));
        }
    }
}

} // namespace

Result<Minimums> readMinimums(const Cluster& cluster, const std::vector<std::string>& given, Symbol ns) {
    Minimums minimums;
    for (const std::string& text : given) {
        const std::size_t equals = text.find('=');
        const std::string amount = text.substr(equals == std::string::npos ? 0 : equals + 1);
        if (!countFor(amount, 1)) {
            return failure("a minimum reads like deploy/web=2, sts/db=quorum or deploy/web=50%, not \"{}\"", text);
        }
        if (equals == std::string::npos) {
            askOfAll(cluster, amount, minimums);
            continue;
        }
        const auto id = findNamed(cluster, text.substr(0, equals), ns);
        if (!id) {
            return tl::unexpected(id.error());
        }
        minimums[*id] = *countFor(amount, healthOf(cluster, *id).desired);
    }
    return minimums;
}

std::vector<Finding> findBelowMinimum(const Outcome& outcome, const Minimums& minimums) {
    struct Count {
        int now = 0;
        int lowest = 0;
    };
    std::map<WorkloadId, Count> counts;
    for (const auto& entry : minimums) {
        const int ready = healthOf(outcome.before, entry.first).ready;
        counts[entry.first] = {ready, ready};
    }
    for (std::size_t index = 0; index < outcome.events.size() && !counts.empty(); ++index) {
        const Event& event = outcome.events[index];
        if (const auto found = counts.find(outcome.after.topOwnerOf(event.workload)); found != counts.end()) {
            Count& count = found->second;
            count.now += event.healthyPodsGained();
            count.lowest = std::min(count.lowest, count.now);
        }
    }
    std::vector<Finding> findings;
    for (const auto& [id, minimum] : minimums) {
        if (counts[id].lowest < minimum) {
            const std::string key = outcome.before[id].key();
            const int ready = healthOf(outcome.before, id).ready;
            findings.push_back({"below-minimum", Severity::Error, key,
                                ready < minimum ? say("{} must keep {}, and has only {} to begin with.", key,
                                                      counted(minimum, "Ready pod"), ready)
                                                : say("{} must keep {}, and falls to {}.", key,
                                                      counted(minimum, "Ready pod"), counts[id].lowest)});
        }
    }
    return findings;
}

} // namespace whatif
