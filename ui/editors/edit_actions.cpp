#include "editors/edit_actions.h"

#include "document/document.h"
#include "editors/budget_forms.h"
#include "editors/node_forms.h"
#include "editors/node_menu.h"
#include "editors/object_menu.h"
#include "editors/scoring_form.h"
#include "editors/vocabulary.h"
#include "style/plain_text.h"

#include <QMenu>

namespace whatif::ui {
namespace {

// Its entries are made as it opens, from the scene as it then is.
QMenu* addLateMenu(QMenu& menu, const QString& title, std::function<void(QMenu&)> fill) {
    QMenu* late = menu.addMenu(title);
    QObject::connect(late, &QMenu::aboutToShow, late, [late, fill = std::move(fill)] {
        late->clear();
        qDeleteAll(late->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        fill(*late);
    });
    return late;
}

void addZoneMenus(QMenu& menu, const EditContext& context) {
    for (const QString& zone : zoneNames(context.cluster())) {
        addLateMenu(menu, plainMenuText(zone), [context, zone](QMenu& ofZone) {
            std::vector<NodeId> nodes = context.cluster().nodes();
            std::erase_if(nodes, [&](NodeId id) { return shown(context.cluster()[id].zone()) != zone; });
            addNodeActions(ofZone, context, std::move(nodes));
        });
    }
}

} // namespace

void addEditActions(QMenu& menu, Document& document, QWidget* parent) {
    const auto context = [&document, parent] { return EditContext(document, parent); };
    QMenu* selection = addLateMenu(menu, Tr::tr("Change the &selection"), [&document, context](QMenu& late) {
        addObjectActions(late, context(), document.selection());
    });
    QMenu* zones =
        addLateMenu(menu, Tr::tr("Change a &zone"), [context](QMenu& late) { addZoneMenus(late, context()); });
    QAction* clone = menu.addAction(Tr::tr("&Clone a node…"), parent, [&document, context] {
        const Cluster& cluster = document.scene()->outcome->after;
        const NodeId chosen = selected<Node>(document.selection());
        openCloneForm(context(), cluster.all<Node>().contains(chosen) ? chosen : cluster.nodes().front());
    });
    const std::array always{
        menu.addAction(Tr::tr("&Add a node…"), parent, [context] { openNewNodeForm(context()); }),
        menu.addAction(Tr::tr("New disruption &budget…"), parent, [context] { openNewBudgetForm(context(), {}); }),
        menu.addAction(Tr::tr("Scheduler sc&oring…"), parent, [context] { openScoringForm(context()); })};
    menu.addSeparator();

    const auto enable = [=, &document] {
        const Cluster* cluster = document.scene() ? &document.scene()->outcome->after : nullptr;
        const auto inAZone = [cluster](NodeId id) { return !(*cluster)[id].zone().empty(); };
        selection->setEnabled(cluster != nullptr && !isEmpty(document.selection()));
        zones->setEnabled(cluster != nullptr && std::ranges::any_of(cluster->nodes(), inAZone));
        clone->setEnabled(cluster != nullptr && !cluster->nodes().empty());
        for (QAction* action : always) {
            action->setEnabled(cluster != nullptr);
        }
    };
    QObject::connect(&document, &Document::sceneChanged, &menu, enable);
    QObject::connect(&document, &Document::selectionChanged, &menu, enable);
    enable();
}

} // namespace whatif::ui
