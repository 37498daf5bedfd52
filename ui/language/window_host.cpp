#include "language/window_host.h"

#include "document/document.h"
#include "language/languages.h"
#include "sharing/scenario_keeper.h"

#include <QGuiApplication>

namespace whatif::ui {

WindowHost::WindowHost(Document& document, std::shared_ptr<Settings> settings)
    : m_document(document), m_settings(std::move(settings)) {
    makeWindow(nullptr);
}

void WindowHost::makeWindow(ScenarioKeeper* keeper) {
    applyLanguage(m_settings->language());
    m_settings->applyLook();
    m_window = std::make_unique<MainWindow>(m_document, m_settings, keeper);
    // Queued, since the menu that asks for it goes with the window.
    connect(m_window.get(), &MainWindow::languageChosen, this, &WindowHost::remakeWindow, Qt::QueuedConnection);
}

void WindowHost::remakeWindow() {
    m_window->saveLayout();
    ScenarioKeeper& keeper = m_window->keeper();
    keeper.leaveWindow();
    const bool quits = QGuiApplication::quitOnLastWindowClosed();
    QGuiApplication::setQuitOnLastWindowClosed(false);
    m_window.reset();
    m_document.startViewsAfresh([&] { makeWindow(&keeper); });
    keeper.repeatOffers();
    m_window->restoreGeometry(m_settings->layout("window"));
    m_window->show();
    QGuiApplication::setQuitOnLastWindowClosed(quits);
}

} // namespace whatif::ui
