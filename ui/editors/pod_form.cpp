#include "editors/pod_form.h"

#include "analysis/explain.h"
#include "editors/label_inputs.h"
#include "formats/decode.h"
#include "model/label_syntax.h"
#include "model/text.h"
#include "scenario/object_json.h"
#include "simulation/admission.h"
#include "simulation/qos.h"
#include "simulation/workload_state.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

// The workload's template, or the pod.
QJsonObject podJsonOf(const Cluster& cluster, const ObjectRef& object) {
    const WorkloadId workload = workloadOf(cluster, object);
    const JsonText json = workload.valid() ? cluster[workload].podTemplate.json : nullptr;
    return parseObject(json ? *json : currentJson(cluster, object).value_or(""));
}

Result<Proposal> proposePodEdit(const Cluster& cluster, const ObjectRef& object, const QJsonObject& opened,
                                const QJsonObject& edited) {
    const QJsonObject patch = minimalPatch(opened, edited, "PodTemplate");
    return proposePodPatch(cluster, object, patch).map([&](const Proposal& proposal) {
        return withCollisionNoted(proposal, patch, minimalPatch(opened, podJsonOf(cluster, object), "PodTemplate"));
    });
}

Note describeToleration(const Cluster& cluster, const QJsonValue& value) {
    const Toleration toleration = decoded(value, decodeToleration);
    if (toleration.key.empty()) {
        return toleration.match == Toleration::Match::Exists ? Note{Tr::tr("Tolerates any key."), Tone::Warning}
                                                             : Note();
    }
    Note matched = nodesMatched(cluster, [&](const Node& node) {
        return std::ranges::any_of(node.taints, [&](const Taint& taint) { return toleration.tolerates(taint); });
    });
    if (matched.tone == Tone::Good) {
        return matched;
    }
    for (const NodeId node : cluster.nodes()) {
        if (const auto similar = std::ranges::find(cluster[node].taints, toleration.key, &Taint::key);
            similar != cluster[node].taints.end()) {
            return {
                Tr::tr("Does not match %1, which %2 has.").arg(shown(similar->str()), shown(cluster[node].meta.name)),
                Tone::Warning};
        }
    }
    return {Tr::tr("No node has such a taint now.")};
}

Input* tolerationInput(const Cluster& cluster) {
    auto* row = new RecordInput;
    const Input* key = row->addLine({}, {"key"},
                                    textInput({.name = Tr::tr("Key"),
                                               .placeholder = Tr::tr("the taint's key"),
                                               .rule = labelKeyProblem,
                                               .suggestions = [&cluster] { return taintKeys(cluster); }}));
    const Input* comparison = row->addBeside(
        {"operator"}, choiceInput(Tr::tr("Comparison"), {{"Equal", Tr::tr("is")}, {"Exists", Tr::tr("is set")}}));
    row->addBeside(
        {"value"},
        textInput({.name = Tr::tr("Value"),
                   .placeholder = Tr::tr("value, or none"),
                   .rule = labelValueProblem,
                   .suggestions = [&cluster, key] { return taintValues(cluster, key->value().toString()); }}),
        1, [comparison] { return comparison->value() != "Exists"; });
    const Input* effect =
        row->addBeside({"effect"}, choiceInput(Tr::tr("Effect"), {{absent, Tr::tr("any effect")},
                                                                  {"NoSchedule", "NoSchedule"},
                                                                  {"PreferNoSchedule", "PreferNoSchedule"},
                                                                  {"NoExecute", "NoExecute"}}));
    const auto evicts = [effect] { return effect->value() == "NoExecute"; };
    row->addBeside({"tolerationSeconds"}, numberInput(Tr::tr("Seconds"), -1, 999'999'999, Tr::tr("for ever")), 0,
                   evicts);
    row->addWords(Tr::tr("s"), evicts);
    return noted(row, [&cluster](const QJsonValue& value) { return describeToleration(cluster, value); });
}

