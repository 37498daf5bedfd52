#include "map/map_state.h"

#include "document/document.h"

#include <QPointer>

#include <utility>

namespace whatif::ui {
namespace {

constexpr JobRunner::Lane frameLane = "map";

} // namespace

MapState::MapState(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_patience.setSingleShot(true);
    m_patience.setInterval(250);
    connect(&m_patience, &QTimer::timeout, this, &MapState::catchUp);
    connect(&document.jobs(), &JobRunner::activityChanged, this, &MapState::catchUp);
    connect(&document, &Document::snapshotChanged, this, [this] {
        m_tidies = true;
        m_settings.onlyColour.reset();
        pick({});
    });
    connect(&document, &Document::sceneChanged, this, &MapState::followScene);
    connect(&document, &Document::selectionChanged, this, &MapState::followSelection);
    connect(&document, &Document::explanationChanged, this, &MapState::requestFrame);
    connect(&document, &Document::nodeMarksChanged, this, &MapState::requestFrame);
}

void MapState::groupBy(Symbol label) {
    m_settings.groupLabel = label;
    announceSettings();
}

void MapState::colourBy(Colouring colouring) {
    m_settings.colouring = colouring;
    m_settings.onlyColour.reset();
    announceSettings();
}

void MapState::showOnlyColour(int colour) {
    m_settings.onlyColour = m_settings.onlyColour == colour ? std::nullopt : std::optional(colour);
    announceSettings();
}

void MapState::shadeByScore(bool byScore) {
    m_settings.byScore = byScore;
    announceSettings();
}

void MapState::search(const QString& text) {
    m_settings.search = text.trimmed().toStdString();
    announceSettings();
}

void MapState::movePlayhead(std::optional<std::size_t> moment) {
    const bool isEnd = !m_outcome || moment >= m_outcome->events.size();
    // First, or the other side would show its end for an instant.
    m_settings.playhead = isEnd ? std::nullopt : moment;
    m_document.showSide(Side::After);
    announceSettings();
}

void MapState::tidy() {
    m_tidies = true;
    requestFrame();
}

void MapState::pick(std::set<Symbol> names) {
    if (names != m_picked) {
        m_picked = std::move(names);
        emit pickedChanged();
    }
}

std::vector<NodeId> MapState::nodesNamed(const std::set<Symbol>& names) const {
    std::vector<NodeId> nodes;
    const auto& scene = m_document.scene();
    for (const NodeCard& card : scene ? std::span(scene->map.cards) : std::span<const NodeCard>()) {
        if (card.node.valid() && names.contains(card.name)) {
            nodes.push_back(card.node);
        }
    }
    return nodes;
}

Selection MapState::inDocument(const Selection& selection) const {
    return m_frame && m_outcome ? carryOver(selection, *m_frame->scene->outcome, *m_outcome) : Selection();
}

void MapState::select(const Selection& selection) {
    m_document.select(inDocument(selection));
}

void MapState::selectNextMatch() {
    if (m_frame && !m_frame->matches.empty()) {
        const std::vector<Selection>& matches = m_frame->matches;
        const auto current = std::ranges::find(matches, m_document.selection());
        select(current == matches.end() || current + 1 == matches.end() ? matches.front() : current[1]);
    }
}

void MapState::followScene() {
    const auto& scene = m_document.scene();
    const auto former = std::exchange(m_outcome, scene ? scene->outcome : nullptr);
    // It stays through a live update, which runs the same steps again.
    const bool sameStory =
        former && scene && scene->side == Side::After && m_settings.playhead < m_outcome->events.size() &&
        std::ranges::equal(former->steps, m_outcome->steps, {}, &StepOutcome::step, &StepOutcome::step);
    if (!sameStory) {
        m_settings.playhead.reset();
    }
    m_patience.start();
    announceSettings();
}

void MapState::followSelection() {
    const Selection& selection = m_document.selection();
    const auto& scene = m_document.scene();
    const bool known = scene && scene->knows(selection);
    const NodeId node = selected<Node>(selection);
    if (!known || !node.valid() || !m_picked.contains(scene->cluster()[node].meta.name)) {
        pick({});
    }
    // Whoever selects a pod that ends up Pending wants the reasons, and only the end has them.
    const PodId pod = selected<Pod>(selection);
    if (known && pod.valid() && scene->cluster()[pod].unscheduled()) {
        m_settings.playhead.reset();
    }
    m_patience.start();
    announceSettings();
}

void MapState::announceSettings() {
    requestFrame();
    emit settingsChanged();
}

void MapState::requestFrame() {
    m_stale = true;
    catchUp();
}

// A job is let finish, since a scrub would otherwise cancel every one.
void MapState::catchUp() {
    JobRunner& jobs = m_document.jobs();
    if (!m_stale || jobs.running(frameLane) || (m_patience.isActive() && jobs.running("explain"))) {
        return;
    }
    m_stale = false;
    MapSources sources{m_document.scene(), m_document.selection(), m_document.explanation(),
                       m_document.cycleMarks() ? m_document.cycleMarks() : m_document.nodeMarks(), m_settings};
    jobs.start(
        frameLane,
        [sources = std::move(sources), former = std::exchange(m_tidies, false) ? nullptr : m_frame](const CancelFlag&) {
            return sources.scene ? makeFreedAside<MapFrame>(sources, former.get()) : nullptr;
        },
        [state = QPointer(this)](std::shared_ptr<const MapFrame> frame) {
            if (state) {
                state->m_frame = std::move(frame);
                emit state->frameChanged();
            }
        });
}

} // namespace whatif::ui
