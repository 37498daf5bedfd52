#include "formats/input.h"
#include "model/label_syntax.h"
#include "model/text.h"
#include "scenario/object_json.h"
#include "scenario/object_store.h"
#include "scenario/verb.h"

namespace whatif::verbs {
namespace {

// Kinds that make no pods and change no placement.
bool isInert(std::string_view kind) {
    static const std::set<std::string_view> inert{"ConfigMap",
                                                  "Secret",
                                                  "ServiceAccount",
                                                  "Role",
                                                  "RoleBinding",
                                                  "ClusterRole",
                                                  "ClusterRoleBinding",
                                                  "Ingress",
                                                  "IngressClass",
                                                  "NetworkPolicy",
                                                  "Endpoints",
                                                  "EndpointSlice",
                                                  "Lease",
                                                  "CustomResourceDefinition",
                                                  "ServiceMonitor",
                                                  "PodMonitor",
                                                  "PrometheusRule"};
    return inert.contains(kind.substr(0, kind.find_first_of(". ")));
}

Result<void> store(Simulation& simulation, const Step& step, Object object) {
    const ObjectRef ref = refOf(object);
    const std::string version = textAt(jsonOf(object), {"apiVersion"}).value_or("");
    if (!ref.name.empty() && ref.kind != PodMetrics::kind && !version.ends_with("v1") && !version.ends_with("v2")) {
        return failure(R"(no matches for kind "{}" in version "{}")", ref.kind, version);
    }
    if (step.verb != "apply" && exists(simulation.cluster(), ref)) {
        return failure("{} already exists", ref.key());
    }
    if (step.has("namespace") && !ref.ns.empty() && ref.ns != step.ns) {
        return failure(R"(the namespace from the provided object "{}" does not match the namespace "{}")", ref.ns,
                       step.ns);
    }
    return applyObject(simulation, std::move(object));
}

// kubectl validates strictly, so a field that the kind does not have turns the object away.
Result<void> checkFields(const Step& step, const LoadedObject& loaded) {
    const std::string validate = step.value("validate");
    if (validate == "false" || validate == "warn" || validate == "ignore") {
        return {};
    }
    return loaded.firstUnknownField.empty()
               ? Result<void>()
               : failure("{}:{}: {}: strict decoding error: unknown field \"{}\"", loaded.file, loaded.line,
                         refOf(loaded.object).key(), loaded.firstUnknownField);
}

Result<void> applyFile(Simulation& simulation, const Step& step, const Step::File& file) {
    auto input = loadText(file.text, file.name, {step.ns});
    if (!input) {
        return tl::unexpected(input.error());
    }
    std::vector<std::string> problems;
    for (const RejectedObject& rejected : input->rejected) {
        problems.push_back(fmt::format("{}: {}", rejected.where, rejected.message));
    }
    for (LoadedObject& loaded : input->objects) {
        const auto stored =
            checkFields(step, loaded).and_then([&] { return store(simulation, step, std::move(loaded.object)); });
        if (!stored) {
            problems.push_back(stored.error());
        }
    }
    for (const auto& skipped : input->skippedKinds) {
        if (!isInert(skipped.first)) {
            simulation.noteUnknown(
                fmt::format("{} holds a {}, which is not modelled; any pods that it makes are left out.", file.name,
                            skipped.first));
        }
    }
    return problems.empty() ? Result<void>() : tl::unexpected(join(problems, "; "));
}

Ran runApply(Simulation& simulation, const Step& step) {
    if (step.files.empty() || !step.operands.empty()) {
        return failure("{} takes its objects from files: {} -f FILE", step.verb, step.verb);
    }
    return forEach(Result<std::vector<Step::File>>(step.files),
                   [&](const Step::File& file) { return applyFile(simulation, step, file); });
}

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
        static constexpr std::array operators{"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"};
        // Label values hold nothing that JSON would escape.
        const std::string values =
            joinEach(requirement.values, ",", [](Symbol value) { return fmt::format("\"{}\"", value); });
        return JsonBuilder()
            .text({"key"}, requirement.key.str())
            .text({"operator"}, operators[static_cast<std::size_t>(requirement.op)])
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
        .and_then([&](Object object) { return store(simulation, step, std::move(object)); })
        .map([] { return StepReport{}; });
}

} // namespace

Verb apply() {
    return {"apply",
            "apply -f FILE|FOLDER|-",
            runApply,
            {fileFlag, {"validate"}, {"server-side"}, {"force-conflicts"}, {"wait"}, {"overwrite"}}};
}

Verb create() {
    return {"create", "create -f FILE|FOLDER|-", runApply, {fileFlag, {"validate"}, {"save-config"}}};
}

Verb createPdb() {
    return {"create pdb",
            "create pdb NAME --selector=SELECTOR --min-available=N | --max-unavailable=N",
            runCreatePdb,
            {selectorFlag, {"min-available", true}, {"max-unavailable", true}, {"save-config"}}};
}

} // namespace whatif::verbs
