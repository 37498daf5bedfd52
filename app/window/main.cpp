#include "arguments.h"
#include "document/document.h"
#include "language/window_host.h"
#include "lessons/session.h"
#include "live/live_cluster.h"
#include "map/map_panel.h"
#include "sharing/exports.h"
#include "sharing/scenario_keeper.h"
#include "stepper/stepper.h"
#include "style/plain_text.h"
#include "style/theme.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QScreen>
#include <QStandardPaths>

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

void open(ui::MainWindow& window, const WindowArguments& arguments) {
    window.keeper().setDefaults(arguments.request);
    if (!arguments.lesson.empty() && !arguments.welcome) {
        window.lessonSession().open(arguments.lesson, arguments.request);
    } else if (!arguments.welcome) {
        window.keeper().start(arguments.request);
    }
    if (!arguments.cycleStage.empty()) {
        ui::showStepper(window, QString::fromStdString(arguments.cycleStage));
    }
}

int writeFiles(ui::Document& document, ui::MainWindow& window, const WindowArguments& arguments) {
    QString problem;
    const auto note = [&](const QString& text) { problem = problem.isEmpty() ? text : problem; };
    QObject::connect(&document, &ui::Document::problemFound, &window, note);
    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.resize(arguments.size.isValid() ? arguments.size : defaultSize);
    window.show();
    open(window, arguments);
    QPixmap picture = window.grabWhenSettled();
    for (const std::string& option : document.scene() ? arguments.mapOptions : std::vector<std::string>()) {
        note(window.mapPanel().setOption(QString::fromStdString(option)));
        picture = window.grabWhenSettled();
    }
    if (!document.snapshot() && !(arguments.welcome && arguments.script.empty() && arguments.report.empty())) {
        note(Tr::tr("there is no cluster to open. Name its files, or give --context."));
    }
    if (problem.isEmpty() && !arguments.script.empty()) {
        ui::saveScript(document, QString::fromStdString(arguments.script));
    }
    if (problem.isEmpty() && !arguments.report.empty()) {
        ui::saveReport(document, window.mapPanel().picture(), QString::fromStdString(arguments.report));
    }
    window.grabWhenSettled();
    if (problem.isEmpty() && !arguments.screenshot.empty() &&
        !picture.save(QString::fromStdString(arguments.screenshot), "PNG")) {
        note(Tr::tr("%1: cannot be written").arg(ui::shown(arguments.screenshot)));
    }
    return problem.isEmpty() ? 0 : complain(problem);
}

std::shared_ptr<ui::Settings> settingsFor(const WindowArguments& arguments) {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
    auto settings = std::make_shared<ui::Settings>(arguments.headless() ? QString() : folder);
    const ui::ThemeMode asked = arguments.theme == "dark" ? ui::ThemeMode::Dark : ui::ThemeMode::Light;
    settings->overrideLook(arguments.theme.empty() ? std::nullopt : std::optional(asked), arguments.largeText);
    if (!arguments.language.empty()) {
        settings->overrideLanguage(QString::fromStdString(arguments.language));
    }
    return settings;
}

int run(const WindowArguments& arguments, char* programName) {
    if (arguments.headless()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // That platform warns of each thing that it cannot do, none of which a picture needs.
        QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    } else if (hasDisplay()) {
        adoptLoginEnvironment();
    } else {
        return complain(Tr::tr("there is no display. Use --screenshot OUT.png, or kubectl-whatif for text."));
    }
    int count = 1;
    const QApplication application(count, &programName);
    QApplication::setApplicationName(QStringLiteral("kubewhatif"));
    QApplication::setApplicationDisplayName(QStringLiteral("kubewhatif"));
    QApplication::setDesktopFileName(QStringLiteral("kubewhatif"));
    QApplication::setApplicationVersion(QStringLiteral(KUBEWHATIF_VERSION));
    const std::shared_ptr<ui::Settings> settings = settingsFor(arguments);

    ui::Document document;
    const ui::WindowHost host(document, settings);
    ui::MainWindow& window = host.window();
    if (arguments.headless()) {
        return writeFiles(document, window, arguments);
    }
    if (arguments.size.isValid() || !window.restoreGeometry(settings->layout("window"))) {
        const QSize roomInsideFrame = window.screen()->availableSize() - QSize(4, 36);
        window.resize(arguments.size.isValid() ? arguments.size : defaultSize.boundedTo(roomInsideFrame));
    }
    window.keeper().offerRecovery();
    open(window, arguments);
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace whatif

int main(int argc, char** argv) {
    const auto arguments = whatif::parseWindowArguments(argc, argv);
    return arguments ? whatif::run(*arguments, argv[0]) : arguments.error();
}