// Requests and limits side by side, a row for each resource. Cpu and memory always have one.
QJsonValue rowsOfResources(const QJsonValue& resources) {
    QStringList names{"cpu", "memory"};
    names << resources["requests"].toObject().keys() << resources["limits"].toObject().keys();
    names.removeDuplicates();
    QJsonArray rows;
    for (const QString& name : names) {
        rows << QJsonObject{
            {"name", name}, {"requests", resources["requests"][name]}, {"limits", resources["limits"][name]}};
    }
    return QJsonObject{{"rows", rows}, {"claims", resources["claims"]}};
}

QJsonValue resourcesOfRows(const QJsonValue& form) {
    QJsonObject resources{{"claims", form["claims"]}};
    for (const QJsonValue row : form["rows"].toArray()) {
        for (const QString side : {"requests", "limits"}) {
            resources = withValueAt(resources, {side, row["name"].toString()}, row[side]);
        }
    }
    return unlessEmpty(resources);
}

Input* resourcesInput(const Cluster& cluster) {
    const auto makeRow = [&cluster] {
        auto* row = new RecordInput;
        const auto amount = [](const QString& name) {
            return textInput({.name = name, .placeholder = Tr::tr("none"), .rule = quantityProblem, .characters = 11});
        };
        row->addLine({}, {"name"}, resourceNameInput(cluster));
        row->addWords(Tr::tr("request"));
        row->addBeside({"requests"}, amount(Tr::tr("Request")));
        row->addWords(Tr::tr("limit"));
        row->addBeside({"limits"}, amount(Tr::tr("Limit")));
        return checked(row, [](const QJsonValue& value) {
            const auto read = [&](const char* side) {
                return Quantity::parse(value[side].toVariant().toString().toStdString());
            };
            return read("limits") && read("requests") > read("limits")
                       ? Tr::tr("The request for %1 is above its limit.").arg(value["name"].toString())
                       : QString();
        });
    };
    auto* form = new RecordInput;
    form->addLine({}, {"rows"}, withDistinctRows(new ListInput({makeRow, Tr::tr("Add a resource")}), {"name"}));
    return converted(form, rowsOfResources, resourcesOfRows);
}

Input* containersInput(const Cluster& cluster, bool init) {
    return new ListInput(
        {.makeRow =
             [&cluster] {
                 auto* container = new RecordInput;
                 container->addLine({}, {"resources"}, resourcesInput(cluster));
                 return container;
             },
         .cardTitle =
             [init](const QJsonValue& container) {
                 const QString ofInit =
                     container["restartPolicy"] == "Always" ? Tr::tr("Sidecar %1") : Tr::tr("Init container %1");
                 return (init ? ofInit : Tr::tr("Container %1")).arg(shown(container["name"].toString().toStdString()));
             }});
}

Note describeSize(const EditedPod& pod, const QJsonValue& spec) {
    const ShapePtr written = makeShape(pod.shape->ns, pod.shape->labels, decoded(spec, decodePodSpec));
    const Workload owner{.injected = pod.injected};
    const ShapePtr shape = admit(pod.cluster, *written, &owner).value_or(written);
    return {Tr::tr("Each pod requests %1, and is %2.")
                .arg(shown(describeRequests(*shape)), shown(qosName(qosOf(shape->spec)))),
            Tone::Plain};
}

std::vector<Choice> priorityChoices(const Cluster& cluster) {
    std::vector<Id<PriorityClass>> classes = cluster.all<PriorityClass>().ids();
    std::ranges::sort(classes, {}, [&](auto id) { return cluster[id].value; });
    std::vector<Choice> choices{{absent, Tr::tr("None, so the cluster's default")}};
    for (const auto id : classes) {
        const QString name = shown(cluster[id].meta.name);
        choices.push_back({name, dotted({name, QLocale().toString(cluster[id].value),
                                         cluster[id].preempts ? QString() : Tr::tr("never preempts")})});
    }
    choices.push_back({true, Tr::tr("A new class…")});
    return choices;
}

