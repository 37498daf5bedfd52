#pragma once

#include <QImage>
#include <QWidget>

class QMenu;

namespace whatif::ui {

class Document;
class MapView;

// The map with its key and its controls.
class MapPanel : public QWidget {
    Q_OBJECT

public:
    explicit MapPanel(Document& document);

    // Grouping, colours and search, for the header to place.
    QWidget* controls() const { return m_controls; }
    void addViewActions(QMenu& menu);
    void addExportActions(QMenu& menu);
    // The map, for a report.
    QImage picture() const;

private:
    MapView* m_map;
    QWidget* m_controls;
};

} // namespace whatif::ui
