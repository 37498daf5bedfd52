#pragma once

#include "analysis/explain.h"
#include "document/job_runner.h"
#include "document/node_marks.h"
#include "document/scene.h"
#include "document/snapshot.h"

#include <QUndoStack>

namespace whatif::ui {

// A cluster, the steps to try on it, and what is selected. An edit changes only the steps; the rest is recomputed
// on workers and handed to the views as immutable results.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    // What is open stays until the new cluster has loaded, and for good if it does not.
    void open(const OpenRequest& request);
    // With the namespace and options in force.
    void openPaths(std::vector<std::string> paths);
    void cancelLoading() { m_jobs.cancel("load"); }

    const std::vector<Step>& steps() const { return m_steps; }
    // Each is one entry on the undo stack.
    Result<void> addTypedSteps(std::string_view text);
    void addStep(std::vector<std::string> words);
    void append(const std::vector<Step>& more);
    void removeStep(std::size_t index);
    void openSteps(const std::string& path);
    QUndoStack& undoStack() { return m_undoStack; }

    // Both are null until a cluster has loaded.
    const std::shared_ptr<const Snapshot>& snapshot() const { return m_snapshot; }
    const std::shared_ptr<const Scene>& scene() const { return m_scenes[static_cast<std::size_t>(m_side)]; }
    // False while the scene still shows the outcome of other steps.
    bool upToDate() const;
    Side side() const { return m_side; }
    void showSide(Side side);

    const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);
    // Of the selected pod; null until it has been worked out.
    const std::shared_ptr<const Explanation>& explanation() const { return m_explanation; }
    // Why a pod is Pending, in a few words. Only what is asked for is worked out: the first answer may be nothing,
    // and causesChanged() follows.
    std::optional<std::string> causeOf(PodId pod);

    // Null when no analysis has marked the nodes.
    const std::shared_ptr<const NodeMarks>& nodeMarks() const { return m_nodeMarks; }
    void markNodes(std::shared_ptr<const NodeMarks> marks);

    JobRunner& jobs() { return m_jobs; }
    bool busy() const { return m_jobs.busy() || !m_wantedCauses.empty(); }

signals:
    void snapshotChanged();
    void stepsChanged();
    void sceneChanged();
    void selectionChanged();
    void explanationChanged();
    void causesChanged();
    void nodeMarksChanged();
    void problemFound(const QString& message);

private:
    class ChangeSteps;
    using Scenes = std::array<std::shared_ptr<const Scene>, 2>;
    // Pods that agree in these are Pending for the same reason.
    using CauseKey = std::tuple<const PodShape*, WorkloadId, Symbol>;

    void report(std::string_view problem);
    void adopt(const OpenRequest& request, std::shared_ptr<const Snapshot> snapshot, Result<std::vector<Step>> steps);
    void recompute();
    void adopt(Scenes scenes);
    void announceScene();
    void explainSelection();
    void findWantedCauses();

    OpenRequest m_request;
    std::shared_ptr<const Snapshot> m_snapshot;
    std::vector<Step> m_steps;
    QUndoStack m_undoStack;

    Scenes m_scenes;
    Side m_side = Side::After;
    Selection m_selection;
    std::shared_ptr<const Explanation> m_explanation;
    std::shared_ptr<const NodeMarks> m_nodeMarks;
    std::map<CauseKey, std::optional<std::string>> m_causes;
    std::vector<std::pair<CauseKey, PodId>> m_wantedCauses;

    JobRunner m_jobs;
};

} // namespace whatif::ui
