#include "model/label_syntax.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/object_json.h"
#include "scenario/object_store.h"
#include "scenario/verb.h"

namespace whatif::verbs {
namespace {

// A value to set, or nothing to remove the key.
using Changes = std::map<std::string, std::optional<std::string>>;

Result<Changes> parseChanges(const Step& step) {
    Changes changes;
    for (const std::string& word : splitOperands(step).changes) {
        const auto pair = keyAndValue(word);
        if (!pair && !word.ends_with('-')) {
            return tl::unexpected(pair.error());
        }
        const std::string key = pair ? pair->first : word.substr(0, word.size() - 1);
        if (changes.contains(key) && changes[key].has_value() != pair.has_value()) {
            return failureAsIs("can not both modify and remove {} in the same command", key);
        }
        if (pair) {
            const std::string problem =
                labelKeyProblem(key) + (step.verb == "label" ? labelValueProblem(pair->second) : "");
            if (!problem.empty()) {
                return failureAsIs("invalid {}: \"{}\": {}", step.verb == "label" ? "label" : "annotation", word,
                                   problem);
            }
        }
        changes[key] = pair ? std::optional(pair->second) : std::nullopt;
    }
    return changes.empty() ? failure("at least one update is required: KEY=VALUE or KEY-") : Result<Changes>(changes);
}

Result<void> checkOverwrite(const Step& step, const std::string& key, const std::optional<std::string>& wanted,
                            const std::optional<std::string>& current) {
    if (wanted && current && wanted != current && !step.isOn("overwrite")) {
        return failureAsIs("'{}' already has a value ({}), and --overwrite is false", key, *current);
    }
    return {};
}

Result<void> patchMetadata(Simulation& simulation, const Step& step, const ObjectRef& ref, const Changes& changes) {
    const std::string field = step.verb == "label" ? "labels" : "annotations";
    return currentJson(simulation.cluster(), ref).and_then([&](const std::string& json) {
        JsonBuilder patch;
        for (const auto& [key, value] : changes) {
            const JsonBuilder::Path path{"metadata", field, key};
            if (auto allowed = checkOverwrite(step, key, value, textAt(json, path)); !allowed) {
                return allowed;
            }
            value ? patch.text(path, *value) : patch.raw(path, "null");
        }
        return patchObject(simulation, ref, patch.str());
    });
}

Result<Labels> relabelled(Labels labels, const Step& step, const Changes& changes) {
    for (const auto& [key, value] : changes) {
        const auto current = labels.find(Symbol(key));
        if (const auto allowed =
                checkOverwrite(step, key, value, current ? std::optional(current->str()) : std::nullopt);
            !allowed) {
            return tl::unexpected(allowed.error());
        }
        value ? labels.set(Symbol(key), Symbol(*value)) : labels.erase(Symbol(key));
    }
    return labels;
}

// Nodes, pods and namespaces may have no JSON of their own, so their labels are changed in place.
Result<void> relabel(Simulation& simulation, const Step& step, const ObjectRef& ref, const Changes& changes) {
    const Cluster& cluster = simulation.cluster();
    const std::string done = say("labelled {}", join(splitOperands(step).changes, " "));
    if (const PodId id = podOf(cluster, ref); id.valid()) {
        return relabelled(cluster[id].labels(), step, changes).map([&](Labels labels) {
            Pod pod = cluster[id];
            pod.shape = makeShape(pod.ns(), std::move(labels), pod.spec());
            simulation.updatePod(id, std::move(pod), EventType::Changed, done);
        });
    }
    if (ref.kind != Node::kind && ref.kind != Namespace::kind) {
        return patchMetadata(simulation, step, ref, changes);
    }
    Meta meta = *metaOf(cluster, ref);
    return relabelled(meta.labels, step, changes).map([&](Labels labels) {
        meta.labels = std::move(labels);
        if (ref.kind == Namespace::kind) {
            simulation.put(Namespace{meta});
            return;
        }
        Node node = *cluster.all<Node>().find(meta.name);
        node.meta = meta;
        simulation.put(std::move(node), done);
    });
}

Ran runLabel(Simulation& simulation, const Step& step) {
    return parseChanges(step).and_then([&](const Changes& changes) {
        return forEach(resolveTargets(simulation.cluster(), step, splitOperands(step).targets),
                       [&](const ObjectRef& ref) {
                           return step.verb == "label" ? relabel(simulation, step, ref, changes)
                                                       : patchMetadata(simulation, step, ref, changes);
                       });
    });
}

} // namespace

Verb label() {
    return {"label",
            "label KIND NAME... KEY=VALUE... KEY-... [--overwrite]",
            runLabel,
            {selectorFlag, allFlag, allNamespacesFlag, {"overwrite"}}};
}

Verb annotate() {
    return {"annotate", "annotate KIND NAME... KEY=VALUE... KEY-... [--overwrite]", runLabel, label().flags};
}

} // namespace whatif::verbs
