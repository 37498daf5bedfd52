#include "analysis/fixes/edits.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scenario/object_json.h"
#include "scheduler/causes/root_cause.h"
#include "scheduler/taints.h"

#include <algorithm>

// Changes to what a pod says of the nodes that it may use.
namespace whatif::fixes {
namespace {

constexpr std::string_view requiredField = "requiredDuringSchedulingIgnoredDuringExecution";
constexpr std::size_t mostPodsPatched = 5;

// The pods of a Job or an operator can be given a toleration while they wait, though their template cannot.
Change toleratedInPlace(const Obstacle& obstacle, Change change, const Taint& taint) {
    const Cluster& cluster = obstacle.cluster;
    std::vector<PodId> pods =
        obstacle.workload.valid() ? cluster.podsUnder(obstacle.workload) : std::vector{obstacle.pending};
    std::erase_if(pods, [&](PodId id) { return !cluster[id].unscheduled(); });
    for (const PodId id : pods) {
        const Pod& pod = cluster[id];
        JsonDocument document;
        if (pod.simulated || !pod.json || pods.size() > mostPodsPatched) {
            change.steps.emplace_back(failure("the pods cannot be named"));
            break;
        }
        const auto [patch, type] = addingToleration((*document.parse(*pod.json))["spec"], taint);
        change.steps.push_back(patchStep(refOf(pod), patch, type));
    }
    change.summary = say("Let the waiting {} tolerate {}", pods.size() == 1 ? "pod" : "pods", taint.str());
    change.caveats.emplace_back(say("Later pods need the same change where they are defined."));
    return change;
}

// The pointer to the node affinity's expression, or nothing when the template has none like it.
std::optional<std::string> pointerTo(const PodSpec& spec, const Requirement& wanted) {
    const std::vector<NodeSelectorTerm>& terms = spec.nodeAffinity.required.terms;
    for (std::size_t term = 0; term < terms.size(); ++term) {
        const std::vector<Requirement>& expressions = terms[term].expressions;
        if (const auto found = std::ranges::find(expressions, wanted); found != expressions.end()) {
            return fmt::format("/spec/affinity/nodeAffinity/{}/nodeSelectorTerms/{}/matchExpressions/{}", requiredField,
                               term, found - expressions.begin());
        }
    }
    return std::nullopt;
}

Change corrected(const PodEditor& editor, Change change, const Reason& reason, const Requirement& meant) {
    const Requirement& wanted = reason.wanted.front();
    if (reason.rule == Rule::NodeSelector) {
        JsonBuilder patch;
        patch.raw({"spec", "nodeSelector", wanted.key.str()}, "null");
        patch.text({"spec", "nodeSelector", meant.key.str()}, meant.values.front().str());
        return editor.patched(std::move(change), patch.str());
    }
    const bool rekeyed = meant.key != wanted.key;
    return editor.patched(std::move(change),
                          fmt::format(R"([{{"op":"replace","path":"{}/{}","value":{}}}])",
                                      pointerTo(editor.spec(), wanted).value_or(""), rekeyed ? "key" : "values/0",
                                      quoted(rekeyed ? meant.key : meant.values.front())),
                          PatchType::Json);
}

bool isInTemplate(const PodEditor& editor, const Reason& reason) {
    return editor.canEdit() && !reason.wanted.empty() &&
           (reason.rule == Rule::NodeSelector ? editor.spec().nodeSelector.has(reason.key)
                                              : pointerTo(editor.spec(), reason.wanted.front()).has_value());
}

} // namespace

void tolerate(const Obstacle& obstacle, Changes& changes) {
    const PodEditor editor(obstacle, obstacle.pending);
    for (const Miss& miss : missesBy(obstacle, {Rule::Taint})) {
        const Taint& taint = *std::ranges::find_if(miss.node.taints, [&](const Taint& each) {
            return each.key == miss.reason.key && repels(each, *obstacle.cluster[obstacle.pending].shape);
        });
        const Node* original = obstacle.outcome.before.all<Node>().find(miss.node.meta.name);
        if (original != nullptr && std::ranges::count(original->taints, taint) == 0 &&
            taint.effect == Effect::NoExecute) {
            continue; // the scenario set it to get pods off that node
        }
        const bool controlPlane = taint.key.str().starts_with("node-role.") || taint.key == "CriticalAddonsOnly";
        Change change{.kind = "tolerate",
                      .subject = taint.str(),
                      .harm = controlPlane ? 55 : 25,
                      .caveats = {controlPlane ? say("It then competes with the cluster's own components.")
                                               : say("It then takes room on nodes that were set apart.")},
                      .rulesLeft = miss.rulesLeft};
        if (!editor.canEdit()) {
            changes.push_back(toleratedInPlace(obstacle, std::move(change), taint));
            continue;
        }
        change.summary = say("Let {} tolerate {}", editor.title(), taint.str());
        const auto [patch, type] = addingToleration(editor.specJson(), taint);
        changes.push_back(editor.patched(std::move(change), patch, type));
    }
}

void correctSelector(const Obstacle& obstacle, Changes& changes) {
    const PodEditor editor(obstacle, obstacle.pending);
    const Cluster& cluster = obstacle.cluster;
    for (const Miss& miss : missesBy(obstacle, {Rule::NodeSelector, Rule::NodeAffinity})) {
        if (!isInTemplate(editor, miss.reason)) {
            continue;
        }
        const Requirement& wanted = miss.reason.wanted.front();
        const bool exists =
            std::ranges::any_of(cluster.nodes(), [&](NodeId id) { return wanted.matches(cluster[id].meta.labels); });
        const auto meant = exists ? std::nullopt : closestLabel(cluster, wanted);
        if (meant && meant->matches(miss.node.meta.labels)) {
            // Another value may be a choice and not a slip, as another zone is.
            changes.push_back(
                corrected(editor,
                          {.kind = "correct-selector",
                           .subject = wanted.key.str(),
                           .harm = meant->key == wanted.key && wanted.key.str().ends_with("zone") ? 35 : 10,
                           .summary = say("Have {} select {} instead", editor.title(), meant->str()),
                           .rulesLeft = miss.rulesLeft},
                          miss.reason, *meant));
        }
    }
}

void dropSelector(const Obstacle& obstacle, Changes& changes) {
    const PodEditor editor(obstacle, obstacle.pending);
    for (const Miss& miss : missesBy(obstacle, {Rule::NodeSelector, Rule::NodeAffinity})) {
        // An image built for one system would be scheduled on another, and not run.
        if (!isInTemplate(editor, miss.reason) || shortKey(miss.reason.key) == "os" ||
            shortKey(miss.reason.key) == "arch") {
            continue;
        }
        const bool plain = miss.reason.rule == Rule::NodeSelector;
        const JsonBuilder::Path path =
            plain ? JsonBuilder::Path{"spec", "nodeSelector", miss.reason.key.str()}
                  : JsonBuilder::Path{"spec", "affinity", "nodeAffinity", std::string(requiredField)};
        changes.push_back(
            editor.patched({.kind = "drop-selector",
                            .subject = miss.reason.key.str(),
                            .harm = 50,
                            .summary = plain ? say("Drop {} from the nodeSelector of {}",
                                                   miss.reason.wanted.front().str(), editor.title())
                                             : say("Drop the required node affinity of {}", editor.title()),
                            .caveats = {say("It may then run on nodes that lack what it asked for.")},
                            .rulesLeft = miss.rulesLeft},
                           JsonBuilder().raw(path, "null").str()));
    }
}

void removeGates(const Obstacle& obstacle, Changes& changes) {
    if (!obstacle.pending.valid() || obstacle.judgement.standing != Judgement::Standing::Gated) {
        return;
    }
    const Cluster& cluster = obstacle.cluster;
    constexpr std::string_view patch = R"({"spec":{"schedulingGates":null}})";
    Change change{.kind = "remove-gates",
                  .harm = 40,
                  .summary = say("Remove the scheduling gates"),
                  .caveats = {say("This overrides whatever set them, such as a queue.")}};
    for (const PodId id :
         obstacle.workload.valid() ? cluster.podsUnder(obstacle.workload) : std::vector{obstacle.pending}) {
        if (const Pod& pod = cluster[id]; pod.unscheduled() && !pod.spec().schedulingGates.empty()) {
            change.steps.push_back(change.steps.size() < mostPodsPatched
                                       ? patchStep(refOf(pod), patch, PatchType::Merge)
                                       : failure("too many pods"));
        }
    }
    changes.push_back(std::move(change));
}

// Only when that scheduler has placed no pod at all, and so may not exist.
void useDefaultScheduler(const Obstacle& obstacle, Changes& changes) {
    if (!obstacle.pending.valid() || obstacle.judgement.standing != Judgement::Standing::OtherScheduler) {
        return;
    }
    const Cluster& cluster = obstacle.cluster;
    const Symbol name = cluster[obstacle.pending].spec().schedulerName;
    const PodEditor editor(obstacle, obstacle.pending);
    const auto placedByIt = [&](PodId id) {
        return cluster[id].spec().schedulerName == name && !cluster[id].nodeName.empty();
    };
    if (editor.canEdit() && std::ranges::none_of(cluster.pods(), placedByIt)) {
        changes.push_back(
            editor.patched({.kind = "default-scheduler",
                            .harm = 40,
                            .summary = say("Leave {} to the default scheduler", editor.title()),
                            .caveats = {say("Only if {} is not meant to run: it has placed no pod here.", name)}},
                           JsonBuilder().text({"spec", "schedulerName"}, names::defaultScheduler.str()).str()));
    }
}

} // namespace whatif::fixes
