#pragma once

#include "model/cluster.h"

#include <QStringList>

// The cluster's own words for the steps of add-ons, to complete them with.
namespace whatif::ui {

// "deployment/shop/web"
QString workloadWord(const Workload& workload);
// Invalid when there is no such workload.
WorkloadId workloadNamed(const Cluster& cluster, const QString& word);
// The topmost workloads and the Services, as workloadWord() writes them.
QStringList trafficEnds(const Cluster& cluster);
// Those that an HPA or a ScaledObject aims at.
QStringList scaledWorkloads(const Cluster& cluster);
// What its autoscalers read. Empty when it has none.
QStringList metricNames(const Cluster& cluster, const Workload& workload);
// Those that readiness rules wait for, then the kubelet's.
QStringList conditionTypes(const Cluster& cluster);
QStringList poolNames(const Cluster& cluster);
// What may follow `configure ADDON`: KEY=, or KEY=VALUE where the values are few.
QStringList settingWords(const Cluster& cluster, const QString& addon);

} // namespace whatif::ui
