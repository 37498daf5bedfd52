#include "main_window.h"

#include "addons/addon_views.h"
#include "analyses/analysis_views.h"
#include "document/document.h"
#include "document/live_feed.h"
#include "editors/edit_actions.h"
#include "language/languages.h"
#include "lessons/lesson_views.h"
#include "map/map_panel.h"
#include "panels/help.h"
#include "panels/outcome_tabs.h"
#include "panels/side_panel.h"
#include "scenario/script.h"
#include "sharing/exports.h"
#include "sharing/scenario_keeper.h"
#include "stepper/stepper.h"
#include "style/plain_text.h"
#include "welcome/welcome_page.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>
#include <QStackedWidget>

namespace whatif::ui {
namespace {

QKeySequence keys(const QString& text) {
    return {text};
}

} // namespace

void MainWindow::addMenus() {
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addClusterMenu();
    const qsizetype own = menuBar()->actions().size();
    addAddonViews(*m_tabs, *menuBar()->addMenu(tr("A&dd-ons")), m_document);
    addAnalysisViews(*m_tabs, *menuBar(), m_document);
    m_needCluster << menuBar()->actions().mid(own);
    addLanguageMenu();
    addHelpMenu();
    connect(&m_document, &Document::stepsChanged, this, &MainWindow::enableActions);
}

void MainWindow::enableActions() {
    const bool onMap = m_pages->currentWidget() == m_workspace;
    for (QAction* action : m_needCluster) {
        action->setEnabled(onMap);
    }
    for (QAction* action : m_needOutcome) {
        action->setEnabled(onMap && m_document.upToDate());
    }
}

void MainWindow::chooseFilesToOpen() {
    chooseFiles(this, tr("Open a dump, manifests, a scenario or a lesson"),
                tr("All files (*);;Scenarios (*.whatif);;YAML and JSON (*.yaml *.yml *.json)"),
                [this](const QStringList& paths) { m_keeper->openPaths(paths); });
}

void MainWindow::chooseFolderToOpen() {
    chooseFolder(this, tr("Open a folder"), [this](const QStringList& paths) { m_keeper->openPaths(paths); });
}

void MainWindow::addOpenActions(QMenu& menu) {
    menu.addAction(tr("&Welcome page"), keys(tr("Ctrl+N")), this, [this] { showWelcome(true); });
    menu.addAction(tr("&Connect…"), keys(tr("Ctrl+K")), this, [this] {
        showWelcome(true);
        m_welcome->focusContexts();
    });
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseFilesToOpen);
    menu.addAction(tr("Open &folder…"), keys(tr("Ctrl+Shift+O")), this, &MainWindow::chooseFolderToOpen);
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QStringList& paths : m_settings->recent()) {
            recent->addAction(plainMenuText(shown(paths.join(", ").toStdString())), this,
                              [this, paths] { m_keeper->openPaths(paths); });
        }
        recent->setEnabled(!recent->isEmpty());
        recent->addSeparator();
        recent->addAction(tr("&Clear the list"), this, [this] { m_settings->setRecent({}); });
    });
    QMenu* examples = menu.addMenu(tr("Open e&xample"));
    addExampleActions(*examples, bundledExamples(), *m_keeper);
    examples->addSeparator();
    addExampleActions(*examples, addonExamples(), *m_keeper);
    fillLessonMenu(*menu.addMenu(tr("Open &lesson")), *m_lessons, this);
    menu.addAction(tr("Open s&teps…"), this, [this] {
        chooseFiles(this, tr("Open steps"), {},
                    [this](const QStringList& paths) { m_keeper->openSteps(paths.front()); });
    });
}

