#include "analysis/explain.h"
#include "map/map_dimming.h"
#include "model/names.h"
#include "model/text.h"
#include "scheduler/relations.h"
#include "style/plain_text.h"

// What a selection adds to a frame.
namespace whatif::ui {
namespace {

Answer refusalOf(const NodeJudgement& judgement) {
    const bool onlyRoom = std::ranges::all_of(judgement.reasons, [](const Reason& reason) { return reason.gap < 1; });
    return {.remark = {shown(judgement.reasons.front().brief), onlyRoom ? Tone::Warning : Tone::Bad,
                       othersOf(judgement.reasons.size())},
            .sign = onlyRoom ? QStringLiteral("!") : QStringLiteral("✕"),
            .weight = onlyRoom ? Answer::Weight::Half : Answer::Weight::Dot};
}

void showJudgements(MapFrame& frame) {
    const std::vector<NodeJudgement>& nodes = frame.explanation->judgement.nodes;
    const auto firstRefusal = std::ranges::find_if_not(nodes, &NodeJudgement::feasible);
    const std::int64_t best = firstRefusal != nodes.begin() ? nodes.front().total : 0;
    const std::int64_t worst = firstRefusal != nodes.begin() ? std::prev(firstRefusal)->total : 0;
    const NodeId own = frame.cluster()[frame.selectedPod].node;
    for (const NodeJudgement& judgement : nodes) {
        CardNotes& notes = frame.cardNotes[frame.map.cardNamed(frame.cluster()[judgement.node].meta.name)];
        notes.judgement = &judgement;
        if (!judgement.feasible()) {
            notes.answer = refusalOf(judgement);
            continue;
        }
        notes.answer = {.remark = {judgement.node == own ? Tr::tr("runs here") : Tr::tr("fits"), Tone::Good},
                        .sign = QStringLiteral("✓"),
                        .weight = Answer::Weight::Whole};
        if (frame.settings.byScore) {
            const bool wins = judgement.total == best;
            notes.answer.sign = wins ? QStringLiteral("★") : notes.answer.sign;
            notes.answer.remark = {Tr::tr("score %1").arg(judgement.total), Tone::Good,
                                   wins ? Tr::tr(", the best") : ""};
            notes.answer.graded = true;
            notes.answer.strength =
                wins ? 1 : 0.8F * static_cast<float>(judgement.total - worst) / static_cast<float>(best - worst);
        }
    }
    frame.judged = !nodes.empty();
}

// The number matters more than whose it is.
Remark countFor(const QString& subject, std::int64_t pods) {
    const QString number = QString::number(pods);
    return {.text = Tr::tr("%1: %2").arg(subject, number), .tone = Tone::Plain, .brief = number};
}

// The least of a hard rule is where the next pod is surest to be allowed.
Remark countIn(const SpreadTally& tally, Symbol domain, const QString& subject, std::int64_t least) {
    const auto found = tally.domains.find(domain);
    if (found == tally.domains.end()) {
        return {Tr::tr("not counted"), Tone::Muted};
    }
    Remark count = countFor(subject, found->second);
    if (found->second == least && tally.domains.size() > 1) {
        count.tone = Tone::Accent;
        count.suffix = Tr::tr(" (min)");
    }
    return count;
}

void showSpread(MapFrame& frame, const SpreadTally& tally, const QString& subject) {
    const Symbol key = tally.constraint.topologyKey;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (const auto& [domain, count] : tally.domains) {
        least = std::min(least, count);
    }
    if (key == names::zone || key == names::betaZone) {
        for (std::size_t zone = 0; zone < frame.zoneNotes.size(); ++zone) {
            frame.zoneNotes[zone].count = countIn(tally, frame.places.zones[zone].name, subject, least);
        }
    } else if (key == frame.places.label) {
        for (std::size_t section = 0; section < frame.sectionCounts.size(); ++section) {
            const Symbol value = frame.places.sections[section].value.value_or(Symbol());
            frame.sectionCounts[section] = countIn(tally, value, subject, least);
        }
    } else {
        for (std::size_t card = 0; card < frame.cardNotes.size(); ++card) {
            const Node* node = frame.map.cards[card].object;
            const Symbol domain = node != nullptr ? node->meta.labels.valueOf(key) : Symbol();
            if (tally.domains.contains(domain)) {
                frame.cardNotes[card].domainCount =
                    countIn(tally, domain, key == names::hostname ? subject : shown(domain), least);
            }
        }
    }
}

void showRelations(MapFrame& frame, const QString& subject) {
    Relations relations = relationsOf(frame.cluster(), frame.selectedPod);
    QStringList rules;
    // Backwards, so that a hard rule has the last word on a domain.
    std::ranges::reverse(relations.spread);
    for (const SpreadTally& tally : relations.spread) {
        showSpread(frame, tally, subject);
        const SpreadConstraint& rule = tally.constraint;
        const QString words =
            rule.hard ? Tr::tr("spread by %1, maxSkew %2") : Tr::tr("prefers a spread by %1, maxSkew %2");
        rules.prepend(words.arg(shown(shortKey(rule.topologyKey)), QString::number(rule.maxSkew)));
    }
    frame.spreadRule = dotted(rules);

    std::ranges::stable_partition(relations.ties, &PodTie::required);
    std::set<std::pair<PodId, bool>> linked;
    for (const PodTie& tie : relations.ties) {
        if (linked.emplace(tie.pod, tie.attracts).second) {
            frame.links.push_back({tie.pod, tie.attracts ? PodLink::Kind::Attracts : PodLink::Kind::Repels,
                                   tie.required, tie.topologyKey});
        }
    }
}

void linkSuccessions(MapFrame& frame) {
    const Successions& successions = frame.scene->successions;
    if (const PodId earlier = successions.predecessorOf(frame.selectedPod); earlier.valid()) {
        frame.links.push_back({earlier, PodLink::Kind::Predecessor});
    }
    if (const PodId later = successions.successorOf(frame.selectedPod); later.valid()) {
        frame.links.push_back({later, PodLink::Kind::Successor});
    }
}

template <class IsMember>
void countByZone(MapFrame& frame, const QString& subject, const IsMember& isMember) {
    for (std::size_t zone = 0; zone < frame.zoneNotes.size(); ++zone) {
        std::ptrdiff_t count = 0;
        for (const int card : frame.places.cardsIn(frame.places.zones[zone].cells)) {
            count += std::ranges::count_if(frame.map.tilesOf(frame.map.cards[card]),
                                           [&](const PodTile& tile) { return tile.active() && isMember(tile, false); });
        }
        frame.zoneNotes[zone].count = countFor(subject, count);
    }
}

} // namespace

void applySelection(MapFrame& frame) {
    const Scene& scene = *frame.scene;
    const Cluster& cluster = frame.cluster();
    if (!scene.knows(frame.selection)) {
        return;
    }
    frame.selectionKey = keyOf(cluster, frame.selection);
    if (const NodeId node = selected<Node>(frame.selection); node.valid()) {
        frame.selectedCard = frame.map.cardNamed(cluster[node].meta.name);
        return;
    }

    frame.selectedPod = selected<Pod>(frame.selection);
    const BudgetId budget = selected<Budget>(frame.selection);
    const WorkloadId workload = frame.selectedPod.valid() ? scene.colours.topOwnerOf(cluster[frame.selectedPod])
                                                          : selected<Workload>(frame.selection);
    // Not by the indexes, which have forgotten the pods that are gone.
    const auto isMember = [&](const PodTile& tile, bool /*onLitCard*/) {
        const Pod& pod = cluster[tile.pod];
        return budget.valid() ? pod.ns() == cluster[budget].meta.ns && cluster[budget].selector.matches(pod.labels())
                              : pod.owner == workload || scene.colours.topOwnerOf(pod) == workload;
    };
    QString subject = Tr::tr("matching");
    if (budget.valid() || scene.knows(workload)) {
        subject = shown(budget.valid() ? cluster[budget].meta.name : cluster[workload].meta.name);
        countByZone(frame, subject, isMember);
    }
    if (!frame.selectedPod.valid()) {
        if (frame.settings.search.empty()) {
            dimOthers(frame, isMember);
        }
        return;
    }

    linkSuccessions(frame);
    // The scheduler is asked about the two sides, and not about the moments between.
    if (!frame.settings.playhead && cluster[frame.selectedPod].active()) {
        showRelations(frame, subject);
        const bool stepping = frame.marks && frame.marks->ofSelectedPod;
        if (frame.explanation && frame.explanation->pod == frame.selectedPod && !stepping) {
            showJudgements(frame);
        }
    }
}

} // namespace whatif::ui
