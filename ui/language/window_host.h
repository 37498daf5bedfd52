#pragma once

#include "main_window.h"

namespace whatif::ui {

// Owns the window, and makes it anew around the same document when the language changes.
class WindowHost : public QObject {
public:
    // Applies the language and the look of the settings. The document must outlive it.
    WindowHost(Document& document, std::shared_ptr<Settings> settings);

    MainWindow& window() const { return *m_window; }

private:
    void makeWindow(ScenarioKeeper* keeper);
    void remakeWindow();

    Document& m_document;
    std::shared_ptr<Settings> m_settings;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace whatif::ui
