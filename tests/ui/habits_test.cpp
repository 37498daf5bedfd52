#include "panels/header_bar.h"
#include "support/registry.h"
#include "ui/window_driver.h"

#include <QAccessible>
#include <QHeaderView>
#include <QSplitter>
#include <QTabWidget>
#include <QTreeWidget>

using namespace whatif;
using namespace whatif::ui;

namespace {

const OpenRequest blockedNodeSelected{.stepsFile = PROJECT_ROOT "/resources/examples/production-drain.txt",
                                      .select = "node/general-b1"};

// Of the widgets that the keyboard reaches, those that a screen reader could not name.
QStringList namelessIn(const QWidget& window) {
    QStringList nameless;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool reachable = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
                               widget->window() == &window && qobject_cast<QHeaderView*>(widget) == nullptr;
        const QAccessibleInterface* interface = reachable ? QAccessible::queryAccessibleInterface(widget) : nullptr;
        if (interface != nullptr && widget->isVisible() && interface->text(QAccessible::Name).isEmpty()) {
            nameless << QStringLiteral("%1 %2 in %3")
                            .arg(widget->metaObject()->className(), widget->objectName(),
                                 widget->parent()->metaObject()->className());
        }
    }
    return nameless;
}

class HabitsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyTheme(ThemeMode::Light); }

    void everythingThatTheKeyboardReachesHasAName() {
        WindowDriver app(std::make_shared<Settings>());
        app.settle();
        QStringList nameless = namelessIn(app.window);
        app.document.open(blockedNodeSelected);
        app.settle();
        for (const Selection& object : {app.document.selection(), Selection(app.document.scene()->pending.front())}) {
            app.document.select(object);
            for (QTabBar* tabs : app.window.findChildren<QTabBar*>()) {
                for (int tab = 0; tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    app.settle();
                    nameless << namelessIn(app.window);
                }
            }
        }
        nameless.removeDuplicates();
        QCOMPARE(nameless.join(", "), "");
    }

    void noTwoActionsShareAShortcutAndHelpListsThem() {
        WindowDriver app({.example = "small"});
        QStringList keys;
        for (const QAction* action : app.window.findChildren<QAction*>()) {
            for (const QKeySequence& each :
                 action->shortcutContext() == Qt::WindowShortcut ? action->shortcuts() : QList<QKeySequence>()) {
                QVERIFY2(!keys.contains(each.toString()), qPrintable(each.toString()));
                keys << each.toString();
            }
        }
        app.shortcut(Qt::Key_F1);
        auto* help = app.find<QTreeWidget>("shortcuts");
        const QAbstractItemModelTester tester(help->model());
        QCOMPARE(help->findItems("Save scenario", Qt::MatchRecursive).at(0)->text(1), "Ctrl+S");
    }

    void f6VisitsEveryPane() {
        WindowDriver app(blockedNodeSelected);
        QStringList visited;
        for (int times = 0; times < 5; ++times) {
            app.shortcut(Qt::Key_F6);
            for (const char* pane : {"header", "sidePanel", "centre", "outcomeTabs", "inspector"}) {
                if (app.find<QWidget>(pane)->isAncestorOf(app.window.focusWidget())) {
                    visited << pane;
                }
            }
        }
        QCOMPARE(visited.join(' '), "outcomeTabs inspector header sidePanel centre");
    }

    void itFitsASmallScreenInLargeTextToo() {
        WindowDriver app(blockedNodeSelected);
        const auto* header = app.find<HeaderBar>();
        QVERIFY(header->height() < 56);
        for (int pass = 0; pass < 2; ++pass) {
            QCOMPARE(app.window.size(), QSize(1366, 768));
            QVERIFY(app.window.minimumSizeHint().height() <= 700);
            for (const QWidget* widget : header->findChildren<QWidget*>()) {
                const bool whole = widget->width() >= widget->minimumSizeHint().width() &&
                                   widget->mapTo(header, widget->rect().topRight()).x() < header->width();
                QVERIFY2(!widget->isVisible() || whole, widget->metaObject()->className());
            }
            const int usual = app.window.menuBar()->fontMetrics().height();
            app.shortcut(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
            QCOMPARE(app.window.menuBar()->fontMetrics().height() > usual, pass == 0);
        }
    }

    void theLookAndThePanesAreRemembered() {
        const Files files;
        QList<int> sizes;
        {
            WindowDriver app(std::make_shared<Settings>(files.path("")));
            app.clickButton("Three nodes");
            app.chooseFromMenuBar("View", {"Dark"});
            QCOMPARE(theme().mode, ThemeMode::Dark);
            app.find<QSplitter>("columns")->setSizes({340, 624, 400});
            sizes = app.find<QSplitter>("columns")->sizes();
            app.window.close();
        }
        const auto settings = std::make_shared<Settings>(files.path(""));
        QVERIFY(settings->themeMode() == ThemeMode::Dark);
        WindowDriver app(settings);
        app.clickButton("Three nodes");
        QCOMPARE(app.find<QSplitter>("columns")->sizes(), sizes);
    }

    void settingsOfVersion1AreRead() {
        const Files files;
        QVERIFY(QFile::copy(PROJECT_ROOT "/tests/ui/data/window-version-1.ini", files.path("window.ini")));
        const auto settings = std::make_shared<Settings>(files.path(""));
        QVERIFY(settings->themeMode() == ThemeMode::Dark && settings->largeText());
        QCOMPARE(settings->recent(), QList<QStringList>({{"/dumps/friday.whatif"}, {"/dumps/a, b.yaml", "/dumps/c"}}));
        WindowDriver app(settings);
        app.clickButton("Three nodes");
        QCOMPARE(app.find<QSplitter>("columns")->sizes().front(), 340);
    }

    void newerSettingsAreLeftAlone() {
        const Files files;
        const QString newer = "[General]\nversion=2\n[look]\ntheme=dark\n";
        files.write("window.ini", newer);
        {
            Settings settings(files.path(""));
            QVERIFY(!settings.themeMode());
            settings.setLargeText(true);
        }
        QCOMPARE(files.read("window.ini"), newer);
    }
};

} // namespace

REGISTER_TEST(HabitsTest)
#include "habits_test.moc"
