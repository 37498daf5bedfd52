#include "editors/node_forms.h"

#include "editors/label_inputs.h"
#include "formats/decode.h"
#include "model/label_syntax.h"
#include "model/names.h"
#include "model/text.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

// Nodes as a form remembers them.
class NamedNodes {
public:
    NamedNodes(const Cluster& cluster, const std::vector<NodeId>& nodes) {
        std::ranges::transform(nodes, std::back_inserter(m_names), [&](NodeId id) { return cluster[id].meta.name; });
    }

    // Those that still exist, if any does.
    Result<std::vector<NodeId>> in(const Cluster& cluster) const {
        std::vector<NodeId> nodes;
        for (const Symbol name : m_names) {
            if (const NodeId id = cluster.findNode(name); id.valid()) {
                nodes.push_back(id);
            }
        }
        return nodes.empty() ? noLongerExists({std::string(Node::kind), {}, m_names.front().str()})
                             : Result<std::vector<NodeId>>(nodes);
    }

private:
    std::vector<Symbol> m_names;
};

bool aloneCarry(const Cluster& cluster, const std::vector<NodeId>& nodes, const Label& label) {
    const auto carries = [&](NodeId id) { return cluster[id].meta.labels.find(label.key) == label.value; };
    return std::ranges::all_of(nodes, carries) && std::ranges::count_if(cluster.nodes(), carries) == std::ssize(nodes);
}

Labels sharedLabels(const Cluster& cluster, const std::vector<NodeId>& nodes) {
    Labels shared;
    for (const Label& label : nodes.empty() ? Labels() : cluster[nodes.front()].meta.labels) {
        if (std::ranges::all_of(nodes,
                                [&](NodeId id) { return cluster[id].meta.labels.find(label.key) == label.value; })) {
            shared.set(label.key, label.value);
        }
    }
    return shared;
}

QJsonArray sharedTaints(const Cluster& cluster, const std::vector<NodeId>& nodes) {
    QJsonArray shared;
    for (const Taint& taint : cluster[nodes.front()].taints) {
        const auto has = [&](NodeId id) { return std::ranges::count(cluster[id].taints, taint) > 0; };
        if (!followsNodeState(taint) && std::ranges::all_of(nodes, has)) {
            shared << QJsonObject{{"key", shown(taint.key)},
                                  {"value", unlessEmpty(shown(taint.value))},
                                  {"effect", shown(effectName(taint.effect))}};
        }
    }
    return shared;
}

std::vector<Taint> taintsIn(const QJsonObject& values) {
    return decoded(values, [](const JsonValue& json) {
        return decodeEach(json["taints"], [](const JsonValue& row) {
            return Taint{symbolOf(row["key"]), symbolOf(row["value"]), *parseEffect(row["effect"].text)};
        });
    });
}

Note evictionsBy(const Cluster& cluster, const std::vector<NodeId>& nodes, const std::vector<Taint>& added) {
    qint64 evicted = 0;
    for (const NodeId node : nodes) {
        evicted += std::ranges::count_if(cluster.podsOn(node), [&](PodId id) {
            return cluster[id].active() && std::ranges::any_of(added, [&](const Taint& taint) {
                       return taint.effect == Effect::NoExecute &&
                              findToleration(cluster[id].spec().tolerations, taint) == nullptr;
                   });
        });
    }
    return evicted == 0
               ? Note()
               : Note{Tr::tr("This evicts %1, whatever the budgets say.").arg(podCount(evicted)), Tone::Warning};
}

Result<Proposal> proposeTaints(const Cluster& cluster, const std::vector<NodeId>& nodes,
                               const std::vector<Taint>& opened, const std::vector<Taint>& edited) {
    const auto holders = [&](const Taint& taint) {
        return std::ranges::count_if(nodes, [&](NodeId id) { return cluster[id].hasTaint(taint.key, taint.effect); });
    };
    Words changes;
    std::vector<Taint> added;
    std::ranges::copy_if(edited, std::back_inserter(added),
                         [&](const Taint& taint) { return std::ranges::count(opened, taint) == 0; });
    std::ranges::transform(added, std::back_inserter(changes), &Taint::str);
    for (const Taint& taint : opened) {
        const auto replaces = [&](const Taint& other) {
            return other.key == taint.key && other.effect == taint.effect;
        };
        if (std::ranges::none_of(edited, replaces) && holders(taint) > 0) {
            changes.push_back(fmt::format("{}:{}-", taint.key, effectName(taint.effect)));
        }
    }
    if (changes.empty()) {
        return Proposal();
    }
    if (std::ranges::any_of(added, [&](const Taint& taint) { return holders(taint) > 0; })) {
        changes.emplace_back("--overwrite");
    }
    return propose(makeStep(joined({{"taint", "node"}, nodeOperands(cluster, nodes), changes})),
                   evictionsBy(cluster, nodes, added));
}

