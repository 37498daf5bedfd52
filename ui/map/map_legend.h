#pragma once

#include "map/map_layout.h"
#include "map/map_pen.h"

namespace whatif::ui {

// What the colours and marks of one frame mean, in order of need. It lists only those that the frame has.
class Legend {
public:
    static constexpr int rowHeight = 20;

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

} // namespace whatif::ui