void MainWindow::addExportMenu(QMenu& parent) {
    QMenu* menu = parent.addMenu(tr("&Export"));
    m_needCluster << menu->menuAction();
    m_needOutcome << menu->addAction(tr("Steps as a &script…"), keys(tr("Ctrl+Shift+E")), this,
                                     [this] { previewScript(m_document, m_keeper->suggestedName(), this); });
    m_needOutcome << menu->addAction(tr("&Report…"), this, [this] {
        chooseFileToSave(this, tr("Export a report"), tr("One HTML file (*.html);;Markdown (*.md)"),
                         m_keeper->suggestedName() + "-report",
                         [this](const QString& path) { saveReport(m_document, m_map->picture(), path); });
    });
    m_map->addExportActions(*menu);
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    addOpenActions(*menu);
    menu->addSeparator();
    m_needCluster << menu->addAction(tr("&Save scenario"), QKeySequence::Save, this, [this] { m_keeper->save(); });
    m_needCluster << menu->addAction(tr("Save scenario &as…"), keys(tr("Ctrl+Shift+S")), this,
                                     [this] { m_keeper->saveAs(); });
    for (const bool anonymize : {false, true}) {
        const QString text = anonymize ? tr("Save anon&ymized snapshot…") : tr("Save s&napshot…");
        m_needCluster << menu->addAction(text, this, [this, anonymize] {
            chooseFileToSave(this, tr("Save the cluster as it was read"), tr("JSON (*.json);;YAML (*.yaml)"),
                             anonymize ? QStringLiteral("anonymized") : m_keeper->suggestedName() + "-snapshot",
                             [this, anonymize](const QString& path) { saveSnapshot(m_document, path, anonymize); });
        });
    }
    addExportMenu(*menu);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), this, &QWidget::close)->setShortcuts({keys(tr("Ctrl+Q")), keys(tr("Ctrl+W"))});
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    m_needCluster << menu->menuAction();
    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({keys(tr("Ctrl+Shift+Z")), keys(tr("Ctrl+Y"))});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(tr("&Type a step"), keys(tr("Ctrl+L")), m_sidePanel, &SidePanel::focusStepLine);
    menu->addAction(tr("Copy the steps as &kubectl"), keys(tr("Ctrl+Shift+C")), this, [this] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(kubectlLines(m_document.steps())));
        emit m_document.announced(tr("Copied the steps"));
    });
    menu->addAction(tr("Remove a&ll steps"), this, [this] { m_document.replaceSteps({}, tr("remove all steps")); });
    menu->addSeparator();
    addEditActions(*menu, m_document, this);
    menu->addSeparator();
    menu->addAction(tr("Select &nothing"), Qt::Key_Escape, this, [this] { m_document.select({}); });
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    m_needCluster << menu->addAction(tr("Switch &before and after"), keys(tr("Ctrl+B")), this, [this] {
        const bool toBefore = m_document.side() == Side::After && !m_document.steps().empty();
        m_document.showSide(toBefore ? Side::Before : Side::After);
    });
    m_needCluster << menu->addAction(tr("Step through a scheduling c&ycle"), keys(tr("Ctrl+J")), this,
                                     [this] { showStepper(*this); });
    menu->addSeparator();
    m_map->addViewActions(*menu);
    menu->addSeparator();
    m_needCluster << menu->addAction(tr("&Next pane"), Qt::Key_F6, this, [this] { focusNextPane(1); });
    m_needCluster << menu->addAction(tr("Pre&vious pane"), keys(tr("Shift+F6")), this, [this] { focusNextPane(-1); });
    m_needCluster << menu->addAction(tr("&Reset the panes"), this, &MainWindow::resetLayout);
    menu->addAction(tr("Full scr&een"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    menu->addSeparator();
    addLookActions(*menu);
}

void MainWindow::addLookActions(QMenu& menu) {
    auto* themes = new QActionGroup(this);
    using Look = std::pair<QString, std::optional<ThemeMode>>;
    for (const Look& look : {Look(tr("Li&ght"), ThemeMode::Light), Look(tr("&Dark"), ThemeMode::Dark),
                             Look(tr("As the s&ystem"), std::nullopt)}) {
        QAction* action = menu.addAction(look.first, this, [this, mode = look.second] {
            m_settings->setThemeMode(mode);
            m_settings->applyLook();
        });
        action->setCheckable(true);
        action->setChecked(m_settings->themeMode() == look.second);
        themes->addAction(action);
    }
    menu.addSeparator();
    QAction* large = menu.addAction(tr("&Large text"), keys(tr("Ctrl+Shift+T")), this, [this](bool on) {
        m_settings->setLargeText(on);
        m_settings->applyLook();
        resetLayout();
    });
    large->setCheckable(true);
    large->setChecked(m_settings->largeText());
}

void MainWindow::addClusterMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Cluster"));
    m_needCluster << menu->menuAction();
    QAction* reload = menu->addAction(tr("&Reload"), this, [this] {
        m_document.reload();
        emit m_document.announced(tr("Reading it again"));
    });
    reload->setShortcuts({Qt::Key_F5, keys(tr("Ctrl+R"))});
    QAction* pause =
        menu->addAction(tr("&Pause live updates"), this, [this](bool on) { m_document.live()->setPaused(on); });
    pause->setCheckable(true);
    connect(&m_document, &Document::snapshotChanged, this, [this, reload, pause] {
        reload->setEnabled(std::ranges::count(m_document.request().paths, "-") == 0);
        pause->setEnabled(m_document.live() != nullptr);
    });
    connect(menu, &QMenu::aboutToShow, this,
            [this, pause] { pause->setChecked(m_document.live() != nullptr && m_document.live()->paused()); });
    menu->addAction(tr("&Notes on the input"), m_tabs, &OutcomeTabs::showInputNotes);
    menu->addSeparator();
    for (const auto& [text, option] : {std::pair(tr("&Assume that the input is complete"), &Options::assumeComplete),
                                       std::pair(tr("&Strict: any outage or lost data is unsafe"), &Options::strict)}) {
        QAction* action = menu->addAction(text);
        action->setCheckable(true);
        bindOption(action, m_document, option);
    }
}

void MainWindow::addLanguageMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Language"));
    auto* languages = new QActionGroup(this);
    for (const QString& code : QStringList(QString()) + offeredLanguages()) {
        QAction* action = menu->addAction(code.isEmpty() ? tr("&System") : languageName(code), this, [this, code] {
            m_settings->setLanguage(code);
            emit languageChosen();
        });
        action->setCheckable(true);
        action->setChecked(m_settings->language() == code);
        languages->addAction(action);
    }
    // A change ends every job, and a load could not be taken up again.
    connect(menu, &QMenu::aboutToShow, this,
            [this, languages] { languages->setEnabled(!m_document.jobs().running("load")); });
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Keyboard shortcuts"), Qt::Key_F1, this, [this] { showShortcuts(*this); });
    menu->addAction(tr("&About kubewhatif"), this, [this] { showAbout(*this); });
}

} // namespace whatif::ui
