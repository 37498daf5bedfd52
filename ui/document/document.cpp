#include "document/document.h"

#include "document/live_feed.h"
#include "document/load_monitor.h"
#include "document/loading.h"
#include "style/plain_text.h"

#include <algorithm>
#include <span>
#include <utility>

namespace whatif::ui {
namespace {

// If the former list ended with `closing`, and the new one only adds to it, what it adds goes ahead of those.
void keepLast(const std::vector<Step>& closing, const std::vector<StepEntry>& former, std::vector<StepEntry>& entries) {
    const auto [kept, added] = std::ranges::mismatch(former, entries);
    if (kept == former.end() && former.size() >= closing.size() &&
        std::ranges::equal(std::span(former).last(closing.size()), closing, {}, &StepEntry::step)) {
        std::rotate(added - std::ssize(closing), added, entries.end());
    }
}

} // namespace

// Undo and redo are the same swap.
class Document::ChangeSteps : public QUndoCommand {
public:
    ChangeSteps(Document& document, std::vector<StepEntry> entries, const QString& text)
        : QUndoCommand(plainMenuText(text)), m_document(document), m_other(std::move(entries)) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(m_document.m_entries, m_other);
        m_document.recompute();
    }

private:
    Document& m_document;
    std::vector<StepEntry> m_other;
};

struct Document::Computed {
    std::shared_ptr<const Snapshot> snapshot;
    Scenes scenes;
    NamedPods pods;
};

Document::Document() {
    connect(&m_jobs, &JobRunner::failed, this, &Document::problemFound);
    connect(&m_causes, &PendingCauses::found, this, &Document::causesChanged);
}

Document::~Document() = default;

void Document::report(std::string_view problem) {
    emit problemFound(shownLines(problem));
}

void Document::open(const OpenRequest& request) {
    m_loading = std::make_shared<LoadMonitor>();
    m_jobs.start(
        "load",
        [request, monitor = m_loading](const CancelFlag& cancel) { return loadRequest(request, *monitor, cancel); },
        [this, request](Result<LoadedCluster> loaded) {
            if (loaded) {
                adoptCluster(request, std::move(*loaded));
            } else {
                report(loaded.error());
                emit openFailed();
            }
        });
}

void Document::adoptCluster(const OpenRequest& request, LoadedCluster loaded) {
    m_jobs.cancel("refresh");
    m_request = request;
    m_request.ns = loaded.ns;
    m_snapshot = std::move(loaded.snapshot);
    m_live = loaded.watch ? std::make_unique<LiveFeed>(loaded.watch, m_loading, m_snapshot->revision) : nullptr;
    if (m_live) {
        connect(m_live.get(), &LiveFeed::updateDue, this, [this] {
            if (!m_jobs.running("refresh") && !m_jobs.running("simulate")) {
                reload();
            }
        });
    }
    m_undoStack.clear();
    m_entries.clear();
    m_steps.clear();
    m_namedPods = {.seen = request.seenPods};
    m_scenes = {};
    m_selection = {};
    markNodes(nullptr);
    emit snapshotChanged();
    announceScene();
    if (loaded.entries && !loaded.entries->empty()) {
        setEntries(std::move(*loaded.entries), tr("open steps"));
    } else {
        m_entries = request.entries;
        recompute();
    }
    if (!loaded.entries) {
        // The object may be one that the steps were to create, and one message is enough.
        m_request.select.clear();
        report(loaded.entries.error());
    }
}

void Document::reload() {
    if (m_live) {
        compute("refresh", [request = m_request, watch = m_live->watch()](const CancelFlag&) {
            return snapshotOf(request, *watch);
        });
    } else if (m_snapshot) {
        compute("refresh", [request = m_request](const CancelFlag& cancel) {
            return readSource(request, {cancel}).map([&](Input input) {
                return makeSnapshot(request, std::move(input));
            });
        });
    }
}

