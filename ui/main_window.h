#pragma once

#include "sharing/settings.h"

#include <QMainWindow>

class QSplitter;
class QStackedWidget;

namespace whatif::ui {

class Document;
class LessonSession;
class LoadingPage;
class MapPanel;
class OutcomeTabs;
class ScenarioKeeper;
class SidePanel;
class WelcomePage;

// Arranges the views of one document, which must outlive it, and holds the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    // By default it remembers nothing from run to run. It takes over the keeper of a window that it replaces.
    explicit MainWindow(Document& document, std::shared_ptr<Settings> settings = std::make_shared<Settings>(),
                        ScenarioKeeper* keeper = nullptr);
    ~MainWindow() override;

    ScenarioKeeper& keeper() const { return *m_keeper; }
    LessonSession& lessonSession() const { return *m_lessons; }
    MapPanel& mapPanel() const { return *m_map; }
    // Waits for every job, those that painting starts included, and returns the picture.
    QPixmap grabWhenSettled();
    void saveLayout();

signals:
    // It is in the settings already.
    void languageChosen();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeWorkspace();
    QWidget* makeMapArea(QWidget* banner);
    QWidget* makeProblemBar();
    QWidget* makeOfferBar();
    QWidget* makeConnectionBar();
    QWidget* makeDescriptionBar();
    void resetLayout();
    void showPage();
    void showWelcome(bool wanted);
    void showTitle();
    void focusNextPane(int direction);

    // In main_window_menus.cpp.
    void addMenus();
    void addFileMenu();
    void addOpenActions(QMenu& menu);
    void addExportMenu(QMenu& parent);
    void addEditMenu();
    void addViewMenu();
    void addLookActions(QMenu& menu);
    void addClusterMenu();
    void addLanguageMenu();
    void addHelpMenu();
    void enableActions();
    void chooseFilesToOpen();
    void chooseFolderToOpen();

    Document& m_document;
    std::shared_ptr<Settings> m_settings;
    ScenarioKeeper* m_keeper;
    LessonSession* m_lessons;
    SidePanel* m_sidePanel;
    MapPanel* m_map;
    OutcomeTabs* m_tabs;
    QSplitter* m_columns;
    QSplitter* m_rows;
    QWidget* m_workspace;
    WelcomePage* m_welcome;
    LoadingPage* m_loading;
    QStackedWidget* m_pages;
    QList<QAction*> m_needCluster;
    QList<QAction*> m_needOutcome;
    bool m_welcomeWanted = false;
    bool m_mayClose = false;
};

} // namespace whatif::ui
