#include "document/document.h"

#include "scenario/simulate.h"
#include "style/plain_text.h"

#include <algorithm>
#include <utility>

namespace whatif::ui {

// Undo and redo are the same swap.
class Document::ChangeSteps : public QUndoCommand {
public:
    ChangeSteps(Document& document, std::vector<Step> steps, const QString& text)
        : QUndoCommand(plainMenuText(text)), m_document(document), m_other(std::move(steps)) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(m_document.m_steps, m_other);
        m_document.recompute();
    }

private:
    Document& m_document;
    std::vector<Step> m_other;
};

Document::Document() {
    connect(&m_jobs, &JobRunner::failed, this, &Document::problemFound);
}

void Document::report(std::string_view problem) {
    emit problemFound(shownLines(problem));
}

void Document::open(const OpenRequest& request) {
    m_jobs.start(
        "load",
        [request](const CancelFlag& cancel) { return std::pair(loadSnapshot(request, cancel), loadSteps(request)); },
        [this, request](auto loaded) {
            if (loaded.first) {
                adopt(request, *loaded.first, std::move(loaded.second));
            } else {
                report(loaded.first.error());
            }
        });
}

void Document::openPaths(std::vector<std::string> paths) {
    open({.paths = std::move(paths), .ns = m_request.ns, .options = m_request.options});
}

void Document::adopt(const OpenRequest& request, std::shared_ptr<const Snapshot> snapshot,
                     Result<std::vector<Step>> steps) {
    m_jobs.cancel("read steps");
    m_request = request;
    m_snapshot = std::move(snapshot);
    m_undoStack.clear();
    m_steps.clear();
    m_scenes = {};
    m_selection = {};
    emit snapshotChanged();
    announceScene();
    if (steps && !steps->empty()) {
        append(*steps);
    } else {
        recompute();
    }
    if (!steps) {
        // The object may be one that the steps were to create, and one message is enough.
        m_request.select.clear();
        report(steps.error());
    }
}

Result<void> Document::addTypedSteps(std::string_view text) {
    return parseSteps(text, {.ns = m_request.ns}).map([this](const std::vector<Step>& steps) { append(steps); });
}

void Document::addStep(std::vector<std::string> words) {
    if (const auto step = makeStep(std::move(words), {.ns = m_request.ns})) {
        append({*step});
    } else {
        report(step.error());
    }
}

void Document::append(const std::vector<Step>& more) {
    if (more.empty()) {
        return;
    }
    std::vector<Step> steps = m_steps;
    steps.insert(steps.end(), more.begin(), more.end());
    showSide(Side::After);
    m_undoStack.push(
        new ChangeSteps(*this, std::move(steps), countOf(std::ssize(more), shown(more.front().verb), tr("%1 steps"))));
}

void Document::removeStep(std::size_t index) {
    if (index < m_steps.size()) {
        std::vector<Step> steps = m_steps;
        steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(index));
        m_undoStack.push(new ChangeSteps(*this, std::move(steps), tr("remove step")));
    }
}

void Document::openSteps(const std::string& path) {
    m_jobs.start(
        "read steps", [path, ns = m_request.ns](const CancelFlag&) { return readSteps(path, ns); },
        [this](Result<std::vector<Step>> steps) {
            if (steps) {
                showSide(Side::After);
                m_undoStack.push(new ChangeSteps(*this, std::move(*steps), tr("open steps")));
            } else {
                report(steps.error());
            }
        });
}

bool Document::upToDate() const {
    return scene() && std::ranges::equal(scene()->outcome->steps, m_steps, {}, &StepOutcome::step);
}

void Document::recompute() {
    if (m_snapshot) {
        m_jobs.start(
            "simulate",
            [baseline = m_snapshot->baseline, steps = m_steps, options = m_request.options,
             earlier = scene() ? scene()->outcome : nullptr](const CancelFlag& cancel) -> Scenes {
                const auto outcome =
                    std::make_shared<const Outcome>(simulate(baseline, steps, options, earlier.get(), cancel));
                if (*cancel) {
                    return {};
                }
                return {std::make_shared<const Scene>(outcome, Side::Before),
                        std::make_shared<const Scene>(outcome, Side::After)};
            },
            [this](Scenes scenes) { adopt(std::move(scenes)); });
    }
    emit stepsChanged();
}

void Document::adopt(Scenes scenes) {
    const std::string asked = std::exchange(m_request.select, {});
    const std::string kept = scene() ? keyOf(scene()->outcome->after, m_selection) : std::string();
    m_scenes = std::move(scenes);
    m_selection = findObject(*scene()->outcome, asked.empty() ? kept : asked);
    if (m_steps.empty()) {
        m_side = Side::After;
    }
    announceScene();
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
    m_jobs.cancel("causes");
    m_causes.clear();
    m_wantedCauses.clear();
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

void Document::explainSelection() {
    m_explanation = nullptr;
    const PodId pod = selected<Pod>(m_selection);
    if (!scene() || !scene()->knows(pod) || !scene()->cluster()[pod].active()) {
        m_jobs.cancel("explain");
        return;
    }
    m_jobs.start(
        "explain",
        [shownScene = scene(), pod](const CancelFlag&) {
            return std::make_shared<const Explanation>(Explainer(shownScene->cluster()).explain(pod));
        },
        [this](std::shared_ptr<const Explanation> explanation) {
            m_explanation = std::move(explanation);
            emit explanationChanged();
        });
}

std::optional<std::string> Document::causeOf(PodId pod) {
    const Pod& pending = scene()->cluster()[pod];
    const auto [entry, isNew] = m_causes.try_emplace({pending.shape.get(), pending.owner, pending.nominatedNodeName});
    if (isNew) {
        m_wantedCauses.emplace_back(entry->first, pod);
        // Queued, so that the rows of one paint become one job.
        QMetaObject::invokeMethod(this, &Document::findWantedCauses, Qt::QueuedConnection);
    }
    return entry->second;
}

void Document::findWantedCauses() {
    if (m_wantedCauses.empty() || m_jobs.running("causes")) {
        return;
    }
    // The latest first: they are the rows in view after a long scroll.
    const auto first = m_wantedCauses.end() - std::min<std::ptrdiff_t>(std::ssize(m_wantedCauses), 32);
    const std::vector batch(first, m_wantedCauses.end());
    m_wantedCauses.erase(first, m_wantedCauses.end());
    m_jobs.start(
        "causes",
        [shownScene = scene(), batch](const CancelFlag& cancel) {
            Explainer explainer(shownScene->cluster());
            std::map<CauseKey, std::string> found;
            for (auto wanted = batch.begin(); wanted != batch.end() && !*cancel; ++wanted) {
                found[wanted->first] = explainer.explain(wanted->second).brief;
            }
            return found;
        },
        [this](const std::map<CauseKey, std::string>& found) {
            for (const auto& [key, cause] : found) {
                m_causes[key] = cause;
            }
            findWantedCauses();
            emit causesChanged();
        });
}

} // namespace whatif::ui
