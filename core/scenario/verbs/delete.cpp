#include "addons/karpenter/karpenter.h"
#include "formats/input.h"
#include "model/label_syntax.h"
#include "model/language.h"
#include "scenario/verb.h"
#include "simulation/deletion.h"

#include <algorithm>

namespace whatif::verbs {
namespace {

class Deletion {
public:
    Deletion(Simulation& simulation, const Step& step, std::optional<Seconds> grace)
        : m_simulation(simulation), m_cluster(simulation.cluster()), m_step(step), m_grace(grace) {}

    void remove(const ObjectRef& ref) {
        if (!exists(m_cluster, ref)) {
            return; // it went with its owner
        }
        if (const PodId pod = podOf(m_cluster, ref); pod.valid()) {
            m_simulation.deletePod(pod, Mechanism::Deletion, {}, m_grace);
            m_awaited.push_back(pod);
            return;
        }
        withTable(m_cluster, ref.kind, [&](const auto& table) { remove(idIn(table, ref), ref); });
    }

    // kubectl waits until what it deleted is gone.
    StepReport await() {
        const auto lingering = [&] {
            return std::ranges::find_if(m_awaited,
                                        [&](PodId id) { return !m_cluster[id].gone && !m_cluster[id].mirror; });
        };
        const auto heldClaim = [&] {
            return std::ranges::find_if(m_claims, [&](Id<Claim> id) { return m_cluster.all<Claim>().contains(id); });
        };
        const auto heldNode = [&] {
            return std::ranges::find_if(m_nodes, [&](NodeId id) { return m_cluster.all<Node>().contains(id); });
        };
        const auto done = [&] {
            return lingering() == m_awaited.end() && heldClaim() == m_claims.end() && heldNode() == m_nodes.end();
        };
        if (m_step.has("wait") && !m_step.isOn("wait")) {
            return {};
        }
        const Seconds timeout = parseDuration(m_step.value("timeout")).value_or(0);
        const Seconds deadline = m_simulation.now() + (timeout > 0 ? timeout : Simulation::longestWait);
        m_simulation.react();
        while (!done() && m_simulation.clock().hasAwaitedTimers() && m_simulation.advance(deadline)) {
        }
        if (done()) {
            return {};
        }
        if (heldNode() != m_nodes.end()) {
            return {StepResult::Blocked, say("a node is not drained"),
                    say("The deletion does not finish: Karpenter's finalizer holds {} until it is drained.",
                        m_cluster[*heldNode()].meta.name)};
        }
        if (lingering() == m_awaited.end()) {
            return {StepResult::Blocked, say("a claim stays Terminating"),
                    say("The deletion does not finish: claim {} stays Terminating while a pod uses it.",
                        m_cluster[*heldClaim()].meta.qualifiedName())};
        }
        const Pod& pod = m_cluster[*lingering()];
        return {StepResult::Blocked, say("a pod stays Terminating"),
                say("The deletion does not finish: {} stays Terminating{}.", pod.qualifiedName(),
                    pod.heldByFinalizer ? say(" until its finalizer is removed") : "")};
    }

private:
    template <class T>
    void remove(Id<T> id, const ObjectRef& ref) {
        m_simulation.log({.type = EventType::Deleted, .detail = ref.key()});
        m_simulation.remove(id);
    }

    void remove(NodeId id, const ObjectRef& /*ref*/) {
        if (karpenter::finalizeNode(m_simulation, id)) {
            m_nodes.push_back(id);
        } else {
            m_simulation.remove(id);
        }
    }

    void remove(Id<AddonObject> id, const ObjectRef& ref) {
        const NodeId node = karpenter::nodeOfClaim(m_cluster, m_cluster[id]);
        remove<AddonObject>(id, ref);
        if (node.valid() && karpenter::finalizeNode(m_simulation, node)) {
            m_nodes.push_back(node);
        }
    }

    void remove(Id<Claim> id, const ObjectRef& /*ref*/) {
        deleteClaim(m_simulation, id);
        m_claims.push_back(id);
    }

    void remove(WorkloadId id, const ObjectRef& /*ref*/) {
        deleteWorkload(m_simulation, id, m_step.value("cascade") == "orphan" || m_step.value("cascade") == "false");
    }

    void remove(Id<PersistentVolume> id, const ObjectRef& /*ref*/) {
        PersistentVolume volume = m_cluster[id];
        volume.meta.deleting = true;
        if (m_cluster.all<Claim>().find(volume.claimNamespace, volume.claimName) != nullptr) {
            m_simulation.put(std::move(volume)); // protected while it is bound
        } else {
            m_simulation.remove(id);
        }
    }

    void remove(Id<Namespace> id, const ObjectRef& ref) {
        for (const std::string_view kind :
             {"PodDisruptionBudget", "CronJob", "Deployment", "StatefulSet", "DaemonSet", "Job", "ReplicaSet",
              "ReplicationController", "Pod", "Service", "PersistentVolumeClaim", "ResourceQuota", "LimitRange"}) {
            for (const ObjectRef& inside : listObjects(m_cluster, kind, Symbol(ref.name), Selector::everything())) {
                remove(inside);
            }
        }
        for (const WorkloadId unmodelled : std::vector(m_cluster.all<Workload>().inNamespace(Symbol(ref.name)))) {
            m_simulation.remove(unmodelled);
        }
        m_simulation.remove(id);
    }

