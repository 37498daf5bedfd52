#pragma once

#include "core/support/clusters.h"
#include "model/text.h"

#include <algorithm>

namespace whatif::testing {

// One line a row, with | between the cells, from the given column on.
inline QString tableNamed(const Outcome& outcome, std::string_view name, std::ptrdiff_t firstColumn = 0) {
    const auto report = std::ranges::find(outcome.reports, name, &AddonReport::name);
    return report == outcome.reports.end() ? "none" : qt(joinEach(report->rows, "\n", [&](const auto& row) {
        return join({row.begin() + firstColumn, row.end()}, "|");
    }));
}

// The names of the nodes that pass the test: "a b".
template <class Test>
QString nodesWhere(const Cluster& cluster, const Test& test) {
    QStringList found;
    for (const NodeId id : cluster.nodes()) {
        if (test(cluster[id])) {
            found << qt(cluster[id].meta.name.str());
        }
    }
    return found.join(' ');
}

// Observed pods APP-0, APP-1 and so on of one ReplicaSet, one on the node that each letter names.
inline std::string replicasOn(const std::string& app, std::string_view nodes, PodParts parts = {}) {
    parts.app = app;
    parts.meta = ownedBy("ReplicaSet", app) + (parts.meta.empty() ? "" : ", " + parts.meta);
    std::string text;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        text += observedPod(fmt::format("{}-{}", app, index), nodes.substr(index, 1), parts);
    }
    return text;
}

} // namespace whatif::testing
