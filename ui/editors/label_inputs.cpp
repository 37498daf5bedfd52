#include "editors/label_inputs.h"

#include "formats/decode.h"
#include "model/label_syntax.h"
#include "model/names.h"
#include "model/text.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

const QString nameField = QStringLiteral("metadata.name");

Input* keyInput(std::function<QStringList()> suggestions) {
    return textInput({.name = Tr::tr("Key"),
                      .placeholder = Tr::tr("key"),
                      .required = true,
                      .rule = labelKeyProblem,
                      .suggestions = std::move(suggestions)});
}

RecordInput* pairInput(Input* key, const std::function<QStringList(const QString& key)>& valuesOf) {
    auto* row = new RecordInput;
    row->addLine({}, {"key"}, key);
    row->addWords(QStringLiteral("="));
    row->addBeside({"value"}, textInput({.name = Tr::tr("Value"),
                                         .placeholder = Tr::tr("value, or none"),
                                         .rule = labelValueProblem,
                                         .suggestions = [=] { return valuesOf(key->value().toString()); }}));
    return row;
}

// Each row has the members "key" and "value".
Input* mapInput(const QString& addText, std::function<Input*()> makeRow) {
    const auto toRows = [](const QJsonValue& map) {
        QJsonArray rows;
        for (const QString& key : map.toObject().keys()) {
            rows << QJsonObject{{"key", key}, {"value", map[key]}};
        }
        return rows;
    };
    const auto toMap = [](const QJsonValue& rows) {
        QJsonObject map;
        for (const QJsonValue row : rows.toArray()) {
            map[row["key"].toString()] = row["value"].toString("");
        }
        return unlessEmpty(map);
    };
    return converted(withDistinctRows(new ListInput({std::move(makeRow), addText}), {"key"}), toRows, toMap);
}

Input* conditionInput(const Cluster& cluster, const LabelScope& scope) {
    const bool ofNodes = scope.objects == LabelScope::Of::Nodes;
    std::vector<Choice> operators{{"In", Tr::tr("is")},
                                  {"NotIn", Tr::tr("is not")},
                                  {"Exists", Tr::tr("is set")},
                                  {"DoesNotExist", Tr::tr("is not set")}};
    if (ofNodes) {
        operators.insert(operators.end(), {{"Gt", Tr::tr("is above")}, {"Lt", Tr::tr("is below")}});
    }
    auto* row = new RecordInput;
    const Input* key =
        row->addLine({}, {"key"}, keyInput([&cluster, scope, ofNodes] {
                         return labelKeys(cluster, scope) + (ofNodes ? QStringList(nameField) : QStringList());
                     }));
    const Input* comparison = row->addBeside({"operator"}, choiceInput(Tr::tr("Comparison"), operators));
    const auto namesNodes = [key, ofNodes] { return ofNodes && key->value() == nameField; };
    const auto rule = [=](std::string_view word) {
        if (comparison->value() == "Gt" || comparison->value() == "Lt") {
            return parseInteger(word) ? "" : Tr::tr("give a whole number").toStdString();
        }
        return namesNodes() ? dnsSubdomainProblem(word) : labelValueProblem(word);
    };
    Input* values = textInput({.name = Tr::tr("Values"),
                               .placeholder = Tr::tr("one value, or a, b"),
                               .required = true,
                               .rule = rule,
                               .suggestions =
                                   [&cluster, scope, key, namesNodes] {
                                       return namesNodes() ? objectNames(cluster, Node::kind)
                                                           : labelValues(cluster, scope, key->value().toString());
                                   },
                               .holds = TextField::Holds::List});
    row->addBeside({"values"}, values, 1,
                   [comparison] { return comparison->value() != "Exists" && comparison->value() != "DoesNotExist"; });
    return row;
}

Input* conditionsInput(const Cluster& cluster, const LabelScope& scope) {
    return new ListInput({.makeRow = [&cluster, scope] { return conditionInput(cluster, scope); },
                          .addText = Tr::tr("Add a condition"),
                          .fresh = {{"operator", "In"}}});
}

// A row that was an expression stays one, though matchLabels could say the same.
QJsonValue rowsOfSelector(const QJsonValue& selector) {
    QJsonArray rows;
    const QJsonObject labels = selector["matchLabels"].toObject();
    for (const QString& key : labels.keys()) {
        rows << QJsonObject{{"key", key}, {"operator", "In"}, {"values", QJsonArray{labels[key]}}};
    }
    for (const auto& expression : selector["matchExpressions"].toArray()) {
        rows << withValueAt(expression.toObject(), {"isExpression"}, true);
    }
    return rows;
}

