#include "map/map_camera.h"

#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace whatif::ui {

MapCamera::MapCamera() {
    setFrameShape(QFrame::NoFrame);
    setMinimumSize(280, 140);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    horizontalScrollBar()->setSingleStep(40);
    verticalScrollBar()->setSingleStep(40);
    m_easing.setStartValue(0.0);
    m_easing.setEndValue(1.0);
    m_easing.setDuration(180);
    m_easing.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_easing, &QVariantAnimation::valueChanged, viewport(), qOverload<>(&QWidget::update));
    onStyleChange(this, [this] {
        m_arrangedFor = {};
        arrange(m_frame);
    });
}

MapCamera::Pose MapCamera::poseShown() const {
    if (m_easing.state() != QAbstractAnimation::Running) {
        return {m_layout.zoom(), scrolled()};
    }
    // Places are linear in the zoom, so this keeps the point under the pointer still.
    const double share = m_easing.currentValue().toDouble();
    return {std::lerp(m_easesFrom.zoom, m_layout.zoom(), share),
            m_easesFrom.scrolled * (1 - share) + QPointF(scrolled()) * share};
}

MapGeometry MapCamera::geometryShown() {
    if (m_easing.state() != QAbstractAnimation::Running) {
        return geometryNow();
    }
    const Pose pose = poseShown();
    m_easedLayout = m_layout;
    m_easedLayout.setZoom(pose.zoom);
    return {*m_frame, m_easedLayout, pose.scrolled.toPoint(), viewport()->size()};
}

void MapCamera::easeFrom(Pose pose) {
    m_easing.stop();
    m_easesFrom = pose;
    if (!window()->testAttribute(Qt::WA_DontShowOnScreen)) {
        m_easing.start();
    }
}

// Without scroll bars, so that their coming and going moves nothing.
QSize MapCamera::roomForZones() const {
    return maximumViewportSize() - QSize(0, trayHeight(textScale()));
}

void MapCamera::showFrame(std::shared_ptr<const MapFrame> frame) {
    arrange(std::move(frame));
    viewport()->update();
    emit appearanceChanged();
}

void MapCamera::arrange(std::shared_ptr<const MapFrame> frame) {
    const bool continues = !isBlank() && frame && (frame == m_frame || frame->places.continues);
    const bool sameGrouping = continues && frame->places.label == m_frame->places.label;
    if (sameGrouping && m_arrangedFor == roomForZones() && frame->hasVolumes == m_frame->hasVolumes &&
        frame->places.shape() == m_frame->places.shape()) {
        m_frame = std::move(frame);
        return;
    }
    // The node in the middle of the view stays where it is.
    std::optional<std::pair<Symbol, QPoint>> anchor;
    if (continues && m_layout.zoom() > 1) {
        const MapGeometry former = geometryNow();
        const std::vector<int> cells = former.cellsIn(former.area());
        const int card = cells.empty() ? -1 : m_frame->places.cardByCell[cells[cells.size() / 2]];
        if (card >= 0) {
            anchor.emplace(m_frame->map.cards[card].name, former.cardRect(card).center());
        }
    }
    const double zoom = continues ? m_layout.zoom() : 1;
    m_frame = std::move(frame);
    m_arrangedFor = roomForZones();
    m_layout = isBlank() ? MapLayout()
                         : MapLayout(m_frame->places.shape(), m_arrangedFor, metricsFor(*m_frame, textScale()),
                                     sameGrouping ? &m_layout : nullptr);
    m_layout.setZoom(zoom);
    updateScrollRanges();
    if (const int card = anchor ? m_frame->map.cardNamed(anchor->first) : -1; card >= 0) {
        scrollTo(scrolled() + geometryNow().cardRect(card).center() - anchor->second);
    }
}

void MapCamera::updateScrollRanges() {
    const QSize beyond = m_layout.contentSize() - roomForZones();
    const QSize room = viewport()->size() - QSize(0, trayHeight(textScale()));
    const QSize range = beyond.width() <= 1 && beyond.height() <= 1 ? QSize(0, 0) : m_layout.contentSize() - room;
    horizontalScrollBar()->setRange(0, std::max(0, range.width()));
    verticalScrollBar()->setRange(0, std::max(0, range.height()));
    horizontalScrollBar()->setPageStep(room.width());
    verticalScrollBar()->setPageStep(room.height());
    viewport()->update();
    emit appearanceChanged();
}

QPoint MapCamera::scrolled() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

void MapCamera::scrollTo(QPoint position) {
    horizontalScrollBar()->setValue(position.x());
    verticalScrollBar()->setValue(position.y());
}

void MapCamera::reveal(const QRect& rect) {
    const QRect clear = geometryNow().area().adjusted(0, m_layout.metrics().zoneHead, 0, 0);
    if (!rect.isEmpty() && !clear.contains(rect) && !rect.contains(clear.center())) {
        const Pose from = poseShown();
        scrollTo(scrolled() + rect.center() - clear.center());
        easeFrom(from);
    }
}

void MapCamera::zoomAround(double factor, QPointF position, Motion motion) {
    const Pose from = poseShown();
    const QPointF moved = m_layout.zoomAbout(m_layout.zoom() * factor, position + scrolled());
    updateScrollRanges();
    scrollTo((moved - position).toPoint());
    m_easing.stop();
    if (motion == Motion::Ease) {
        easeFrom(from);
    }
}

// Straight to a size at which its pods have names.
void MapCamera::zoomToCard(int card) {
    const Pose from = poseShown();
    do {
        m_layout.setZoom(m_layout.zoom() * 1.15);
    } while (detail() != Detail::Named && m_layout.zoom() < m_layout.maxZoom());
    updateScrollRanges();
    scrollTo(scrolled() + geometryNow().cardRect(card).center() - geometryNow().area().center());
    easeFrom(from);
}

bool MapCamera::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAround(1 + gesture->value(), gesture->position(), Motion::Jump);
            return true;
        }
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void MapCamera::resizeEvent(QResizeEvent* /*event*/) {
    arrange(m_frame);
    updateScrollRanges();
}

void MapCamera::wheelEvent(QWheelEvent* event) {
    // Two fingers on a touchpad pan, as they do everywhere else.
    const bool swipes = event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier);
    if (swipes && !event->pixelDelta().isNull()) {
        scrollTo(scrolled() - event->pixelDelta());
    } else if (event->angleDelta().y() == 0 || event->modifiers().testFlag(Qt::ShiftModifier)) {
        QAbstractScrollArea::wheelEvent(event);
    } else {
        zoomAround(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    }
}

} // namespace whatif::ui
