#pragma once

#include "document/selection.h"
#include "editors/step_dialog.h"

namespace whatif::ui {

// The forms that edit one object, in the order in which menus and the inspector list them.
enum class Form : std::uint8_t {
    Taints,
    NodeLabels,
    Replicas,
    Resources,
    NodeSelector,
    NodeAffinity,
    PodAffinity,
    PodAntiAffinity,
    Spread,
    Tolerations,
    Priority,
    PodLabels,
    Budget,
    Scoring
};

QString formTitle(Form form);
// Those that bear on the object. With nothing selected, that is the scheduler's.
std::vector<Form> formsFor(const Cluster& cluster, const Selection& object);
// Why they cannot be opened, in a sentence; empty when they can.
QString whyNotEditable(const Cluster& cluster, const Selection& object, Form form);
// For a pod or a workload, Form::Budget edits its budget, or creates one.
void openForm(const EditContext& context, const Selection& object, Form form);

// Both are of a pod or a workload.
WorkloadId topWorkloadOf(const Cluster& cluster, const Selection& object);
Result<EditTarget> editTargetOf(const Cluster& cluster, const Selection& object);
// The budgets of a pod, or of a workload's pods.
std::vector<BudgetId> budgetsOver(const Cluster& cluster, const Selection& object);
ObjectRef refOf(const Cluster& cluster, const Selection& object);

} // namespace whatif::ui
