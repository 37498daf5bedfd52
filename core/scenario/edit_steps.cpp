#include "scenario/edit_steps.h"

#include "formats/json.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/object_json.h"

namespace whatif {
namespace {

std::vector<std::string> patchFlags(std::string_view patch, PatchType type) {
    std::vector<std::string> flags{"-p", std::string(patch)};
    if (type != PatchType::Strategic) {
        flags.insert(flags.begin(), type == PatchType::Json ? "--type=json" : "--type=merge");
    }
    return flags;
}

Result<std::string> aimedAtTemplate(const Workload& workload, std::string_view podPatch, PatchType type) {
    JsonBuilder::Path path{"spec", "template"};
    if (workload.type == WorkloadKind::CronJob) {
        path.insert(path.begin(), {"spec", "jobTemplate"});
    }
    JsonDocument document;
    JsonValue* patch = document.parse(podPatch);
    if (patch == nullptr) {
        return failure("the patch is not JSON: {}", podPatch);
    }
    if (type != PatchType::Json) {
        return JsonBuilder().raw(path, patch->compact()).str();
    }
    for (JsonValue& operation : patch->children) {
        for (const std::string_view field : {"path", "from"}) {
            if (JsonValue* pointer = operation.find(field)) {
                pointer->text = document.keep(fmt::format("/{}{}", join(path, "/"), pointer->text));
            }
        }
    }
    return patch->compact();
}

Result<PodEdit> patchBarePod(const Cluster& cluster, const ObjectRef& pod, std::string_view patch, PatchType type) {
    return currentJson(cluster, pod).and_then([&](const std::string& stored) {
        return applyPatch(stored, patch, type).and_then([&](const std::string& patched) {
            const bool inPlace = decodeUpdate(stored, patched).has_value();
            std::vector<std::string> flags = patchFlags(patch, type);
            if (!inPlace) {
                flags.emplace_back("--recreate");
            }
            return stepOn({"patch"}, pod, flags).map([&](Step step) {
                return PodEdit{std::move(step), inPlace ? PodEffect::InPlace : PodEffect::Recreates};
            });
        });
    });
}

tl::unexpected<std::string> ownerOutOfReach(const std::string& owned, const OwnerRef& owner) {
    return failure("{} belongs to {} {}, which is {}. Make the change there.", owned, owner.kind, owner.name,
                   workloadKindOf(owner) == WorkloadKind::Other ? say("not a kind that can be edited here")
                                                                : say("not in the input"));
}

} // namespace

Result<EditTarget> editTargetOf(const Cluster& cluster, WorkloadId workload) {
    const WorkloadId id = cluster.topOwnerOf(workload);
    const Workload& top = cluster[id];
    if (top.inferred || top.type == WorkloadKind::Other || !top.meta.json || !cluster.all<Workload>().contains(id)) {
        return id == workload ? failure("{} is not in the input, so there is nothing to edit.", top.key())
                              : ownerOutOfReach(cluster[workload].key(), top.reference());
    }
    if (!top.meta.controller.empty()) {
        return ownerOutOfReach(top.key(), top.meta.controller);
    }
    return EditTarget{refOf(top), id, top.podTemplate.shape, top.podTemplate.json};
}

Result<EditTarget> editTargetOf(const Cluster& cluster, PodId pod) {
    const Pod& subject = cluster[pod];
    if (subject.mirror) {
        return failure("{} is a static pod. Its manifest is a file on {}.", subject.qualifiedName(), subject.nodeName);
    }
    if (subject.owner.valid()) {
        return editTargetOf(cluster, subject.owner);
    }
    if (!subject.controller.empty()) {
        return ownerOutOfReach(subject.qualifiedName(), subject.controller);
    }
    if (subject.gone || !subject.json) {
        return failure("{} no longer exists.", subject.qualifiedName());
    }
    return EditTarget{{std::string(Pod::kind), subject.ns(), subject.name}, {}, subject.shape, subject.json};
}

PodEffect effectOfTemplateChange(const Workload& workload) {
    const bool hasRollout = workload.type == WorkloadKind::Deployment || workload.type == WorkloadKind::StatefulSet ||
                            workload.type == WorkloadKind::DaemonSet;
    return hasRollout && workload.rollout.type != Rollout::Type::OnDelete && !workload.rollout.paused
               ? PodEffect::Rolls
               : PodEffect::NewPodsOnly;
}

Result<PodEdit> patchPods(const Cluster& cluster, const EditTarget& target, std::string_view podPatch, PatchType type) {
    if (!target.workload.valid()) {
        return patchBarePod(cluster, target.object, podPatch, type);
    }
    const Workload& workload = cluster[target.workload];
    return aimedAtTemplate(workload, podPatch, type)
        .and_then([&](const std::string& patch) { return patchStep(target.object, patch, type); })
        .map([&](Step step) { return PodEdit{std::move(step), effectOfTemplateChange(workload)}; });
}

Result<Step> stepOn(std::vector<std::string> verb, const ObjectRef& object, const std::vector<std::string>& rest) {
    verb.push_back(fmt::format("{}/{}", object.kind == Budget::kind ? "pdb" : lowercase(object.kind), object.name));
    if (!object.ns.empty()) {
        verb.insert(verb.end(), {"-n", object.ns.str()});
    }
    verb.insert(verb.end(), rest.begin(), rest.end());
    return makeStep(std::move(verb));
}

Result<Step> patchStep(const ObjectRef& object, std::string_view patch, PatchType type) {
    return stepOn({"patch"}, object, patchFlags(patch, type));
}

} // namespace whatif
