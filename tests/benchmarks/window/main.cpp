// Drives the real window at 1920x1080 on a cluster that tests/conformance/large.py wrote, and prints milliseconds:
//   frame.*    one move of the map with its painting, on the UI thread
//   stall.*    the longest that the UI thread was away from its events during an activity
//   latency.*  from an action until the map is painted with its result

#include "busy_cluster.h"
#include "document/document.h"
#include "main_window.h"
#include "map/map_panel.h"
#include "map/map_state.h"
#include "map/map_view.h"
#include "meter.h"
#include "model/text.h"
#include "timeline/scrubber.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDeadlineTimer>
#include <QHeaderView>
#include <QJsonDocument>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QScrollBar>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

namespace whatif::benchmarks {
namespace {

using namespace ui;
using namespace std::chrono_literals;

class WindowBenchmark {
public:
    explicit WindowBenchmark(QString path) : m_path(std::move(path)) {
        QObject::connect(&m_document, &Document::problemFound, [](const QString& problem) {
            fmt::print(stderr, "window_benchmarks: {}\n", problem.toStdString());
            std::_Exit(1);
        });
        m_window.resize(1920, 1080);
        m_window.show();
        settle();
        m_meter.forgetTurns();
    }

    // All of them, when none is named.
    QJsonObject run(const QStringList& wanted) {
        using Part = void (WindowBenchmark::*)();
        const std::vector<std::pair<QString, Part>> parts{
            {"edit", &WindowBenchmark::edit},     {"move", &WindowBenchmark::moveMap},
            {"browse", &WindowBenchmark::browse}, {"zone", &WindowBenchmark::failZone},
            {"sweep", &WindowBenchmark::sweep},   {"live", &WindowBenchmark::watch}};
        act([&] { m_document.open({.paths = {m_path.toStdString()}}); });
        m_meter.reportStall("load");
        for (const auto& [name, part] : parts) {
            if (wanted.empty() || wanted.contains(name)) {
                (this->*part)();
            }
        }
        return m_meter.figures();
    }

private:
    MapView& map() const { return *m_map; }
    QLineEdit& line(const char* name) const { return *m_window.findChild<QLineEdit*>(name); }
    const Cluster& cluster() const { return m_document.scene()->cluster(); }
    std::string nodeName(std::size_t index) const {
        return cluster()[cluster().nodes()[index * 37 % cluster().nodes().size()]].meta.name.str();
    }

    void settle() {
        m_meter.turnUntil([this] { return !m_document.busy() && map().podsGliding() == 0; });
    }
    void act(const Meter::Action& action) {
        m_meter.turn(action);
        settle();
    }
    void runFor(std::chrono::milliseconds time) {
        m_meter.turnUntil([end = QDeadlineTimer(time)] { return end.hasExpired(); });
    }
    void addStep(const std::string& text) { m_document.addStep(split(text, ' ')); }
    void removeSteps() {
        act([this] { m_document.replaceSteps({}, {}); });
    }
    void type(const char* lineName, const QString& text) {
        for (const QChar letter : text) {
            act([&] { QTest::keyClicks(&line(lineName), letter); });
        }
        act([&] { QTest::keyClick(&line(lineName), Qt::Key_Escape); });
        act([&] { line(lineName).clear(); });
    }
    void click(const QString& text) {
        const auto buttons = m_window.mapPanel().findChildren<QAbstractButton*>();
        act([&] { (*std::ranges::find(buttons, text, &QAbstractButton::text))->click(); });
    }

    Spent untilPainted(const Meter::Action& action) {
        return m_meter.span(action, [this] {
            const MapFrame& frame = *map().state().frame();
            const bool current = m_document.upToDate() && frame.scene == m_document.scene() &&
                                 frame.settings.playhead == map().state().settings().playhead;
            if (current) {
                m_meter.turn([this] { QCoreApplication::sendPostedEvents(&m_window, QEvent::UpdateRequest); });
            }
            return current;
        });
    }

    void edit() {
        const std::vector<std::pair<QString, const char*>> edits{{"taint", "taint node {} busy=yes:NoSchedule"},
                                                                 {"drain", "drain {} --ignore-daemonsets"}};
        for (const auto& [name, pattern] : edits) {
            std::vector<Spent> done;
            std::vector<Spent> undone;
            for (std::size_t index = 0; index < 6; ++index) {
                const std::string step = fmt::format(fmt::runtime(pattern), nodeName(index));
                done.push_back(untilPainted([&] { addStep(step); }));
                settle();
            }
            m_meter.reportStall(name);
            while (!m_document.steps().empty()) {
                undone.push_back(untilPainted([this] { m_document.undoStack().undo(); }));
                settle();
            }
            m_meter.reportStall("undo_" + name);
            m_meter.report("latency." + name, done);
            m_meter.report("latency.undo_" + name, undone);
        }
    }

    void pinch(double factor) {
        const QPointF middle = map().viewport()->rect().center();
        QNativeGestureEvent event(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, middle, middle,
                                  middle, factor - 1, {});
        QCoreApplication::sendEvent(map().viewport(), &event);
    }

    // Each zoom level is a factor from the whole cluster. Its frames pinch in from the level before, and pan.
    void zoomAndPan(const QString& name) {
        for (const double level : {1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 11.0, 16.0, 22.0, 32.0, 48.0}) {
            const double step = std::pow(level / map().zoom(), 1.0 / 8);
            for (int frame = 0; frame < 8; ++frame) {
                m_meter.turn([&] { pinch(step); });
            }
            for (int frame = 0; frame < 12; ++frame) {
                m_meter.turn([&] {
                    for (QScrollBar* bar : {map().horizontalScrollBar(), map().verticalScrollBar()}) {
                        bar->setValue(bar->value() + (frame < 6 ? 40 : -40));
                    }
                    map().viewport()->update();
                });
            }
            m_meter.reportFrames(QStringLiteral("%1_x%2").arg(name).arg(level));
        }
        act([this] { pinch(0); });
    }