QJsonValue selectorOfRows(const QJsonValue& rows) {
    QJsonObject labels;
    QJsonArray expressions;
    for (const auto& each : rows.toArray()) {
        const QJsonObject row = each.toObject();
        const QJsonArray values = row["values"].toArray();
        const QString key = row["key"].toString();
        if (row["operator"] == "In" && values.size() == 1 && !row.contains("isExpression") && !labels.contains(key)) {
            labels[key] = values.first();
        } else {
            expressions << withValueAt(row, {"isExpression"}, absent);
        }
    }
    return QJsonObject{{"matchLabels", unlessEmpty(labels)}, {"matchExpressions", unlessEmpty(expressions)}};
}

QJsonValue rowsOfNodeTerm(const QJsonValue& term) {
    return QJsonArray::fromVariantList(term["matchExpressions"].toArray().toVariantList() +
                                       term["matchFields"].toArray().toVariantList());
}

QJsonValue nodeTermOfRows(const QJsonValue& rows) {
    QJsonArray expressions;
    QJsonArray fields;
    for (const auto& row : rows.toArray()) {
        (row.toObject().value("key") == nameField ? fields : expressions) << row;
    }
    return QJsonObject{{"matchExpressions", unlessEmpty(expressions)}, {"matchFields", unlessEmpty(fields)}};
}

Note describeDomains(const Cluster& cluster, const QString& key) {
    const Symbol label(key.toStdString());
    const auto without =
        std::ranges::count_if(cluster.nodes(), [&](NodeId id) { return !cluster[id].meta.labels.has(label); });
    std::vector<std::string> domains;
    for (const QString& domain : labelValues(cluster, {}, key)) {
        domains.push_back(domain.toStdString());
    }
    if (without == std::ssize(cluster.nodes())) {
        return {Tr::tr("No node has this label."), Tone::Warning};
    }
    const QString text = QStringLiteral("%1: %2.").arg(
        countOf(std::ssize(domains), Tr::tr("1 domain"), Tr::tr("%1 domains")), shown(listSome(domains)));
    return without == 0 ? Note{text}
                        : Note{Tr::tr("%1 The label is missing on %2.").arg(text, nodeCount(without)), Tone::Warning};
}

} // namespace

Input* labelsInput(const Cluster& cluster, const LabelScope& scope) {
    return mapInput(Tr::tr("Add a label"), [&cluster, scope] {
        return pairInput(keyInput([&cluster, scope] { return labelKeys(cluster, scope); }),
                         [&cluster, scope](const QString& key) { return labelValues(cluster, scope, key); });
    });
}

Input* amountsInput(const Cluster& cluster) {
    return mapInput(Tr::tr("Add a resource"), [&cluster] {
        auto* row = new RecordInput;
        row->addLine({}, {"key"}, resourceNameInput(cluster));
        row->addWords(QStringLiteral("="));
        row->addBeside({"value"}, textInput({.name = Tr::tr("Amount"), .required = true, .rule = quantityProblem}));
        return row;
    });
}

Input* resourceNameInput(const Cluster& cluster) {
    return textInput({.name = Tr::tr("Resource"),
                      .placeholder = Tr::tr("resource"),
                      .required = true,
                      .rule = labelKeyProblem,
                      .suggestions = [&cluster] { return resourceNames(cluster); }});
}

Input* withDistinctRows(Input* list, const QStringList& members) {
    return checked(list, [members](const QJsonValue& rows) {
        QStringList seen;
        for (const QJsonValue row : rows.toArray()) {
            QStringList parts;
            for (const QString& member : members) {
                parts << row[member].toString();
            }
            if (seen.contains(parts.join(':'))) {
                return Tr::tr("%1 is listed twice.").arg(parts.join(':'));
            }
            seen << parts.join(':');
        }
        return QString();
    });
}

Input* selectorInput(const Cluster& cluster, const LabelScope& scope) {
    return converted(conditionsInput(cluster, scope), rowsOfSelector, selectorOfRows);
}

