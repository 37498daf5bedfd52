#pragma once

#include <QImage>
#include <QWidget>

class QButtonGroup;
class QMenu;
class QStackedWidget;

namespace whatif::ui {

class Document;
class MapControls;
class MapState;
class MapView;

// The map with its legend, its tables and its controls.
class MapPanel : public QWidget {
    Q_OBJECT

public:
    explicit MapPanel(Document& document);

    MapState& state() const { return *m_state; }
    // Grouping, colours and search, for the header to place.
    QWidget* controls() const;
    void addViewActions(QMenu& menu);
    void addExportActions(QMenu& menu);
    // The map, for a report. Null when there is none.
    QImage picture() const;
    // As SVG if the path ends so, and otherwise as PNG.
    void savePicture(const QString& path);
    // What --map takes, such as colour=qos. Returns what is wrong with it, if anything.
    QString setOption(const QString& nameAndValue);

private:
    enum Page : std::uint8_t { MapPage, NodesPage, PodsPage };

    QLayout* makeFoot();
    void showPage(int page);
    void fillTable();
    void askWhereToSave(const QString& suffix);
    QString title() const;

    MapState* m_state;
    MapView* m_map;
    MapControls* m_controls;
    QStackedWidget* m_pages;
    QButtonGroup* m_pageButtons;
};

} // namespace whatif::ui
