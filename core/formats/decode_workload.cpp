#include "formats/decode.h"

#include "formats/canonical.h"
#include "model/names.h"

#include <limits>

namespace whatif {
namespace {

std::uint64_t digestOf(JsonValue podTemplate) {
    podTemplate.member("metadata").member("labels").erase(names::podTemplateHash.str());
    return stableHash(canonicalText(podTemplate, schemaNamed("PodTemplate")));
}

PodTemplate decodeTemplate(const JsonValue& written, Symbol ns, ShapePool& shapes) {
    JsonValue complete = written;
    complete.member("metadata").type = JsonValue::Type::Map;
    complete.member("spec").type = JsonValue::Type::Map;
    return {.shape = shapes.share(ns, decodeLabels(written["metadata"]["labels"]), decodePodSpec(written["spec"])),
            .nodeName = symbolOf(written["spec"]["nodeName"]),
            .json = std::make_shared<const std::string>(complete.compact()),
            .digest = digestOf(std::move(complete))};
}

Rollout decodeRollout(const JsonValue& spec, WorkloadKind kind) {
    const bool deployment = kind == WorkloadKind::Deployment;
    const JsonValue& strategy = spec[deployment ? "strategy" : "updateStrategy"];
    const JsonValue& rolling = strategy["rollingUpdate"];
    const IntOrPercent quarter{.value = 25, .percent = true};
    Rollout rollout{
        .maxSurge = decodeIntOrPercent(rolling["maxSurge"]).value_or(deployment ? quarter : IntOrPercent()),
        .maxUnavailable =
            decodeIntOrPercent(rolling["maxUnavailable"]).value_or(deployment ? quarter : IntOrPercent{.value = 1}),
        .minReady = spec["minReadySeconds"].integer,
        .paused = spec["paused"].isTrue(),
        .partition = rolling["partition"].int32()};
    if (strategy["type"].text == "Recreate") {
        rollout.type = Rollout::Type::Recreate;
    } else if (strategy["type"].text == "OnDelete") {
        rollout.type = Rollout::Type::OnDelete;
    }
    return rollout;
}

StatefulSetFields decodeStatefulSetFields(const JsonValue& spec, const JsonValue& status) {
    const auto decodeClaimTemplate = [](const JsonValue& claim) {
        return StatefulSetFields::ClaimTemplate{symbolOf(claim["metadata"]["name"]), decodeClaimSpec(claim)};
    };
    const JsonValue& retention = spec["persistentVolumeClaimRetentionPolicy"];
    return {.parallel = spec["podManagementPolicy"].text == "Parallel",
            .firstOrdinal = spec["ordinals"]["start"].int32(),
            .claimTemplates = decodeEach(spec["volumeClaimTemplates"], decodeClaimTemplate),
            .deleteClaimsWhenScaled = retention["whenScaled"].text == "Delete",
            .deleteClaimsWhenDeleted = retention["whenDeleted"].text == "Delete",
            .currentRevision = symbolOf(status["currentRevision"])};
}

JobFields::FailureRule decodeFailureRule(const JsonValue& rule) {
    using Action = JobFields::FailureRule::Action;
    const JsonValue& pattern = elementWith(rule["onPodConditions"], "type", "DisruptionTarget");
    const std::string_view state = pattern["status"].text;
    JobFields::FailureRule decoded{.onDisruption = pattern.present() && (state.empty() || state == "True")};
    for (const auto& [name, action] : {std::pair("Ignore", Action::Ignore), std::pair("FailJob", Action::FailJob),
                                       std::pair("FailIndex", Action::FailIndex)}) {
        if (rule["action"].text == name) {
            decoded.action = action;
        }
    }
    return decoded;
}

JobFields decodeJobFields(const JsonValue& spec) {
    const std::string_view replacement = spec["podReplacementPolicy"].text;
    const bool limitsPerIndex = spec["backoffLimitPerIndex"].present();
    JobFields job{
        .completions = spec["completions"].optionalInt32(),
        .backoffLimit = spec["backoffLimit"].int32(limitsPerIndex ? std::numeric_limits<std::int32_t>::max() : 6),
        .activeDeadline = decodeSeconds(spec["activeDeadlineSeconds"]),
        .failureRules = decodeEach(spec["podFailurePolicy"]["rules"], decodeFailureRule),
        .replaceOnlyFailed = replacement.empty() ? spec["podFailurePolicy"].present() : replacement == "Failed",
        .suspended = spec["suspend"].isTrue()};
    if (!job.completions && !spec["parallelism"].present()) {
        job.completions = 1;
    }
    return job;
}

void readJobStatus(const JsonValue& status, JobFields& job) {
    job.succeeded = status["succeeded"].int32();
    job.failed = status["failed"].int32();
    job.started = decodeTime(status["startTime"]);
    job.complete = conditionHolds(status, "Complete") || conditionHolds(status, "SuccessCriteriaMet");
    job.gaveUp = conditionHolds(status, "Failed") || conditionHolds(status, "FailureTarget");
}

CronJobFields decodeCronJobFields(const JsonValue& spec) {
    CronJobFields cronJob{.schedule = std::string(spec["schedule"].text),
                          .timeZone = symbolOf(spec["timeZone"]),
                          .suspended = spec["suspend"].isTrue()};
    if (spec["concurrencyPolicy"].text == "Forbid") {
        cronJob.concurrency = CronJobFields::Concurrency::Forbid;
    } else if (spec["concurrencyPolicy"].text == "Replace") {
        cronJob.concurrency = CronJobFields::Concurrency::Replace;
    }
    return cronJob;
}

// A status leaves out the counts that are zero.
void readObservedCounts(const JsonValue& status, Workload& workload) {
    if (status.empty() || !workload.meta.observed) {
        return;
    }
    switch (workload.type) {
    case WorkloadKind::Deployment:
    case WorkloadKind::StatefulSet:
        workload.observedPods = status["replicas"].int32();
        workload.observedUpdated = status["updatedReplicas"].int32();
        break;
    case WorkloadKind::DaemonSet:
        workload.observedPods = status["currentNumberScheduled"].int32();
        workload.observedUpdated = status["updatedNumberScheduled"].int32();
        break;
    case WorkloadKind::Job:
        workload.observedPods = status["active"].int32();
        break;
    case WorkloadKind::CronJob:
        break;
    default:
        workload.observedPods = status["replicas"].int32();
    }
}

Selector decodeWorkloadSelector(const JsonValue& spec, WorkloadKind kind) {
    if (kind != WorkloadKind::ReplicationController) {
        return decodeSelector(spec["selector"]);
    }
    return Selector::equalTo(
        decodeLabels(spec["selector"].empty() ? spec["template"]["metadata"]["labels"] : spec["selector"]));
}

} // namespace

Object decodeWorkload(const Decoding& source) {
    const JsonValue& root = source.root;
    const std::string_view group = groupOf(root["apiVersion"].text);
    Workload workload{.meta = decodeMeta(source),
                      .kindName = symbolOf(root["kind"]),
                      .group = Symbol(group == "extensions" ? "apps" : group)};
    workload.type = workloadKindOf(workload.reference());
    const bool runsJobs = workload.type == WorkloadKind::Job || workload.type == WorkloadKind::CronJob;
    const JsonValue& spec = workload.type == WorkloadKind::CronJob ? root["spec"]["jobTemplate"]["spec"] : root["spec"];
    const JsonValue& status = root["status"];
    const JsonValue& annotations = root["metadata"]["annotations"];

    const JsonValue& replicas = spec[runsJobs ? "parallelism" : "replicas"];
    workload.replicas = std::max(replicas.int32(1), 0);
    workload.replicasGiven = replicas.present();
    workload.selector = decodeWorkloadSelector(spec, workload.type);
    workload.podTemplate = decodeTemplate(spec["template"], workload.meta.ns, source.shapes);
    workload.rollout = decodeRollout(spec, workload.type);
    readObservedCounts(status, workload);
    if (runsJobs) {
        workload.job = decodeJobFields(spec);
    }
    if (workload.type == WorkloadKind::Job) {
        readJobStatus(status, workload.job);
    } else if (workload.type == WorkloadKind::CronJob) {
        workload.cronJob = decodeCronJobFields(root["spec"]);
    } else if (workload.type == WorkloadKind::StatefulSet) {
        workload.statefulSet = decodeStatefulSetFields(spec, status);
        workload.revision = symbolOf(status["updateRevision"]);
    } else if (workload.type == WorkloadKind::ReplicaSet) {
        workload.sizedForReplicas = decodeCount(annotations["deployment.kubernetes.io/desired-replicas"]);
        workload.sizedForMaximum = decodeCount(annotations["deployment.kubernetes.io/max-replicas"]);
    }
    return workload;
}

} // namespace whatif
