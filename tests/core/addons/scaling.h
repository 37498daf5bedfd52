#pragma once

#include "core/support/clusters.h"

namespace whatif::testing {

inline std::string customObject(std::string_view version, std::string_view kind, std::string_view name,
                                std::string_view body, std::string_view meta = {}) {
    return fmt::format("---\n{{apiVersion: {}, kind: {}, metadata: {{name: {}{}{}}}, {}}}\n", version, kind, name,
                       meta.empty() ? "" : ", ", meta, body);
}

inline std::string roomyNode() {
    return node("a", {.room = "cpu: 100, memory: 400Gi, pods: 200"}) + noBudgets();
}

// Each change of replicas as COUNT@SECOND, then the verdict.
inline QString scalingOf(const Outcome& outcome) {
    std::string text;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        if (event.type == EventType::Scaled && !event.addon.empty()) {
            const std::size_t from = event.detail.find(" to ") + 4;
            text += fmt::format("{}@{} ", event.detail.substr(from, event.detail.find(':') - from), event.time);
        }
    }
    return qt(text) + verdictOf(outcome);
}

// Pods start at once, so that the times are the autoscaler's alone.
inline const Options instantStart{.startUpTime = 0};

inline void addScalingColumns() {
    QTest::addColumn<QString>("cluster");
    QTest::addColumn<QString>("steps");
    QTest::addColumn<QString>("expected");
}

inline void addScalingRow(const char* name, const std::string& cluster, const std::string& steps,
                          const char* expected) {
    QTest::newRow(name) << qt(cluster) << qt(steps) << expected;
}

inline Outcome playScalingRow() {
    QFETCH(QString, cluster);
    QFETCH(QString, steps);
    return play(cluster.toStdString(), steps.toStdString(), instantStart);
}

} // namespace whatif::testing
