#include "arguments.h"
#include "document/document.h"
#include "main_window.h"
#include "style/plain_text.h"
#include "style/theme.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QScreen>

#include <cstdio>

namespace whatif {
namespace {

using ui::Tr;

constexpr QSize defaultSize(1600, 940);

int complain(const QString& message) {
    fmt::print(stderr, "kubewhatif: {}\n", message.toStdString());
    return badUsageStatus;
}

// Qt aborts when it finds none.
bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

int saveScreenshot(ui::Document& document, ui::MainWindow& window, const WindowArguments& arguments) {
    QString problem;
    QObject::connect(&document, &ui::Document::problemFound, &window, [&](const QString& text) { problem = text; });
    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.resize(arguments.size.isValid() ? arguments.size : defaultSize);
    window.show();
    const QPixmap picture = window.grabWhenSettled();
    if (!problem.isEmpty()) {
        return complain(problem);
    }
    if (!picture.save(QString::fromStdString(arguments.screenshot), "PNG")) {
        return complain(Tr::tr("%1: cannot be written").arg(ui::shown(arguments.screenshot)));
    }
    return 0;
}

int run(const WindowArguments& arguments, char* programName) {
    if (!arguments.screenshot.empty()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // That platform warns of each thing that it cannot do, none of which a picture needs.
        QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    } else if (!hasDisplay()) {
        return complain(Tr::tr("there is no display. Use --screenshot OUT.png, or kubectl-whatif for text."));
    }
    int count = 1;
    const QApplication application(count, &programName);
    QApplication::setApplicationDisplayName(QStringLiteral("kubewhatif"));
    const ui::ThemeMode asked = arguments.theme == "dark" ? ui::ThemeMode::Dark : ui::ThemeMode::Light;
    ui::applyTheme(arguments.theme.empty() ? ui::theme().mode : asked);

    ui::Document document;
    ui::MainWindow window(document);
    document.open(arguments.request);
    if (!arguments.screenshot.empty()) {
        return saveScreenshot(document, window, arguments);
    }
    const QSize roomInsideFrame = window.screen()->availableSize() - QSize(4, 36);
    window.resize(arguments.size.isValid() ? arguments.size : defaultSize.boundedTo(roomInsideFrame));
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace whatif

int main(int argc, char** argv) {
    const auto arguments = whatif::parseWindowArguments(argc, argv);
    return arguments ? whatif::run(*arguments, argv[0]) : arguments.error();
}
