#include "scenario/object_ref.h"

#include "model/language.h"
#include "model/text.h"

#include <algorithm>
#include <span>

namespace whatif {
namespace {

constexpr std::array<KindName, 26> kindNames{{
    {"Node", "nodes", "no", false},
    {"Pod", "pods", "po"},
    {"Namespace", "namespaces", "ns", false},
    {"Service", "services", "svc"},
    {"Deployment", "deployments", "deploy"},
    {"ReplicaSet", "replicasets", "rs"},
    {"StatefulSet", "statefulsets", "sts"},
    {"DaemonSet", "daemonsets", "ds"},
    {"Job", "jobs", ""},
    {"CronJob", "cronjobs", "cj"},
    {"ReplicationController", "replicationcontrollers", "rc"},
    {"PodDisruptionBudget", "poddisruptionbudgets", "pdb"},
    {"PriorityClass", "priorityclasses", "pc", false},
    {"RuntimeClass", "runtimeclasses", "", false},
    {"LimitRange", "limitranges", "limits"},
    {"ResourceQuota", "resourcequotas", "quota"},
    {"PersistentVolumeClaim", "persistentvolumeclaims", "pvc"},
    {"PersistentVolume", "persistentvolumes", "pv", false},
    {"StorageClass", "storageclasses", "sc", false},
    {"CSINode", "csinodes", "", false},
    {"CSIDriver", "csidrivers", "", false},
    {"CSIStorageCapacity", "csistoragecapacities", ""},
    {"VolumeAttachment", "volumeattachments", "", false},
    {"HorizontalPodAutoscaler", "horizontalpodautoscalers", "hpa"},
    {"ValidatingWebhookConfiguration", "validatingwebhookconfigurations", "", false},
    {"MutatingWebhookConfiguration", "mutatingwebhookconfigurations", "", false},
}};

constexpr std::array<KindName, 9> addonKindNames{{
    {"NodePool", "nodepools", "", false},
    {"NodeClaim", "nodeclaims", "", false},
    {"EC2NodeClass", "ec2nodeclasses", "ec2nc", false},
    {"NodeClass", "nodeclasses", "", false},
    {"VerticalPodAutoscaler", "verticalpodautoscalers", "vpa"},
    {"ScaledObject", "scaledobjects", "so"},
    {"NodeReadinessRule", "nodereadinessrules", "nrr", false},
    {"DeschedulerPolicy", "deschedulerpolicies", "", false},
    {"ConfigMap", "configmaps", "cm"},
}};

template <class T>
std::string kindOf(const T& typed) {
    if constexpr (requires { typed.kindName; }) {
        return typed.kindName.str();
    } else {
        return std::string(T::kind);
    }
}

} // namespace

ObjectRef refOf(const Object& object) {
    return std::visit(
        []<class T>(const T& typed) -> ObjectRef {
            if constexpr (std::is_same_v<T, Pod>) {
                return {kindOf(typed), typed.ns(), typed.name};
            } else if constexpr (requires { typed.meta; }) {
                return {kindOf(typed), typed.meta.ns, typed.meta.name.str()};
            } else {
                return {kindOf(typed)};
            }
        },
        object);
}

ObjectRef refOf(const Workload& workload) {
    return {workload.kindName.str(), workload.meta.ns, workload.meta.name.str()};
}

Result<KindName> findKind(std::string_view name) {
    const std::string wanted = lowercase(name.substr(0, name.find('.')));
    std::vector<std::string> known;
    for (const auto kinds : std::array<std::span<const KindName>, 2>{kindNames, addonKindNames}) {
        for (const KindName& kind : kinds) {
            known.insert(known.end(), {lowercase(kind.kind), std::string(kind.plural), std::string(kind.shortName)});
            if (!wanted.empty() && std::ranges::count(known, wanted) > 0) {
                return kind;
            }
        }
    }
    return failure("\"{}\" is not a resource type that the simulation holds.{}", name, didYouMean(wanted, known));
}

bool isAddonKind(std::string_view kind) {
    return std::ranges::count(addonKindNames, kind, &KindName::kind) > 0;
}

std::vector<ObjectRef> listObjects(const Cluster& cluster, std::string_view kind, Symbol ns, const Selector& selector) {
    std::vector<ObjectRef> found;
    if (kind == Pod::kind) {
        for (const PodId id : ns.empty() ? cluster.pods() : cluster.podsMatching(ns, selector)) {
            if (selector.matches(cluster[id].labels())) {
                found.push_back({std::string(kind), cluster[id].ns(), cluster[id].name});
            }
        }
    } else {
        withTable(cluster, kind, [&](const auto& table) {
            for (const auto id : table.inNamespace(ns)) {
                if (kindOf(table[id]) == kind && selector.matches(table[id].meta.labels)) {
                    found.push_back({std::string(kind), table[id].meta.ns, table[id].meta.name.str()});
                }
            }
        });
    }
    std::ranges::sort(found, {}, [](const ObjectRef& ref) { return std::tie(ref.ns, ref.name); });
    return found;
}

WorkloadId workloadOf(const Cluster& cluster, const ObjectRef& ref) {
    return idIn(cluster.all<Workload>(), ref);
}

PodId podOf(const Cluster& cluster, const ObjectRef& ref) {
    return ref.kind == Pod::kind ? cluster.findPod(ref.ns, ref.name) : PodId{};
}

const Meta* metaOf(const Cluster& cluster, const ObjectRef& ref) {
    const Meta* meta = nullptr;
    withTable(cluster, ref.kind, [&](const auto& table) {
        const auto id = idIn(table, ref);
        meta = id.valid() ? &table[id].meta : nullptr;
    });
    return meta;
}

bool exists(const Cluster& cluster, const ObjectRef& ref) {
    return podOf(cluster, ref).valid() || metaOf(cluster, ref) != nullptr;
}

Result<ObjectRef> findObject(const Cluster& cluster, const KindName& kind, Symbol ns, std::string_view name) {
    ObjectRef ref{std::string(kind.kind), kind.namespaced ? ns : Symbol(), std::string(name)};
    if (exists(cluster, ref)) {
        return ref;
    }
    std::vector<std::string> neighbours;
    std::string longer;
    for (const ObjectRef& other : listObjects(cluster, kind.kind, {}, Selector::everything())) {
        if (other.name == name) {
            return failureAsIs("{} \"{}\" not found{}", kind.plural, name,
                               say(" in namespace {}. Did you mean -n {}?", ns, other.ns));
        }
        if (other.ns == ref.ns) {
            neighbours.push_back(other.name);
        }
        if (longer.empty() && other.name.starts_with(std::string(name) + "-")) {
            longer = say(" Did you mean {}{}?", other.name, other.ns == ref.ns ? "" : " -n " + other.ns.str());
        }
    }
    const std::string nearest = didYouMean(name, neighbours);
    return failureAsIs("{} \"{}\" not found.{}", kind.plural, name, nearest.empty() ? longer : nearest);
}

} // namespace whatif