Result<Proposal> proposeLabels(const Cluster& cluster, const std::vector<NodeId>& nodes, const Labels& opened,
                               const Labels& edited) {
    Words changes;
    bool overwrites = false;
    for (const Label& label : edited) {
        if (opened.find(label.key) != label.value) {
            changes.push_back(fmt::format("{}={}", label.key, label.value));
            overwrites |= std::ranges::any_of(nodes, [&](NodeId id) { return cluster[id].meta.labels.has(label.key); });
        }
    }
    for (const Label& label : opened) {
        if (!edited.has(label.key)) {
            changes.push_back(label.key.str() + '-');
        }
    }
    if (changes.empty()) {
        return Proposal();
    }
    return propose(makeStep(joined(
        {{"label", "node"}, nodeOperands(cluster, nodes), changes, overwrites ? Words{"--overwrite"} : Words()})));
}

// Each member is a flag of the same name.
Words flagsIn(const QJsonObject& values) {
    Words flags;
    for (const QString& name : values.keys()) {
        const QString value = values[name].isBool() ? QString() : '=' + values[name].toVariant().toString();
        flags.push_back(("--" + name + value).toStdString());
    }
    return flags;
}

Input* zoneInput(const Cluster& cluster) {
    return textInput(
        {.name = Tr::tr("Zone"), .placeholder = Tr::tr("none"), .rule = labelValueProblem, .suggestions = [&cluster] {
             return zoneNames(cluster);
         }});
}

Input* newNameInput(const Cluster& cluster, const QString& whenEmpty) {
    return textInput({.name = Tr::tr("Name"),
                      .placeholder = whenEmpty,
                      .required = whenEmpty.isEmpty(),
                      .rule = [&cluster](std::string_view name) {
                          return cluster.findNode(Symbol(name)).valid() ? Tr::tr("a node has this name").toStdString()
                                                                        : dnsSubdomainProblem(name);
                      }});
}

QString severalNodesHint(const std::vector<NodeId>& nodes) {
    return nodes.size() == 1 ? QString()
                             : Tr::tr(" Listed are those that all the nodes have; the rest stay as they are.");
}

} // namespace

Words joined(std::initializer_list<Words> parts) {
    Words words;
    for (const Words& part : parts) {
        words.insert(words.end(), part.begin(), part.end());
    }
    return words;
}

bool followsNodeState(const Taint& taint) {
    return taint.key.str().starts_with("node.kubernetes.io/") && taint.key != names::outOfService;
}

Symbol wholeZoneOf(const Cluster& cluster, const std::vector<NodeId>& nodes) {
    const Symbol zone = cluster[nodes.front()].zone();
    const auto inZone = [&](NodeId id) { return cluster[id].zone() == zone; };
    const bool whole =
        std::ranges::all_of(nodes, inZone) && std::ranges::count_if(cluster.nodes(), inZone) == std::ssize(nodes);
    return whole && nodes.size() > 1 ? zone : Symbol();
}

Words nodeOperands(const Cluster& cluster, const std::vector<NodeId>& nodes) {
    if (nodes.size() > 1) {
        const Labels& labels = cluster[nodes.front()].meta.labels;
        std::vector<Label> candidates{{names::zone, labels.valueOf(names::zone)}};
        candidates.insert(candidates.end(), labels.begin(), labels.end());
        for (const Label& label : candidates) {
            if (aloneCarry(cluster, nodes, label)) {
                return {"-l", fmt::format("{}={}", label.key, label.value)};
            }
        }
    }
    Words words;
    std::ranges::transform(nodes, std::back_inserter(words), [&](NodeId id) { return cluster[id].meta.name.str(); });
    return words;
}