    void scrub(const QString& name) {
        auto* scrubber = m_window.findChild<Scrubber*>();
        for (const int level : {1, 5, 11}) {
            act([&] { pinch(level / map().zoom()); });
            m_meter.forgetTurns();
            std::vector<Spent> moves;
            std::vector<Spent> frames;
            for (int move = 0; move < 40; ++move) {
                moves.push_back(untilPainted([&] { scrubber->moveTo(move / 40.0); }));
                frames.push_back(m_meter.takeWorstTurn());
            }
            m_meter.report(QStringLiteral("frame.%1_x%2").arg(name).arg(level), frames);
            m_meter.report(QStringLiteral("latency.%1_x%2").arg(name).arg(level), moves);
        }
        act([&] { scrubber->moveTo(1); });
        act([this] { pinch(0); });
    }

    void moveMap() {
        act([this] { addStep(fmt::format("drain {} {} --ignore-daemonsets", nodeName(1), nodeName(2))); });
        m_meter.forgetTurns();
        zoomAndPan("plain");
        scrub("scrub");
        act([this] { m_document.select(cluster().pods().back()); });
        m_meter.forgetTurns();
        zoomAndPan("judged");
        act([this] { m_document.select({}); });
        removeSteps();
    }

    void browse() {
        m_meter.forgetTurns();
        for (const Selection selection :
             {Selection(cluster().pods().back()), Selection(cluster().pods().front()), Selection(cluster().nodes()[1]),
              Selection(m_document.scene()->workloads.front().workload),
              Selection(m_document.scene()->workloads.back().workload), Selection(m_document.scene()->budgets.front()),
              Selection()}) {
            act([&] { m_document.select(selection); });
        }
        m_meter.reportStall("select");
        type("mapSearch", "app-01");
        type("mapSearch", "team=1");
        m_meter.reportStall("search");
        for (const char* step : {"drain node-", "evict app-0", "scale deployment/app", "label pod -l app=a"}) {
            type("stepLine", step);
        }
        m_meter.reportStall("completion");
        for (const auto& [button, table] : {std::pair("Nodes", "nodeTable"), std::pair("Pods", "podTable")}) {
            click(button);
            act([&] { m_window.findChild<QTableView*>(table)->sortByColumn(2, Qt::DescendingOrder); });
        }
        click("Map");
        m_meter.reportStall("tables");
    }

    void failZone() {
        m_meter.forgetTurns();
        const std::string step = "fail zone " + cluster()[cluster().nodes().front()].zone().str();
        m_meter.report("latency.fail_zone", {untilPainted([&] { addStep(step); })});
        auto* tabs = m_window.findChild<QTabWidget*>("outcomeTabs");
        for (const int tab : {1, 2, 0}) {
            m_meter.turn([&] { tabs->setCurrentIndex(tab); });
            runFor(300ms);
        }
        // These go on to fail the zone many times over, and the scrub's processor time would count them.
        runFor(1s);
        m_document.jobs().cancel("fixes");
        m_document.jobs().cancel("luck");
        settle();
        m_meter.reportStall("fail_zone");
        scrub("scrub_zone");
        m_meter.forgetTurns();
        removeSteps();
        m_meter.reportStall("undo_fail_zone");
    }

    void sweep() {
        m_meter.forgetTurns();
        const auto actions = m_window.findChildren<QAction*>();
        act([&] { (*std::ranges::find(actions, "&Drain each node", &QAction::text))->trigger(); });
        m_meter.reportStall("sweep");
    }

    void watch() {
        BusyCluster server(m_path);
        m_meter.turnUntil([&] { return server.port() != 0; });
        const QTemporaryDir folder;
        QFile config(folder.filePath("kubeconfig"));
        config.open(QIODevice::WriteOnly);
        config.write("{apiVersion: v1, kind: Config, users: [{name: u, user: {}}],"
                     " contexts: [{name: busy, context: {cluster: c, user: u}}],"
                     " clusters: [{name: c, cluster: {server: 'http://127.0.0.1:" +
                     QByteArray::number(server.port()) + "'}}]}");
        config.close();
        m_meter.forgetTurns();
        act([&] { m_document.open({.context = "busy", .kubeconfig = config.fileName().toStdString()}); });
        m_meter.reportStall("connect");

        act([this] { addStep(fmt::format("drain {} --ignore-daemonsets", nodeName(1))); });
        int refreshes = 0;
        const QObject counter;
        QObject::connect(&m_document, &Document::snapshotRefreshed, &counter, [&] { ++refreshes; });
        server.restartPods(500);
        m_meter.turnUntil([&] { return refreshes == 3; });
        settle();
        m_meter.reportStall("watch");
    }

    QString m_path;
    Meter m_meter;
    Document m_document;
    MainWindow m_window{m_document};
    MapView* m_map = m_window.findChild<MapView*>();
};

} // namespace
} // namespace whatif::benchmarks

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QTemporaryDir home;
    qputenv("KUBECONFIG", home.filePath("no-kubeconfig").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    QLoggingCategory::setFilterRules("default.warning=false"); // the offscreen platform warns of each popup
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 2) {
        fmt::print(stderr, "usage: window_benchmarks CLUSTER.json [edit|move|browse|zone|sweep|live]...\n");
        return 2;
    }
    whatif::ui::applyTheme(whatif::ui::ThemeMode::Light);
    const QJsonObject figures = whatif::benchmarks::WindowBenchmark(arguments[1]).run(arguments.mid(2));
    fmt::print("{}", QJsonDocument(figures).toJson().toStdString());
    return 0;
}
