#pragma once

#include "document/document.h"
#include "main_window.h"
#include "map/map_view.h"
#include "rows/row_list.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QContextMenuEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTemporaryDir>
#include <QTest>

namespace whatif::ui {

// The real window, worked by mouse and keyboard, with a model tester on each of its lists.
// Each action returns once the window has caught up with it.
class WindowDriver {
public:
    explicit WindowDriver(const OpenRequest& request = {}) {
        for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>()) {
            new QAbstractItemModelTester(view->model(), &window);
        }
        window.resize(1366, 768);
        window.show();
        document.open(request);
        settle();
    }

    void settle() { window.grabWhenSettled(); }
    const Outcome& outcome() const { return *document.scene()->outcome; }
    Selection object(std::string_view key) const { return findObject(outcome(), key); }
    const Node& node(std::string_view name) const { return *outcome().after.all<Node>().find(Symbol(name)); }
    QString lastStep() const { return QString::fromStdString(document.steps().back().command()); }

    template <class Widget>
    Widget* find(const QString& name = {}) const {
        return window.findChild<Widget*>(name);
    }
    MapView& map() const { return *find<MapView>(); }
    QString shownText(const QString& label) const {
        return find<QLabel>(label)->isVisible() ? find<QLabel>(label)->text() : QString();
    }
    QStringList rowsOf(const QString& list) const {
        QStringList texts;
        for (int row = 0; row < find<RowList>(list)->rows().rowCount(); ++row) {
            texts << find<RowList>(list)->rows().rowAt(row).plainText();
        }
        return texts;
    }
    QString details() const {
        QStringList texts;
        for (const RowList* list : window.findChildren<RowList*>(QRegularExpression("^details"))) {
            texts << rowsOf(list->objectName());
        }
        return texts.join('\n');
    }

    void click(QWidget* widget, QPoint position = {}) {
        QTest::mouseClick(widget, Qt::LeftButton, {}, position);
        settle();
    }
    void press(QWidget* widget, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(widget, key, modifiers);
        settle();
    }
    void clickButton(const QString& text) {
        for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text().contains(text)) {
                click(button);
                return;
            }
        }
        QFAIL(qPrintable("no button says " + text));
    }
    void clickRow(const QString& list, const QString& text, int column = 0) {
        auto* view = find<QAbstractItemView>(list);
        const QModelIndexList found =
            view->model()->match(view->model()->index(0, column), Qt::DisplayRole, text, 1, Qt::MatchContains);
        QVERIFY2(!found.empty(), qPrintable("no row says " + text));
        view->scrollTo(found.front());
        click(view->viewport(), view->visualRect(found.front()).center());
    }
    void typeStep(const QString& text) {
        find<QLineEdit>("stepLine")->selectAll();
        QTest::keyClicks(find<QLineEdit>("stepLine"), text);
        press(find<QLineEdit>("stepLine"), Qt::Key_Return);
    }

    // A point on the card that no pod covers.
    QPoint titleOf(const std::string& nodeName) const {
        return map().rectOf(object("node/" + nodeName)).topLeft() + QPoint(8, 6);
    }
    // Each text names an entry of the menu, or of the submenu that the one before it opened.
    void chooseFromMenu(const std::string& nodeName, const QStringList& path) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, titleOf(nodeName), map().mapToGlobal(titleOf(nodeName)));
        QApplication::sendEvent(map().viewport(), &event);
        for (const QString& text : path) {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu != nullptr);
            const QList<QAction*> actions = menu->actions();
            const auto found =
                std::ranges::find(actions, text, [](const QAction* action) { return action->text().remove('&'); });
            QVERIFY2(found != actions.end(), qPrintable("no entry says " + text));
            menu->setActiveAction(*found);
            if (QApplication::activePopupWidget() == menu) {
                press(menu, Qt::Key_Return);
            }
        }
    }

    Document document;
    MainWindow window{document};
};

// Files that go away with the test.
class Files {
public:
    std::string write(const QString& name, const QString& text) const {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) >= 0 ? file.fileName().toStdString() : "";
    }

private:
    QTemporaryDir m_folder;
};

} // namespace whatif::ui
