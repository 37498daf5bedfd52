#include "editors/forms.h"

#include "editors/budget_forms.h"
#include "editors/node_forms.h"
#include "editors/pod_form.h"
#include "editors/scoring_form.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

void openForPods(const EditContext& context, const EditTarget& target, Form form) {
    static const std::map<Form, PodForm (*)()> podForms{{Form::Resources, resourcesForm},
                                                        {Form::NodeSelector, nodeSelectorForm},
                                                        {Form::NodeAffinity, nodeAffinityForm},
                                                        {Form::PodAffinity, podAffinityForm},
                                                        {Form::PodAntiAffinity, podAntiAffinityForm},
                                                        {Form::Spread, spreadForm},
                                                        {Form::Tolerations, tolerationsForm},
                                                        {Form::PodLabels, podLabelsForm}};
    if (form == Form::Replicas) {
        openReplicasForm(context, target.workload);
    } else if (form == Form::Priority) {
        openPriorityForm(context, target);
    } else if (form == Form::Budget) {
        openNewBudgetForm(context, target);
    } else {
        openPodForm(context, target, podForms.at(form)());
    }
}

} // namespace

QString formTitle(Form form) {
    const std::array titles{Tr::tr("Taints"),
                            Tr::tr("Labels"),
                            Tr::tr("Replicas"),
                            Tr::tr("Requests and limits"),
                            Tr::tr("Node selector"),
                            Tr::tr("Node affinity"),
                            Tr::tr("Pod affinity"),
                            Tr::tr("Pod anti-affinity"),
                            Tr::tr("Topology spread"),
                            Tr::tr("Tolerations"),
                            Tr::tr("Priority"),
                            Tr::tr("Pod labels"),
                            Tr::tr("Disruption budget"),
                            Tr::tr("Scheduler scoring")};
    return titles[static_cast<std::size_t>(form)];
}

std::vector<Form> formsFor(const Cluster& cluster, const Selection& object) {
    if (isEmpty(object)) {
        return {Form::Scoring};
    }
    if (selected<Node>(object).valid()) {
        return {Form::Taints, Form::NodeLabels};
    }
    if (selected<Budget>(object).valid()) {
        return {Form::Budget};
    }
    std::vector forms{Form::Resources, Form::NodeSelector, Form::NodeAffinity, Form::PodAffinity, Form::PodAntiAffinity,
                      Form::Spread,    Form::Tolerations,  Form::Priority,     Form::PodLabels,   Form::Budget};
    const WorkloadId top = topWorkloadOf(cluster, object);
    if (top.valid() && (isScalable(cluster[top].type) || cluster[top].type == WorkloadKind::Job)) {
        forms.insert(forms.begin(), Form::Replicas);
    }
    return forms;
}

QString whyNotEditable(const Cluster& cluster, const Selection& object, Form form) {
    if (isEmpty(object) || (form == Form::Budget && !budgetsOver(cluster, object).empty())) {
        return {};
    }
    if (selected<Node>(object).valid() || selected<Budget>(object).valid()) {
        const ObjectRef ref = refOf(cluster, object);
        return exists(cluster, ref) ? QString() : shown(noLongerExists(ref).value());
    }
    const auto target = editTargetOf(cluster, object);
    if (!target) {
        return shown(target.error());
    }
    const bool ofJob = target->workload.valid() && cluster[target->workload].type == WorkloadKind::Job;
    return ofJob && !cluster[target->workload].job.suspended && form != Form::Replicas && form != Form::Budget
               ? Tr::tr("The pod template of a Job that has started cannot change.")
               : QString();
}

void openForm(const EditContext& context, const Selection& object, Form form) {
    const Cluster& cluster = context.cluster();
    if (!whyNotEditable(cluster, object, form).isEmpty()) {
        return;
    }
    const std::vector<BudgetId> budgets = form == Form::Budget ? budgetsOver(cluster, object) : std::vector<BudgetId>();
    if (form == Form::Scoring) {
        openScoringForm(context);
    } else if (form == Form::Taints) {
        openTaintsForm(context, {selected<Node>(object)});
    } else if (form == Form::NodeLabels) {
        openNodeLabelsForm(context, {selected<Node>(object)});
    } else if (!budgets.empty()) {
        openBudgetForm(context, budgets.front());
    } else {
        openForPods(context, *editTargetOf(cluster, object), form);
    }
}

WorkloadId topWorkloadOf(const Cluster& cluster, const Selection& object) {
    const PodId pod = selected<Pod>(object);
    const WorkloadId workload = pod.valid() ? cluster[pod].owner : selected<Workload>(object);
    return workload.valid() ? cluster.topOwnerOf(workload) : workload;
}

Result<EditTarget> editTargetOf(const Cluster& cluster, const Selection& object) {
    const PodId pod = selected<Pod>(object);
    return pod.valid() ? whatif::editTargetOf(cluster, pod) : whatif::editTargetOf(cluster, selected<Workload>(object));
}

std::vector<BudgetId> budgetsOver(const Cluster& cluster, const Selection& object) {
    if (const PodId pod = selected<Pod>(object); pod.valid()) {
        return cluster.budgetsOf(cluster[pod]);
    }
    if (const WorkloadId workload = selected<Workload>(object); workload.valid()) {
        const ShapePtr& shape = cluster[workload].podTemplate.shape;
        return shape ? cluster.budgetsOf(Pod{.shape = shape}) : std::vector<BudgetId>();
    }
    const BudgetId budget = selected<Budget>(object);
    return cluster.all<Budget>().contains(budget) ? std::vector{budget} : std::vector<BudgetId>();
}

ObjectRef refOf(const Cluster& cluster, const Selection& object) {
    if (const PodId pod = selected<Pod>(object); pod.valid()) {
        return {std::string(Pod::kind), cluster[pod].ns(), cluster[pod].name};
    }
    if (const NodeId node = selected<Node>(object); node.valid()) {
        return {std::string(Node::kind), {}, cluster[node].meta.name.str()};
    }
    if (const BudgetId budget = selected<Budget>(object); budget.valid()) {
        return {std::string(Budget::kind), cluster[budget].meta.ns, cluster[budget].meta.name.str()};
    }
    return whatif::refOf(cluster[selected<Workload>(object)]);
}

} // namespace whatif::ui
