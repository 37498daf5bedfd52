#include "analysis/audit/rule.h"
#include "analysis/maintenance.h"
#include "formats/json.h"
#include "model/names.h"
#include "model/text.h"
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

void checkAutoscaler(Inspection& inspection, const Workload& workload, const PodSpec& spec, JsonDocument& document) {
    const PodAutoscaler* scaler = autoscalerOf(inspection.cluster, workload);
    for (const Divisor& divisor : scaler != nullptr ? divisorsOf(*scaler, document) : std::vector<Divisor>()) {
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
            inspection.report(
                {"hpa-without-requests", Severity::Error,
                 fmt::format("{}/{}", PodAutoscaler::kind, scaler->meta.qualifiedName()),
                 fmt::format("The autoscaler {} cannot scale {} on {}: it reads use as a share of the "
                             "request, and there is none for the container {}.",
                             scaler->meta.qualifiedName(), workload.key(), divisor.resource, listSome(lacking))},
                fmt::format("Give each container a {} request near its usual use.", divisor.resource),
                workload.replicas);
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

void checkQos(Inspection& inspection, const std::string& object, const PodShape& shape, std::int64_t pods) {
    if (qosOf(shape.spec) != QosClass::BestEffort || shape.priority() <= ordinaryPriority(inspection.cluster)) {
        return;
    }
    const Symbol priorityClass = shape.spec.priorityClassName;
    inspection.report(
        {"critical-best-effort", Severity::Warning, object,
         fmt::format("{} has the high priority {}, yet requests nothing, so it is BestEffort: no room is "
                     "kept for it, and it is the first to starve on a busy node.",
                     object, priorityClass.empty() ? std::to_string(shape.priority()) : priorityClass.str())},
        "Request the cpu and memory that it usually uses.", pods);
}

} // namespace

void requests(Inspection& inspection) {
    const Cluster& cluster = inspection.cluster;
    JsonDocument document;
    for (const WorkloadId id : inspection.workloads()) {
        const Workload& workload = cluster[id];
        const ShapePtr shape = workload.type == WorkloadKind::DaemonSet ? nullptr : admittedShapeOf(cluster, id);
        if (shape && workload.replicas > 0) {
            checkAutoscaler(inspection, workload, shape->spec, document);
            checkQos(inspection, workload.key(), *shape, workload.replicas);
        }
    }
    for (const PodId id : cluster.pods()) {
        if (const Pod& pod = cluster[id]; pod.controller.empty() && pod.active() && !pod.mirror) {
            checkQos(inspection, cluster.workloadKeyOf(pod), *pod.shape, 1);
        }
    }
}

} // namespace whatif::rules
