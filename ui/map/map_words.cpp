#include "map/map_words.h"

#include "model/names.h"
#include "style/plain_text.h"

#include <QLocale>

#include <algorithm>

namespace whatif::ui {
namespace {

QString othersOf(std::size_t count) {
    return count > 1 ? QStringLiteral(" +%1").arg(count - 1) : QString();
}

} // namespace

QString groupTitle(const MapGroup& group) {
    if (group.kind == MapGroup::Kind::Zone) {
        return shown(group.name);
    }
    return group.kind == MapGroup::Kind::NoZone ? Tr::tr("No zone") : Tr::tr("Nodes not in the input");
}

QString cardTitle(const NodeCard& card) {
    return card.name.empty() ? Tr::tr("Never on a node") : shown(card.name);
}

QString instanceTypeOf(const Node& node) {
    static const Symbol instanceType("node.kubernetes.io/instance-type");
    return shown(node.meta.labels.valueOf(instanceType));
}

Remark stateOf(const NodeCard& card) {
    switch (card.state) {
    case NodeCard::State::Cordoned:
        return {Tr::tr("cordoned"), Tone::Warning};
    case NodeCard::State::Drained:
        return {Tr::tr("drained"), Tone::Accent};
    case NodeCard::State::DrainBlocked:
        return {Tr::tr("blocked"), Tone::Bad};
    case NodeCard::State::Down:
        return {Tr::tr("not ready"), Tone::Bad};
    case NodeCard::State::Absent:
        return {Tr::tr("absent"), Tone::Muted};
    default:
        return {};
    }
}

Remark statusOf(const Pod& pod) {
    if (pod.gone) {
        return {Tr::tr("Gone"), Tone::Muted};
    }
    if (pod.healthy()) {
        return {Tr::tr("Ready"), Tone::Good};
    }
    if (!pod.trouble.empty() && !pod.terminating()) {
        return {shown(pod.trouble), Tone::Bad};
    }
    if (pod.active() && pod.phase == Phase::Running) {
        return {Tr::tr("Not ready"), Tone::Warning};
    }
    return {shown(pod.status()), pod.phase == Phase::Succeeded ? Tone::Muted : Tone::Warning};
}

Remark badgeOf(const Scene& scene, const NodeCard& card, const NodeJudgement* judgement) {
    if (judgement != nullptr) {
        if (judgement->feasible()) {
            return {Tr::tr("fits"), Tone::Good};
        }
        return {shown(judgement->reasons.front().brief), Tone::Bad, othersOf(judgement->reasons.size())};
    }
    if (card.state == NodeCard::State::DrainBlocked) {
        return {Tr::tr("drain blocked"), Tone::Bad};
    }
    if (card.state == NodeCard::State::Working && card.arrived > 0) {
        return {Tr::tr("↘ %1 arrived").arg(card.arrived), Tone::Accent};
    }
    if (card.taints == 0 || card.state == NodeCard::State::Down) {
        return stateOf(card);
    }
    const auto& taints = scene.cluster()[card.node].taints;
    const Taint& first =
        *std::ranges::find_if(taints, [](const Taint& taint) { return taint.key != names::unschedulable; });
    return {Tr::tr("taint %1").arg(shown(first.key).section('/', -1)), Tone::Warning, othersOf(card.taints)};
}

QString describeAmount(Symbol resource, std::int64_t amount) {
    if (resource != names::cpu || amount < 1000) {
        return shown(formatAmount(resource, amount));
    }
    const double cores = static_cast<double>(amount) / 1000;
    return cores < 1000 ? QLocale().toString(cores, 'g', 4) : QLocale().toString(qRound64(cores));
}

QString describeUse(const Resources& requested, const Resources& allocatable, Symbol resource) {
    return Tr::tr("%1 of %2")
        .arg(describeAmount(resource, requested.amountOf(resource)),
             describeAmount(resource, allocatable.amountOf(resource)));
}

QStringList describeMoves(const NodeCard& card) {
    const auto part = [](int count, const QString& text) { return count > 0 ? text.arg(count) : QString(); };
    return {podCount(card.pods()), part(card.left, Tr::tr("%1 gone")), part(card.arrived, Tr::tr("%1 arrived")),
            part(card.refused, Tr::tr("%1 not evicted"))};
}

QString describeCard(const Scene& scene, const NodeCard& card, const NodeJudgement* judgement) {
    const Cluster& cluster = scene.cluster();
    QStringList lines{dotted({cardTitle(card), stateOf(card).text}), dotted(describeMoves(card))};
    if (!card.node.valid()) {
        if (card.state == NodeCard::State::Unseen && !card.name.empty()) {
            lines << Tr::tr("Pods name this node, but the input does not hold it.");
        }
        return lines.join('\n');
    }
    const Resources& requested = cluster.load(card.node).requested;
    const Resources& allocatable = cluster[card.node].allocatable;
    lines << Tr::tr("Requested: cpu %1, memory %2")
                 .arg(describeUse(requested, allocatable, names::cpu),
                      describeUse(requested, allocatable, names::memory));
    for (const Taint& taint : cluster[card.node].taints) {
        lines << Tr::tr("Taint %1").arg(shown(taint.str()));
    }
    if (judgement != nullptr) {
        lines << QString();
        if (judgement->feasible()) {
            lines << marked(Tone::Good,
                            Tr::tr("The selected pod fits here, with a score of %1.").arg(judgement->total));
        }
        for (const Reason& reason : judgement->reasons) {
            lines << marked(Tone::Bad, shown(reason.detail));
        }
    }
    return lines.join('\n');
}

QString describeTile(const Scene& scene, const PodTile& tile) {
    const Pod& pod = scene.cluster()[tile.pod];
    QStringList lines{shown(pod.qualifiedName()), dotted({statusOf(pod).text, shown(describeRequests(*pod.shape))})};
    if (pod.removedBy != Mechanism::None) {
        lines << Tr::tr("Removed by: %1").arg(shown(describeMechanism(pod.removedBy)));
    } else if (tile.refused) {
        lines << Tr::tr("Its eviction was refused.");
    } else if (tile.arrived) {
        lines << Tr::tr("It arrived during the steps.");
    }
    return lines.join('\n');
}

} // namespace whatif::ui
