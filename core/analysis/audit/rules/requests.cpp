#include "analysis/audit/rule.h"
#include "analysis/maintenance.h"
#include "analysis/report_parts.h"
#include "formats/json.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scenario/object_json.h"
#include "simulation/qos.h"
#include "simulation/workload_state.h"

namespace whatif::rules {
namespace {

// The autoscaler divides use by this request, of one container or of all.
struct Divisor {
    Symbol resource;
    Symbol container;
};

std::vector<Divisor> divisorsOf(const PodAutoscaler& scaler, JsonDocument& document) {
    const JsonValue* object = scaler.meta.json ? document.parse(*scaler.meta.json) : nullptr;
    if (object == nullptr) {
        return {};
    }
    const JsonValue& metrics = (*object)["spec"]["metrics"];
    if (metrics.empty()) {
        return {{names::cpu}}; // the default, and all that autoscaling/v1 has
    }
    std::vector<Divisor> divisors;
    for (const JsonValue& metric : metrics) {
        const JsonValue& source = metric["resource"].present() ? metric["resource"] : metric["containerResource"];
        if (source["target"]["averageUtilization"].present() || source["targetAverageUtilization"].present()) {
            divisors.push_back({Symbol(source["name"].text), Symbol(source["container"].text)});
        }
    }
    return divisors;
}

// The most that the container is seen to use in any of the pods, rounded up to what a person would write.
std::optional<Quantity> peakUse(const Cluster& cluster, const std::vector<PodId>& pods, Symbol container,
                                Symbol resource) {
    std::optional<Quantity> peak;
    for (const PodId id : pods) {
        const PodMetrics* metrics = cluster.all<PodMetrics>().find(cluster[id].ns(), Symbol(cluster[id].name));
        for (const auto& each : metrics != nullptr ? metrics->containers : std::vector<PodMetrics::ContainerUsage>()) {
            if (const auto used = each.usage.find(resource); used && each.name == container) {
                peak = std::max(peak.value_or(Quantity()), *used);
            }
        }
    }
    if (!peak) {
        return std::nullopt;
    }
    const auto roundUp = [](std::int64_t amount, std::int64_t unit) {
        return std::max<std::int64_t>(1, (amount + unit - 1) / unit) * unit;
    };
    return resource == names::cpu ? Quantity::fromMilli(roundUp(peak->milli(), 10))
                                  : Quantity::fromUnits(roundUp(peak->units(), 16 << 20), Quantity::Format::Binary);
}

// Writes the requests that the container lacks into its `entry`, and returns them in words.
std::vector<std::string> addStartingRequests(const Cluster& cluster, const std::vector<PodId>& pods,
                                             const Container& container, const std::vector<Symbol>& resources,
                                             JsonBuilder& entry, std::vector<std::string>& caveats) {
    std::vector<std::string> added;
    for (const Symbol resource : resources) {
        if (container.requests.has(resource) || container.limits.has(resource)) {
            continue;
        }
        const auto used = peakUse(cluster, pods, container.name, resource);
        const std::string amount = used ? used->str() : std::string(resource == names::cpu ? "100m" : "128Mi");
        entry.text({"resources", "requests", resource.str()}, amount);
        added.push_back(fmt::format("{} {}", amount, resource));
        addDistinct(caveats, {used ? say("That is what it uses now, which may not be its peak.")
                                   : say("Its use is not in the input, so that is only a starting value.")});
    }
    return added;
}

// For each running container of the template that has no such request.
void suggestRequests(Suspicion& suspicion, const Cluster& cluster, const Result<EditTarget>& target,
                     const std::vector<PodId>& pods, const std::vector<Symbol>& resources, std::string result) {
    if (!target) {
        return;
    }
    fixes::Change change{.kind = "add-requests"};
    JsonBuilder patch;
    std::vector<std::string> amounts;
    for (const bool init : {false, true}) {
        std::vector<std::string> entries;
        for (const Container& container : init ? target->shape->spec.initContainers : target->shape->spec.containers) {
            JsonBuilder entry;
            const std::vector<std::string> own =
                init == container.sidecar
                    ? addStartingRequests(cluster, pods, container, resources, entry, change.caveats)
                    : std::vector<std::string>();
            if (!own.empty()) {
                amounts.push_back(say("{} for {}", listSome(own), container.name));
                entries.push_back(entry.text({"name"}, container.name.str()).str());
            }
        }
        if (!entries.empty()) {
            patch.raw({"spec", init ? "initContainers" : "containers"}, "[" + join(entries, ",") + "]");
        }
    }
    if (!amounts.empty()) {
        change.summary = say("Have {} request {}", fixes::titleOf(target->object), join(amounts, say("; ")));
        change.steps = {patchPods(cluster, *target, patch.str()).map([](const PodEdit& edit) { return edit.step; })};
        suspicion.suggest({std::move(change)}, std::move(result));
    }
}

void checkAutoscaler(Inspection& inspection, WorkloadId id, const PodSpec& spec, JsonDocument& document) {
    const Cluster& cluster = inspection.cluster;
    const Workload& workload = cluster[id];
    const PodAutoscaler* scaler = autoscalerOf(cluster, workload);
    const std::vector<Divisor> divisors = scaler != nullptr ? divisorsOf(*scaler, document) : std::vector<Divisor>();
    std::set<Symbol> read;
    std::ranges::transform(divisors, std::inserter(read, read.end()), &Divisor::resource);
    for (const Divisor& divisor : divisors) {
        std::vector<Container> running = spec.containers;
        std::ranges::copy_if(spec.initContainers, std::back_inserter(running), &Container::sidecar);
        std::vector<std::string> lacking;
        for (const Container& container : running) {
            if ((divisor.container.empty() || divisor.container == container.name) &&
                !container.requests.has(divisor.resource)) {
                lacking.push_back(container.name.str());
            }
        }
        if (!lacking.empty() && !(divisor.container.empty() && spec.podRequests.has(divisor.resource))) {
            Suspicion& suspicion = inspection.report(
                {"hpa-without-requests", Severity::Error,
                 fmt::format("{}/{}", PodAutoscaler::kind, scaler->meta.qualifiedName()),
                 say("The autoscaler {} cannot scale {} on {}: it reads use as a share of the "
                     "request, and there is none for the container {}.",
                     scaler->meta.qualifiedName(), workload.key(), divisor.resource, listSome(lacking))},
                say("Give each container a {} request near its usual use.", divisor.resource), workload.replicas);
            suggestRequests(suspicion, cluster, editTargetOf(cluster, id), cluster.podsUnder(id),
                            {read.begin(), read.end()}, say("The autoscaler can then read its use."));
            return;
        }
    }
}

std::int32_t ordinaryPriority(const Cluster& cluster) {
    for (const auto id : cluster.all<PriorityClass>().ids()) {
        if (cluster[id].globalDefault) {
            return std::max(0, cluster[id].value);
        }
    }
    return 0;
}

// Of a workload, or else of a pod without one.
void checkQos(Inspection& inspection, const std::string& object, const PodShape& shape, WorkloadId workload,
              PodId pod) {
    const Cluster& cluster = inspection.cluster;
    if (qosOf(shape.spec) != QosClass::BestEffort || shape.priority() <= ordinaryPriority(cluster)) {
        return;
    }
    const Symbol priorityClass = shape.spec.priorityClassName;
    Suspicion& suspicion = inspection.report(
        {"critical-best-effort", Severity::Warning, object,
         say("{} has the high priority {}, yet requests nothing, so it is BestEffort: no room is "
             "kept for it, and it is the first to starve on a busy node.",
             object, priorityClass.empty() ? std::to_string(shape.priority()) : priorityClass.str())},
        say("Request the cpu and memory that it usually uses."), workload.valid() ? cluster[workload].replicas : 1);
    suggestRequests(suspicion, cluster, workload.valid() ? editTargetOf(cluster, workload) : editTargetOf(cluster, pod),
                    workload.valid() ? cluster.podsUnder(workload) : std::vector{pod}, {names::cpu, names::memory},
                    say("It is then Burstable."));
}

} // namespace

void requests(Inspection& inspection) {
    const Cluster& cluster = inspection.cluster;
    JsonDocument document;
    for (const WorkloadId id : inspection.workloads()) {
        const Workload& workload = cluster[id];
        const ShapePtr shape = workload.type == WorkloadKind::DaemonSet ? nullptr : admittedShapeOf(cluster, id);
        if (shape && workload.replicas > 0) {
            checkAutoscaler(inspection, id, shape->spec, document);
            checkQos(inspection, workload.key(), *shape, id, {});
        }
    }
    for (const PodId id : cluster.pods()) {
        if (const Pod& pod = cluster[id]; pod.controller.empty() && pod.active() && !pod.mirror) {
            checkQos(inspection, cluster.workloadKeyOf(pod), *pod.shape, {}, id);
        }
    }
}

} // namespace whatif::rules
