#pragma once

#include <QMainWindow>

namespace whatif::ui {

class Document;
class MapPanel;
class SidePanel;

// Arranges the views of one document, which must outlive it, and holds the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Document& document);

    // Waits for every job, those that painting starts included, and returns the picture.
    QPixmap grabWhenSettled();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeNotice();
    QWidget* makeMapArea(QWidget* banner);
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void openPaths(const QStringList& paths);

    Document& m_document;
    SidePanel* m_sidePanel;
    MapPanel* m_map;
};

} // namespace whatif::ui
