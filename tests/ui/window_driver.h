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
#include <QMenuBar>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTest>

namespace whatif::ui {

// The real window, worked by mouse and keyboard, with a model tester on each of its lists.
// Each action returns once the window has caught up with it.
class WindowDriver {
public:
    explicit WindowDriver(const OpenRequest& request = {}) : WindowDriver(std::make_shared<Settings>()) {
        document.open(request);
        settle();
    }
    // On the welcome page.
    explicit WindowDriver(const std::shared_ptr<Settings>& settings) : window(document, settings) {
        for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>()) {
            new QAbstractItemModelTester(view->model(), &window);
        }
        window.resize(1366, 768);
        window.show();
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

    void select(const Selection& selection) {
        document.select(selection);
        settle();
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
        const QWidget* modal = QApplication::activeModalWidget();
        for (QAbstractButton* button : (modal != nullptr ? *modal : window).findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text().remove('&').contains(text)) {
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
        chooseFromOpenMenu(path);
    }
    void chooseFromMenuBar(const QString& title, const QStringList& path) {
        for (QAction* menu : window.menuBar()->actions()) {
            if (menu->text().remove('&') == title) {
                QTest::mouseClick(window.menuBar(), Qt::LeftButton, {},
                                  window.menuBar()->actionGeometry(menu).center());
            }
        }
        chooseFromOpenMenu(path);
    }
    void chooseFromOpenMenu(const QStringList& path) {
        for (const QString& text : path) {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu != nullptr);
            const QList<QAction*> actions = menu->actions();
            const auto found = std::ranges::find(
                actions, text, [](const QAction* action) { return action->text().remove('&').section('\t', 0, 0); });
            QVERIFY2(found != actions.end(), qPrintable("no entry says " + text));
            menu->setActiveAction(*found);
            if (QApplication::activePopupWidget() == menu) {
                press(menu, Qt::Key_Return);
            }
        }
    }

    // In the file dialog that is open.
    void chooseFile(const QString& path) {
        QVERIFY(QApplication::activeModalWidget() != nullptr);
        auto* name = QApplication::activeModalWidget()->findChild<QLineEdit*>("fileNameEdit");
        QVERIFY(name != nullptr);
        name->setText(path);
        press(name, Qt::Key_Return);
    }
    void drop(const std::string& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &release);
        settle();
    }
    // Through the window's shortcuts, as a key from the keyboard goes.
    void shortcut(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QTest::keyClick(window.windowHandle(), key, modifiers);
        settle();
    }

    Document document;
    MainWindow window;
};

// Files that go away with the test.
class Files {
public:
    std::string write(const QString& name, const QString& text) const {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) >= 0 ? file.fileName().toStdString() : "";
    }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString read(const QString& name) const {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

private:
    QTemporaryDir m_folder;
};

} // namespace whatif::ui
