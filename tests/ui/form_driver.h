#pragma once

#include "editors/step_dialog.h"
#include "ui/window_driver.h"

#include <QComboBox>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

namespace whatif::ui {

// Fills in forms as a user of a screen reader would: it finds each control by its accessible name.
class FormDriver : public WindowDriver {
public:
    static constexpr const char* smallCluster = PROJECT_ROOT "/tests/ui/editing_cluster.yaml";

    explicit FormDriver(const std::string& path = smallCluster) : WindowDriver({.paths = {path}}) {}

    const Cluster& after() const { return outcome().after; }
    const Workload& workload(const std::string& name, const std::string& kind = "deployment") const {
        return after()[selected<Workload>(object(kind + "/shop/" + name))];
    }
    std::vector<PodId> podsOf(const std::string& name) const {
        std::vector<PodId> pods = after().podsUnder(selected<Workload>(object("deployment/shop/" + name)));
        std::erase_if(pods, [this](PodId id) { return !after()[id].active(); });
        return pods;
    }
    // The nodes of a Deployment's pods, sorted, with a dash for each that is Pending.
    QString placesOf(const std::string& name) const {
        QStringList places;
        for (const PodId id : podsOf(name)) {
            places << (after()[id].unscheduled() ? "-" : QString::fromStdString(after()[id].nodeName.str()));
        }
        places.sort();
        return places.join(' ');
    }

    void showTab(const QString& title) {
        for (QTabBar* bar : window.findChildren<QTabBar*>()) {
            for (int tab = 0; tab < bar->count(); ++tab) {
                if (bar->tabText(tab) == title) {
                    click(bar, bar->tabRect(tab).center());
                }
            }
        }
    }
    void editRule(const Selection& selection, const QString& rule) {
        select(selection);
        showTab("Rules");
        click(control("Edit: " + rule));
    }
    void change(const Selection& selection, const QStringList& path) {
        select(selection);
        click(control("Change the selection"));
        chooseFromOpenMenu(path);
    }
    void pickFromEditMenu(const QStringList& path) {
        for (QAction* title : window.menuBar()->actions()) {
            if (title->text() == "&Edit") {
                title->menu()->popup(window.pos());
            }
        }
        chooseFromOpenMenu(path);
    }

    StepDialog* form() const {
        const QList<StepDialog*> forms = window.findChildren<StepDialog*>();
        const auto open = std::ranges::find_if(forms, &QWidget::isVisible);
        return open != forms.end() ? *open : nullptr;
    }
    // Of the open form, or else of the window. They count from the top, and a negative number from the bottom.
    template <class Control = QWidget>
    Control* control(const QString& name, int number = 0) const {
        const QWidget* root = form() != nullptr ? static_cast<const QWidget*>(form()) : &window;
        QList<Control*> found = root->findChildren<Control*>();
        found.removeIf([&](const Control* each) { return !each->isVisible() || each->accessibleName() != name; });
        std::ranges::stable_sort(found, {}, [&](const Control* each) { return each->mapTo(root, QPoint()).y(); });
        Control* wanted = found.value(number < 0 ? found.size() + number : number);
        if (wanted == nullptr) {
            qFatal("no control is named %s", qPrintable(name));
        }
        return wanted;
    }
    QString textOf(const QString& name, int number = 0) const { return control<QLineEdit>(name, number)->text(); }
    void type(const QString& name, const QString& text, int number = 0) {
        auto* line = control<QLineEdit>(name, number);
        line->setFocus();
        QTest::keyClick(line, Qt::Key_A, Qt::ControlModifier);
        text.isEmpty() ? QTest::keyClick(line, Qt::Key_Delete) : QTest::keyClicks(line, text);
        if (QWidget* offers = QApplication::activePopupWidget()) {
            QTest::keyClick(offers, Qt::Key_Escape);
        }
        settle();
    }
    void choose(const QString& name, const QString& start, int number = 0) {
        auto* box = control<QComboBox>(name, number);
        QTest::keyClick(box, Qt::Key_Home);
        for (int tried = 0; tried < box->count() && !box->currentText().startsWith(start); ++tried) {
            QTest::keyClick(box, Qt::Key_Down);
        }
        settle();
        QVERIFY2(box->currentText().startsWith(start), qPrintable("no choice says " + start));
    }
    // What the completion popup lists.
    static QStringList offers() {
        const auto* popup = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
        QStringList words;
        for (int row = 0; popup != nullptr && row < popup->model()->rowCount(); ++row) {
            words << popup->model()->index(row, 0).data().toString();
        }
        return words;
    }

    QString preview() const { return control<QPlainTextEdit>("The step, as a command")->toPlainText(); }
    // All the words in the open form, or else in the window.
    QString says() const {
        const QWidget* root = form() != nullptr ? static_cast<const QWidget*>(form()) : &window;
        QStringList texts;
        for (const QLabel* label : root->findChildren<QLabel*>()) {
            texts << (label->isVisible() ? label->text() : QString());
        }
        return texts.join('\n');
    }
    void submit() {
        const std::size_t earlier = document.steps().size();
        const QString words = says();
        clickButton("Add step");
        QVERIFY2(document.steps().size() > earlier, qPrintable(words));
        QVERIFY2(outcome().steps.back().result == StepResult::Ok, outcome().steps.back().message.c_str());
    }
    QString lastPatch() const { return QString::fromStdString(document.steps().back().value("patch")); }
};

// JSON written with single quotes, which reads better in a test.
inline QString doubleQuoted(QString json) {
    return json.replace('\'', '"');
}

inline QString inTemplate(const QString& podSpec) {
    return doubleQuoted("{'spec':{'template':{'spec':" + podSpec + "}}}");
}

} // namespace whatif::ui

#define VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
