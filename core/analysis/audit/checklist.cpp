#include "analysis/audit/audit.h"
#include "analysis/maintenance.h"
#include "formats/json.h"
#include "model/language.h"
#include "model/names.h"
#include "scenario/baseline.h"
#include "simulation/workload_state.h"

namespace whatif {
namespace {

constexpr Seconds defaultGrace = 30;

Check met(bool holds) {
    return holds ? Check::Met : Check::Unmet;
}

bool requestsBoth(const PodSpec& spec) {
    return std::ranges::all_of(std::array{names::cpu, names::memory}, [&](Symbol resource) {
        return spec.podRequests.has(resource) ||
               std::ranges::all_of(spec.containers, [&](const Container& each) { return each.requests.has(resource); });
    });
}

ChecklistLine lineFor(const Baseline& baseline, const Cluster& cluster, const Workload& workload, const ShapePtr& shape,
                      JsonDocument& document) {
    const PodSpec& spec = shape->spec;
    const JsonValue* written = workload.podTemplate.json ? document.parse(*workload.podTemplate.json) : nullptr;
    const auto anyContainer = [&](const auto& has) {
        return written == nullptr ? Check::NotKnown : met(std::ranges::any_of((*written)["spec"]["containers"], has));
    };
    const PodAutoscaler* scaler = autoscalerOf(cluster, workload);
    const Check hook = anyContainer([](const JsonValue& each) { return each["lifecycle"]["preStop"].present(); });
    const bool guarded = !cluster.budgetsOf(Pod{.shape = shape}).empty();
    return {workload.key(),
            {met(requestsBoth(spec)), met(!spec.priorityClassName.empty()),
             anyContainer([](const JsonValue& each) { return each["readinessProbe"].present(); }),
             spec.gracePeriod > defaultGrace || spec.gracePeriod == 0 ? met(spec.gracePeriod > 0) : hook,
             met((scaler != nullptr ? scaler->minReplicas : workload.replicas) >= 3), met(!spec.spread.empty()),
             met(spec.podAntiAffinity != PodAffinity()),
             !guarded && baseline.lacks(Budget::kind) ? Check::NotKnown : met(guarded)}};
}

} // namespace

std::string_view describeChecklistItem(std::size_t item) {
    const std::array<std::string_view, checklistItems.size()> meanings{
        say("every container requests cpu and memory"),
        say("it has a priority class"),
        say("it has a readiness probe"),
        say("it has a preStop hook, or a grace period of over 30s"),
        say("it has at least three replicas, at its autoscaler's minimum too"),
        say("it has a topology spread constraint"),
        say("it has pod anti-affinity"),
        say("a disruption budget covers it")};
    return meanings[item];
}

std::vector<ChecklistLine> checklistOf(const Baseline& baseline, const Cluster& cluster) {
    std::vector<ChecklistLine> lines;
    JsonDocument document;
    for (const WorkloadId id : cluster.all<Workload>().ids()) {
        const Workload& workload = cluster[id];
        if (!isScalable(workload.type) || cluster.topOwnerOf(id) != id || workload.replicas == 0) {
            continue;
        }
        if (const ShapePtr shape = admittedShapeOf(cluster, id)) {
            lines.push_back(lineFor(baseline, cluster, workload, shape, document));
        }
    }
    std::ranges::sort(lines, {}, [](const ChecklistLine& line) {
        return std::pair(-std::ranges::count(line.checks, Check::Unmet), std::string_view(line.workload));
    });
    return lines;
}

} // namespace whatif