    Simulation& m_simulation;
    const Cluster& m_cluster;
    const Step& m_step;
    std::optional<Seconds> m_grace;
    std::vector<PodId> m_awaited;
    std::vector<Id<Claim>> m_claims;
    std::vector<NodeId> m_nodes;
};

Result<std::vector<ObjectRef>> namedInFiles(const Step& step) {
    std::vector<ObjectRef> targets;
    for (const Step::File& file : step.files) {
        const auto input = loadText(file.text, file.name, {step.ns});
        if (!input) {
            return tl::unexpected(input.error());
        }
        std::ranges::transform(input->objects, std::back_inserter(targets),
                               [](const LoadedObject& loaded) { return refOf(loaded.object); });
    }
    return targets;
}

// Only pods have the fields that runbooks select by.
Result<void> keepMatchingFields(const Cluster& cluster, const std::string& selector, std::vector<ObjectRef>& targets) {
    const auto fields = parseSelector(selector);
    if (!fields) {
        return tl::unexpected(fields.error());
    }
    const Labels supported{{Symbol("metadata.name"), {}},
                           {Symbol("metadata.namespace"), {}},
                           {Symbol("spec.nodeName"), {}},
                           {Symbol("status.phase"), {}}};
    for (const Requirement& field : fields->requirements) {
        if (!supported.has(field.key)) {
            return failureAsIs("field label not supported: {}", field.key);
        }
    }
    std::erase_if(targets, [&](const ObjectRef& ref) {
        Labels own{{Symbol("metadata.name"), Symbol(ref.name)}, {Symbol("metadata.namespace"), ref.ns}};
        if (const PodId pod = podOf(cluster, ref); pod.valid()) {
            own.set(Symbol("spec.nodeName"), cluster[pod].nodeName);
            own.set(Symbol("status.phase"), Symbol(phaseName(cluster[pod].phase)));
        }
        return !fields->matches(own);
    });
    return {};
}

Result<std::vector<ObjectRef>> targetsOf(const Cluster& cluster, Step step) {
    if (!step.files.empty()) {
        return namedInFiles(step);
    }
    if (step.has("field-selector")) {
        step.flags["all"] = {"true"};
    }
    auto targets = resolveTargets(cluster, step, step.operands, true);
    return targets.and_then([&](std::vector<ObjectRef>& found) {
        return keepMatchingFields(cluster, step.value("field-selector"), found).map([&] { return found; });
    });
}

bool isProtected(const ObjectRef& ref) {
    if (ref.kind == Namespace::kind) {
        return ref.name == "default" || ref.name == "kube-system" || ref.name == "kube-public";
    }
    return ref.kind == PriorityClass::kind && ref.name.starts_with("system-");
}

Ran runDelete(Simulation& simulation, const Step& step) {
    const auto given = integerFlag(step, "grace-period");
    if (!given) {
        return tl::unexpected(given.error());
    }
    if (step.isOn("force") && *given > 0) {
        return failureAsIs("--force and --grace-period greater than 0 cannot be specified together");
    }
    // Without --force, kubectl turns a grace period of 0 into 1.
    std::optional<Seconds> grace = step.isOn("now") ? 1 : *given;
    if (step.isOn("force") && grace <= 0) {
        grace = 0;
    } else if (grace <= 0) {
        grace = grace == 0 ? std::optional<Seconds>(1) : std::nullopt;
    }
    auto targets = targetsOf(simulation.cluster(), step);
    std::string notFound;
    for (const ObjectRef& ref : targets.value_or(std::vector<ObjectRef>())) {
        if (!exists(simulation.cluster(), ref) && !step.isOn("ignore-not-found") && !ref.name.empty()) {
            notFound = findKind(ref.kind)
                           .and_then([&](const KindName& kind) {
                               return findObject(simulation.cluster(), kind, ref.ns, ref.name);
                           })
                           .error();
        }
    }
    Deletion deletion(simulation, step, grace);
    return forEach(targets,
                   [&](const ObjectRef& ref) {
                       if (isProtected(ref)) {
                           return Result<void>(failure("{} is forbidden: it may not be deleted", ref.key()));
                       }
                       deletion.remove(ref);
                       return Result<void>();
                   })
        .and_then([&](const StepReport& done) {
            return notFound.empty() ? Ran(done.matchedNothing ? done : deletion.await()) : tl::unexpected(notFound);
        });
}

} // namespace

Verb remove() {
    return {"delete",
            "delete KIND NAME... | -f FILE [--force] [--grace-period=N] [--cascade=orphan]",
            runDelete,
            {selectorFlag,
             allFlag,
             allNamespacesFlag,
             fileFlag,
             {"field-selector", true},
             {"force"},
             {"now"},
             {"grace-period", true},
             {"cascade"},
             {"wait"},
             {"timeout", true},
             {"ignore-not-found"}}};
}

} // namespace whatif::verbs

void whatif::removeObject(Simulation& simulation, const ObjectRef& ref) {
    const Step plain;
    verbs::Deletion(simulation, plain, {}).remove(ref);
}
