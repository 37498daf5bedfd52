#include "main_window.h"

#include "addons/addon_views.h"
#include "document/document.h"
#include "document/live_feed.h"
#include "inspector/inspector.h"
#include "inspector/rule_grid.h"
#include "lessons/lesson_views.h"
#include "lessons/session.h"
#include "map/map_panel.h"
#include "model/language.h"
#include "panels/header_bar.h"
#include "panels/notice_bar.h"
#include "panels/outcome_tabs.h"
#include "panels/side_panel.h"
#include "panels/verdict_banner.h"
#include "sharing/scenario_keeper.h"
#include "stepper/stepper.h"
#include "style/plain_text.h"
#include "timeline/timeline_panel.h"
#include "welcome/loading_page.h"
#include "welcome/welcome_page.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>
#include <QSplitter>
#include <QStackedWidget>

namespace whatif::ui {
namespace {

// The pane at `stretching` takes the room that the others leave.
void fillSplitter(QSplitter& splitter, const QString& name, const QList<QWidget*>& panes, int stretching) {
    splitter.setObjectName(name);
    splitter.setHandleWidth(1);
    splitter.setChildrenCollapsible(false);
    for (QWidget* pane : panes) {
        splitter.addWidget(pane);
    }
    splitter.setStretchFactor(stretching, 1);
}

// The last one takes the room that is left.
QWidget* stackOf(const QList<QWidget*>& widgets) {
    auto* stack = new QWidget;
    auto* layout = new QVBoxLayout(stack);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget, widget == widgets.back() ? 1 : 0);
    }
    return stack;
}

