#include "map/map_view.h"

#include "document/document.h"
#include "map/map_painter.h"
#include "map/map_words.h"
#include "style/plain_text.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace whatif::ui {

MapView::MapView(Document& document) : m_document(document) {
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Map of the cluster"));
    setMinimumSize(280, 160);
    viewport()->setMouseTracking(true);
    horizontalScrollBar()->setSingleStep(40);
    verticalScrollBar()->setSingleStep(40);
    connect(&document, &Document::sceneChanged, this, &MapView::showScene);
    connect(&document, &Document::explanationChanged, this, &MapView::showSelection);
    connect(&document, &Document::selectionChanged, this, [this] {
        showSelection();
        reveal(currentCard());
    });
    connect(&document.jobs(), &JobRunner::activityChanged, this, [this] {
        if (!m_scene) {
            viewport()->update();
        }
    });
}

void MapView::showScene() {
    m_scene = m_document.scene();
    arrange();
    showSelection();
}

void MapView::showSelection() {
    m_overlay = m_scene ? MapOverlay(*m_scene, m_document.selection(), m_document.explanation()) : MapOverlay();
    viewport()->update();
    emit appearanceChanged();
}

void MapView::arrange() {
    const double zoom = m_layout.zoom();
    // The size without scroll bars, so that their coming and going moves nothing.
    m_layout = MapLayout(m_scene ? m_scene->map.groupSizes() : std::vector<int>(), maximumViewportSize());
    m_layout.setZoom(m_scene ? zoom : 1);
    updateScrollRanges();
}