Result<Proposal> proposePriority(const Cluster& cluster, const ObjectRef& object, const QJsonObject& opened,
                                 QJsonObject edited) {
    const QStringList className{"spec", "priorityClassName"};
    const QJsonValue created = edited.take("class");
    Cluster withClass = cluster;
    std::vector<Step> steps;
    if (valueAt(edited, className) == true) {
        const auto creation = creationStep(created.toObject());
        if (!creation) {
            return tl::unexpected(creation.error());
        }
        steps.push_back(*creation);
        withClass.put(std::get<PriorityClass>(*decodeObject(compactText(created.toObject()))));
        edited = withValueAt(edited, className, created["metadata"]["name"]);
    }
    if (valueAt(edited, className) != valueAt(opened, className)) {
        // Admission fills both in from the class, and refuses any that differ.
        edited = withValueAt(withValueAt(edited, {"spec", "priority"}, absent), {"spec", "preemptionPolicy"}, absent);
    }
    return proposePodEdit(withClass, object, withValueAt(opened, {"class"}, absent), edited)
        .map([&](Proposal proposal) {
            proposal.steps.insert(proposal.steps.begin(), steps.begin(), steps.end());
            return proposal;
        });
}

Note autoscalerNote(const Cluster& cluster, const ObjectRef& object) {
    const PodAutoscaler* scaler = autoscalerOf(cluster, cluster[workloadOf(cluster, object)]);
    if (scaler == nullptr) {
        return {};
    }
    return {Tr::tr("An autoscaler keeps it between %1 and %2 replicas, and may undo this.")
                .arg(scaler->minReplicas)
                .arg(scaler->maxReplicas),
            Tone::Warning};
}

} // namespace

void openPodForm(const EditContext& context, const EditTarget& target, const PodForm& form) {
    auto* dialog = new StepDialog(context, form.title.arg(titleOf(target.object)), form.introduction);
    const Cluster& cluster = dialog->cluster();
    const Injection injected = target.workload.valid() ? cluster[target.workload].injected : Injection();
    auto* pod = new RecordInput;
    pod->addLine({}, form.path,
                 form.makeInput({cluster, target.shape, injected,
                                 selectorForReplicas(cluster, target.workload, target.shape->labels)}));
    dialog->openWith(pod, podJsonOf(cluster, target.object),
                     [&cluster, object = target.object](const QJsonObject& opened, const QJsonObject& edited) {
                         return proposePodEdit(cluster, object, opened, edited);
                     });
}

PodForm podLabelsForm() {
    return {
        Tr::tr("Pod labels of %1"),
        Tr::tr("Budgets, Services, affinity terms and spread constraints all find pods by their labels."),
        {"metadata", "labels"},
        [](const EditedPod& pod) {
            return noted(labelsInput(pod.cluster, LabelScope::podsIn(pod.shape->ns)), [pod](const QJsonValue& labels) {
                const Pod labelled{.shape = makeShape(pod.shape->ns, decoded(labels, decodeLabels), {})};
                const std::string budgets = joinEach(pod.cluster.budgetsOf(labelled), ", ",
                                                     [&](BudgetId id) { return pod.cluster[id].meta.name.str(); });
                return Note{budgets.empty() ? Tr::tr("No budget selects these labels.")
                                            : Tr::tr("Selected by the budget %1.").arg(shown(budgets))};
            });
        }};
}

PodForm tolerationsForm() {
    return {Tr::tr("Tolerations of %1"),
            Tr::tr("A toleration lets the pod onto nodes with a matching taint. It does not draw the pod there."),
            {"spec", "tolerations"},
            [](const EditedPod& pod) {
                return new ListInput({.makeRow = [&cluster = pod.cluster] { return tolerationInput(cluster); },
                                      .addText = Tr::tr("Add a toleration")});
            }};
}

