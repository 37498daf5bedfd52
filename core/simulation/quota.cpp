#include "simulation/quota.h"

#include "model/names.h"
#include "model/text.h"
#include "simulation/qos.h"

#include <algorithm>
#include <set>

namespace whatif {
namespace {

const Symbol podObjects{"count/pods"};

bool reachesOtherNamespaces(const PodSpec& spec) {
    return std::ranges::any_of(std::array{&spec.podAffinity, &spec.podAntiAffinity}, [](const PodAffinity* rules) {
        return std::ranges::any_of(rules->required, &PodAffinityTerm::namesNamespaces) ||
               std::ranges::any_of(rules->preferred, &PodAffinityTerm::namesNamespaces);
    });
}

bool inScope(const Requirement& scope, const PodSpec& spec) {
    if (scope.key == "PriorityClass") {
        return scope.accepts(spec.priorityClassName.empty() ? std::nullopt : std::optional(spec.priorityClassName));
    }
    if (scope.key == "Terminating" || scope.key == "NotTerminating") {
        return spec.hasActiveDeadline == (scope.key == "Terminating");
    }
    if (scope.key == "BestEffort" || scope.key == "NotBestEffort") {
        return (qosOf(spec) == QosClass::BestEffort) == (scope.key == "BestEffort");
    }
    return scope.key == "CrossNamespacePodAffinity" && reachesOtherNamespaces(spec);
}

bool covers(const ResourceQuota& quota, const PodSpec& spec) {
    return std::ranges::all_of(quota.scopes, [&](const Requirement& scope) { return inScope(scope, spec); });
}

ResourceList objectCost() {
    ResourceList cost;
    cost.set(podObjects, Quantity::fromUnits(1));
    return cost;
}

ResourceList costOf(const PodSpec& spec) {
    ResourceList cost = objectCost();
    cost.set(names::pods, Quantity::fromUnits(1));
    for (const auto& [name, amount] : podRequests(spec)) {
        cost.set(Symbol("requests." + name.str()), amount);
        if (name.str().find('/') == std::string::npos) {
            cost.set(name, amount);
        }
    }
    for (const auto& [name, amount] : podLimits(spec)) {
        if (name == names::cpu || name == names::memory || name == names::ephemeralStorage) {
            cost.set(Symbol("limits." + name.str()), amount);
        }
    }
    return cost;
}

ResourceList usedOf(const Cluster& cluster, const ResourceQuota& quota, Seconds now) {
    ResourceList used;
    const PodShape* costed = nullptr;
    ResourceList cost;
    for (const PodId id : cluster.podIndex().inNamespace(quota.meta.ns)) {
        const Pod& pod = cluster[id];
        if (!covers(quota, pod.spec())) {
            continue;
        }
        if (pod.shape.get() != costed) {
            costed = pod.shape.get();
            cost = costOf(pod.spec());
        }
        used.add(pod.finished() || now > pod.deleteBy.value_or(now) ? objectCost() : cost);
    }
    return used;
}

// A quota on cpu or memory obliges every container to state it.
std::string unspecifiedUnder(const ResourceQuota& quota, const PodSpec& spec) {
    std::vector<std::string> parts;
    for (const auto& entry : quota.hard) {
        const std::string& key = entry.name.str();
        const Symbol resource(
            key.substr(key.starts_with("requests.") || key.starts_with("limits.") ? key.find('.') + 1 : 0));
        std::set<std::string> lacking;
        for (const auto* containers : {&spec.containers, &spec.initContainers}) {
            for (const Container& container : *containers) {
                if (!(key.starts_with("limits.") ? container.limits : container.requests).has(resource)) {
                    lacking.insert(container.name.str());
                }
            }
        }
        if ((resource == names::cpu || resource == names::memory) && !lacking.empty()) {
            parts.push_back(fmt::format("{} for: {}", key, join({lacking.begin(), lacking.end()}, ",")));
        }
    }
    const bool exempt = parts.empty() || !spec.podRequests.empty() || !spec.podLimits.empty();
    return exempt ? "" : fmt::format("failed quota: {}: must specify {}", quota.meta.name, join(parts, "; "));
}

Result<void> checkRoom(Symbol quota, const ResourceList& hard, const ResourceList& used, const ResourceList& cost) {
    std::vector<Symbol> exceeded;
    for (const auto& [name, limit] : hard) {
        if (!cost.amountOf(name).isZero() && used.amountOf(name) + cost.amountOf(name) > limit) {
            exceeded.push_back(name);
        }
    }
    if (exceeded.empty()) {
        return {};
    }
    const auto list = [&](const ResourceList& amounts) {
        return joinEach(exceeded, ",",
                        [&](Symbol name) { return fmt::format("{}={}", name, amounts.amountOf(name).str()); });
    };
    return failureAsIs("exceeded quota: {}, requested: {}, used: {}, limited: {}", quota, list(cost), list(used),
                       list(hard));
}

ResourceList costOf(const Claim& claim) {
    ResourceList cost;
    const std::string ofClass = claim.spec.storageClass.value_or(Symbol()).str() + ".storageclass.storage.k8s.io/";
    for (const std::string& prefix : {std::string(), ofClass}) {
        cost.set(Symbol(prefix + "persistentvolumeclaims"), Quantity::fromUnits(1));
        cost.set(Symbol(prefix + "requests.storage"), claim.spec.size);
    }
    cost.set(Symbol("count/persistentvolumeclaims"), Quantity::fromUnits(1));
    return cost;
}

} // namespace

QuotaCheck::QuotaCheck(const Cluster& cluster, const PodShape& shape, Seconds now) {
    for (const auto id : cluster.all<ResourceQuota>().inNamespace(shape.ns)) {
        const ResourceQuota& quota = cluster[id];
        if (covers(quota, shape.spec)) {
            m_accounts.push_back({quota.meta.name, quota.hard, usedOf(cluster, quota, now)});
            m_unspecified = m_unspecified.empty() ? unspecifiedUnder(quota, shape.spec) : m_unspecified;
            m_cost = costOf(shape.spec);
        }
    }
}

Result<void> QuotaCheck::charge() {
    if (!m_unspecified.empty()) {
        return failure("{}", m_unspecified);
    }
    for (const Account& account : m_accounts) {
        if (auto room = checkRoom(account.name, account.hard, account.used, m_cost); !room) {
            return room;
        }
    }
    for (Account& account : m_accounts) {
        account.used.add(m_cost);
    }
    return {};
}

Result<void> checkCountQuota(const Cluster& cluster, Symbol ns, std::string_view plural, std::int64_t existing) {
    for (const auto id : cluster.all<ResourceQuota>().inNamespace(ns)) {
        ResourceList used;
        ResourceList cost;
        for (const auto& entry : cluster[id].hard) {
            const std::string& key = entry.name.str();
            if (key == plural || key.substr(0, key.find('.')) == fmt::format("count/{}", plural)) {
                used.set(entry.name, Quantity::fromUnits(existing));
                cost.set(entry.name, Quantity::fromUnits(1));
            }
        }
        if (auto room = checkRoom(cluster[id].meta.name, cluster[id].hard, used, cost); !room) {
            return room;
        }
    }
    return {};
}

Result<void> checkClaimQuota(const Cluster& cluster, const Claim& claim) {
    for (const auto id : cluster.all<ResourceQuota>().inNamespace(claim.meta.ns)) {
        ResourceList used;
        for (const auto other : cluster.all<Claim>().inNamespace(claim.meta.ns)) {
            used.add(costOf(cluster[other]));
        }
        auto room = checkRoom(cluster[id].meta.name, cluster[id].hard, used, costOf(claim));
        if (!room && cluster[id].scopes.empty()) {
            return room;
        }
    }
    return {};
}

} // namespace whatif