QString titleOfNodes(const Cluster& cluster, const std::vector<NodeId>& nodes) {
    if (nodes.size() == 1) {
        return shown(cluster[nodes.front()].meta.name);
    }
    const Symbol zone = wholeZoneOf(cluster, nodes);
    const QString count = nodeCount(std::ssize(nodes));
    return zone.empty() ? count : Tr::tr("%1 (%2)").arg(shown(zone), count);
}

void openTaintsForm(const EditContext& context, const std::vector<NodeId>& nodes) {
    auto* dialog =
        new StepDialog(context, Tr::tr("Taints of %1").arg(titleOfNodes(context.cluster(), nodes)),
                       Tr::tr("A taint repels every pod that does not tolerate it.") + severalNodesHint(nodes));
    const Cluster& cluster = dialog->cluster();
    auto* form = new RecordInput;
    form->addLine({}, {"taints"}, taintsInput(cluster));
    dialog->openWith(
        form, {{"taints", sharedTaints(cluster, nodes)}},
        [&cluster, named = NamedNodes(cluster, nodes)](const QJsonObject& opened, const QJsonObject& edited) {
            return named.in(cluster).and_then([&](const std::vector<NodeId>& found) {
                return proposeTaints(cluster, found, taintsIn(opened), taintsIn(edited));
            });
        });
}

void openNodeLabelsForm(const EditContext& context, const std::vector<NodeId>& nodes) {
    auto* dialog =
        new StepDialog(context, Tr::tr("Labels of %1").arg(titleOfNodes(context.cluster(), nodes)),
                       Tr::tr("Pods choose nodes, and spread over them, by their labels.") + severalNodesHint(nodes));
    const Cluster& cluster = dialog->cluster();
    dialog->openWith(
        labelsInput(cluster, {}), labelsJson(sharedLabels(cluster, nodes)),
        [&cluster, named = NamedNodes(cluster, nodes)](const QJsonObject& opened, const QJsonObject& edited) {
            return named.in(cluster).and_then([&](const std::vector<NodeId>& found) {
                return proposeLabels(cluster, found, decoded(opened, decodeLabels), decoded(edited, decodeLabels));
            });
        });
}