PodForm resourcesForm() {
    return {Tr::tr("Requests and limits of %1"),
            Tr::tr("The scheduler reserves the requests, whatever the pod really uses. A limit with no request is also "
                   "the request."),
            {"spec"},
            [](const EditedPod& pod) {
                const PodSpec& spec = pod.shape->spec;
                auto* form = new RecordInput;
                form->addLine({}, {"containers"}, containersInput(pod.cluster, false));
                if (!spec.initContainers.empty()) {
                    form->addLine({}, {"initContainers"}, containersInput(pod.cluster, true));
                }
                if (!spec.podRequests.empty() || !spec.podLimits.empty()) {
                    form->addLine(Tr::tr("Whole pod"), {"resources"}, resourcesInput(pod.cluster));
                }
                return noted(form, [pod](const QJsonValue& value) { return describeSize(pod, value); });
            }};
}

void openPriorityForm(const EditContext& context, const EditTarget& target) {
    auto* dialog = new StepDialog(context, Tr::tr("Priority of %1").arg(titleOf(target.object)),
                                  Tr::tr("A pod that fits nowhere may preempt pods of a lower priority."));
    const Cluster& cluster = dialog->cluster();
    auto* form = new RecordInput;
    const Input* chosen = form->addLine(Tr::tr("Class"), {"spec", "priorityClassName"},
                                        choiceInput(Tr::tr("Priority class"), priorityChoices(cluster)));
    const auto isNew = [chosen] { return chosen->value() == true; };
    const auto nameRule = [&cluster](std::string_view name) {
        return cluster.all<PriorityClass>().find(Symbol(name)) != nullptr
                   ? Tr::tr("a class has this name").toStdString()
                   : dnsSubdomainProblem(name);
    };
    form->addLine(Tr::tr("Name"), {"class", "metadata", "name"},
                  textInput({.name = Tr::tr("Name"), .required = true, .rule = nameRule}), isNew);
    form->addLine(Tr::tr("Priority"), {"class", "value"},
                  numberInput(Tr::tr("Priority"), std::numeric_limits<std::int32_t>::min(), 1'000'000'000), isNew);
    form->addLine(
        Tr::tr("Preempts"), {"class", "preemptionPolicy"},
        choiceInput(Tr::tr("Preemption"), {{absent, Tr::tr("Pods of a lower priority")}, {"Never", Tr::tr("Never")}}),
        isNew);
    QJsonObject values = podJsonOf(cluster, target.object);
    values["class"] = QJsonObject{{"apiVersion", "scheduling.k8s.io/v1"}, {"kind", "PriorityClass"}};
    dialog->openWith(form, values,
                     [&cluster, object = target.object](const QJsonObject& opened, const QJsonObject& edited) {
                         return proposePriority(cluster, object, opened, edited);
                     });
}

void openReplicasForm(const EditContext& context, WorkloadId workload) {
    const Workload& scaled = context.cluster()[workload];
    const ObjectRef object = refOf(scaled);
    const bool isJob = scaled.type == WorkloadKind::Job;
    auto* dialog = new StepDialog(context, Tr::tr("Replicas of %1").arg(titleOf(object)),
                                  Tr::tr("Scaling down deletes pods without asking their budgets."));
    const Cluster& cluster = dialog->cluster();
    auto* form = new RecordInput;
    form->addLine(isJob ? Tr::tr("Pods at once") : Tr::tr("Replicas"), {"replicas"},
                  numberInput(Tr::tr("Replicas"), 0, 300'000));
    dialog->openWith(
        form, {{"replicas", scaled.replicas}},
        [&cluster, object, isJob](const QJsonObject&, const QJsonObject& edited) -> Result<Proposal> {
            const int wanted = edited["replicas"].toInt();
            if (!exists(cluster, object)) {
                return noLongerExists(object);
            }
            if (wanted == cluster[workloadOf(cluster, object)].replicas) {
                return Proposal();
            }
            return isJob
                       ? proposePatch(cluster, object,
                                      patchStep(object, compactText(withValueAt({}, {"spec", "parallelism"}, wanted))))
                       : propose(stepOn({"scale"}, object, {fmt::format("--replicas={}", wanted)}),
                                 autoscalerNote(cluster, object));
        });
}

} // namespace whatif::ui
