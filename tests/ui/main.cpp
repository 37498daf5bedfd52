#include "style/theme.h"
#include "support/registry.h"

#include <QApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    whatif::ui::applyTheme(whatif::ui::ThemeMode::Light);
    return whatif::testing::runRegisteredTest(argc, argv);
}
