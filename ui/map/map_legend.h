#pragma once

#include "map/map_layout.h"
#include "map/map_pen.h"

#include <QWidget>

namespace whatif::ui {

class MapView;

// What the colours and marks of one frame mean, in order of need. It lists only those that the frame has.
class Legend {
public:
    struct Item {
        QString text;
        std::function<void(MapPen&, const QRect&)> paintSample; // null for a heading
        const ColourEntry* entry = nullptr;
        QRect rect; // empty when it found no room
    };

    // What does not fit in `mostLines` folds into a count.
    Legend(const MapFrame& frame, Detail detail, bool tinyCells, Lettering& lettering, int width, int mostLines);

    const std::vector<Item>& items() const { return m_items; }
    int height() const { return m_height; }
    void paint(MapPen& pen) const;

private:
    void addAnswers();
    void addColours();
    void addPodMarks();
    void addNodeMarks();
    void addLinks();
    void addCell(const QString& text, NodeCard card, const Answer& answer = {});
    void flow(Lettering& lettering, int width, int mostLines);

    const MapFrame& m_frame;
    bool m_heat;
    bool m_tinyCells;
    std::vector<Item> m_items;
    int m_height = 0;
};

// The legend under the map: one line, or more on request. A click on a colour lights its pods alone.
class LegendBar : public QWidget {
    Q_OBJECT

public:
    explicit LegendBar(const MapView& map);

    void expand(bool expanded);
    // Empty when it does not list that.
    QRect rectOf(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();
    const ColourEntry* entryAt(QPoint position) const;

    const MapView& m_map;
    Lettering m_lettering;
    std::shared_ptr<const MapFrame> m_frame;
    std::optional<Legend> m_legend;
    Detail m_detail = Detail::Heat;
    bool m_tinyCells = false;
    bool m_expanded = false;
};

} // namespace whatif::ui
