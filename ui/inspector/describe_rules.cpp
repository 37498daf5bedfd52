#include "inspector/describe_rules.h"

#include "editors/vocabulary.h"
#include "model/text.h"
#include "scheduler/profile.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

template <class Items, class Describe>
QStringList linesOf(const Items& items, const Describe& describe) {
    QStringList lines;
    for (const auto& item : items) {
        lines << describe(item);
    }
    return lines;
}

QString labelLine(const Label& label) {
    return shown(label.key) + '=' + shown(label.value);
}

QString amounts(const ResourceList& list) {
    return list.empty() ? Tr::tr("none") : shown(joinEach(list, ", ", [](const ResourceList::Entry& entry) {
        return fmt::format("{} {}", entry.amount.str(), entry.name);
    }));
}

QString containerLine(const Container& container) {
    return Tr::tr("%1: requests %2; limits %3")
        .arg(shown(container.name), amounts(container.requests), amounts(container.limits));
}

QString withStrength(const QString& rule, std::int32_t weight) {
    return weight == 0 ? Tr::tr("Required: %1").arg(rule) : Tr::tr("Preferred (%1): %2").arg(weight).arg(rule);
}

QStringList nodeAffinityLines(const NodeAffinity& affinity) {
    const QStringList required =
        affinity.required.present ? QStringList(withStrength(shown(affinity.required.str()), 0)) : QStringList();
    return required + linesOf(affinity.preferred, [](const PreferredNodeTerm& preferred) {
               return withStrength(shown(preferred.term.str()), preferred.weight);
           });
}

QStringList podAffinityLines(const PodAffinity& affinity, const QString& relation) {
    const auto describe = [&](const PodAffinityTerm& term) {
        return withStrength(relation.arg(shown(shortKey(term.topologyKey)), shown(term.selector.str())), term.weight);
    };
    return linesOf(affinity.required, describe) + linesOf(affinity.preferred, describe);
}

QString spreadLine(const SpreadConstraint& rule) {
    return (rule.hard ? Tr::tr("Required: a skew of at most %1 by %2, among pods with %3")
                      : Tr::tr("Preferred: a skew of at most %1 by %2, among pods with %3"))
        .arg(rule.maxSkew)
        .arg(shown(shortKey(rule.topologyKey)), shown(rule.selector.str()));
}

QString tolerationLine(const Toleration& toleration) {
    QString line = toleration.key.empty() ? Tr::tr("any key") : shown(toleration.key);
    line += toleration.value.empty() ? QString() : '=' + shown(toleration.value);
    line += toleration.effect == Effect::Any ? Tr::tr(", any effect") : ':' + shown(effectName(toleration.effect));
    return toleration.seconds ? Tr::tr("%1 for %2").arg(line, shown(formatDuration(*toleration.seconds))) : line;
}

QStringList priorityLines(const Cluster& cluster, const PodSpec& spec) {
    const PriorityClass* known = cluster.all<PriorityClass>().find(spec.priorityClassName);
    return spec.priorityClassName.empty()
               ? QStringList()
               : QStringList(dotted(
                     {shown(spec.priorityClassName), known != nullptr ? QLocale().toString(known->value) : QString()}));
}

QString budgetLine(const Budget& budget) {
    const IntOrPercent bound = budget.maxUnavailable.value_or(budget.minAvailable.value_or(IntOrPercent()));
    return (budget.maxUnavailable ? Tr::tr("%1: at most %2 unavailable, of pods with %3")
                                  : Tr::tr("%1: at least %2 available, of pods with %3"))
        .arg(shown(budget.meta.name), shown(bound.str()), shown(budget.selector.str()));
}

QString profileLine(const Profile& profile) {
    const std::array strategies{Tr::tr("spreads pods out"), Tr::tr("packs pods tightly"),
                                Tr::tr("scores by a curve of its own")};
    const QStringList weights = linesOf(profile.scorers, [](const Profile::Entry& entry) {
        return QStringLiteral("%1 ×%2").arg(pluginTitle(entry.plugin->name).toLower()).arg(entry.weight);
    });
    return Tr::tr("%1 %2. Its weights: %3.")
        .arg(shown(profile.settings.name), strategies[static_cast<std::size_t>(profile.settings.strategy)],
             weights.join(", "));
}

QStringList describePodRules(const Cluster& cluster, const PodShape& shape, Form form) {
    const PodSpec& spec = shape.spec;
    switch (form) {
    case Form::Resources:
        return linesOf(spec.containers, containerLine) + linesOf(spec.initContainers, containerLine);
    case Form::NodeSelector:
        return linesOf(spec.nodeSelector, labelLine);
    case Form::NodeAffinity:
        return nodeAffinityLines(spec.nodeAffinity);
    case Form::PodAffinity:
        return podAffinityLines(spec.podAffinity, Tr::tr("in the same %1 as pods with %2"));
    case Form::PodAntiAffinity:
        return podAffinityLines(spec.podAntiAffinity, Tr::tr("not in the same %1 as pods with %2"));
    case Form::Spread:
        return linesOf(spec.spread, spreadLine);
    case Form::Tolerations:
        return linesOf(spec.tolerations, tolerationLine);
    case Form::Priority:
        return priorityLines(cluster, spec);
    default:
        return linesOf(shape.labels, labelLine);
    }
}

} // namespace

QStringList describeRules(const Cluster& cluster, const Selection& object, Form form) {
    switch (form) {
    case Form::Scoring:
        return linesOf(resolveProfiles(cluster.settings().scheduler.get()), profileLine);
    case Form::Taints:
        return linesOf(cluster[selected<Node>(object)].taints, [](const Taint& taint) { return shown(taint.str()); });
    case Form::NodeLabels:
        return linesOf(cluster[selected<Node>(object)].meta.labels, labelLine);
    case Form::Budget:
        return linesOf(budgetsOver(cluster, object), [&](BudgetId id) { return budgetLine(cluster[id]); });
    case Form::Replicas:
        return {QLocale().toString(cluster[topWorkloadOf(cluster, object)].replicas)};
    default:
        break;
    }
    const auto target = editTargetOf(cluster, object);
    const PodId pod = selected<Pod>(object);
    const ShapePtr own = pod.valid() ? cluster[pod].shape : cluster[selected<Workload>(object)].podTemplate.shape;
    const ShapePtr shape = target ? target->shape : own;
    return shape ? describePodRules(cluster, *shape, form) : QStringList();
}

} // namespace whatif::ui
