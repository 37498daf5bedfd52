#pragma once

#include "analysis/explain.h"
#include "document/scene.h"
#include "rows/row.h"

// What the inspector says about each kind of object.
namespace whatif::ui {

// One domain of a spread chart. Its row names the domain and says what another pod there would come to.
struct DomainBar {
    std::int64_t pods = 0;
    std::int64_t most = 0; // of any domain in the chart
    int colour = 0;
    bool showsNext = false; // the place that another pod would take
};

struct Description {
    Row title;
    std::vector<Row> rows;
    std::map<std::size_t, DomainBar> bars; // by row
    std::size_t fixesAt = 0;               // the row before which the fixes belong
};

// They only read the scene, so they can run on a worker. `explanation` is null until it has been worked out.
Description describePod(const Scene& scene, PodId id, const Explanation* explanation);
Description describeNode(const Scene& scene, NodeId id);
Description describeWorkload(const Scene& scene, WorkloadId id);
Description describeBudget(const Scene& scene, BudgetId id);
Description describeCluster(const Scene& scene);

// A chart for each of the pod's spread constraints. Returns the node labels that they spread by.
std::vector<Symbol> addSpreadCharts(Description& description, const Scene& scene, PodId id);
void addZoneChart(Description& description, const Scene& scene, const std::vector<PodId>& pods);
// What each container asks for and where that came from, and how it adds up.
void addRequests(std::vector<Row>& rows, const Cluster& cluster, const Pod& pod);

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

// A section of labels and one of annotations, each unless it would be empty.
void addMetadata(std::vector<Row>& rows, const Labels& labels, const JsonText& json);

} // namespace whatif::ui
