#include "editors/vocabulary.h"

#include "model/names.h"
#include "scenario/object_ref.h"
#include "style/plain_text.h"

#include <map>
#include <unordered_set>

namespace whatif::ui {
namespace {

using SymbolSet = std::unordered_set<Symbol>;

QStringList sorted(const SymbolSet& words) {
    QStringList list;
    for (const Symbol word : words) {
        if (!word.empty()) {
            list << shown(word);
        }
    }
    list.sort();
    return list;
}

template <class Visit>
void forEachLabels(const Cluster& cluster, const LabelScope& scope, const Visit& visit) {
    if (scope.objects == LabelScope::Of::Nodes) {
        std::ranges::for_each(cluster.nodes(), [&](NodeId id) { visit(cluster[id].meta.labels); });
    } else if (scope.objects == LabelScope::Of::Namespaces) {
        std::ranges::for_each(cluster.all<Namespace>().ids(), [&](auto id) { visit(cluster[id].meta.labels); });
    } else {
        const PodShape* previous = nullptr;
        for (const PodId id : cluster.podIndex().inNamespace(scope.ns())) {
            if (const PodShape* shape = cluster[id].shape.get(); std::exchange(previous, shape) != shape) {
                visit(shape->labels);
            }
        }
    }
}

} // namespace

QStringList labelKeys(const Cluster& cluster, const LabelScope& scope) {
    SymbolSet keys;
    forEachLabels(cluster, scope, [&](const Labels& labels) {
        for (const Label& label : labels) {
            keys.insert(label.key);
        }
    });
    return sorted(keys);
}

QStringList labelValues(const Cluster& cluster, const LabelScope& scope, const QString& key) {
    const Symbol wanted(key.toStdString());
    SymbolSet values;
    forEachLabels(cluster, scope, [&](const Labels& labels) { values.insert(labels.valueOf(wanted)); });
    return sorted(values);
}

QStringList taintKeys(const Cluster& cluster) {
    SymbolSet keys{names::notReady, names::unreachable, names::outOfService};
    for (const NodeId node : cluster.nodes()) {
        for (const Taint& taint : cluster[node].taints) {
            keys.insert(taint.key);
        }
    }
    return sorted(keys);
}

QStringList taintValues(const Cluster& cluster, const QString& key) {
    const Symbol wanted(key.toStdString());
    SymbolSet values;
    for (const NodeId node : cluster.nodes()) {
        for (const Taint& taint : cluster[node].taints) {
            values.insert(taint.key == wanted ? taint.value : Symbol());
        }
    }
    return sorted(values);
}

QStringList zoneNames(const Cluster& cluster) {
    SymbolSet zones;
    for (const NodeId node : cluster.nodes()) {
        zones.insert(cluster[node].zone());
    }
    return sorted(zones);
}

QStringList namespaceNames(const Cluster& cluster) {
    SymbolSet namespaces;
    for (const auto id : cluster.all<Namespace>().ids()) {
        namespaces.insert(cluster[id].meta.name);
    }
    for (const WorkloadId id : cluster.all<Workload>().ids()) {
        namespaces.insert(cluster[id].meta.ns);
    }
    return sorted(namespaces);
}

QStringList objectNames(const Cluster& cluster, std::string_view kind) {
    QStringList list;
    for (const ObjectRef& object : listObjects(cluster, kind, {}, Selector::everything())) {
        list << shown(object.name);
    }
    return list;
}

QStringList resourceNames(const Cluster& cluster) {
    SymbolSet resources{names::cpu, names::memory, names::ephemeralStorage};
    for (const NodeId node : cluster.nodes()) {
        for (const auto& [name, amount] : cluster[node].allocatable.extended) {
            resources.insert(amount > 0 ? name : Symbol());
        }
    }
    return sorted(resources);
}

QString pluginTitle(std::string_view plugin) {
    const std::map<std::string_view, QString> titles{{"NodeUnschedulable", Tr::tr("Cordon")},
                                                     {"NodeName", Tr::tr("Node name")},
                                                     {"TaintToleration", Tr::tr("Taints")},
                                                     {"NodeAffinity", Tr::tr("Node affinity")},
                                                     {"NodePorts", Tr::tr("Host ports")},
                                                     {"NodeResourcesFit", Tr::tr("Room")},
                                                     {"VolumeRestrictions", Tr::tr("Volume in use")},
                                                     {"NodeVolumeLimits", Tr::tr("Volume limit")},
                                                     {"VolumeBinding", Tr::tr("Volumes")},
                                                     {"VolumeZone", Tr::tr("Volume zone")},
                                                     {"PodTopologySpread", Tr::tr("Spread")},
                                                     {"InterPodAffinity", Tr::tr("Pod affinity")},
                                                     {"NodeResourcesBalancedAllocation", Tr::tr("Balance")},
                                                     {"ImageLocality", Tr::tr("Cached images")}};
    return titles.contains(plugin) ? titles.at(plugin) : shown(plugin);
}

} // namespace whatif::ui