// Those that the Tab key reaches, in its order.
QList<QWidget*> tabStopsIn(QWidget& window) {
    QList<QWidget*> stops;
    for (QWidget* each = window.nextInFocusChain(); each != &window; each = each->nextInFocusChain()) {
        if ((each->focusPolicy() & Qt::TabFocus) != 0 && each->isVisible() && each->isEnabled()) {
            stops << each;
        }
    }
    return stops;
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

MainWindow::MainWindow(Document& document, std::shared_ptr<Settings> settings, ScenarioKeeper* keeper)
    : m_document(document), m_settings(std::move(settings)),
      m_keeper(keeper != nullptr ? keeper : new ScenarioKeeper(document, *m_settings, this)),
      m_lessons(new LessonSession(document, *m_keeper, *m_settings, this)), m_sidePanel(new SidePanel(document)),
      m_map(new MapPanel(document)), m_tabs(new OutcomeTabs(document)), m_columns(new QSplitter(Qt::Horizontal)),
      m_rows(new QSplitter(Qt::Vertical)), m_workspace(makeWorkspace()),
      m_welcome(new WelcomePage(document, *m_keeper, *m_lessons, *m_settings)), m_loading(new LoadingPage(document)),
      m_pages(new QStackedWidget) {
    m_keeper->moveTo(this);
    for (QWidget* page : std::initializer_list<QWidget*>{m_welcome, m_loading, m_workspace}) {
        m_pages->addWidget(page);
    }
    setCentralWidget(stackOf({makeProblemBar(), makeOfferBar(), m_pages}));
    setWindowIcon(QIcon(":/style/logo.svg"));
    setAcceptDrops(true);
    addMenus();
    resetLayout();
    for (QSplitter* splitter : {m_columns, m_rows}) {
        splitter->restoreState(m_settings->layout(splitter->objectName()));
    }

    connect(m_welcome, &WelcomePage::filesRequested, this, &MainWindow::chooseFilesToOpen);
    connect(m_welcome, &WelcomePage::folderRequested, this, &MainWindow::chooseFolderToOpen);
    connect(m_welcome, &WelcomePage::backRequested, this, [this] { showWelcome(false); });
    connect(m_keeper, &ScenarioKeeper::clusterWanted, this, [this] { showWelcome(true); });
    connect(m_keeper, &ScenarioKeeper::changed, this, &MainWindow::showTitle);
    connect(&document, &Document::snapshotChanged, this, [this] { showWelcome(false); });
    connect(&document, &Document::announced, this, [this](const QString& text) { showToast(*this, text); });
    connect(&document.jobs(), &JobRunner::activityChanged, this, &MainWindow::showPage);
    showPage();
}

// Views react to being hidden, which must happen while the window is still whole.
MainWindow::~MainWindow() {
    hide();
}

QWidget* MainWindow::makeWorkspace() {
    auto* header = new HeaderBar(m_document, m_map->controls());
    auto* banner = new VerdictBanner(m_document);
    addTimelineTabs(*m_tabs, m_document, *m_map);
    addReportsTab(*m_tabs, m_document);
    addRuleGridTab(*m_tabs, m_document);
    addStepperTab(*m_tabs, m_document);
    fillSplitter(*m_rows, "rows", {makeMapArea(banner), m_tabs}, 0);
    auto* inspector = new Inspector(m_document);
    fillSplitter(*m_columns, "columns", {m_sidePanel, m_rows, inspector}, 1);
    connect(header, &HeaderBar::inputNotesRequested, m_tabs, &OutcomeTabs::showInputNotes);
    connect(banner, &VerdictBanner::findingsRequested, m_tabs, &OutcomeTabs::showFindings);
    QWidget* panes = withLessonPanel(*m_lessons, m_columns, {m_sidePanel, banner, m_tabs, inspector});
    return stackOf({header, makeConnectionBar(), makeDescriptionBar(), panes});
}

QWidget* MainWindow::makeMapArea(QWidget* banner) {
    auto* area = new QFrame;
    area->setObjectName("centre");
    auto* layout = new QVBoxLayout(area);
    layout->setContentsMargins(10, 10, 10, 3);
    layout->setSpacing(3);
    layout->addWidget(banner);
    layout->addWidget(makeAddonsOffLine(m_document));
    layout->addSpacing(5);
    layout->addWidget(m_map, 1);
    return area;
}

QWidget* MainWindow::makeProblemBar() {
    auto* bar = new NoticeBar("notice", Tone::Bad);
    for (const auto signal : {&Document::stepsChanged, &Document::snapshotChanged}) {
        connect(&m_document, signal, bar, &QWidget::hide);
    }
    connect(&m_document, &Document::problemFound, bar,
            [bar](const QString& problem) { bar->presentUntilDismissed(marked(Tone::Bad, problem)); });
    return bar;
}

QWidget* MainWindow::makeOfferBar() {
    auto* bar = new NoticeBar("offer", Tone::Accent);
    connect(m_keeper, &ScenarioKeeper::offered, bar, &NoticeBar::present);
    return bar;
}

QWidget* MainWindow::makeConnectionBar() {
    auto* bar = new NoticeBar("connection", Tone::Warning);
    const auto showStatus = [this, bar] {
        const LiveFeed& live = *m_document.live();
        const QString lost =
            marked(Tone::Warning, tr("The connection is lost, so this is the last state that was seen. "
                                     "Trying again.\nThe cause: %1")
                                      .arg(shownLines(live.status().problem)));
        bar->present(((live.status().connected ? "" : lost + '\n') + shownLines(live.pluginOutput())).trimmed());
    };
    connect(&m_document, &Document::snapshotChanged, bar, [this, bar, showStatus] {
        bar->hide();
        if (m_document.live() != nullptr) {
            connect(m_document.live(), &LiveFeed::statusChanged, bar, showStatus);
        }
    });
    return bar;
}

QWidget* MainWindow::makeDescriptionBar() {
    auto* bar = new NoticeBar("description", Tone::Accent);
    connect(m_keeper, &ScenarioKeeper::scenarioOpened, bar,
            [this, bar] { bar->presentUntilDismissed(shownLines(translated(m_keeper->opened().description))); });
    return bar;
}

void MainWindow::resetLayout() {
    // The sides grow by less than the text, to leave the map its room.
    const auto grown = [](int length) { return (length + scaled(length)) / 2; };
    m_columns->setSizes({grown(260), std::max(1, m_columns->width() - grown(260) - grown(330)), grown(330)});
    m_rows->setSizes({std::max(1, m_rows->height() - grown(200)), grown(200)});
}

void MainWindow::showPage() {
    QWidget* page = m_welcomeWanted || !m_document.snapshot() ? m_welcome : m_workspace;
    page = m_document.jobs().running("load") ? m_loading : page;
    if (m_pages->currentWidget() != page) {
        m_pages->setCurrentWidget(page);
        (page == m_workspace ? m_map : page)->setFocus();
        if (page == m_loading) {
            findChild<NoticeBar*>("notice")->hide();
        }
    }
    enableActions();
}

void MainWindow::showWelcome(bool wanted) {
    m_welcomeWanted = wanted;
    showPage();
}

void MainWindow::showTitle() {
    const QString name = m_document.snapshot() ? m_document.snapshot()->name : QString();
    setWindowTitle(dotted({shown(m_keeper->fileName().toStdString()), name}) + "[*]");
    setWindowModified(m_keeper->modified());
}

void MainWindow::focusNextPane(int direction) {
    const QList<QWidget*> panes{findChild<HeaderBar*>(), findChild<QWidget*>("lessonPanel"), m_sidePanel, m_map, m_tabs,
                                findChild<Inspector*>()};
    const QList<QWidget*> stops = tabStopsIn(*this);
    const auto holdsFocus = [this](const QWidget* pane) { return pane->isAncestorOf(focusWidget()); };
    qsizetype at = std::ranges::find_if(panes, holdsFocus) - panes.begin();
    for (qsizetype tried = 0; tried < panes.size(); ++tried) {
        at = (at + direction + panes.size()) % panes.size();
        const auto stop =
            std::ranges::find_if(stops, [&](const QWidget* each) { return panes[at]->isAncestorOf(each); });
        if (stop != stops.end()) {
            setAttribute(Qt::WA_KeyboardFocusChange);
            (*stop)->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_keeper->modified() && !m_mayClose) {
        event->ignore();
        m_keeper->afterGivingUpSteps([this] {
            m_mayClose = true;
            close();
        });
        return;
    }
    m_keeper->forgetChanges();
    saveLayout();
}

void MainWindow::saveLayout() {
    m_settings->setLayout("window", saveGeometry());
    // A splitter that was never shown has no sizes worth keeping.
    for (const QSplitter* splitter : m_document.snapshot() ? QList{m_columns, m_rows} : QList<QSplitter*>()) {
        m_settings->setLayout(splitter->objectName(), splitter->saveState());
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
    m_keeper->openPaths(localPaths(*event->mimeData()));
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
