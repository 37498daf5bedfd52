#include "scenario/verbs/taint.h"

#include "model/label_syntax.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/verb.h"

#include <algorithm>

namespace whatif::verbs {
namespace {

Result<Taint> parseTaint(const std::string& text) {
    const std::vector<std::string> parts = split(text, ':');
    const std::vector<std::string> pair = split(parts.front(), '=');
    if (parts.size() > 2 || pair.size() > 2 || (parts.size() == 1 && pair.size() == 2)) {
        return failure("invalid taint spec: {}; write KEY=VALUE:EFFECT", text);
    }
    const auto effect = parts.size() == 2 ? parseEffect(parts.back()) : Effect::Any;
    if (!effect || (parts.size() == 2 && effect == Effect::Any)) {
        return failure("invalid taint effect: {}, unsupported taint effect.{}", parts.back(),
                       didYouMean(parts.back(), {"NoSchedule", "PreferNoSchedule", "NoExecute"}));
    }
    const std::string value = pair.size() == 2 ? pair.back() : "";
    if (const std::string problem = labelKeyProblem(pair.front()) + labelValueProblem(value); !problem.empty()) {
        return failureAsIs("invalid taint spec: {}, {}", text, problem);
    }
    return Taint{Symbol(pair.front()), Symbol(value), *effect};
}

} // namespace

Result<TaintChanges> parseTaintChanges(const std::vector<std::string>& words) {
    TaintChanges changes;
    for (const std::string& word : words) {
        const bool removes = word.ends_with('-');
        const auto taint = parseTaint(word.substr(0, word.size() - (removes ? 1 : 0)));
        if (!taint) {
            return tl::unexpected(taint.error());
        }
        if (!removes && taint->effect == Effect::Any) {
            return failure("invalid taint spec: {}; write KEY=VALUE:EFFECT", word);
        }
        if (!removes &&
            std::ranges::any_of(changes.added, [&](const Taint& other) { return sameSlot(other, *taint); })) {
            return failureAsIs("duplicated taints with the same key and effect: {}", word);
        }
        (removes ? changes.removed : changes.added).push_back(*taint);
    }
    for (const Taint& taint : changes.added) {
        if (std::ranges::any_of(changes.removed, [&](const Taint& other) { return sameSlot(taint, other); })) {
            return failureAsIs("can not both modify and remove the following taint(s) in the same command: {}",
                               taint.str());
        }
    }
    return words.empty() ? failureAsIs("at least one taint update is required") : Result<TaintChanges>(changes);
}

namespace {

Result<void> change(Simulation& simulation, Node node, const TaintChanges& changes, bool overwrite) {
    std::vector<std::string> done;
    for (const Taint& taint : changes.added) {
        if (std::erase_if(node.taints, [&](const Taint& own) { return sameSlot(own, taint); }) > 0 && !overwrite) {
            return failureAsIs("node {} already has {} taint(s) with same effect(s) and --overwrite is false",
                               node.meta.name, taint.key);
        }
        node.taints.insert(node.taints.begin(), taint);
        done.push_back(say("tainted {}", taint.str()));
    }
    for (const Taint& taint : changes.removed) {
        if (std::erase_if(node.taints, [&](const Taint& own) { return sameSlot(own, taint); }) == 0) {
            return failure("taint \"{}\" not found on {}", taint.effect == Effect::Any ? taint.key.str() : taint.str(),
                           node.meta.name);
        }
        done.push_back(say("taint {} removed", taint.key));
    }
    simulation.put(std::move(node), join(done, ", "));
    return {};
}

Ran runTaint(Simulation& simulation, const Step& step) {
    const Operands operands = splitOperands(step);
    const auto changes = parseTaintChanges(operands.changes);
    if (!operands.targets.empty() && operands.targets.front().find('/') != std::string::npos) {
        return failure("invalid resource type {}; kubectl taint takes only the form: nodes NAME",
                       operands.targets.front());
    }
    if (!changes) {
        return tl::unexpected(changes.error());
    }
    return forEach(resolveTargets(simulation.cluster(), step, operands.targets),
                   [&](const ObjectRef& ref) -> Result<void> {
                       if (ref.kind != Node::kind) {
                           return failureAsIs("invalid resource type {}, only node types are supported", ref.kind);
                       }
                       return change(simulation, *simulation.cluster().all<Node>().find(Symbol(ref.name)), *changes,
                                     step.isOn("overwrite"));
                   });
}

} // namespace

Verb taint() {
    return {"taint",
            "taint nodes NODE... KEY[=VALUE]:EFFECT... KEY-... [--overwrite]",
            runTaint,
            {selectorFlag, allFlag, {"overwrite"}, {"validate"}}};
}

} // namespace whatif::verbs
