#pragma once

#include "map/map_state.h"
#include "ui/window_driver.h"

namespace whatif::ui {

// A node of 4 cpu. Its name is ZONE-POOL-NUMBER, and `more` is further YAML for its status.
inline QString nodeManifest(const QString& name, const QString& more = {}) {
    return QStringLiteral(R"(---
{apiVersion: v1, kind: Node, metadata: {name: %1, labels: {kubernetes.io/hostname: %1,
   topology.kubernetes.io/zone: %2, karpenter.sh/nodepool: %3}},
 status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}%4}}
)")
        .arg(name, name.section('-', 0, 0), name.section('-', 1, 1), more);
}

// `more` is further YAML for its pods' spec.
inline QString deploymentManifest(const QString& name, int replicas, const QString& cpu, const QString& more = {}) {
    return QStringLiteral(R"(---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: %1}, spec: {replicas: %2, selector: {matchLabels: {app: %1}},
 template: {metadata: {labels: {app: %1}},
   spec: {containers: [{name: main, image: app, resources: {requests: {cpu: %3}}}]%4}}}}
)")
        .arg(name, QString::number(replicas), cpu, more);
}

// The window, with what the tests of the map and the timeline ask of it.
class MapDriver : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    const MapFrame& frame() const { return *map().state().frame(); }
    int cardIndex(std::string_view node) const { return frame().map.cardNamed(Symbol(node)); }
    const NodeCard& card(std::string_view node) const { return frame().map.cards.at(cardIndex(node)); }
    const CardNotes& notes(std::string_view node) const { return frame().cardNotes.at(cardIndex(node)); }
    QRect rectOfNode(const std::string& node) const { return map().rectOf(object("node/" + node)); }
    PodId podOf(const std::string& workload) const { return document.scene()->podsOf(object(workload)).at(0); }
    QString selectedKey() const { return QString::fromStdString(keyOf(outcome().after, document.selection())); }

    QStringList column(const QString& table, const QString& header) const {
        const QAbstractItemModel* model = find<QAbstractItemView>(table)->model();
        QStringList texts;
        for (int index = 0; index < model->columnCount(); ++index) {
            for (int row = 0; model->headerData(index, Qt::Horizontal) == header && row < model->rowCount(); ++row) {
                texts << model->index(row, index).data().toString();
            }
        }
        return texts;
    }
};

} // namespace whatif::ui
