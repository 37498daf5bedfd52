#pragma once

#include "map/map_geometry.h"

#include <QAbstractScrollArea>
#include <QVariantAnimation>

namespace whatif::ui {

// The part of the map's widget that lays a frame out, and zooms and scrolls over it. A move takes effect at once, and
// only the picture takes a moment to follow.
class MapCamera : public QAbstractScrollArea {
    Q_OBJECT

public:
    bool isBlank() const { return !m_frame || m_frame->map.cards.empty(); }
    Detail detail() const { return isBlank() ? Detail::Heat : geometryNow().parts().detail; }
    double zoom() const { return m_layout.zoom(); }

signals:
    void appearanceChanged();

protected:
    enum class Motion : std::uint8_t { Jump, Ease };

    MapCamera();

    // Neither is for a blank map.
    const MapFrame& frame() const { return *m_frame; }
    MapGeometry geometryNow() const { return {*m_frame, m_layout, scrolled(), viewport()->size()}; }
    // On its way to that.
    MapGeometry geometryShown();

    void showFrame(std::shared_ptr<const MapFrame> frame);
    void zoomAround(double factor, QPointF position, Motion motion = Motion::Ease);
    void zoomToCard(int card);
    // Scrolls to it, unless it is in view.
    void reveal(const QRect& rect);
    QPoint scrolled() const;
    void scrollTo(QPoint position);
    void stopEasing() { m_easing.stop(); }

    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Pose {
        double zoom = 1;
        QPointF scrolled;
    };

    void arrange(std::shared_ptr<const MapFrame> frame);
    void updateScrollRanges();
    QSize roomForZones() const;
    Pose poseShown() const;
    void easeFrom(Pose pose);

    std::shared_ptr<const MapFrame> m_frame;
    MapLayout m_layout;
    MapLayout m_easedLayout;
    QSize m_arrangedFor;
    Pose m_easesFrom;
    QVariantAnimation m_easing;
};

} // namespace whatif::ui
