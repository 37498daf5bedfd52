#include "core/support/clusters.h"

#include "model/text.h"

#include <algorithm>

namespace whatif::testing {
namespace {

const Symbol appLabel("app");

std::string_view apiVersionOf(std::string_view kind) {
    static const std::map<std::string_view, std::string_view> versions{
        {"Deployment", "apps/v1"},
        {"ReplicaSet", "apps/v1"},
        {"StatefulSet", "apps/v1"},
        {"DaemonSet", "apps/v1"},
        {"Job", "batch/v1"},
        {"CronJob", "batch/v1"},
        {"PodDisruptionBudget", "policy/v1"},
        {"PriorityClass", "scheduling.k8s.io/v1"},
        {"RuntimeClass", "node.k8s.io/v1"},
        {"StorageClass", "storage.k8s.io/v1"},
        {"HorizontalPodAutoscaler", "autoscaling/v2"},
        {"ValidatingWebhookConfiguration", "admissionregistration.k8s.io/v1"},
        {"Database", "example.com/v1"}};
    return versions.contains(kind) ? versions.at(kind) : "v1";
}

std::string mapping(std::vector<std::string> parts) {
    std::erase(parts, "");
    return "{" + join(parts, ", ") + "}";
}

std::string labelsOf(std::string_view name, const PodParts& parts) {
    return fmt::format("labels: {{app: {}}}", parts.app.empty() ? name : parts.app);
}

std::string specOf(const PodParts& parts, const std::string& more = {}) {
    const std::string containers =
        fmt::format("containers: [{{name: app, image: app, resources: {{requests: {{{}}}, limits: {{{}}}}}}}]",
                    parts.requests, parts.limits);
    return "spec: " + mapping({containers, parts.spec, more});
}

std::string andAlso(const std::string& first, const std::string& second) {
    return second.empty() ? first : first + ", " + second;
}

} // namespace

std::string object(std::string_view kind, std::string_view name, std::string_view body, std::string_view meta) {
    return "---\n" +
           mapping({fmt::format("apiVersion: {}, kind: {}", apiVersionOf(kind), kind),
                    "metadata: " + mapping({fmt::format("name: {}", name), std::string(meta)}), std::string(body)}) +
           "\n";
}

std::string node(std::string_view name, const NodeParts& parts) {
    const std::string labels = mapping(
        {fmt::format("kubernetes.io/hostname: {}, topology.kubernetes.io/zone: {}", name, parts.zone), parts.labels});
    const std::string status = mapping({fmt::format("capacity: {{{}}}", parts.room), parts.status});
    return object("Node", name, fmt::format("spec: {{{}}}, status: {}", parts.spec, status),
                  andAlso("labels: " + labels, parts.meta));
}

std::string pod(std::string_view name, const PodParts& parts) {
    return object("Pod", name, specOf(parts), andAlso(labelsOf(name, parts), parts.meta));
}

std::string observedPod(std::string_view name, std::string_view nodeName, const PodParts& parts) {
    return object(
        "Pod", name,
        fmt::format("{}, status: {{{}}}", specOf(parts, fmt::format("nodeName: '{}'", nodeName)), parts.status),
        andAlso(labelsOf(name, parts), parts.meta));
}

std::string workload(std::string_view kind, std::string_view name, std::string_view spec, const PodParts& parts) {
    const bool batch = kind.ends_with("Job");
    std::string pods = fmt::format("template: {{metadata: {{{}}}, {}}}", labelsOf(name, parts),
                                   specOf(parts, batch ? "restartPolicy: Never" : ""));
    if (kind == "CronJob") {
        pods = fmt::format("jobTemplate: {{spec: {{{}}}}}", pods);
    }
    const std::string selector = batch ? "" : fmt::format("selector: {{matchLabels: {{app: {}}}}}", name);
    return object(kind, name, "spec: " + mapping({std::string(spec), selector, pods}), parts.meta);
}

std::string deployment(std::string_view name, int replicas, const PodParts& parts) {
    return workload("Deployment", name, fmt::format("replicas: {}", replicas), parts);
}

std::string budget(std::string_view app, std::string_view rule) {
    return object("PodDisruptionBudget", app,
                  fmt::format("spec: {{{}, selector: {{matchLabels: {{app: {}}}}}}}", rule, app));
}

std::string noBudgets() {
    return "---\n{apiVersion: policy/v1, kind: PodDisruptionBudgetList, items: []}\n";
}

std::string ownedBy(std::string_view kind, std::string_view name) {
    return fmt::format("ownerReferences: [{{apiVersion: {}, kind: {}, name: {}, uid: u, controller: true}}]",
                       apiVersionOf(kind), kind, name);
}

std::string prefers(std::string_view nodeName) {
    return fmt::format("affinity: {{nodeAffinity: {{preferredDuringSchedulingIgnoredDuringExecution: [{{weight: 100, "
                       "preference: {{matchExpressions: [{{key: kubernetes.io/hostname, operator: In, "
                       "values: [{}]}}]}}}}]}}}}",
                       nodeName);
}

std::string avoids(std::string_view app, std::string_view topologyKey) {
    return fmt::format("affinity: {{podAntiAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: "
                       "[{{topologyKey: {}, labelSelector: {{matchLabels: {{app: {}}}}}}}]}}}}",
                       topologyKey, app);
}

std::string spreads(std::string_view app, std::string_view more) {
    return fmt::format(
        "topologySpreadConstraints: [{}]",
        mapping({"maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule",
                 fmt::format("labelSelector: {{matchLabels: {{app: {}}}}}", app), std::string(more)}));
}

std::string mounts(std::string_view claim) {
    return fmt::format("volumes: [{{name: data, persistentVolumeClaim: {{claimName: {}}}}}]", claim);
}

std::string applying(std::string_view manifests) {
    return fmt::format("apply -f - <<EOF\n{}EOF\n", manifests);
}

std::shared_ptr<const Baseline> baselineOf(std::string_view text, const Options& options, int minorVersion) {
    Result<Baseline> baseline = buildBaseline(load(text), options, minorVersion);
    if (!baseline->rejected.empty()) {
        baseline = failure("{}", std::string(baseline->rejected.front().message));
    } else if (!baseline->unknownFields.empty()) {
        baseline = failure("unknown field {}", baseline->unknownFields.begin()->first);
    }
    return std::make_shared<const Baseline>(valueOf(std::move(baseline)));
}

Outcome play(std::string_view text, std::string_view steps, const Options& options, int minorVersion) {
    return simulate(baselineOf(text, options, minorVersion), valueOf(parseSteps(steps)), options);
}

QString verdictOf(const Outcome& outcome) {
    std::set<std::string> rules;
    for (const Finding& finding : outcome.findings) {
        if (finding.severity != Severity::Info) {
            rules.insert(finding.rule);
        }
    }
    return qt(fmt::format("{}{}{}", verdictName(outcome.verdict), rules.empty() ? "" : ": ",
                          join({rules.begin(), rules.end()}, " ")));
}

PodId podNamed(const Cluster& cluster, std::string_view name) {
    const PodId id = cluster.findPod(Symbol("default"), name);
    return valueOf(id.valid() ? Result<PodId>(id) : failure("there is no pod {}", name));
}

QString placesOf(const Cluster& cluster, std::string_view app) {
    std::vector<std::string> places;
    for (const PodId id : cluster.pods()) {
        if (const Pod& each = cluster[id]; each.active() && each.labels().valueOf(appLabel) == app) {
            places.push_back(each.nodeName.empty() ? "-" : each.nodeName.str());
        }
    }
    std::ranges::sort(places);
    return qt(join(places, " "));
}

QString timesOf(const Outcome& outcome, EventType type) {
    std::vector<std::string> times;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        if (const Event& event = outcome.events[index]; event.type == type && event.pod.valid()) {
            const Pod& subject = outcome.after[event.pod];
            const bool generated = subject.simulated && subject.controller.kind != "StatefulSet";
            times.push_back(
                fmt::format("{}@{}", generated ? subject.labels().valueOf(appLabel).str() : subject.name, event.time));
        }
    }
    return qt(join(times, " "));
}

QString logOf(const Outcome& outcome) {
    std::string log;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        log += fmt::format("{}s {} {}\n", event.time, eventTypeName(event.type), describeEvent(event, outcome.after));
    }
    return qt(log);
}

} // namespace whatif::testing
