#pragma once

#include "model/cluster.h"
#include "model/object.h"
#include "model/result.h"

namespace whatif {

struct ObjectRef {
    std::string kind;
    Symbol ns;
    std::string name;
    std::string absence; // of a step's target that does not exist: what kubectl says of it

    // Kind/namespace/name, or Kind/name.
    std::string key() const {
        return ns.empty() ? fmt::format("{}/{}", kind, name) : fmt::format("{}/{}/{}", kind, ns, name);
    }
};

ObjectRef refOf(const Object& object);
ObjectRef refOf(const Workload& workload);

struct KindName {
    std::string_view kind;
    std::string_view plural;
    std::string_view shortName;
    bool namespaced = true;
};

// By any name that kubectl takes: deploy, deployment, deployments.apps.
Result<KindName> findKind(std::string_view name);

// The objects of a kind that the selector matches, in name order. An empty namespace means all.
std::vector<ObjectRef> listObjects(const Cluster& cluster, std::string_view kind, Symbol ns, const Selector& selector);
bool exists(const Cluster& cluster, const ObjectRef& ref);
// Fails as the API server does, with the nearest name as a hint.
Result<ObjectRef> findObject(const Cluster& cluster, const KindName& kind, Symbol ns, std::string_view name);

// Invalid when the object is not of that type.
WorkloadId workloadOf(const Cluster& cluster, const ObjectRef& ref);
PodId podOf(const Cluster& cluster, const ObjectRef& ref);
// Null for a pod, and for an object that does not exist.
const Meta* metaOf(const Cluster& cluster, const ObjectRef& ref);

bool isAddonKind(std::string_view kind);

// Calls `visit` with the table that holds the kind, unless that is Pod.
template <class Visit, std::size_t Index = 0>
void withTable(const Cluster& cluster, std::string_view kind, const Visit& visit) {
    if constexpr (Index == std::variant_size_v<Object>) {
        isAddonKind(kind) ? visit(cluster.all<AddonObject>()) : visit(cluster.all<Workload>());
    } else {
        using T = std::variant_alternative_t<Index, Object>;
        if constexpr (requires(T typed) { typed.meta, T::kind; }) {
            if (kind == T::kind || (std::is_same_v<T, WebhookConfiguration> && kind.ends_with(T::kind))) {
                visit(cluster.all<T>());
                return;
            }
        }
        withTable<Visit, Index + 1>(cluster, kind, visit);
    }
}

template <class T>
Id<T> idIn(const Table<T>& table, const ObjectRef& ref) {
    return table.idOf(ref.ns, Symbol(ref.name), requires(T typed) { typed.kindName; } ? Symbol(ref.kind) : Symbol());
}

} // namespace whatif
