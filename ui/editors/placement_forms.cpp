#include "editors/label_inputs.h"
#include "editors/pod_form.h"
#include "formats/decode.h"
#include "model/label_syntax.h"
#include "model/names.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

const QString requiredKey = QString::fromUtf8(requiredTerms);
const QString preferredKey = QString::fromUtf8(preferredTerms);

// Required and preferred terms are shown as one list of {"term", "preferred", "weight"}, so that one turns into the
// other with a click.
Input* termsInput(ListInput::Shape cards, const QStringList& requiredPath, const QString& preferredMember) {
    const auto toCards = [=](const QJsonValue& affinity) {
        QJsonArray list;
        for (const auto& term : valueAt(affinity, requiredPath).toArray()) {
            list << QJsonObject{{"term", term}, {"weight", 100}};
        }
        for (const QJsonValue term : affinity[preferredKey].toArray()) {
            list << QJsonObject{{"term", term[preferredMember]}, {"preferred", true}, {"weight", term["weight"]}};
        }
        return list;
    };
    const auto toAffinity = [=](const QJsonValue& list) {
        QJsonArray musts;
        QJsonArray wishes;
        for (const QJsonValue card : list.toArray()) {
            if (card["preferred"].toBool()) {
                wishes << QJsonObject{{"weight", card["weight"]}, {preferredMember, card["term"].toObject()}};
            } else {
                musts << card["term"].toObject();
            }
        }
        return unlessEmpty(withValueAt({{preferredKey, unlessEmpty(wishes)}}, requiredPath, unlessEmpty(musts)));
    };
    cards.addText = Tr::tr("Add a term");
    cards.fresh["weight"] = 100;
    cards.cardTitle = [](const QJsonValue& card) {
        return card["preferred"].toBool() ? Tr::tr("Preferred term") : Tr::tr("Required term");
    };
    return converted(new ListInput(std::move(cards)), toCards, toAffinity);
}

RecordInput* termCard() {
    auto* card = new RecordInput;
    const Input* strength =
        card->addLine(Tr::tr("Strength"), {"preferred"},
                      choiceInput(Tr::tr("Strength"), {{absent, Tr::tr("Required: or else stay Pending")},
                                                       {true, Tr::tr("Preferred: where it can be met")}}));
    const auto isPreferred = [strength] { return strength->value().toBool(); };
    card->addWords(Tr::tr("with weight"), isPreferred);
    card->addBeside({"weight"}, numberInput(Tr::tr("Weight"), 1, 100), 0, isPreferred);
    return card;
}

Input* labelKeysInput(const EditedPod& pod, const QString& name) {
    return textInput({.name = name,
                      .placeholder = Tr::tr("labels compared with this pod's, such as pod-template-hash"),
                      .rule = labelKeyProblem,
                      .suggestions = [pod] { return labelKeys(pod.cluster, LabelScope::podsIn(pod.shape->ns)); },
                      .holds = TextField::Holds::List});
}

std::vector<Symbol> namespacesOf(const EditedPod& pod, const QJsonValue& term) {
    const Selector byLabel = decoded(term["namespaceSelector"], decodeSelector);
    QStringList names = term["namespaces"].toVariant().toStringList();
    for (const QString& name : byLabel.present ? namespaceNames(pod.cluster) : QStringList()) {
        if (byLabel.matches(pod.cluster.namespaceLabels(Symbol(name.toStdString())))) {
            names << name;
        }
    }
    names.removeDuplicates();
    std::vector<Symbol> namespaces;
    for (const QString& name : names) {
        namespaces.emplace_back(name.toStdString());
    }
    return namespaces.empty() && !byLabel.present ? std::vector{pod.shape->ns} : namespaces;
}