Input* nodeTermInput(const Cluster& cluster) {
    return noted(converted(conditionsInput(cluster, {}), rowsOfNodeTerm, nodeTermOfRows), [&cluster](
                                                                                              const QJsonValue& value) {
        const NodeSelectorTerm term = decoded(value, decodeNodeSelectorTerm);
        return nodesMatched(cluster, [&](const Node& node) { return term.matches(node.meta.name, node.meta.labels); });
    });
}

Input* topologyInput(const Cluster& cluster) {
    return noted(textInput({.name = Tr::tr("Topology key"),
                            .placeholder = Tr::tr("a node label"),
                            .required = true,
                            .rule = labelKeyProblem,
                            .suggestions = [&cluster] { return labelKeys(cluster, {}); }}),
                 [&cluster](const QJsonValue& key) { return describeDomains(cluster, key.toString()); });
}

Input* taintsInput(const Cluster& cluster) {
    const auto makeRow = [&cluster] {
        RecordInput* row = pairInput(keyInput([&cluster] { return taintKeys(cluster); }),
                                     [&cluster](const QString& key) { return taintValues(cluster, key); });
        row->addBeside({"effect"},
                       choiceInput(Tr::tr("Effect"), {{"NoSchedule", Tr::tr("NoSchedule: keep off")},
                                                      {"PreferNoSchedule", Tr::tr("PreferNoSchedule: avoid")},
                                                      {"NoExecute", Tr::tr("NoExecute: evict too")}}));
        return row;
    };
    auto* list =
        new ListInput({.makeRow = makeRow, .addText = Tr::tr("Add a taint"), .fresh = {{"effect", "NoSchedule"}}});
    return withDistinctRows(list, {"key", "effect"});
}

QJsonObject labelsJson(const Labels& labels) {
    QJsonObject json;
    for (const auto& [key, value] : labels) {
        json[QString::fromStdString(key.str())] = QString::fromStdString(value.str());
    }
    return json;
}

QJsonObject selectorJson(const Selector& selector) {
    QJsonArray rows;
    for (const Requirement& requirement : selector.requirements) {
        QJsonArray values;
        for (const Symbol value : requirement.values) {
            values << QString::fromStdString(value.str());
        }
        rows << QJsonObject{{"key", QString::fromStdString(requirement.key.str())},
                            {"operator", operatorNames[static_cast<std::size_t>(requirement.op)]},
                            {"values", unlessEmpty(values)}};
    }
    return selectorOfRows(rows).toObject();
}

QJsonObject selectorForReplicas(const Cluster& cluster, WorkloadId workload, const Labels& podLabels) {
    if (workload.valid() && !cluster[workload].selector.requirements.empty()) {
        return selectorJson(cluster[workload].selector);
    }
    Labels lasting = podLabels;
    lasting.erase(names::podTemplateHash);
    lasting.erase(names::revisionHash);
    return selectorJson(Selector::equalTo(lasting));
}

Note nodesMatched(const Cluster& cluster, const std::function<bool(const Node&)>& matches) {
    std::vector<std::string> names;
    for (const NodeId id : cluster.nodes()) {
        if (matches(cluster[id])) {
            names.push_back(cluster[id].meta.name.str());
        }
    }
    if (names.empty()) {
        return {Tr::tr("Matches no node."), Tone::Warning};
    }
    return {Tr::tr("Matches %1 of %2: %3.")
                .arg(QLocale().toString(static_cast<qint64>(names.size())), nodeCount(std::ssize(cluster.nodes())),
                     shown(listSome(names))),
            Tone::Good};
}

Note podsMatched(const Cluster& cluster, const std::vector<Symbol>& namespaces, const Selector& selector) {
    qint64 count = 0;
    std::set<WorkloadId> owners;
    std::vector<std::string> names;
    for (const Symbol ns : namespaces) {
        for (const PodId id : cluster.podsMatching(ns, selector)) {
            const Pod& pod = cluster[id];
            count += pod.active() ? 1 : 0;
            const WorkloadId top = pod.owner.valid() ? cluster.topOwnerOf(pod.owner) : WorkloadId();
            if (pod.active() && (!top.valid() || owners.insert(top).second)) {
                names.push_back(top.valid() ? cluster[top].meta.name.str() : pod.name);
            }
        }
    }
    return count == 0 ? Note{Tr::tr("Matches no pod."), Tone::Warning}
                      : Note{Tr::tr("Matches %1: %2.").arg(podCount(count), shown(listSome(names))), Tone::Good};
}

} // namespace whatif::ui
