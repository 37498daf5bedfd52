#include "model/label_syntax.h"
#include "model/text.h"
#include "scenario/object_json.h"
#include "scenario/object_store.h"
#include "scenario/verb.h"

namespace whatif::verbs {
namespace {

Ran runCreatePdb(Simulation& simulation, const Step& step) {
    if (step.operands.size() != 1 || step.value("selector").empty() ||
        step.has("min-available") == step.has("max-unavailable")) {
        return failure("a budget needs a name, a selector and one bound. Usage: {}", findVerb(step.verb)->usage);
    }
    const auto selector = parseSelector(step.value("selector"));
    if (!selector) {
        return tl::unexpected(selector.error());
    }
    if (step.value("selector").find("!=") != std::string::npos) {
        return failure(R"("!=" isn't a valid label selector operator; write KEY notin (VALUE))");
    }
    const std::string expressions = joinEach(selector->requirements, ",", [](const Requirement& requirement) {
        // Label values hold nothing that JSON would escape.
        const std::string values =
            joinEach(requirement.values, ",", [](Symbol value) { return fmt::format("\"{}\"", value); });
        return JsonBuilder()
            .text({"key"}, requirement.key.str())
            .text({"operator"}, operatorNames[static_cast<std::size_t>(requirement.op)])
            .raw({"values"}, "[" + values + "]")
            .str();
    });
    const bool minimum = step.has("min-available");
    JsonBuilder budget;
    budget.text({"apiVersion"}, "policy/v1")
        .text({"kind"}, Budget::kind)
        .text({"metadata", "name"}, step.operands.front())
        .text({"metadata", "namespace"}, step.ns.str())
        .raw({"spec", "selector", "matchExpressions"}, "[" + expressions + "]")
        .scalar({"spec", minimum ? "minAvailable" : "maxUnavailable"},
                step.value(minimum ? "min-available" : "max-unavailable"));
    return decodeObject(budget.str())
        .and_then([&](Object object) -> Result<void> {
            const ObjectRef ref = refOf(object);
            return exists(simulation.cluster(), ref) ? failure("{} already exists", ref.key())
                                                     : applyObject(simulation, std::move(object));
        })
        .map([] { return StepReport{}; });
}

} // namespace

Verb createPdb() {
    return {"create pdb",
            "create pdb NAME --selector=SELECTOR --min-available=N | --max-unavailable=N",
            runCreatePdb,
            {selectorFlag, {"min-available", true}, {"max-unavailable", true}, {"save-config"}}};
}

} // namespace whatif::verbs
