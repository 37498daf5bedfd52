#include "scenario/verb.h"

#include "model/label_syntax.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {

// Defined in the files under verbs/.
namespace verbs {
Verb cordon(), uncordon(), drain(), taint(), label(), annotate(), scale(), remove(), apply(), create(), createPdb(),
    patch(), setImage(), setResources(), rolloutRestart(), rolloutPause(), rolloutResume(), wait(), fail(), recover(),
    addNode(), evict(), usage(), pressure(), condition(), configure(), deschedule(), shift(), traffic(), metric();
} // namespace verbs

const std::vector<Verb>& allVerbs() {
    using namespace verbs;
    static const std::vector<Verb> all{
        cordon(),    uncordon(),      drain(),          taint(),        label(),         annotate(),
        scale(),     verbs::remove(), verbs::apply(),   create(),       createPdb(),     patch(),
        setImage(),  setResources(),  rolloutRestart(), rolloutPause(), rolloutResume(), verbs::wait(),
        fail(),      recover(),       addNode(),        evict(),        usage(),         pressure(),
        condition(), configure(),     deschedule(),     shift(),        traffic(),       metric()};
    return all;
}

const Verb* findVerb(std::string_view name) {
    const auto found = std::ranges::find(allVerbs(), name, &Verb::name);
    return found == allVerbs().end() ? nullptr : &*found;
}

namespace {

Result<std::vector<ObjectRef>> selectTargets(const Cluster& cluster, const Step& step, const std::string& kinds) {
    const auto selector = step.has("selector") ? parseSelector(step.value("selector")) : Selector::everything();
    if (!selector) {
        return tl::unexpected(selector.error());
    }
    std::vector<ObjectRef> targets;
    for (const std::string& name : split(kinds, ',')) {
        const auto kind = findKind(name);
        if (!kind) {
            return tl::unexpected(kind.error());
        }
        const Symbol ns = kind->namespaced && !step.isOn("all-namespaces") ? step.ns : Symbol();
        std::ranges::move(listObjects(cluster, kind->kind, ns, *selector), std::back_inserter(targets));
    }
    // kubectl lets an empty selection pass, but a mishap that befalls nothing would be called safe.
    static constexpr std::array mishaps{"metric", "evict", "usage", "pressure", "condition"};
    if (targets.empty() && std::ranges::count(mishaps, step.verb) > 0) {
        return failure("no {} match {}", kinds, step.has("selector") ? step.value("selector") : "--all");
    }
    return targets;
}

Result<ObjectRef> namedTarget(const Cluster& cluster, const Step& step, const std::string& kindName,
                              const std::string& name, bool mayBeAbsent) {
    return findKind(kindName).map([&](const KindName& kind) {
        const auto found = findObject(cluster, kind, step.ns, name);
        return found ? *found
                     : ObjectRef{std::string(kind.kind), kind.namespaced ? step.ns : Symbol(), name,
                                 mayBeAbsent ? "" : found.error()};
    });
}

} // namespace

Result<std::vector<ObjectRef>> resolveTargets(const Cluster& cluster, const Step& step,
                                              const std::vector<std::string>& operands, bool mayBeAbsent) {
    const bool selects = step.has("selector") || step.isOn("all");
    const bool paired = !operands.empty() && operands.front().find('/') != std::string::npos;
    if (operands.empty() || (!selects && !paired && operands.size() == 1)) {
        return failure("nothing is named. Usage: {}", findVerb(step.verb)->usage);
    }
    if (step.has("selector") && step.isOn("all") && !mayBeAbsent && !step.verb.starts_with("rollout")) {
        return failureAsIs("cannot set --all and --selector at the same time");
    }
    if (selects) {
        return operands.size() > 1 || paired ? failureAsIs("name cannot be provided when a selector is specified")
                                             : selectTargets(cluster, step, operands.front());
    }
    std::vector<ObjectRef> targets;
    for (auto operand = operands.begin() + (paired ? 0 : 1); operand != operands.end(); ++operand) {
        const std::size_t slash = operand->find('/');
        if (paired == (slash == std::string::npos)) {
            return failure("\"{}\": give either KIND NAME or KIND/NAME, not both", *operand);
        }
        const auto target = namedTarget(cluster, step, paired ? operand->substr(0, slash) : operands.front(),
                                        operand->substr(slash + 1), mayBeAbsent);
        if (!target) {
            return tl::unexpected(target.error());
        }
        targets.push_back(*target);
    }
    return targets;
}

Result<std::vector<ObjectRef>> resolveAllTargets(const Cluster& cluster, const Step& step,
                                                 const std::vector<std::string>& operands) {
    auto targets = resolveTargets(cluster, step, operands);
    for (const ObjectRef& target : targets.value_or(std::vector<ObjectRef>())) {
        if (!target.absence.empty()) {
            return tl::unexpected(target.absence);
        }
    }
    return targets;
}

Result<std::vector<NodeId>> resolveNodes(const Cluster& cluster, const Step& step, std::vector<std::string> operands) {
    if (operands.empty() || operands.front().find('/') == std::string::npos) {
        operands.insert(operands.begin(), "nodes");
    }
    return resolveAllTargets(cluster, step, operands)
        .and_then([&](const std::vector<ObjectRef>& targets) -> Result<std::vector<NodeId>> {
            std::vector<NodeId> nodes;
            for (const ObjectRef& target : targets) {
                if (target.kind != Node::kind) {
                    return failure("{} is not a node", target.key());
                }
                nodes.push_back(cluster.findNode(Symbol(target.name)));
            }
            return nodes;
        });
}

Operands splitOperands(const Step& step) {
    const auto first = std::ranges::find_if(step.operands, [](const std::string& word) {
        return word.find_first_of("=:") != std::string::npos || word.ends_with('-');
    });
    return {{step.operands.begin(), first}, {first, step.operands.end()}};
}

Result<Quantity> parseFigure(const std::string& text) {
    const auto amount = Quantity::parse(text);
    return amount && *amount >= Quantity() ? Result<Quantity>(*amount)
                                           : failure("\"{}\" is not a quantity, such as 500m or 2Gi", text);
}

Result<std::pair<std::string, std::string>> keyAndValue(const std::string& operand) {
    const std::size_t equals = operand.find('=');
    if (equals == std::string::npos || equals == 0) {
        return failure("\"{}\" is not of the form KEY=VALUE", operand);
    }
    return std::pair(operand.substr(0, equals), operand.substr(equals + 1));
}

tl::unexpected<std::string> usageFailure(const Step& step) {
    return failure("Usage: {}", findVerb(step.verb)->usage);
}

std::optional<Seconds> waitingTimeOf(const Step& step) {
    const std::string given = step.operands.size() == 1 ? step.operands.front() : "";
    return parseDuration(parseInteger(given) ? given + "s" : given);
}

Result<std::optional<std::int64_t>> integerFlag(const Step& step, std::string_view flag) {
    const auto value = parseInteger(step.value(flag));
    if (step.has(flag) && !value) {
        return failure("invalid argument \"{}\" for \"--{}\" flag: it is not a whole number", step.value(flag), flag);
    }
    return value;
}

} // namespace whatif