// Of an affinity term or a spread constraint.
Note podsSelectedBy(const EditedPod& pod, const QJsonValue& term) {
    return decoded(term, [&](const JsonValue& json) {
        Selector selector = decodeSelector(json["labelSelector"]);
        selector.narrowBy(symbolsOf(json["matchLabelKeys"]), Operator::In, pod.shape->labels);
        selector.narrowBy(symbolsOf(json["mismatchLabelKeys"]), Operator::NotIn, pod.shape->labels);
        return podsMatched(pod.cluster, namespacesOf(pod, term), selector);
    });
}

// An absent namespace selector adds no namespace and an empty one adds them all, so a switch tells the two apart.
Input* namespaceSelectorInput(const Cluster& cluster) {
    auto* form = new RecordInput;
    const Input* used =
        form->addLine({}, {"used"}, switchInput(Tr::tr("Every namespace that meets the conditions, if any are given")));
    form->addLine({}, {"selector"}, selectorInput(cluster, {LabelScope::Of::Namespaces}),
                  [used] { return used->value().toBool(); });
    return converted(
        form,
        [](const QJsonValue& selector) { return QJsonObject{{"used", selector.isObject()}, {"selector", selector}}; },
        [](const QJsonValue& value) { return value["used"].toBool() ? value["selector"].toObject() : absent; });
}

Input* podTermCard(const EditedPod& pod, const QString& relation) {
    RecordInput* card = termCard();
    card->addLine(relation, {"term", "topologyKey"}, topologyInput(pod.cluster));
    card->addLine(Tr::tr("As pods whose"), {"term", "labelSelector"},
                  selectorInput(pod.cluster, LabelScope::podsIn(pod.shape->ns)));
    card->foldTheRest();
    card->addLine(Tr::tr("In namespaces"), {"term", "namespaces"},
                  textInput({.name = Tr::tr("Namespaces"),
                             .placeholder = Tr::tr("the pod's own"),
                             .rule = dnsLabelProblem,
                             .suggestions = [pod] { return namespaceNames(pod.cluster); },
                             .holds = TextField::Holds::List}));
    card->addLine(Tr::tr("And in"), {"term", "namespaceSelector"}, namespaceSelectorInput(pod.cluster));
    card->addLine(Tr::tr("Same value of"), {"term", "matchLabelKeys"},
                  labelKeysInput(pod, Tr::tr("Labels that must be the same")));
    card->addLine(Tr::tr("Other value of"), {"term", "mismatchLabelKeys"},
                  labelKeysInput(pod, Tr::tr("Labels that must differ")));
    return noted(card, [pod](const QJsonValue& value) { return podsSelectedBy(pod, value["term"]); });
}

Input* podTermsInput(const EditedPod& pod, const QString& relation, const QJsonObject& freshTerm) {
    return termsInput({.makeRow = [pod, relation] { return podTermCard(pod, relation); },
                       .fresh = {{"term", freshTerm}},
                       .freshCounts = freshTerm.contains("labelSelector")},
                      {requiredKey}, "podAffinityTerm");
}

Input* spreadCard(const EditedPod& pod) {
    auto* card = new RecordInput;
    card->addLine(Tr::tr("Spread over"), {"topologyKey"}, topologyInput(pod.cluster));
    card->addLine(Tr::tr("Skew of at most"), {"maxSkew"}, numberInput(Tr::tr("Greatest skew"), 1, 1'000'000));
    card->addWords(Tr::tr("or else"));
    const Input* otherwise =
        card->addBeside({"whenUnsatisfiable"},
                        choiceInput(Tr::tr("When it cannot be met"), {{"DoNotSchedule", Tr::tr("stay Pending")},
                                                                      {"ScheduleAnyway", Tr::tr("schedule anyway")}}));
    card->addLine(Tr::tr("Count pods whose"), {"labelSelector"},
                  selectorInput(pod.cluster, LabelScope::podsIn(pod.shape->ns)));
    card->foldTheRest();
    card->addLine(Tr::tr("Same value of"), {"matchLabelKeys"},
                  labelKeysInput(pod, Tr::tr("Labels that must be the same")));
    card->addLine(Tr::tr("Use at least"), {"minDomains"}, numberInput(Tr::tr("Fewest domains"), 1, 1'000'000, "1"),
                  [otherwise] { return otherwise->value() != "ScheduleAnyway"; });
    card->addWords(Tr::tr("domains"));
    card->addLine(Tr::tr("Node affinity"), {"nodeAffinityPolicy"},
                  choiceInput(Tr::tr("Node affinity policy"), {{"Honor", Tr::tr("Count only the nodes that it allows")},
                                                               {"Ignore", Tr::tr("Count the other nodes too")}}));
    card->addLine(
        Tr::tr("Taints"), {"nodeTaintsPolicy"},
        choiceInput(Tr::tr("Node taints policy"), {{"Ignore", Tr::tr("Count tainted and cordoned nodes too")},
                                                   {"Honor", Tr::tr("Count only the nodes that it tolerates")}}));
    return noted(card, [pod](const QJsonValue& constraint) { return podsSelectedBy(pod, constraint); });
}

} // namespace

