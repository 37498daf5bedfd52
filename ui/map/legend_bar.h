#pragma once

#include "map/map_legend.h"

#include <QWidget>

namespace whatif::ui {

class MapView;

// The legend under the map: one line, or more on request. A click on a colour lights its pods alone.
class LegendBar : public QWidget {
    Q_OBJECT

public:
    explicit LegendBar(const MapView& map);

    void expand(bool expanded);
    // Empty when it does not list that.
    QRect rectOf(const QString& text) const;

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
