#include "addons/addon_words.h"

#include "addons/addon.h"
#include "addons/keda/scaled_object.h"
#include "addons/objects.h"
#include "addons/readiness/rule.h"
#include "model/node_pools.h"
#include "scenario/object_ref.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

QString objectWord(std::string_view kind, const Meta& meta) {
    return shown(kind).toLower() + '/' + shown(meta.qualifiedName());
}

QStringList inOrder(QStringList words) {
    words.removeAll(QString());
    words.removeDuplicates();
    words.sort();
    return words;
}

} // namespace

QString workloadWord(const Workload& workload) {
    return objectWord(workload.kindName.str(), workload.meta);
}

WorkloadId workloadNamed(const Cluster& cluster, const QString& word) {
    const auto part = [&](int index) { return word.section('/', index, index).toStdString(); };
    const auto kind = findKind(part(0));
    return kind ? cluster.all<Workload>().idOf(Symbol(part(1)), Symbol(part(2)), Symbol(kind->kind)) : WorkloadId();
}

QStringList trafficEnds(const Cluster& cluster) {
    QStringList words;
    for (const WorkloadId id : cluster.all<Workload>().ids()) {
        words << (cluster.ownerOf(id).valid() ? QString() : workloadWord(cluster[id]));
    }
    for (const auto id : cluster.all<Service>().ids()) {
        words << objectWord(Service::kind, cluster[id].meta);
    }
    return inOrder(words);
}

QStringList scaledWorkloads(const Cluster& cluster) {
    QStringList words;
    const auto add = [&](Symbol ns, const OwnerRef& target) {
        const Workload* workload = cluster.all<Workload>().find(ns, target.name, target.kind);
        words << (workload != nullptr ? workloadWord(*workload) : QString());
    };
    for (const auto id : cluster.all<PodAutoscaler>().ids()) {
        add(cluster[id].meta.ns, cluster[id].target);
    }
    for (const auto id : addonObjects(cluster, "ScaledObject")) {
        add(cluster[id].meta.ns, decodeScaledObject(cluster[id].meta)->target);
    }
    return inOrder(words);
}

QStringList metricNames(const Cluster& cluster, const Workload& workload) {
    QStringList names;
    const auto aimsAtIt = [&](const OwnerRef& target) {
        return target.name == workload.meta.name && target.kind == workload.kindName;
    };
    const auto add = [&](const ScalingPolicy& policy) {
        for (const ScalingMetric& metric : policy.metrics) {
            names << shown(metric.names.back());
        }
    };
    for (const auto id : cluster.all<AddonObject>().inNamespace(workload.meta.ns)) {
        const auto scaled = cluster[id].kindName == "ScaledObject" ? decodeScaledObject(cluster[id].meta) : nullptr;
        if (scaled && aimsAtIt(scaled->target)) {
            add(scaled->policy);
        }
    }
    for (const auto id : cluster.all<PodAutoscaler>().inNamespace(workload.meta.ns)) {
        if (aimsAtIt(cluster[id].target)) {
            add(decodeScalingPolicy(ParsedJson(cluster[id].meta.json).root()));
        }
    }
    names.removeDuplicates();
    return names;
}

QStringList conditionTypes(const Cluster& cluster) {
    QStringList types;
    for (const ReadinessRule& rule : readinessRules(cluster)) {
        for (const ReadinessRule::Condition& condition : rule.conditions) {
            types << shown(condition.type);
        }
    }
    types << "Ready" << "MemoryPressure" << "DiskPressure" << "PIDPressure" << "NetworkUnavailable";
    types.removeDuplicates();
    return types;
}

QStringList poolNames(const Cluster& cluster) {
    QStringList pools;
    for (const NodeId id : cluster.nodes()) {
        pools << shown(poolOf(cluster[id]).value);
    }
    return inOrder(pools);
}

QStringList settingWords(const Cluster& cluster, const QString& addon) {
    const auto found = findAddon(addon.toStdString());
    if (!found) {
        return {};
    }
    QStringList words{"enabled=true ", "enabled=false "};
    for (const AddonSetting& setting : (*found)->settings) {
        const QString key = shown(setting.key);
        if (key.contains('.')) {
            for (const QString& pool : poolNames(cluster)) {
                words << key.section('.', 0, 0) + '.' + pool + '=';
            }
        } else if (setting.type == AddonSetting::Type::Boolean) {
            words << key + "=true " << key + "=false ";
        } else if (setting.choices.empty()) {
            words << key + '=';
        }
        for (const std::string_view choice : setting.choices) {
            words << key + '=' + shown(choice) + ' ';
        }
    }
    return words;
}

} // namespace whatif::ui