PodForm nodeSelectorForm() {
    return {Tr::tr("Node selector of %1"),
            Tr::tr("The pod runs only on nodes that have all of these labels."),
            {"spec", "nodeSelector"},
            [](const EditedPod& pod) {
                return noted(labelsInput(pod.cluster, {}), [&cluster = pod.cluster](const QJsonValue& labels) {
                    const Selector selector = Selector::equalTo(decoded(labels, decodeLabels));
                    return nodesMatched(cluster, [&](const Node& node) { return selector.matches(node.meta.labels); });
                });
            }};
}

PodForm nodeAffinityForm() {
    return {Tr::tr("Node affinity of %1"),
            Tr::tr("A node must meet every condition of any one required term. Each preferred term that it meets adds "
                   "to its score."),
            {"spec", "affinity", "nodeAffinity"},
            [](const EditedPod& pod) {
                const auto makeCard = [&cluster = pod.cluster] {
                    RecordInput* card = termCard();
                    card->addLine(Tr::tr("Nodes whose"), {"term"}, nodeTermInput(cluster));
                    return card;
                };
                return termsInput({.makeRow = makeCard}, {requiredKey, "nodeSelectorTerms"}, "preference");
            }};
}

PodForm podAffinityForm() {
    return {Tr::tr("Pod affinity of %1"),
            Tr::tr("Draws the pod to the node, the zone or any other domain in which certain pods run."),
            {"spec", "affinity", "podAffinity"},
            [](const EditedPod& pod) {
                return podTermsInput(pod, Tr::tr("In the same"), {{"topologyKey", shown(names::zone)}});
            }};
}

PodForm podAntiAffinityForm() {
    return {Tr::tr("Pod anti-affinity of %1"),
            Tr::tr("Keeps the pod out of the node, the zone or any other domain in which certain pods run."),
            {"spec", "affinity", "podAntiAffinity"},
            [](const EditedPod& pod) {
                return podTermsInput(pod, Tr::tr("Not in the same"),
                                     {{"topologyKey", shown(names::hostname)}, {"labelSelector", pod.replicas}});
            }};
}

PodForm spreadForm() {
    return {Tr::tr("Topology spread of %1"),
            Tr::tr("The skew is how many more of the counted pods a domain has than the emptiest one."),
            {"spec", "topologySpreadConstraints"},
            [](const EditedPod& pod) {
                return new ListInput({.makeRow = [pod] { return spreadCard(pod); },
                                      .addText = Tr::tr("Add a constraint"),
                                      .fresh = {{"topologyKey", shown(names::zone)},
                                                {"maxSkew", 1},
                                                {"whenUnsatisfiable", "DoNotSchedule"},
                                                {"labelSelector", pod.replicas}},
                                      .freshCounts = true,
                                      .cardTitle =
                                          [](const QJsonValue& constraint) {
                                              const Symbol key(constraint["topologyKey"].toString().toStdString());
                                              return Tr::tr("Spread by %1").arg(shown(shortKey(key)));
                                          }});
            }};
}

} // namespace whatif::ui
