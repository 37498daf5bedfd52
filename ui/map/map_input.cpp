#include "document/document.h"
#include "map/map_state.h"
#include "map/map_view.h"

#include <QApplication>
#include <QContextMenuEvent>

// The mouse and the keys on the map.
namespace whatif::ui {
namespace {

constexpr Qt::KeyboardModifiers picking = Qt::ControlModifier | Qt::ShiftModifier;

} // namespace

// By the document's selection, which is ahead of the frame's when keys repeat.
int MapView::currentCard() const {
    if (m_cursor) {
        return frame().map.cardNamed(*m_cursor);
    }
    const Document& document = m_state.document();
    const Selection& selection = document.selection();
    if (!document.scene() || !document.scene()->knows(selection)) {
        return -1;
    }
    const Cluster& cluster = document.scene()->cluster();
    if (const NodeId node = selected<Node>(selection); node.valid()) {
        return frame().map.cardNamed(cluster[node].meta.name);
    }
    const PodId pod = selected<Pod>(selection);
    return pod.valid() && !cluster[pod].unscheduled() ? frame().map.cardNamed(cluster[pod].nodeName) : -1;
}

void MapView::choose(const Selection& selection) {
    m_revealed = keyOf(frame().scene->outcome->after, selection);
    m_cursor.reset();
    m_state.select(selection);
}

void MapView::moveTo(int card) {
    const NodeCard& next = frame().map.cards[card];
    choose(selectionOf(next.node));
    if (!next.node.valid()) {
        m_cursor = next.name;
        viewport()->update();
    }
}

std::set<Symbol> MapView::namesOf(const std::vector<int>& cards) const {
    std::set<Symbol> names;
    for (const int card : cards) {
        if (card >= 0 && frame().map.cards[card].node.valid()) {
            names.insert(frame().map.cards[card].name);
        }
    }
    return names;
}

std::set<Symbol> MapView::pickedOrCurrent() const {
    const bool onNode = selected<Node>(m_state.document().selection()).valid();
    return m_state.picked().empty() && onNode ? namesOf({currentCard()}) : m_state.picked();
}

std::vector<int> MapView::cardsUnderTitle(const MapHit& hit) const {
    const MapPlaces& places = frame().places;
    if (hit.zone < 0 && hit.section < 0) {
        return {};
    }
    return places.cardsIn(hit.zone >= 0 ? places.zones[hit.zone].cells : places.sections[hit.section].cells);
}

// Takes them out if all of them are in, and otherwise puts them in.
void MapView::toggle(const std::vector<int>& cards) {
    std::set<Symbol> picked = pickedOrCurrent();
    std::set<Symbol> names = namesOf(cards);
    if (!std::ranges::includes(picked, names)) {
        picked.merge(names);
    } else {
        std::erase_if(picked, [&](Symbol name) { return names.contains(name); });
        if (currentCard() >= 0 && names.contains(frame().map.cards[currentCard()].name)) {
            choose({});
        }
    }
    m_state.pick(std::move(picked));
}

void MapView::click(const MapHit& hit, Qt::KeyboardModifiers modifiers) {
    const std::vector<int> group = cardsUnderTitle(hit);
    if (hit.card >= 0 && modifiers.testFlag(Qt::ShiftModifier) && currentCard() >= 0) {
        const int from = frame().cellOf(currentCard());
        const int to = frame().cellOf(hit.card);
        m_state.pick(namesOf(frame().places.cardsIn({std::min(from, to), std::abs(to - from) + 1})));
    } else if ((modifiers & picking) != 0) {
        toggle(hit.card >= 0 ? std::vector{hit.card} : group);
    } else if (hit.tile != nullptr || hit.volume != nullptr) {
        choose(selectionOf((hit.tile != nullptr ? *hit.tile : hit.volume->user).pod));
    } else {
        choose(selectionOf(hit.card >= 0 ? frame().map.cards[hit.card].node : NodeId()));
        m_state.pick(namesOf(group));
    }
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (isBlank() || event->button() == Qt::RightButton) {
        return;
    }
    stopEasing();
    m_drag = Drag{.from = event->pos(), .to = event->pos(), .scrolledTo = scrolled()};
    const PodTile* tile = geometryNow().hitAt(event->pos()).tile;
    if (event->button() == Qt::LeftButton && (event->modifiers() & picking) != 0) {
        m_drag->kind = Drag::Kind::Band;
        m_drag->picked = pickedOrCurrent();
    } else if (event->button() == Qt::LeftButton && tile != nullptr && frame().cluster()[tile->pod].active() &&
               !frame().settings.playhead &&
               detail() >= (frame().cardOf(tile->pod) < 0 ? Detail::Heat : Detail::Full)) {
        // Smaller tiles are grabbed by accident, by someone who means to pan.
        m_drag->kind = Drag::Kind::Pod;
        m_drag->tile = *tile;
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (isBlank()) {
        return;
    }
    if (!m_drag) {
        const MapHit hit = geometryNow().hitAt(event->pos());
        viewport()->setCursor(hit == MapHit{.card = hit.card} ? Qt::ArrowCursor : Qt::PointingHandCursor);
        if (std::exchange(m_touches.hoveredCard, hit.card) != hit.card) {
            viewport()->update();
        }
        return;
    }
    m_drag->to = event->pos();
    const QPoint moved = m_drag->to - m_drag->from;
    if (!m_drag->moved && moved.manhattanLength() < QApplication::startDragDistance()) {
        return;
    }
    if (!std::exchange(m_drag->moved, true) && m_drag->kind == Drag::Kind::Pod) {
        choose(m_drag->tile.pod);
    }
    m_touches.hoveredCard = -1;
    viewport()->setCursor(m_drag->kind == Drag::Kind::Band ? Qt::CrossCursor : Qt::ClosedHandCursor);
    if (m_drag->kind == Drag::Kind::Pan) {
        scrollTo(m_drag->scrolledTo - moved);
    } else if (m_drag->kind == Drag::Kind::Band) {
        std::vector<int> cards = geometryNow().cellsIn(QRect::span(m_drag->from, m_drag->to));
        std::ranges::transform(cards, cards.begin(), [&](int cell) { return frame().places.cardByCell[cell]; });
        std::set<Symbol> names = namesOf(cards);
        names.insert(m_drag->picked.begin(), m_drag->picked.end());
        m_state.pick(std::move(names));
    }
    viewport()->update();
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    if (dropAnswer().tone == Tone::Good) {
        emit m_state.document().announced(tr("Nothing has moved: only the scheduler places a pod."));
    }
    const std::optional<Drag> drag = std::exchange(m_drag, {});
    if (drag && !drag->moved && event->button() == Qt::LeftButton) {
        click(geometryNow().hitAt(event->pos()), event->modifiers());
    }
    viewport()->unsetCursor();
    viewport()->update();
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    const int card = isBlank() ? -1 : geometryNow().hitAt(event->pos()).card;
    if ((event->modifiers() & picking) != 0) {
        mousePressEvent(event);
    } else if (card >= 0 && event->button() == Qt::LeftButton) {
        zoomToCard(card);
    }
}

// Among those of its card, or of the tray.
void MapView::stepAmongPods(int step) {
    const int card = currentCard();
    std::vector<PodId> pods;
    for (const PodTile& tile : card >= 0 ? frame().map.tilesOf(frame().map.cards[card]) : frame().map.waiting) {
        if (tile.look != PodTile::Look::Awaited) {
            pods.push_back(tile.pod);
        }
    }
    const auto current = std::ranges::find(pods, selected<Pod>(m_state.document().selection()));
    if (!pods.empty()) {
        choose(pods[current == pods.end() ? 0 : (current - pods.begin() + step + pods.size()) % pods.size()]);
    }
}

void MapView::moveByKey(QPoint direction, Qt::KeyboardModifiers modifiers) {
    const bool onPod = selected<Pod>(m_state.document().selection()).valid();
    if (onPod && direction.x() != 0) {
        stepAmongPods(direction.x());
        return;
    }
    const int from = currentCard();
    int next = *std::ranges::find_if(frame().places.cardByCell, [](int card) { return card >= 0; });
    if (from >= 0) {
        next = onPod ? from : geometryNow().neighbour(from, direction);
    }
    // Shift adds the node to those selected, and Ctrl passes over it.
    std::set<Symbol> picked = (modifiers & picking) != 0 ? pickedOrCurrent() : std::set<Symbol>();
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        picked.merge(namesOf({next}));
    }
    moveTo(next);
    m_state.pick(std::move(picked));
    reveal(geometryNow().cardRect(next));
}

void MapView::enterNode() {
    if (const int card = currentCard(); card >= 0 && detail() < Detail::Full) {
        zoomToCard(card);
    }
    stepAmongPods(0);
}

bool MapView::pickByKey(const QKeyEvent& event) {
    const int card = currentCard();
    if (event.matches(QKeySequence::SelectAll)) {
        std::vector<int> lit(frame().cardNotes.size());
        for (int each = 0; each < std::ssize(frame().cardNotes); ++each) {
            lit[each] = frame().cardNotes[each].dim ? -1 : each;
        }
        m_state.pick(namesOf(lit));
    } else if (event.key() == Qt::Key_Space && card >= 0) {
        std::set<Symbol> picked = m_state.picked();
        if (picked.erase(frame().map.cards[card].name) == 0) {
            picked.merge(namesOf({card}));
        }
        m_state.pick(std::move(picked));
    } else if (event.key() == Qt::Key_Z && event.modifiers() == Qt::NoModifier && card >= 0) {
        const auto zone = std::ranges::find_if(
            frame().places.zones, [&](const MapPlaces::Zone& each) { return frame().cellOf(card) < each.cells.end(); });
        m_state.pick(namesOf(frame().places.cardsIn(zone->cells)));
    } else if (event.key() == Qt::Key_Escape) {
        m_drag.reset();
        m_state.pick({});
        viewport()->update();
    } else {
        return false;
    }
    return true;
}

void MapView::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPoint> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    static const std::map<int, double> zooms{
        {Qt::Key_Plus, zoomStep}, {Qt::Key_Equal, zoomStep}, {Qt::Key_Minus, 1 / zoomStep}, {Qt::Key_0, 0}};
    const int key = event->key();
    if (isBlank() || pickByKey(*event)) {
        return;
    }
    if (directions.contains(key)) {
        moveByKey(directions.at(key), event->modifiers());
    } else if (zooms.contains(key)) {
        zoomBy(zooms.at(key));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        enterNode();
    } else if (key == Qt::Key_P && !frame().map.waiting.empty()) {
        choose(frame().map.waiting.front().pod);
    } else {
        MapCamera::keyPressEvent(event);
    }
}

