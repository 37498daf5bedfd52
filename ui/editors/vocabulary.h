#pragma once

#include "model/cluster.h"

#include <QStringList>

#include <functional>

// The cluster's own words, for completion. Each list is sorted and has no word twice.
namespace whatif::ui {

// The objects whose labels are meant.
struct LabelScope {
    enum class Of : std::uint8_t { Nodes, Pods, Namespaces };

    Of objects = Of::Nodes;
    std::function<Symbol()> ns; // of the pods; a form may change it

    static LabelScope podsIn(Symbol name) {
        return {Of::Pods, [name] { return name; }};
    }
};

QStringList labelKeys(const Cluster& cluster, const LabelScope& scope);
QStringList labelValues(const Cluster& cluster, const LabelScope& scope, const QString& key);
// Those of the nodes' taints, and the keys that Kubernetes gives a meaning to.
QStringList taintKeys(const Cluster& cluster);
QStringList taintValues(const Cluster& cluster, const QString& key);
QStringList zoneNames(const Cluster& cluster);
QStringList namespaceNames(const Cluster& cluster);
// Of a kind such as "Node" or "Deployment".
QStringList objectNames(const Cluster& cluster, std::string_view kind);
// What containers can ask the nodes for.
QStringList resourceNames(const Cluster& cluster);

// What a scheduler plugin is about, in a word or two: "Room" for NodeResourcesFit.
QString pluginTitle(std::string_view plugin);

} // namespace whatif::ui
