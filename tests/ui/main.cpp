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
    const QApplication application(argc, argv);
    whatif::ui::applyTheme(whatif::ui::ThemeMode::Light);
    return whatif::testing::runRegisteredTest(argc, argv);
}
