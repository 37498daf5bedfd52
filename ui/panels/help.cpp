#include "panels/help.h"

#include "style/plain_text.h"
#include "style/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QTreeWidget>

namespace whatif::ui {
namespace {

QDialog* showDialog(QMainWindow& window, const QString& title, const QList<QWidget*>& widgets) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(20, 18, 20, 16);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    layout->addSpacing(6);
    layout->addWidget(buttons);
    dialog->show();
    return dialog;
}

QString labelOf(const QAction& action) {
    return withoutMnemonic(action.text()).remove("…");
}

void collectShortcuts(const QMenu& menu, QList<QStringList>& rows) {
    for (const QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            collectShortcuts(*action->menu(), rows);
        } else if (!action->shortcut().isEmpty()) {
            rows << QStringList{labelOf(*action), action->shortcut().toString(QKeySequence::NativeText)};
        }
    }
}

void addGroup(QTreeWidget& tree, const QString& title, const QList<QStringList>& rows) {
    if (rows.empty()) {
        return;
    }
    auto* group = new QTreeWidgetItem(&tree, {title});
    group->setFont(0, fontFor(TextStyle::Strong));
    group->setForeground(0, theme().ink(Tone::Accent));
    group->setTextAlignment(0, Qt::AlignLeft | Qt::AlignBottom);
    group->setSizeHint(0, {0, scaled(32)});
    for (const QStringList& row : rows) {
        (new QTreeWidgetItem(&tree, row))->setFont(1, fontFor(TextStyle::Code));
    }
}

} // namespace

void showShortcuts(QMainWindow& window) {
    auto* tree = new QTreeWidget;
    tree->setObjectName("shortcuts");
    tree->setAccessibleName(Tr::tr("Keyboard shortcuts"));
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    for (const QAction* menu : window.menuBar()->actions()) {
        QList<QStringList> rows;
        collectShortcuts(*menu->menu(), rows);
        addGroup(*tree, labelOf(*menu), rows);
    }
    addGroup(*tree, Tr::tr("In the steps"),
             {{Tr::tr("Edit"), Tr::tr("Return or F2")},
              {Tr::tr("Switch off or on"), Tr::tr("Space")},
              {Tr::tr("Move"), Tr::tr("Alt+Up, Alt+Down")},
              {Tr::tr("Remove"), Tr::tr("Delete")}});
    addGroup(*tree, Tr::tr("On the map"),
             {{Tr::tr("Go to the next node or pod"), Tr::tr("Arrows")},
              {Tr::tr("Add to the selection"), Tr::tr("Shift+Arrows")},
              {Tr::tr("Go into a node's pods"), Tr::tr("Return")},
              {Tr::tr("Select the zone, or every node"), Tr::tr("Z, Ctrl+A")},
              {Tr::tr("Go to the Pending pods"), Tr::tr("P")},
              {Tr::tr("Zoom in, out, or to the whole"), Tr::tr("+, -, 0")}});
    addGroup(*tree, Tr::tr("In a list"),
             {{Tr::tr("Go to the next"), Tr::tr("Arrows")},
              {Tr::tr("Select the row's object"), Tr::tr("Return")},
              {Tr::tr("What can be done to it"), Tr::tr("Menu key")},
              {Tr::tr("Copy the row"), Tr::tr("Ctrl+C")}});
    tree->setRootIsDecorated(false);
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    showDialog(window, Tr::tr("Keyboard shortcuts"), {tree})
        ->resize(QSize(scaled(500), scaled(640)).boundedTo(window.size() * 0.9));
}

void showAbout(QMainWindow& window) {
    QLabel* logo = plainLabel();
    logo->setPixmap(QIcon(":/style/logo.svg").pixmap(56, 56));
    QLabel* text = plainLabel(Tr::tr("It simulates scheduling, drains and evictions on a copy of a Kubernetes cluster. "
                                     "It only reads from a cluster, and sends nothing anywhere else."));
    text->setWordWrap(true);
    text->setMinimumWidth(scaled(380));
    showDialog(window, Tr::tr("About"),
               {logo, plainLabel("kubewhatif " + QCoreApplication::applicationVersion(), "title"), text,
                plainLabel(Tr::tr("Built with Qt %1").arg(QLatin1String(qVersion())), "muted")});
}

} // namespace whatif::ui
