#include "model/text.h"
#include "scenario/object_json.h"
#include "scenario/object_store.h"
#include "scenario/verb.h"

namespace whatif::verbs {
namespace {

bool matchesPattern(std::string_view pattern, std::string_view name) {
    const std::size_t star = pattern.find('*');
    return star == std::string_view::npos
               ? pattern == name
               : name.starts_with(pattern.substr(0, star)) && name.substr(star).ends_with(pattern.substr(star + 1));
}

Result<void> patchContainers(Simulation& simulation, const ObjectRef& ref, std::string_view wanted,
                             const JsonBuilder& edit) {
    const Cluster& cluster = simulation.cluster();
    const WorkloadId workload = workloadOf(cluster, ref);
    const PodId pod = podOf(cluster, ref);
    if (!workload.valid() && !pod.valid()) {
        return failure("{} has no containers", ref.key());
    }
    const PodSpec& spec = pod.valid() ? cluster[pod].spec() : cluster[workload].podTemplate.shape->spec;
    JsonBuilder::Path path = pod.valid() ? JsonBuilder::Path{"spec"} : JsonBuilder::Path{"spec", "template", "spec"};
    if (ref.kind == "CronJob") {
        path.insert(path.begin(), {"spec", "jobTemplate"});
    }
    JsonBuilder patch;
    std::vector<std::string> present;
    bool found = false;
    for (const auto& [field, containers] :
         {std::pair("containers", &spec.containers), std::pair("initContainers", &spec.initContainers)}) {
        std::vector<std::string> entries;
        for (const Container& container : *containers) {
            present.push_back(container.name.str());
            if (matchesPattern(wanted, container.name.str())) {
                entries.push_back(JsonBuilder(edit).text({"name"}, container.name.str()).str());
            }
        }
        if (!entries.empty()) {
            found = true;
            JsonBuilder::Path list = path;
            list.emplace_back(field);
            patch.raw(list, "[" + join(entries, ",") + "]");
        }
    }
    if (!found) {
        return failure("unable to find container named \"{}\"; {} has {}", wanted, ref.key(), listSome(present));
    }
    return patchObject(simulation, ref, patch.str(), {PatchType::Strategic});
}

Ran runSetImage(Simulation& simulation, const Step& step) {
    const Operands operands = splitOperands(step);
    if (operands.changes.empty()) {
        return failure("at least one image update is required: CONTAINER=IMAGE");
    }
    return forEach(resolveAllTargets(simulation.cluster(), step, operands.targets), [&](const ObjectRef& ref) {
        Result<void> done;
        for (const std::string& change : operands.changes) {
            done = done.and_then([&] { return keyAndValue(change); }).and_then([&](const auto& pair) {
                return patchContainers(simulation, ref, pair.first, JsonBuilder().text({"image"}, pair.second));
            });
        }
        return done;
    });
}

Ran runSetResources(Simulation& simulation, const Step& step) {
    JsonBuilder amounts;
    if (step.value("requests").empty() && step.value("limits").empty()) {
        return failureAsIs("you must specify an update to requests or limits (in the form of --requests/--limits)");
    }
    for (const std::string side : {"requests", "limits"}) {
        for (const std::string& item :
             step.value(side).empty() ? std::vector<std::string>() : split(step.value(side), ',')) {
            const auto pair = keyAndValue(item);
            if (!pair) {
                return tl::unexpected(pair.error());
            }
            amounts.text({"resources", side, pair->first}, pair->second);
        }
    }
    return forEach(resolveAllTargets(simulation.cluster(), step, step.operands), [&](const ObjectRef& ref) {
        return patchContainers(simulation, ref, step.has("containers") ? step.value("containers") : "*", amounts);
    });
}

} // namespace

Verb setImage() {
    return {"set image", "set image KIND/NAME CONTAINER=IMAGE...", runSetImage, {selectorFlag, allFlag}};
}

Verb setResources() {
    return {"set resources",
            "set resources KIND/NAME [-c CONTAINER] --requests=cpu=..,memory=.. --limits=..",
            runSetResources,
            {selectorFlag, allFlag, {"containers", true, 'c'}, {"requests", true}, {"limits", true}}};
}

} // namespace whatif::verbs
