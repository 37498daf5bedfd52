#include "main_window.h"

#include "analyses/analysis_views.h"
#include "document/document.h"
#include "editors/edit_actions.h"
#include "inspector/inspector.h"
#include "inspector/rule_grid.h"
#include "map/map_panel.h"
#include "panels/header_bar.h"
#include "panels/outcome_tabs.h"
#include "panels/side_panel.h"
#include "panels/verdict_banner.h"
#include "style/plain_text.h"
#include "timeline/timeline_panel.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

namespace whatif::ui {
namespace {

struct Pane {
    QWidget* widget;
    int size; // 0 for the one that takes the rest
};

QSplitter* split(Qt::Orientation orientation, std::initializer_list<Pane> panes) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const Pane& pane : panes) {
        splitter->addWidget(pane.widget);
        splitter->setStretchFactor(splitter->count() - 1, pane.size == 0 ? 1 : 0);
        sizes << std::max(pane.size, 1);
    }
    splitter->setSizes(sizes);
    return splitter;
}

QStringList localPaths(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Document& document)
    : m_document(document), m_sidePanel(new SidePanel(document)), m_map(new MapPanel(document)) {
    auto* header = new HeaderBar(document, m_map->controls());
    auto* banner = new VerdictBanner(document);
    auto* tabs = new OutcomeTabs(document);
    addTimelineTabs(*tabs, document, *m_map);
    addRuleGridTab(*tabs, document);
    auto* inspector = new Inspector(document);
    QSplitter* middle = split(Qt::Vertical, {{makeMapArea(banner), 0}, {tabs, 200}});

    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(header);
    layout->addWidget(makeNotice());
    layout->addWidget(split(Qt::Horizontal, {{m_sidePanel, 256}, {middle, 0}, {inspector, 330}}), 1);

    addFileMenu();
    addEditMenu();
    addViewMenu();
    addAnalysisViews(*tabs, *menuBar(), document);
    setAcceptDrops(true);
    m_map->setFocus();

    connect(header, &HeaderBar::inputNotesRequested, tabs, &OutcomeTabs::showInputNotes);
    connect(banner, &VerdictBanner::findingsRequested, tabs, &OutcomeTabs::showFindings);
    connect(&document, &Document::snapshotChanged, this, [this] { setWindowTitle(m_document.snapshot()->name); });
}

QWidget* MainWindow::makeNotice() {
    auto* notice = new QFrame;
    notice->setObjectName("notice");
    setRole(notice, "notice");
    setTone(notice, Tone::Bad);
    QLabel* message = plainLabel();
    message->setObjectName("noticeText");
    message->setWordWrap(true);
    message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    auto* layout = new QHBoxLayout(notice);
    layout->setContentsMargins(14, 8, 12, 8);
    layout->addWidget(message, 1);
    layout->addWidget(dismiss);
    notice->hide();

    connect(dismiss, &QPushButton::clicked, notice, &QWidget::hide);
    connect(&m_document, &Document::stepsChanged, notice, &QWidget::hide);
    connect(&m_document, &Document::problemFound, notice, [notice, message](const QString& problem) {
        message->setText(marked(Tone::Bad, problem));
        notice->show();
    });
    return notice;
}

QWidget* MainWindow::makeMapArea(QWidget* banner) {
    auto* area = new QFrame;
    area->setObjectName("centre");
    auto* layout = new QVBoxLayout(area);
    layout->setContentsMargins(10, 10, 10, 3);
    layout->setSpacing(3);
    layout->addWidget(banner);
    layout->addSpacing(5);
    layout->addWidget(m_map, 1);

    return area;
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        openPaths(QFileDialog::getOpenFileNames(this, tr("Open a cluster dump or manifests"), {},
                                                tr("YAML and JSON (*.yaml *.yml *.json);;All files (*)")));
    });
    menu->addAction(tr("Open &folder…"), QKeySequence(tr("Ctrl+Shift+O")), this, [this] {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a folder of YAML or JSON files"));
        openPaths(folder.isEmpty() ? QStringList() : QStringList(folder));
    });
    menu->addAction(tr("Open the &example"), this, [this] { m_document.open({}); });
    menu->addSeparator();
    menu->addAction(tr("Open &steps…"), this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Open steps")); !path.isEmpty()) {
            m_document.replaceSteps(readSteps(path.toStdString()).value_or(m_document.steps()), tr("open steps"));
        }
    });
    m_map->addExportActions(*menu);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), this, &QWidget::close);
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    menu->addActions({undo, redo});
    menu->addSeparator();
    addEditActions(*menu, m_document, this);
    menu->addAction(tr("&Type a step"), QKeySequence(tr("Ctrl+L")), m_sidePanel, &SidePanel::focusStepLine);
    menu->addAction(tr("Select &nothing"), QKeySequence(Qt::Key_Escape), this, [this] { m_document.select({}); });
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addAction(tr("Switch &before and after"), QKeySequence(tr("Ctrl+B")), this, [this] {
        const bool toBefore = m_document.side() == Side::After && !m_document.steps().empty();
        m_document.showSide(toBefore ? Side::Before : Side::After);
    });
    menu->addSeparator();
    m_map->addViewActions(*menu);
    menu->addSeparator();
    auto* themes = new QActionGroup(this);
    for (const ThemeMode mode : {ThemeMode::Light, ThemeMode::Dark}) {
        QAction* action =
            menu->addAction(mode == ThemeMode::Light ? tr("&Light") : tr("&Dark"), this, [mode] { applyTheme(mode); });
        action->setCheckable(true);
        action->setChecked(theme().mode == mode);
        themes->addAction(action);
    }
}

void MainWindow::openPaths(const QStringList& paths) {
    std::vector<std::string> plain;
    for (const QString& path : paths) {
        plain.push_back(path.toStdString());
    }
    if (!plain.empty()) {
        m_document.open({.paths = std::move(plain), .ns = m_document.ns(), .options = m_document.options()});
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localPaths(*event->mimeData()).empty()) {
        // Never a move, after which a file manager may delete the original.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QStringList paths = localPaths(*event->mimeData());
    if (paths.size() == 1 && (paths.front().endsWith(".txt") || paths.front().endsWith(".sh"))) {
        m_document.replaceSteps(readSteps(paths.front().toStdString()).value_or(m_document.steps()), tr("open steps"));
    } else {
        openPaths(paths);
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

QPixmap MainWindow::grabWhenSettled() {
    QPixmap picture;
    do {
        while (m_document.busy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        // A new size passes up through the layouts one event at a time.
        for (int pass = 0; pass < 4; ++pass) {
            QCoreApplication::processEvents();
        }
        picture = grab();
    } while (m_document.busy());
    return picture;
}

} // namespace whatif::ui
