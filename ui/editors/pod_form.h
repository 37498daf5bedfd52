#pragma once

#include "editors/step_dialog.h"

// The forms for what a pod says of itself. Each edits the template of its workload, or else the pod.
namespace whatif::ui {

// What their inputs know of it.
struct EditedPod {
    const Cluster& cluster; // follows the document
    ShapePtr shape;         // when the form was opened
    Injection injected;
    QJsonObject replicas; // a selector for it and its like
};

struct PodForm {
    QString title; // with %1 for the object
    QString introduction;
    QStringList path; // what the input edits, in a pod
    std::function<Input*(const EditedPod&)> makeInput;
};

void openPodForm(const EditContext& context, const EditTarget& target, const PodForm& form);

PodForm podLabelsForm();
PodForm tolerationsForm();
PodForm resourcesForm();
PodForm nodeSelectorForm();
PodForm nodeAffinityForm();
PodForm podAffinityForm();
PodForm podAntiAffinityForm();
PodForm spreadForm();

void openPriorityForm(const EditContext& context, const EditTarget& target);
void openReplicasForm(const EditContext& context, WorkloadId workload);

} // namespace whatif::ui
