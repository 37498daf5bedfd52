#pragma once

#include "analysis/explain.h"
#include "document/freed_aside.h"
#include "document/job_runner.h"
#include "document/node_marks.h"
#include "document/pending_causes.h"
#include "document/scene.h"
#include "document/snapshot.h"

#include <QUndoStack>

namespace whatif::ui {

class LiveFeed;
class LoadMonitor;
struct LoadedCluster;

// What a lesson asks of edits to the steps.
struct StepRules {
    QString refusal;           // when set, it is announced and nothing changes
    std::vector<Step> closing; // while the list ends with these, new steps go ahead of them
};

// A cluster, the steps to try on it, and what is selected. An edit changes only the steps; the rest is recomputed
// on workers and handed to the views as immutable results.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    // What is open stays until the new cluster has loaded, and for good if it does not.
    void open(const OpenRequest& request);
    void cancelLoading() { m_jobs.cancel("load"); }
    // Takes the files or the live cluster as they are now. The steps, their history and the selection stay.
    void reload();
    // `makeViews` finds the document empty, as views expect to. Then the cluster comes back, with the steps, their
    // history and the selection, and is worked out again in the language that is now in force. No earlier view may be
    // left.
    void startViewsAfresh(const std::function<void()>& makeViews);
    // What was opened, with the options now in force.
    const OpenRequest& request() const { return m_request; }
    // Of the load in progress, or else of the last one. Null before the first.
    const LoadMonitor* loading() const { return m_loading.get(); }
    // Null unless the cluster is live.
    LiveFeed* live() const { return m_live.get(); }

    const Options& options() const { return m_request.options; }
    void setOptions(const Options& options);
    // For steps that name none.
    Symbol ns() const { return m_request.ns; }

    // Those that are simulated: the entries that are neither switched off nor stale.
    const std::vector<Step>& steps() const { return m_steps; }
    // The list as the user sees it. Every position below is one in this list.
    const std::vector<StepEntry>& entries() const { return m_entries; }
    // The position of one of steps(), or of an event's step.
    std::size_t positionOfStep(std::size_t index) const;
    const NamedPods& namedPods() const { return m_namedPods; }

    // Each is one entry on the undo stack. `action` completes "Undo …".
    Result<void> addTypedSteps(std::string_view text);
    void addStep(std::vector<std::string> words);
    void append(const std::vector<Step>& more);
    void removeStep(std::size_t position);
    void replaceSteps(const std::vector<Step>& steps, const QString& action);
    void setEntries(std::vector<StepEntry> entries, const QString& action);
    void setStepRules(StepRules rules) { m_rules = std::move(rules); }
    QUndoStack& undoStack() { return m_undoStack; }

    // Both are null until a cluster has loaded. A scene is always of the snapshot's baseline.
    const std::shared_ptr<const Snapshot>& snapshot() const { return m_snapshot; }
    const std::shared_ptr<const Scene>& scene() const { return m_scenes[static_cast<std::size_t>(m_side)]; }
    // False while the scene still shows the outcome of other steps or options.
    bool upToDate() const;
    Side side() const { return m_side; }
    void showSide(Side side);

    const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);
    // It is a pod that is active on the side that is shown.
    bool selectionCanBeExplained() const;
    // Of the selected pod; null until it has been worked out.
    const std::shared_ptr<const Explanation>& explanation() const { return m_explanation; }
    // Why a pod is Pending, in a few words. Only what is asked for is worked out: the first answer may be nothing,
    // and causesChanged() follows.
    std::optional<std::string> causeOf(PodId pod) { return m_causes.of(scene(), pod); }

    // Null when no analysis has marked the nodes.
    const std::shared_ptr<const NodeMarks>& nodeMarks() const { return m_nodeMarks; }
    void markNodes(std::shared_ptr<const NodeMarks> marks);
    // Those of the stepper, which the map shows instead while there are any.
    const std::shared_ptr<const NodeMarks>& cycleMarks() const { return m_cycleMarks; }
    void markCycle(std::shared_ptr<const NodeMarks> marks);

    JobRunner& jobs() { return m_jobs; }
    bool busy() const { return m_jobs.busy() || m_causes.waiting(); }

signals:
    // Another cluster was opened. The scene is null until sceneChanged() says otherwise.
    void snapshotChanged();
    // A newer state of the same cluster, in which every id may mean something else. The scene and the selection are
    // already the new ones, and sceneChanged() follows.
    void snapshotRefreshed();
    void stepsChanged();
    void sceneChanged();
    void selectionChanged();
    void explanationChanged();
    void causesChanged();
    void nodeMarksChanged();
    void openFailed();
    void problemFound(const QString& message);
    // Good news, such as "Copied.", which is shown for a moment.
    void announced(const QString& message);

private:
    class ChangeSteps;
    struct Computed;
    using Scenes = std::array<std::shared_ptr<const Scene>, 2>;
    using SnapshotMaker = std::function<Result<std::shared_ptr<const Snapshot>>(const CancelFlag&)>;

    void report(std::string_view problem);
    void adoptCluster(const OpenRequest& request, LoadedCluster loaded);
    void recompute();
    void compute(JobRunner::Lane lane, SnapshotMaker snapshotMaker);
    void adoptScenes(Computed computed);
    void announceScene();
    void explainSelection();

    FreeingGuard m_freeing; // first, so that it ends last
    OpenRequest m_request;
    std::shared_ptr<LoadMonitor> m_loading;
    std::unique_ptr<LiveFeed> m_live;
    std::shared_ptr<const Snapshot> m_snapshot;
    std::vector<StepEntry> m_entries;
    NamedPods m_namedPods;
    std::vector<Step> m_steps;
    StepRules m_rules;
    QUndoStack m_undoStack;

    Scenes m_scenes;
    Side m_side = Side::After;
    Selection m_selection;
    std::shared_ptr<const Explanation> m_explanation;
    std::shared_ptr<const NodeMarks> m_nodeMarks;
    std::shared_ptr<const NodeMarks> m_cycleMarks;

    JobRunner m_jobs;
    PendingCauses m_causes{m_jobs};
};

} // namespace whatif::ui
