#include "analysis/diagnosis/notes.h"

#include "formats/json.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

// Writes out the effective request for one resource, with where each number comes from.
class RequestSum {
public:
    RequestSum(const Cluster& cluster, const Pod& pod, Symbol resource) : m_spec(pod.spec()), m_name(resource) {
        const bool hasTemplate =
            pod.owner.valid() && !cluster[pod.owner].inferred && cluster[pod.owner].podTemplate.json;
        if (const JsonText& json = hasTemplate ? cluster[pod.owner].podTemplate.json : pod.json) {
            m_written = m_document.parse(*json);
        }
    }

    // Empty when it is one container's request, as written.
    std::string describe() const {
        std::vector<const Container*> running;
        std::vector<const Container*> starting;
        for (const Container& container : m_spec.initContainers) {
            std::vector<const Container*> together = running;
            together.push_back(&container);
            if (container.sidecar || sumOf(together) > sumOf(starting)) {
                (container.sidecar ? running : starting) = std::move(together);
            }
        }
        for (const Container& container : m_spec.containers) {
            running.push_back(&container);
        }
        const bool peaksAtStart = !m_spec.podRequests.has(m_name) && sumOf(starting) > sumOf(running);
        const std::vector<std::string> terms = termsOf(peaksAtStart ? starting : running);
        if (terms.size() == 1 && !peaksAtStart && !terms.front().ends_with(')')) {
            return {};
        }
        return fmt::format(
            "Its {} {} is {}{}.", podRequests(m_spec).amountOf(m_name).str(), m_name, join(terms, " + "),
            peaksAtStart ? fmt::format(", while it starts; its containers then need only {}", sumOf(running).str())
                         : "");
    }

private:
    Quantity sumOf(const std::vector<const Container*>& containers) const {
        Quantity sum;
        for (const Container* container : containers) {
            sum += container->requests.amountOf(m_name);
        }
        return sum;
    }

    std::vector<std::string> termsOf(const std::vector<const Container*>& containers) const {
        std::vector<std::string> terms;
        for (const Container* container : containers) {
            if (const Quantity amount = container->requests.amountOf(m_name); !amount.isZero()) {
                const bool init = std::ranges::count(m_spec.initContainers, container->name, &Container::name) > 0;
                const std::string_view role = container->sidecar ? "sidecar " : init ? "init container " : "";
                terms.push_back(
                    fmt::format("{} for {}{}{}", amount.str(), role, container->name, originOf(*container, init)));
            }
        }
        if (const auto whole = m_spec.podRequests.find(m_name)) {
            terms = {whole->str() + " for the pod as a whole (spec.resources)"};
        }
        if (const auto overhead = m_spec.overhead.find(m_name)) {
            terms.push_back(fmt::format("{} of overhead (RuntimeClass {})", overhead->str(), m_spec.runtimeClassName));
        }
        return terms;
    }

    std::string_view originOf(const Container& container, bool init) const {
        if (m_written == nullptr) {
            return {};
        }
        const JsonValue& list = (*m_written)["spec"][init ? "initContainers" : "containers"];
        const auto written =
            std::ranges::find(list, container.name.str(), [](const JsonValue& each) { return each["name"].text; });
        if (written == list.end()) {
            return " (injected)";
        }
        const JsonValue& resources = (*written)["resources"];
        if (resources["requests"][m_name.str()].present()) {
            return {};
        }
        return resources["limits"][m_name.str()].present() ? " (its limit, as it sets no request)"
                                                           : " (a LimitRange's default)";
    }

    const PodSpec& m_spec;
    Symbol m_name;
    JsonDocument m_document;
    const JsonValue* m_written = nullptr;
};

bool isDaemon(const Pod& pod) {
    return workloadKindOf(pod.controller) == WorkloadKind::DaemonSet;
}

std::string describeSlots(const Cluster& cluster, NodeId node) {
    const auto daemons = std::ranges::count_if(
        cluster.podsOn(node), [&](PodId id) { return cluster[id].occupies() && isDaemon(cluster[id]); });
    const std::int64_t slots = cluster[node].allocatable.pods;
    return daemons == 0
               ? std::string()
               : fmt::format("DaemonSets take {} of the {} slots on {}, so a new node like it adds only {}.", daemons,
                             slots, cluster[node].meta.name, std::max<std::int64_t>(0, slots - daemons));
}

std::string describeHolders(const Cluster& cluster, NodeId node, Symbol resource) {
    std::vector<std::string> holders;
    for (const PodId id : cluster.podsOn(node)) {
        if (cluster[id].occupies() && cluster[id].shape->requests.amountOf(resource) > 0) {
            holders.push_back(cluster[id].qualifiedName());
        }
    }
    return holders.empty()
               ? std::string()
               : fmt::format("On {}, {} is held by {}.", cluster[node].meta.name, resource, listSome(holders));
}

} // namespace

std::vector<std::string> notesOn(const Cluster& cluster, const Pod& pod, const Judgement& judgement) {
    std::vector<std::string> notes;
    if (judgement.standing != Judgement::Standing::Unschedulable || judgement.nodes.empty()) {
        return notes;
    }
    const NodeJudgement& nearest = judgement.nodes.front();
    for (const Reason& reason : nearest.reasons) {
        const bool isDevice = reason.key.str().find('/') != std::string::npos;
        if (reason.rule == Rule::Room && isDevice) {
            notes.push_back(describeHolders(cluster, nearest.node, reason.key));
        } else if ((reason.rule == Rule::Room || reason.rule == Rule::Size) && !isDevice) {
            notes.push_back(RequestSum(cluster, pod, reason.key).describe());
        } else if (reason.rule == Rule::PodSlots && !isDaemon(pod)) {
            notes.push_back(describeSlots(cluster, nearest.node));
        }
    }
    std::erase(notes, "");
    return notes;
}

} // namespace whatif
