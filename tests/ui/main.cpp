#include "style/theme.h"
#include "support/registry.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // The welcome page lists contexts, and file dialogs remember their folder.
    const QTemporaryDir home;
    qputenv("KUBECONFIG", home.filePath("no-kubeconfig").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    // The program follows the locale, and tests read its English.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    const QApplication application(argc, argv);
    whatif::ui::applyTheme(whatif::ui::ThemeMode::Light);
    return whatif::testing::runRegisteredTest(argc, argv);
}