void openDrainForm(const EditContext& context, const std::vector<NodeId>& nodes) {
    auto* dialog = new StepDialog(context, Tr::tr("Drain %1").arg(titleOfNodes(context.cluster(), nodes)),
                                  Tr::tr("A drain cordons, and then evicts each pod as fast as the budgets allow."));
    const Cluster& cluster = dialog->cluster();
    auto* form = new RecordInput;
    form->addLine({}, {"ignore-daemonsets"}, switchInput(Tr::tr("Leave DaemonSet pods where they are")));
    form->addLine({}, {"delete-emptydir-data"},
                  switchInput(Tr::tr("Evict pods with emptyDir volumes, and lose their data")));
    form->addLine({}, {"force"}, switchInput(Tr::tr("Evict pods that no controller will replace")));
    form->addLine({}, {"disable-eviction"},
                  switchInput(Tr::tr("Delete instead of evicting, so that budgets do not apply")));
    form->addLine(Tr::tr("Only pods with"), {"pod-selector"},
                  textInput({.name = Tr::tr("Pod selector"),
                             .placeholder = Tr::tr("any labels, or app=web"),
                             .rule = [](std::string_view text) {
                                 const auto selector = parseSelector(text);
                                 return selector ? std::string() : selector.error();
                             }}));
    form->addLine(Tr::tr("Grace period"), {"grace-period"},
                  numberInput(Tr::tr("Grace period"), 0, 604'800, Tr::tr("each pod's own")));
    form->addWords(Tr::tr("seconds"));
    form->addLine(Tr::tr("Give up after"), {"timeout"},
                  textInput({.name = Tr::tr("Timeout"),
                             .placeholder = Tr::tr("never, or 5m"),
                             .rule =
                                 [](std::string_view text) {
                                     const QString wrong = Tr::tr("give a duration with its unit, such as 90s or 5m");
                                     return parseDuration(text) ? std::string() : wrong.toStdString();
                                 },
                             .characters = 14}));
    dialog->openWith(form, {{"ignore-daemonsets", true}},
                     [&cluster, named = NamedNodes(cluster, nodes)](const QJsonObject&, const QJsonObject& edited) {
                         return named.in(cluster).and_then([&](const std::vector<NodeId>& found) {
                             return propose(
                                 makeStep(joined({{"drain"}, nodeOperands(cluster, found), flagsIn(edited)})));
                         });
                     });
}

void openCloneForm(const EditContext& context, NodeId model) {
    auto* dialog = new StepDialog(context, Tr::tr("Clone a node"),
                                  Tr::tr("Each copy has the node's size, labels and taints, and starts out empty."));
    const Cluster& cluster = dialog->cluster();
    auto* form = new RecordInput;
    form->addLine(Tr::tr("Copy of"), {"like"},
                  textInput({.name = Tr::tr("Node"),
                             .required = true,
                             .rule =
                                 [&cluster](std::string_view name) {
                                     const bool known = cluster.findNode(Symbol(name)).valid();
                                     return known ? std::string() : Tr::tr("no node has this name").toStdString();
                                 },
                             .suggestions = [&cluster] { return objectNames(cluster, Node::kind); }}));
    form->addLine(Tr::tr("In zone"), {"zone"}, zoneInput(cluster));
    const Input* count = form->addLine(Tr::tr("How many"), {"count"}, numberInput(Tr::tr("Count"), 1, 10'000));
    form->addLine(Tr::tr("Name"), {"name"}, newNameInput(cluster, Tr::tr("after the original")),
                  [count] { return count->value() == 1; });
    const QJsonObject values{
        {"like", shown(cluster[model].meta.name)}, {"zone", unlessEmpty(shown(cluster[model].zone()))}, {"count", 1}};
    dialog->openWith(form, values, [&cluster](const QJsonObject&, QJsonObject edited) {
        const Node* original = cluster.all<Node>().find(Symbol(edited.value("like").toString().toStdString()));
        const std::string name = edited.take("name").toString().toStdString();
        if (edited.value("zone") == shown(original->zone())) {
            edited.remove("zone");
        }
        if (edited.value("count") == 1) {
            edited.remove("count");
        }
        return propose(makeStep(joined({{"add", "node"}, name.empty() ? Words() : Words{name}, flagsIn(edited)})));
    });
}

void openNewNodeForm(const EditContext& context) {
    auto* dialog = new StepDialog(context, Tr::tr("Add a node"),
                                  Tr::tr("A node of any size. It starts with the labels that every node has."));
    const Cluster& cluster = dialog->cluster();
    auto* form = new RecordInput;
    form->addLine(Tr::tr("Name"), {"metadata", "name"}, newNameInput(cluster, {}));
    form->addLine(Tr::tr("Zone"), {"zone"}, zoneInput(cluster));
    form->addLine(Tr::tr("Room"), {"status", "allocatable"}, amountsInput(cluster));
    form->addLine(Tr::tr("Labels"), {"metadata", "labels"}, labelsInput(cluster, {}));
    form->addLine(Tr::tr("Taints"), {"spec", "taints"}, taintsInput(cluster));

    Labels labels = sharedLabels(cluster, cluster.nodes());
    labels.erase(names::hostname);
    labels.erase(names::zone);
    int serial = 1;
    while (cluster.findNode(Symbol(fmt::format("new-{}", serial))).valid()) {
        ++serial;
    }
    const QJsonObject values{
        {"apiVersion", "v1"},
        {"kind", "Node"},
        {"metadata", QJsonObject{{"name", QStringLiteral("new-%1").arg(serial)}, {"labels", labelsJson(labels)}}},
        {"zone", unlessEmpty(zoneNames(cluster).value(0, ""))},
        {"status", QJsonObject{{"allocatable", QJsonObject{{"cpu", "4"}, {"memory", "16Gi"}, {"pods", "110"}}}}}};
    dialog->openWith(form, values, [](const QJsonObject&, QJsonObject node) {
        if (const QJsonValue zone = node.take("zone"); zone.isString()) {
            node = withValueAt(node, {"metadata", "labels", shown(names::zone)}, zone);
        }
        node = withValueAt(node, {"metadata", "labels", shown(names::hostname)}, valueAt(node, {"metadata", "name"}));
        return propose(
            creationStep(withValueAt(node, {"status", "capacity"}, valueAt(node, {"status", "allocatable"}))));
    });
}

} // namespace whatif::ui
