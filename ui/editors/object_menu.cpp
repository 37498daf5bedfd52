#include "editors/object_menu.h"

#include "addons/addon_forms.h"
#include "addons/addon_words.h"
#include "document/document.h"
#include "editors/forms.h"
#include "editors/node_menu.h"
#include "stepper/stepper.h"
#include "style/plain_text.h"

#include <QMenu>

namespace whatif::ui {
namespace {

void addStep(QMenu& menu, const EditContext& context, const QString& text, const Result<Step>& step) {
    if (step) {
        menu.addAction(text, context.parent, [document = context.document, made = *step] { document->append({made}); });
    }
}

void addForms(QMenu& menu, const EditContext& context, const Selection& object) {
    menu.setToolTipsVisible(true);
    for (const Form form : formsFor(context.cluster(), object)) {
        const bool creates = form == Form::Budget && budgetsOver(context.cluster(), object).empty();
        const QString obstacle = whyNotEditable(context.cluster(), object, form);
        QAction* action =
            menu.addAction(creates ? Tr::tr("New disruption budget…") : Tr::tr("%1…").arg(formTitle(form)),
                           context.parent, [=] { openForm(context, object, form); });
        action->setEnabled(obstacle.isEmpty());
        action->setToolTip(plainToolTip(obstacle));
    }
}

void addAddonForms(QMenu& menu, const EditContext& context, WorkloadId workload) {
    if (!context.cluster().all<Workload>().contains(workload)) {
        return;
    }
    if (!metricNames(context.cluster(), context.cluster()[workload]).empty()) {
        menu.addAction(Tr::tr("Load…"), context.parent, [=] { openLoadForm(context, workload); });
    }
    menu.addAction(Tr::tr("Traffic…"), context.parent, [=] { openTrafficForm(context, workload); });
}

} // namespace

void addObjectActions(QMenu& menu, const EditContext& context, const Selection& object) {
    if (const NodeId node = selected<Node>(object); node.valid()) {
        addNodeActions(menu, context, {node});
        return;
    }
    if (isEmpty(object)) {
        addForms(menu, context, object);
        return;
    }
    const Cluster& cluster = context.cluster();
    const ObjectRef ref = refOf(cluster, object);
    menu.addAction(plainMenuText(titleOf(ref)))->setEnabled(false);
    menu.addSeparator();
    if (const PodId pod = selected<Pod>(object); pod.valid() && cluster[pod].active()) {
        menu.addAction(Tr::tr("Step through its scheduling"), context.parent, [context, pod] {
            context.document->select(pod);
            showStepper(*context.parent->window());
        });
        menu.addSeparator();
    }
    addForms(menu, context, object);
    addAddonForms(menu, context, topWorkloadOf(cluster, object));
    menu.addSeparator();
    if (const auto target = selected<Budget>(object).valid() ? failure("") : editTargetOf(cluster, object);
        target && target->workload.valid() && effectOfTemplateChange(cluster[target->workload]) == PodEffect::Rolls) {
        addStep(menu, context, Tr::tr("&Restart %1").arg(plainMenuText(titleOf(target->object))),
                stepOn({"rollout", "restart"}, target->object));
    }
    if (!exists(cluster, ref)) {
        return;
    }
    if (ref.kind == Pod::kind) {
        addStep(menu, context, Tr::tr("E&vict"), makeStep({"evict", ref.name, "-n", ref.ns.str()}));
    }
    if (findKind(ref.kind)) {
        addStep(menu, context, Tr::tr("&Delete"), stepOn({"delete"}, ref));
    }
}

QMenu* makeObjectMenu(Document& document, const Selection& object, QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addObjectActions(*menu, EditContext(document, parent), object);
    return menu;
}

} // namespace whatif::ui
