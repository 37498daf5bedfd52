#include "model/text.h"
#include "scenario/object_store.h"
#include "scenario/verb.h"

namespace whatif::verbs {
namespace {

Ran runPatch(Simulation& simulation, const Step& step) {
    static const std::map<std::string, PatchType> types{{"", PatchType::Strategic},
                                                        {"strategic", PatchType::Strategic},
                                                        {"merge", PatchType::Merge},
                                                        {"json", PatchType::Json}};
    const auto type = types.find(lowercase(step.value("type")));
    if (type == types.end()) {
        return failureAsIs("--type must be one of [json merge strategic], not \"{}\"", step.value("type"));
    }
    if (step.has("patch") == !step.files.empty()) {
        return failureAsIs("must specify --patch or --patch-file containing the contents of the patch");
    }
    const std::string subresource = step.value("subresource");
    if (!subresource.empty() && subresource != "status" && subresource != "scale") {
        return failure("the {} subresource is not modelled", subresource);
    }
    const PatchOptions options{type->second, subresource == "status", step.isOn("recreate")};
    return forEach(resolveTargets(simulation.cluster(), step, step.operands),
                   [&](const ObjectRef& ref) -> Result<void> {
                       if (options.status && ref.kind != Node::kind) {
                           return failure("only a node's status can be patched here");
                       }
                       return patchObject(simulation, ref,
                                          step.files.empty() ? step.value("patch") : step.files.front().text, options);
                   });
}

} // namespace

Verb patch() {
    return {"patch",
            "patch KIND NAME -p PATCH [--type=strategic|merge|json] [--recreate]",
            runPatch,
            {{"patch", true, 'p'}, {"patch-file", true}, {"type", true}, {"subresource", true}, {"recreate"}}};
}

} // namespace whatif::verbs