void MapView::updateScrollRanges() {
    const QSize beyond = m_layout.contentSize() - maximumViewportSize();
    const bool fits = beyond.width() <= 1 && beyond.height() <= 1;
    const QSize range = fits ? QSize(0, 0) : m_layout.contentSize() - viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(0, range.width()));
    verticalScrollBar()->setRange(0, std::max(0, range.height()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
    emit appearanceChanged();
}

QPoint MapView::scrolled() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

void MapView::scrollTo(QPoint position) {
    horizontalScrollBar()->setValue(position.x());
    verticalScrollBar()->setValue(position.y());
}

void MapView::reveal(int card) {
    if (card >= 0 && !viewport()->rect().contains(m_layout.cardRect(card).center() - scrolled()) && !m_drag) {
        scrollTo(m_layout.cardRect(card).center() - viewport()->rect().center());
    }
}

void MapView::zoomBy(double factor) {
    const QPoint middle = viewport()->rect().center();
    const QPoint focus = currentCard() >= 0 ? m_layout.cardRect(currentCard()).center() - scrolled() : middle;
    zoomAround(factor, viewport()->rect().contains(focus) ? focus : middle);
    reveal(viewport()->rect().contains(focus) ? currentCard() : -1);
}

void MapView::zoomAround(double factor, QPointF position) {
    const QPointF moved = m_layout.zoomAbout(m_layout.zoom() * factor, position + scrolled());
    updateScrollRanges();
    scrollTo((moved - position).toPoint());
}

CardLayout MapView::cardLayout() const {
    return {m_layout.cardSize(), m_scene ? m_scene->map.yardstick : std::span<const PodTile>()};
}

MapView::Hit MapView::hitAt(QPoint position) const {
    Hit hit{m_layout.cardAt(position + scrolled())};
    if (hit.card >= 0) {
        const QPoint inCard = position + scrolled() - m_layout.cardRect(hit.card).topLeft();
        const auto tiles = m_scene->map.tilesOf(m_scene->map.cards[hit.card]);
        const std::vector<QRect> rects = cardLayout().placeTiles(tiles);
        const auto found = std::ranges::find_if(rects, [&](const QRect& rect) { return rect.contains(inCard); });
        hit.tile = found != rects.end() ? &tiles[found - rects.begin()] : nullptr;
    }
    return hit;
}

QRect MapView::rectOf(const Selection& selection) const {
    const MapOverlay place = m_scene ? MapOverlay(*m_scene, selection, nullptr) : MapOverlay();
    const int card = std::max(place.selectedCard, place.cardOfSelectedPod);
    if (card < 0) {
        return {};
    }
    const QRect rect = m_layout.cardRect(card).translated(-scrolled());
    const auto tiles = m_scene->map.tilesOf(m_scene->map.cards[card]);
    const std::vector<QRect> rects = cardLayout().placeTiles(tiles);
    const std::size_t index = std::ranges::find(tiles, place.selectedPod, &PodTile::pod) - tiles.begin();
    return index < rects.size() ? rects[index].translated(rect.topLeft()) : rect;
}

QString MapView::describeAt(QPoint position) const {
    const Hit hit = hitAt(position);
    if (hit.card < 0) {
        return {};
    }
    return hit.tile != nullptr ? describeTile(*m_scene, *hit.tile)
                               : describeCard(*m_scene, m_scene->map.cards[hit.card], m_overlay.judgementOf(hit.card));
}

bool MapView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(describeAt(help->pos())), viewport());
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAround(1 + gesture->value(), gesture->position());
            return true;
        }
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().canvas);
    if (!isBlank()) {
        painter.translate(-scrolled());
        paintMap(painter, viewport()->rect().translated(scrolled()), *m_scene, m_layout, m_overlay);
        return;
    }
    QString text = tr("Drop a file or a folder here, or use File > Open.\n"
                      "What kubectl get -o yaml or -o json writes will do, and so will manifests.");
    if (m_scene) {
        text = tr("This input holds no nodes.\nOpen it together with a dump of a cluster to see where its pods go.");
    } else if (m_document.busy()) {
        text = tr("Loading…");
    }
    painter.setPen(theme().ink(Tone::Muted));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void MapView::wheelEvent(QWheelEvent* event) {
    if (event->angleDelta().y() == 0 || event->modifiers().testFlag(Qt::ShiftModifier)) {
        QAbstractScrollArea::wheelEvent(event);
    } else {
        zoomAround(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    }
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::RightButton) {
        m_drag = Drag{event->pos(), scrolled()};
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        viewport()->setCursor(hitAt(event->pos()).tile != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    const QPoint moved = event->pos() - m_drag->from;
    m_drag->moved = m_drag->moved || moved.manhattanLength() >= QApplication::startDragDistance();
    if (m_drag->moved) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        scrollTo(m_drag->scrolledTo - moved);
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_drag && !m_drag->moved && event->button() == Qt::LeftButton) {
        const Hit hit = hitAt(event->pos());
        const NodeId node = hit.card >= 0 ? m_scene->map.cards[hit.card].node : NodeId();
        m_document.select(hit.tile != nullptr ? hit.tile->pod : selectionOf(node));
    }
    m_drag.reset();
    viewport()->unsetCursor();
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    // Straight to a size at which pods have names.
    constexpr double readableWidth = 260;
    const int card = hitAt(event->pos()).card;
    if (card >= 0 && event->button() == Qt::LeftButton) {
        zoomAround(std::max(1.5, readableWidth / (m_layout.cardSize().width() + 1)), event->position());
        scrollTo(m_layout.cardRect(card).center() - viewport()->rect().center());
    }
}

void MapView::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPoint> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const auto direction = directions.find(event->key());
    if (direction == directions.end() || isBlank()) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    const int card = currentCard() < 0 ? 0 : m_layout.neighbour(currentCard(), direction->second);
    const NodeCard& next = m_scene->map.cards[card];
    // A node that the input lacks cannot be selected, so its first pod stands in.
    const bool byPod = !next.node.valid() && next.tileCount > 0;
    m_document.select(byPod ? m_scene->map.tilesOf(next).front().pod : selectionOf(next.node));
}

void MapView::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const int card = byMouse ? hitAt(event->pos()).card : currentCard();
    if (card >= 0 && m_scene->map.cards[card].node.valid()) {
        const QPoint middle = viewport()->mapToGlobal(m_layout.cardRect(card).center() - scrolled());
        emit nodeMenuRequested(m_scene->map.cards[card].node, byMouse ? event->globalPos() : middle);
    }
}

} // namespace whatif::ui
