#include "addons/addon_forms.h"

#include "addons/addon_words.h"
#include "addons/zonal_shift/zonal_shift.h"
#include "editors/fields.h"
#include "editors/node_forms.h"
#include "editors/vocabulary.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

std::string wordAt(const QJsonObject& values, const char* key) {
    return values[key].toString().toStdString();
}

QString wordFor(const Cluster& cluster, WorkloadId workload) {
    return workload.valid() ? workloadWord(cluster[workload]) : QString();
}

Result<Proposal> proposeLoad(const Cluster& cluster, const QJsonObject& values) {
    const WorkloadId id = workloadNamed(cluster, values["workload"].toString());
    if (!id.valid()) {
        return refusal(Tr::tr("There is no workload %1.").arg(values["workload"].toString()));
    }
    const Workload& workload = cluster[id];
    const QStringList known = metricNames(cluster, workload);
    return propose(
        makeStep({"metric", shown(workload.kindName).toLower().toStdString() + '/' + workload.meta.name.str(), "-n",
                  workload.meta.ns.str(), wordAt(values, "metric") + '=' + wordAt(values, "total")}),
        known.empty() ? Note{Tr::tr("No autoscaler aims at it, so its replicas will stay."), Tone::Warning}
                      : Note{Tr::tr("Its autoscaler reads %1.").arg(known.join(", "))});
}

Input* endInput(const Cluster& cluster, const QString& name) {
    return textInput(
        {.name = name, .placeholder = Tr::tr("KIND/NAMESPACE/NAME"), .required = true, .suggestions = [&cluster] {
             return trafficEnds(cluster);
         }});
}

} // namespace

void openLoadForm(const EditContext& context, WorkloadId workload) {
    auto* dialog =
        new StepDialog(context, Tr::tr("Set a load"),
                       Tr::tr("The total on all replicas. They share it, so each has less as they multiply."));
    const Cluster& cluster = dialog->cluster();
    const auto metricsOf = [&cluster](const QString& word) {
        const WorkloadId id = workloadNamed(cluster, word);
        return id.valid() ? metricNames(cluster, cluster[id]) : QStringList();
    };
    auto* form = new RecordInput;
    const Input* target = form->addLine(Tr::tr("Workload"), {"workload"},
                                        textInput({.name = Tr::tr("Workload"),
                                                   .placeholder = Tr::tr("KIND/NAMESPACE/NAME"),
                                                   .required = true,
                                                   .suggestions = [&cluster] { return scaledWorkloads(cluster); }}));
    form->addLine(Tr::tr("Metric"), {"metric"},
                  textInput({.name = Tr::tr("Metric"), .required = true, .suggestions = [metricsOf, target] {
                                 return metricsOf(target->value().toString());
                             }}));
    form->addLine(Tr::tr("Total"), {"total"},
                  textInput({.name = Tr::tr("Total"), .required = true, .rule = quantityProblem, .characters = 10}));
    form->addWords(Tr::tr("such as 6 for cpu, 12Gi for memory, or 1.5k requests"));
    const QString first = workload.valid() ? wordFor(cluster, workload) : scaledWorkloads(cluster).value(0);
    dialog->openWith(
        form, {{"workload", first}, {"metric", metricsOf(first).value(0, "cpu")}},
        [&cluster](const QJsonObject&, const QJsonObject& edited) { return proposeLoad(cluster, edited); });
}

