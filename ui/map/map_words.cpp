#include "map/map_words.h"

#include "addons/addon.h"
#include "addons/capacity/prices.h"
#include "model/language.h"
#include "model/names.h"
#include "model/node_pools.h"
#include "style/plain_text.h"

#include <QLocale>

#include <algorithm>

namespace whatif::ui {

QString othersOf(std::size_t count) {
    return count > 1 ? QStringLiteral(" +%1").arg(count - 1) : QString();
}

QString describeTime(Seconds time) {
    const auto padded = [](Seconds part) { return QStringLiteral("%1").arg(part, 2, 10, QChar('0')); };
    return time < 3600 ? QStringLiteral("+%1:%2").arg(time / 60).arg(padded(time % 60))
                       : QStringLiteral("+%1:%2:%3").arg(time / 3600).arg(padded(time / 60 % 60), padded(time % 60));
}

QString zoneTitle(MapGroup::Kind kind, Symbol name) {
    if (kind == MapGroup::Kind::Zone) {
        return shown(name);
    }
    return kind == MapGroup::Kind::NoZone ? Tr::tr("No zone") : Tr::tr("Nodes not in the input");
}

QString sectionTitle(Symbol label, std::optional<Symbol> value) {
    if (!value) {
        return Tr::tr("no %1").arg(shown(shortKey(label)));
    }
    return value->empty() ? shown(shortKey(label)) : shown(*value);
}

QString cardTitle(const NodeCard& card) {
    return card.name.empty() ? Tr::tr("Never on a node") : shown(card.name);
}

QString machineOf(const Node& node) {
    return instanceTypeOf(node).empty() ? QString() : shown(describeMachine(node));
}

QString hourlyPrice(std::optional<double> price) {
    return price ? Tr::tr("%1/h").arg(shown(formatPrice(*price))) : QString();
}

Remark turnoverWords(const NodeCard& card) {
    const auto by = [](Symbol addon) {
        return Tr::tr(" by %1").arg(shown(translated((*findAddon(addon.str()))->title)));
    };
    if (card.removed()) {
        return {Tr::tr("removed"), Tone::Warning, by(card.removedBy)};
    }
    return card.launched() ? Remark{Tr::tr("launched"), Tone::Good, by(card.launchedBy)} : Remark();
}

Remark stateOf(const NodeCard& card) {
    switch (card.state) {
    case NodeCard::State::Cordoned:
        return {Tr::tr("cordoned"), Tone::Warning};
    case NodeCard::State::Draining:
        return {Tr::tr("draining"), Tone::Accent};
    case NodeCard::State::Drained:
        return {Tr::tr("drained"), Tone::Accent};
    case NodeCard::State::DrainBlocked:
        return {Tr::tr("blocked"), Tone::Bad};
    case NodeCard::State::Down:
        return {Tr::tr("not ready"), Tone::Bad};
    case NodeCard::State::Absent:
        return card.removed() ? turnoverWords(card)
                              : Remark{card.toCome ? Tr::tr("not there yet") : Tr::tr("absent"), Tone::Muted};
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

Remark statusOf(const Pod& pod, const PodTile& tile) {
    switch (tile.look) {
    case PodTile::Look::Ready:
        return {Tr::tr("Ready"), Tone::Good};
    case PodTile::Look::NotReady:
        return pod.active() && !pod.ready ? statusOf(pod) : Remark{Tr::tr("Not ready"), Tone::Warning};
    case PodTile::Look::Pending:
        return {Tr::tr("Pending"), Tone::Warning};
    case PodTile::Look::Terminating:
        return {Tr::tr("Terminating"), Tone::Warning};
    default:
        return statusOf(pod);
    }
}

QStringList pressuresOf(const NodeCard& card) {
    if (!card.pressure) {
        return {};
    }
    const NodeConditions& conditions = card.object->conditions;
    QStringList names{conditions.memoryPressure ? Tr::tr("memory pressure") : QString(),
                      conditions.diskPressure ? Tr::tr("disk pressure") : QString(),
                      conditions.pidPressure ? Tr::tr("PID pressure") : QString(),
                      conditions.networkUnavailable ? Tr::tr("no network") : QString()};
    names.removeAll(QString());
    return names;
}

Remark badgeOf(const NodeCard& card) {
    if (card.state == NodeCard::State::DrainBlocked) {
        return {Tr::tr("drain blocked"), Tone::Bad};
    }
    if (const QStringList pressures = pressuresOf(card); !pressures.empty() && card.state != NodeCard::State::Down) {
        return {pressures.front(), Tone::Bad, othersOf(pressures.size())};
    }
    if (card.state == NodeCard::State::Working && card.launched() && (card.taints == 0 || card.removedBy.empty())) {
        return turnoverWords(card);
    }
    if (card.state == NodeCard::State::Working && card.arrived > 0 && card.removedBy.empty()) {
        return {Tr::tr("↘ %1 arrived").arg(card.arrived), Tone::Accent};
    }
    if (card.taints == 0 || card.state == NodeCard::State::Down) {
        return stateOf(card);
    }
    const Taint& first =
        *std::ranges::find_if(card.object->taints, [&](const Taint& taint) { return isOwnTaint(card, taint); });
    return {Tr::tr("taint %1").arg(shown(first.key).section('/', -1)), Tone::Warning, othersOf(card.taints)};
}

QString describeAmount(Symbol resource, std::int64_t amount) {
    if (resource == names::pods) {
        return QLocale().toString(static_cast<qint64>(amount));
    }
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

QString describeCard(const NodeCard& card) {
    QStringList lines{dotted(QStringList{cardTitle(card), stateOf(card).text} + pressuresOf(card)),
                      dotted(describeMoves(card))};
    if (const Remark turnover = turnoverWords(card); !turnover.text.isEmpty()) {
        lines << dotted({turnover.text + turnover.suffix, machineOf(*card.object), hourlyPrice(card.price)});
    }
    if (!card.node.valid()) {
        if (card.state == NodeCard::State::Unseen && !card.name.empty()) {
            lines << Tr::tr("Pods name this node, but the input does not hold it.");
        }
        return lines.join('\n');
    }
    const auto use = [&](Symbol resource, float share) {
        const QString room = describeAmount(resource, card.object->allocatable.amountOf(resource));
        return Tr::tr("%1% of %2 %3").arg(QString::number(qRound(share * 100)), room, shown(resource));
    };
    lines << Tr::tr("Requested: %1")
                 .arg(dotted({use(names::cpu, card.cpu), use(names::memory, card.memory),
                              card.gpu ? Tr::tr("%1% of GPUs").arg(qRound(*card.gpu * 100)) : QString()}));
    for (const Taint& taint : card.object->taints) {
        lines << Tr::tr("Taint %1").arg(shown(taint.str()));
    }
    return lines.join('\n');
}

QString describeJudgement(const NodeJudgement& judgement) {
    QStringList lines;
    if (judgement.feasible()) {
        lines << marked(Tone::Good, Tr::tr("Every rule passes, and the score is %1.").arg(judgement.total));
    }
    for (const Reason& reason : judgement.reasons) {
        lines << marked(Tone::Bad, shown(reason.detail));
    }
    return lines.join('\n');
}

QString describeTile(const Scene& scene, const PodTile& tile) {
    const Pod& pod = scene.cluster()[tile.pod];
    QStringList lines{shown(pod.qualifiedName()),
                      dotted({statusOf(pod, tile).text, shown(describeRequests(*pod.shape))})};
    if (const PodId earlier = scene.successions.predecessorOf(tile.pod); earlier.valid()) {
        const Pod& replaced = scene.cluster()[earlier];
        lines << (replaced.nodeName.empty()
                      ? Tr::tr("It replaces %1.").arg(shown(replaced.name))
                      : Tr::tr("It replaces %1 from %2.").arg(shown(replaced.name), shown(replaced.nodeName)));
    }
    if (pod.removedBy != Mechanism::None && !tile.active()) {
        lines << Tr::tr("Removed by: %1").arg(shown(describeMechanism(pod.removedBy)));
    } else if (tile.refused) {
        lines << Tr::tr("Its eviction was refused.");
    } else if (tile.arrived) {
        lines << Tr::tr("It arrived during the steps.");
    }
    return lines.join('\n');
}

} // namespace whatif::ui
