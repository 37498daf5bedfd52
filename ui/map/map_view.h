#pragma once

#include "map/map_camera.h"
#include "map/map_painter.h"

#include <QElapsedTimer>
#include <QTimer>

namespace whatif::ui {

class MapState;

// The map. It paints the state's frame, and turns the mouse and the keys into changes to the state.
class MapView : public MapCamera {
    Q_OBJECT

public:
    static constexpr double zoomStep = 1.5;

    explicit MapView(MapState& state);

    MapState& state() const { return m_state; }
    bool hasTinyCells() const { return !isBlank() && MapPen::isTiny(geometryNow().layout().cardSize(), textScale()); }
    void zoomBy(double factor);
    void zoomToFit() { zoomBy(0); }

    // In the viewport. Empty for what is not drawn.
    QRect rectOf(const Selection& selection) const;
    QRect titleOfZone(Symbol zone) const;
    // Plain text for the tooltip.
    QString describeAt(QPoint position) const;
    // What the node under a dragged pod says of it. Empty at other times.
    Remark dropAnswer() const;
    std::size_t podsGliding() const { return m_flights.size(); }

signals:
    // For the nodes, or else for the document's selection.
    void menuRequested(const std::vector<whatif::NodeId>& nodes, QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        enum class Kind : std::uint8_t { Pan, Band, Pod };

        Kind kind = Kind::Pan;
        QPoint from;
        QPoint to;
        QPoint scrolledTo;
        std::set<Symbol> picked; // when it began
        PodTile tile;
        bool moved = false;
    };
    struct Flight {
        Glide glide;
        qint64 start = 0;
    };

    void followFrame();
    void advanceFlights();
    void paintFlights(MapPen& pen, const MapGeometry& geometry);
    void paintDrag(MapPen& pen, const MapGeometry& geometry);

    // In map_input.cpp.
    int currentCard() const;
    void moveTo(int card);
    void choose(const Selection& selection);
    std::set<Symbol> pickedOrCurrent() const;
    std::set<Symbol> namesOf(const std::vector<int>& cards) const;
    std::vector<int> cardsUnderTitle(const MapHit& hit) const;
    void toggle(const std::vector<int>& cards);
    void click(const MapHit& hit, Qt::KeyboardModifiers modifiers);
    void stepAmongPods(int step);
    void moveByKey(QPoint direction, Qt::KeyboardModifiers modifiers);
    void enterNode();
    bool pickByKey(const QKeyEvent& event);

    MapState& m_state;
    Lettering m_lettering;
    MapTouches m_touches;
    std::optional<Drag> m_drag;
    std::optional<Symbol> m_cursor; // a card whose node cannot be selected
    std::string m_revealed;         // the key of the selection that needs no scrolling to
    std::vector<Flight> m_flights;
    QElapsedTimer m_clock;
    QTimer m_ticker;
};

} // namespace whatif::ui