void openTrafficForm(const EditContext& context, WorkloadId caller) {
    auto* dialog = new StepDialog(context, Tr::tr("Add traffic"),
                                  Tr::tr("Reports then gives the share of these calls that cross nodes and zones, with "
                                         "their latency and cost, before and after the steps."));
    const Cluster& cluster = dialog->cluster();
    auto* form = new RecordInput;
    form->addLine(Tr::tr("From"), {"from"}, endInput(cluster, Tr::tr("From")));
    form->addLine(Tr::tr("To"), {"to"}, endInput(cluster, Tr::tr("To")));
    form->addLine(Tr::tr("Bytes"), {"bytes"},
                  textInput({.name = Tr::tr("Bytes"), .required = true, .rule = quantityProblem, .characters = 10}));
    form->addBeside({"period"}, choiceInput(Tr::tr("Period"), {{"/month", Tr::tr("a month")},
                                                               {"/day", Tr::tr("a day")},
                                                               {"/h", Tr::tr("an hour")},
                                                               {"/s", Tr::tr("a second")}}));
    form->addWords(Tr::tr("such as 500G or 2T"));
    dialog->openWith(form, {{"from", wordFor(cluster, caller)}, {"bytes", "1T"}, {"period", "/month"}},
                     [](const QJsonObject&, const QJsonObject& edited) {
                         return propose(makeStep({"traffic", wordAt(edited, "from"), wordAt(edited, "to"),
                                                  wordAt(edited, "bytes") + wordAt(edited, "period")}));
                     });
}

void openShiftForm(const EditContext& context, Symbol zone) {
    auto* dialog = new StepDialog(context, Tr::tr("Shift a zone"),
                                  Tr::tr("For a grey failure: the zone is cordoned and its pods leave the endpoints. "
                                         "Nothing is evicted, and autoscalers avoid it."));
    const Cluster& cluster = dialog->cluster();
    std::vector<Choice> zones;
    for (const QString& name : zoneNames(cluster)) {
        zones.push_back(
            {name, isShifted(cluster, Symbol(name.toStdString())) ? Tr::tr("%1 (shifted)").arg(name) : name});
    }
    if (zones.empty()) {
        zones.push_back({"", Tr::tr("none")});
    }
    auto* form = new RecordInput;
    form->addLine(Tr::tr("Zone"), {"zone"}, choiceInput(Tr::tr("Zone"), zones));
    dialog->openWith(form, {{"zone", zone.empty() ? zones.front().value : shown(zone)}},
                     [&cluster](const QJsonObject&, const QJsonObject& edited) -> Result<Proposal> {
                         const std::string name = wordAt(edited, "zone");
                         if (name.empty()) {
                             return refusal(Tr::tr("No node is in a zone."));
                         }
                         return isShifted(cluster, Symbol(name)) ? propose(makeStep({"shift", "zone", name, "--end"}),
                                                                           {Tr::tr("This ends its shift.")})
                                                                 : propose(makeStep({"shift", "zone", name}));
                     });
}

void openConditionForm(const EditContext& context, const std::vector<NodeId>& nodes) {
    const QString title = nodes.empty() ? Tr::tr("Set a node's condition")
                                        : Tr::tr("A condition of %1").arg(titleOfNodes(context.cluster(), nodes));
    auto* dialog = new StepDialog(context, title,
                                  Tr::tr("As the kubelet or an agent would report it. Readiness rules and Kubernetes' "
                                         "own taints follow."));
    const Cluster& cluster = dialog->cluster();
    auto* form = new RecordInput;
    if (nodes.empty()) {
        form->addLine(Tr::tr("Node"), {"node"},
                      textInput({.name = Tr::tr("Node"), .required = true, .suggestions = [&cluster] {
                                     return objectNames(cluster, Node::kind);
                                 }}));
    }
    form->addLine(Tr::tr("Condition"), {"type"},
                  textInput({.name = Tr::tr("Condition"), .required = true, .suggestions = [&cluster] {
                                 return conditionTypes(cluster);
                             }}));
    form->addWords(Tr::tr("is"));
    form->addBeside({"status"},
                    choiceInput(Tr::tr("Status"), {{"True", "True"}, {"False", "False"}, {"Unknown", "Unknown"}}));
    dialog->openWith(form, {{"type", conditionTypes(cluster).front()}, {"status", "False"}},
                     [given = nodes.empty() ? Words() : nodeOperands(cluster, nodes)](const QJsonObject&,
                                                                                      const QJsonObject& edited) {
                         return propose(makeStep(joined({{"condition"},
                                                         given.empty() ? Words{wordAt(edited, "node")} : given,
                                                         {wordAt(edited, "type") + '=' + wordAt(edited, "status")}})));
                     });
}

} // namespace whatif::ui
