#pragma once

#include "map/map_layout.h"
#include "map/map_overlay.h"

#include <QAbstractScrollArea>

namespace whatif::ui {

class Document;

// The map: the wheel zooms, a drag pans, a click or an arrow key selects.
class MapView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit MapView(Document& document);

    bool isBlank() const { return !m_scene || m_scene->map.cards.empty(); }
    Detail detail() const { return cardLayout().detail; }
    bool marksReasons() const { return !m_overlay.judgements.empty(); }
    void zoomBy(double factor);
    void zoomToFit() { zoomBy(0); }

    // In the viewport. Empty for what is not drawn.
    QRect rectOf(const Selection& selection) const;
    // Plain text for the tooltip.
    QString describeAt(QPoint position) const;

signals:
    void appearanceChanged();
    void nodeMenuRequested(whatif::NodeId node, QPoint globalPosition);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Hit {
        int card = -1;
        const PodTile* tile = nullptr;
    };
    struct Drag {
        QPoint from;
        QPoint scrolledTo;
        bool moved = false;
    };

    void showScene();
    void showSelection();
    void arrange();
    void updateScrollRanges();
    void zoomAround(double factor, QPointF position);
    QPoint scrolled() const;
    void scrollTo(QPoint position);
    void reveal(int card);
    int currentCard() const { return std::max(m_overlay.selectedCard, m_overlay.cardOfSelectedPod); }
    CardLayout cardLayout() const;
    Hit hitAt(QPoint position) const;

    Document& m_document;
    std::shared_ptr<const Scene> m_scene;
    MapLayout m_layout;
    MapOverlay m_overlay;
    std::optional<Drag> m_drag;
};

} // namespace whatif::ui