void Document::startViewsAfresh(const std::function<void()>& makeViews) {
    m_jobs.cancelAll();
    if (scene()) {
        m_request.select = keyOf(scene()->outcome->after, m_selection);
    }
    m_scenes = {};
    m_selection = {};
    m_explanation = nullptr;
    m_nodeMarks = nullptr;
    m_causes.forget();
    const auto snapshot = std::exchange(m_snapshot, nullptr);
    auto entries = std::exchange(m_entries, {});
    auto steps = std::exchange(m_steps, {});
    auto lesson = std::exchange(m_request.lesson, nullptr);
    makeViews();
    if (!snapshot) {
        return;
    }
    m_snapshot = snapshot;
    m_request.lesson = std::move(lesson);
    emit snapshotChanged();
    announceScene();
    m_entries = std::move(entries);
    m_steps = std::move(steps);
    compute("refresh", [request = m_request, snapshot](const CancelFlag&) {
        return makeSnapshot(request, *snapshot->input, snapshot->revision);
    });
    emit stepsChanged();
}

void Document::setOptions(const Options& options) {
    if (std::exchange(m_request.options, options) != options) {
        recompute();
    }
}

std::size_t Document::positionOfStep(std::size_t index) const {
    std::size_t position = 0;
    for (; position < m_entries.size(); ++position) {
        const StepEntry& entry = m_entries[position];
        if (entry.enabled && withoutPods(entry.step, m_namedPods.gone) && index-- == 0) {
            return position;
        }
    }
    return position + index;
}

Result<void> Document::addTypedSteps(std::string_view text) {
    return parseSteps(text, {.ns = ns()}).map([this](const std::vector<Step>& steps) { append(steps); });
}

void Document::addStep(std::vector<std::string> words) {
    if (const auto step = makeStep(std::move(words), {.ns = ns()})) {
        append({*step});
    } else {
        report(step.error());
    }
}

void Document::append(const std::vector<Step>& more) {
    if (more.empty()) {
        return;
    }
    std::vector<StepEntry> entries = m_entries;
    std::ranges::move(entriesOf(more), std::back_inserter(entries));
    setEntries(std::move(entries), countOf(std::ssize(more), shown(more.front().verb), tr("%1 steps")));
}

void Document::removeStep(std::size_t position) {
    if (position < m_entries.size()) {
        std::vector<StepEntry> entries = m_entries;
        entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(position));
        setEntries(std::move(entries), tr("remove step"));
    }
}

void Document::replaceSteps(const std::vector<Step>& steps, const QString& action) {
    setEntries(entriesOf(steps), action);
}

void Document::setEntries(std::vector<StepEntry> entries, const QString& action) {
    if (!m_rules.refusal.isEmpty()) {
        emit announced(m_rules.refusal);
    } else if (entries != m_entries) {
        keepLast(m_rules.closing, m_entries, entries);
        showSide(Side::After);
        m_undoStack.push(new ChangeSteps(*this, std::move(entries), action));
    }
}

bool Document::upToDate() const {
    return scene() && scene()->outcome->options == options() &&
           std::ranges::equal(scene()->outcome->steps, m_steps, {}, &StepOutcome::step);
}

void Document::recompute() {
    m_steps = stepsToRun(m_entries, m_namedPods.gone);
    if (m_snapshot) {
        compute("simulate", [request = m_request, snapshot = m_snapshot](const CancelFlag&) {
            return snapshot->options == request.options ? snapshot
                                                        : makeSnapshot(request, *snapshot->input, snapshot->revision);
        });
    }
    emit stepsChanged();
}