bool MapView::event(QEvent* event) {
    // Escape is the window's shortcut, but it first ends what only the map knows of.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        (m_drag || !m_state.picked().empty())) {
        event->accept();
        return true;
    }
    return MapCamera::event(event);
}

void MapView::contextMenuEvent(QContextMenuEvent* event) {
    if (isBlank()) {
        return;
    }
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const MapHit hit = byMouse ? geometryNow().hitAt(event->pos()) : MapHit{.card = currentCard()};
    const Selection& selection = m_state.document().selection();
    const QRect place = hit.card >= 0 ? geometryNow().cardRect(hit.card) : geometryNow().area();
    const QPoint position = byMouse ? event->globalPos() : viewport()->mapToGlobal(place.center());
    const bool onPicked = hit.card >= 0 ? m_state.picked().contains(frame().map.cards[hit.card].name) : !byMouse;
    std::set<Symbol> names = onPicked ? m_state.picked() : std::set<Symbol>();
    if (names.empty() && (hit.tile != nullptr || (!byMouse && selected<Pod>(selection).valid()))) {
        choose(hit.tile != nullptr ? hit.tile->pod : selection);
        emit menuRequested({}, position);
        return;
    }
    if (names.empty()) {
        names = namesOf(hit.card >= 0 ? std::vector{hit.card} : cardsUnderTitle(hit));
        m_state.pick(hit.card >= 0 ? std::set<Symbol>() : names);
    }
    if (const std::vector<NodeId> nodes = m_state.nodesNamed(names); !nodes.empty()) {
        emit menuRequested(nodes, position);
    }
}

} // namespace whatif::ui
