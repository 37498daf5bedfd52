#include "formats/validate.h"

#include "formats/canonical.h"
#include "model/text.h"

namespace whatif {
namespace {

void validateFailurePolicy(const Field& spec) {
    const Field policy = spec["podFailurePolicy"];
    const Field replacement = spec["podReplacementPolicy"];
    if (!policy.present()) {
        replacement.checkOneOf({"Failed", "TerminatingOrFailed"});
        return;
    }
    replacement.checkOneOf({"Failed"});
    for (const Field& rule : policy["rules"].entries()) {
        rule["action"].requireOneOf({"Count", "FailIndex", "FailJob", "Ignore"});
    }
    if (const Field restart = spec["template"]["spec"]["restartPolicy"]; restart.text() == "OnFailure") {
        restart.invalid("only \"Never\" is supported when podFailurePolicy is specified");
    }
}

void validateJobSpec(const Field& spec) {
    for (const std::string_view count : {"parallelism", "completions", "activeDeadlineSeconds", "backoffLimit"}) {
        spec[count].checkNotNegative();
    }
    spec["completionMode"].checkOneOf({"NonIndexed", "Indexed"});
    if (spec["completionMode"].text() == "Indexed" && !spec["completions"].present() && spec["parallelism"].present()) {
        spec["completions"].required("when completion mode is Indexed");
    }
    validateFailurePolicy(spec);
    validatePodTemplate(spec["template"]);
    const Field restart = spec["template"]["spec"]["restartPolicy"];
    if (restart.text().empty() || restart.text() == "Always") {
        restart.required(R"(valid values: "OnFailure", "Never")");
    }
}

void validateSchedule(const Field& schedule) {
    const std::string_view text = schedule.text();
    std::vector<std::string> fields = split(text, ' ');
    std::erase(fields, "");
    if (fields.empty()) {
        schedule.required();
    } else if (text.find("TZ=") != std::string_view::npos) {
        schedule.invalid("cannot use TZ or CRON_TZ in schedule, use timeZone field instead");
    } else if (!text.starts_with('@') && fields.size() != 5) {
        schedule.invalid(fmt::format("expected exactly 5 fields, found {}: [{}]", fields.size(), join(fields, " ")));
    }
}

void validateNameLength(const Field& object, std::size_t longest) {
    if (const Field name = object["metadata"]["name"]; name.text().size() > longest) {
        name.invalid(fmt::format("must be no more than {} characters", longest));
    }
}

// A suspended Job that never ran may still be steered to other nodes.
std::string fixedPartOfJob(JsonValue podTemplate, bool steerable) {
    if (steerable) {
        podTemplate.erase("metadata");
        JsonValue& spec = podTemplate.member("spec");
        for (const std::string_view member : {"nodeSelector", "tolerations", "schedulingGates"}) {
            spec.erase(member);
        }
        spec.member("affinity").erase("nodeAffinity");
    }
    return canonicalText(podTemplate, schemaNamed("PodTemplate"));
}

} // namespace

void validateJob(const Field& job) {
    const Field spec = job["spec"];
    validateNameLength(job, 63); // it becomes a label of the pods
    validateJobSpec(spec);
    validateSelector(spec["selector"]);
    const Selector selector = decodeSelector(spec["selector"].value());
    if (spec["manualSelector"].value().isTrue() && !selector.present) {
        spec["selector"].required();
    }
    validateTemplateSelected(spec["template"], selector);
}

void validateJobUpdate(const Field& job, const JsonValue& stored) {
    const Field spec = job["spec"];
    const JsonValue& old = stored["spec"];
    for (const std::string_view member :
         {"selector", "completionMode", "podFailurePolicy", "backoffLimitPerIndex", "successPolicy", "managedBy"}) {
        spec.checkUnchanged(member, old, "JobSpec");
    }
    if (spec["completionMode"].text() != "Indexed") {
        spec.checkUnchanged("completions", old, "JobSpec");
    }
    const bool steerable = old["suspend"].isTrue() && !stored["status"]["startTime"].present();
    if (fixedPartOfJob(spec["template"].value(), steerable) != fixedPartOfJob(old["template"], steerable)) {
        spec["template"].report("Invalid value: field is immutable");
    }
}

void validateCronJob(const Field& cronJob) {
    const Field spec = cronJob["spec"];
    validateNameLength(cronJob, 52); // its Jobs add eleven characters
    validateSchedule(spec["schedule"]);
    spec["startingDeadlineSeconds"].checkNotNegative();
    spec["concurrencyPolicy"].checkOneOf({"Allow", "Forbid", "Replace"});
    validateJobSpec(spec["jobTemplate"]["spec"]);
}

} // namespace whatif
