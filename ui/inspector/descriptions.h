#pragma once

#include "analysis/explain.h"
#include "document/scene.h"
#include "rows/row.h"

// What the inspector says about each kind of object.
namespace whatif::ui {

// `explanation` is null until it has been worked out.
std::vector<Row> describePod(const Scene& scene, PodId id, const Explanation* explanation);
std::vector<Row> describeNode(const Scene& scene, NodeId id);
std::vector<Row> describeWorkload(const Scene& scene, WorkloadId id);
std::vector<Row> describeBudget(const Scene& scene, BudgetId id);
std::vector<Row> describeCluster(const Scene& scene);

// Its entry in a list.
Row budgetEntry(const Cluster& cluster, BudgetId id);

inline Row heading(const QString& text) {
    return {.look = Row::Look::Heading, .text = text};
}

inline Row paragraph(const QString& text, Tone tone = Tone::Plain) {
    return {.look = Row::Look::Paragraph, .text = text, .tone = tone};
}

inline Row fact(const QString& name, const QString& value, const Selection& target = {}) {
    return {.look = Row::Look::Fact, .text = name, .detail = value, .target = target};
}

// A section with one label a line, or nothing when there are none.
void addLabels(std::vector<Row>& rows, const Labels& labels);

} // namespace whatif::ui