void Document::compute(JobRunner::Lane lane, SnapshotMaker snapshotMaker) {
    m_jobs.start(
        lane,
        [make = std::move(snapshotMaker), entries = m_entries, pods = m_namedPods,
         former = m_scenes](const CancelFlag& cancel) {
            return make(cancel).map([&](const std::shared_ptr<const Snapshot>& snapshot) {
                Computed computed{.snapshot = snapshot, .pods = pods};
                const auto& [before, after] = former;
                const auto outcome =
                    makeFreedAside<Outcome>(replay(snapshot->baseline, entries, computed.pods, snapshot->options,
                                                   after ? after->outcome.get() : nullptr, cancel));
                if (!*cancel) {
                    const auto first = makeFreedAside<Scene>(outcome, Side::Before, before.get());
                    const bool continues = after && after->outcome->settled == outcome->settled;
                    computed.scenes = {first,
                                       makeFreedAside<Scene>(outcome, Side::After, (continues ? after : first).get())};
                }
                return computed;
            });
        },
        [this, entries = m_entries](Result<Computed> computed) {
            if (!computed) {
                report(computed.error());
                return;
            }
            adoptScenes(std::move(*computed));
            // The user went on editing while a newer state was being read.
            if (entries != m_entries || !upToDate()) {
                recompute();
            }
        });
}

void Document::adoptScenes(Computed computed) {
    const std::string asked = std::exchange(m_request.select, {});
    const std::string kept = scene() ? keyOf(scene()->outcome->after, m_selection) : std::string();
    const bool refreshed = std::exchange(m_snapshot, computed.snapshot) != computed.snapshot;
    m_scenes = std::move(computed.scenes);
    m_selection = findObject(*scene()->outcome, asked.empty() ? kept : asked);
    m_explanation = nullptr;
    m_namedPods.seen.merge(computed.pods.seen);
    const bool staleChanged = std::exchange(m_namedPods.gone, computed.pods.gone) != computed.pods.gone;
    m_steps = stepsToRun(m_entries, m_namedPods.gone);
    if (m_steps.empty()) {
        m_side = Side::After;
    }
    if (refreshed) {
        if (m_live) {
            m_live->markShown(m_snapshot->revision);
        }
        emit snapshotRefreshed();
    }
    announceScene();
    m_jobs.cancel("simulate");
    if (staleChanged) {
        emit stepsChanged();
    }
    if (!asked.empty() && isEmpty(m_selection)) {
        emit problemFound(tr("There is no %1 to select. Name a pod as pod/NAMESPACE/NAME, or a node as node/NAME.")
                              .arg(shown(asked)));
    } else if (!asked.empty()) {
        emit selectionChanged();
    }
}

void Document::showSide(Side side) {
    if (std::exchange(m_side, side) != side) {
        announceScene();
    }
}

void Document::announceScene() {
    m_causes.forget();
    explainSelection();
    emit sceneChanged();
}

void Document::select(const Selection& selection) {
    if (std::exchange(m_selection, selection) != selection) {
        explainSelection();
        emit selectionChanged();
    }
}

void Document::markNodes(std::shared_ptr<const NodeMarks> marks) {
    m_nodeMarks = std::move(marks);
    emit nodeMarksChanged();
}

void Document::markCycle(std::shared_ptr<const NodeMarks> marks) {
    if (m_cycleMarks != marks) {
        m_cycleMarks = std::move(marks);
        emit nodeMarksChanged();
    }
}

bool Document::selectionCanBeExplained() const {
    const PodId pod = selected<Pod>(m_selection);
    return scene() && scene()->knows(pod) && scene()->cluster()[pod].active();
}

void Document::explainSelection() {
    m_explanation = nullptr;
    if (!selectionCanBeExplained()) {
        m_jobs.cancel("explain");
        return;
    }
    m_jobs.start(
        "explain",
        [shownScene = scene(), pod = selected<Pod>(m_selection)](const CancelFlag&) {
            return makeFreedAside<Explanation>(Explainer(shownScene->cluster()).explain(pod));
        },
        [this](std::shared_ptr<const Explanation> explanation) {
            m_explanation = std::move(explanation);
            emit explanationChanged();
        });
}

} // namespace whatif::ui
