#include "inspector/descriptions.h"
#include "scheduler/relations.h"
#include "style/plain_text.h"

#include <ranges>

namespace whatif::ui {
namespace {

using Domains = std::map<Symbol, std::int64_t>;

// A bar for each domain. Past a handful, domains with the same number of pods share one.
std::vector<std::pair<QString, std::int64_t>> barsOf(const Domains& domains) {
    constexpr std::size_t mostBars = 8;
    std::vector<std::pair<QString, std::int64_t>> bars;
    std::map<std::int64_t, std::vector<Symbol>> byCount;
    for (const auto& [domain, pods] : domains) {
        byCount[pods].push_back(domain);
        if (domains.size() <= mostBars) {
            bars.emplace_back(shown(domain), pods);
        }
    }
    if (domains.size() > mostBars) {
        for (const auto& [pods, alike] : byCount) {
            bars.emplace_back(countOf(std::ssize(alike), shown(alike.front()), Tr::tr("%1 of them")), pods);
        }
    }
    return bars;
}

// `judge` says what another pod would come to in a domain that has so many.
void addChart(Description& description, const QString& title, const Domains& domains, int colour,
              const std::function<std::pair<QString, Tone>(std::int64_t)>& judge) {
    description.rows.push_back(heading(title));
    const std::int64_t most = std::ranges::max(domains | std::views::values);
    for (const auto& [name, pods] : barsOf(domains)) {
        const auto [verdict, tone] = judge ? judge(pods) : std::pair(podCount(pods), Tone::Muted);
        description.bars[description.rows.size()] = {pods, most, colour, judge != nullptr};
        description.rows.push_back({.look = Row::Look::Entry,
                                    .text = name,
                                    .detail = judge ? podCount(pods) : QString(),
                                    .trailing = verdict,
                                    .tone = tone});
    }
}

void addConstraint(Description& description, const SpreadTally& tally, const Pod& pod, int colour) {
    const SpreadConstraint& rule = tally.constraint;
    const QString title = (rule.hard ? Tr::tr("Pods by %1 · max skew %2") : Tr::tr("Pods by %1 · best within %2"))
                              .arg(shown(shortKey(rule.topologyKey)))
                              .arg(rule.maxSkew);
    const bool tooFew = std::ssize(tally.domains) < rule.minDomains;
    const std::int64_t least = tooFew ? 0 : std::ranges::min(tally.domains | std::views::values);
    const auto judge = [&](std::int64_t pods) {
        const std::int64_t skew = pods + (rule.selector.matches(pod.labels()) ? 1 : 0) - least;
        return skew <= rule.maxSkew ? std::pair(Tr::tr("allowed"), Tone::Good)
                                    : std::pair(Tr::tr("skew would be %1").arg(skew), Tone::Bad);
    };
    addChart(description, title, tally.domains, colour,
             pod.unscheduled() && rule.hard ? std::function(judge) : nullptr);
    if (tooFew) {
        description.rows.push_back(paragraph(
            Tr::tr("With fewer domains than its minimum of %1, the emptiest counts as 0.").arg(rule.minDomains),
            Tone::Muted));
    }
}

} // namespace

std::vector<Symbol> addSpreadCharts(Description& description, const Scene& scene, PodId id) {
    const Pod& pod = scene.cluster()[id];
    std::vector<Symbol> keys;
    for (const SpreadTally& tally :
         pod.spec().spread.empty() ? Relations().spread : relationsOf(scene.cluster(), id).spread) {
        if (!tally.domains.empty()) {
            addConstraint(description, tally, pod, scene.colours.of(pod));
            keys.push_back(tally.constraint.topologyKey);
        }
    }
    return keys;
}

void addZoneChart(Description& description, const Scene& scene, const std::vector<PodId>& pods) {
    const Cluster& cluster = scene.cluster();
    const bool zoned = std::ranges::any_of(cluster.nodes(), [&](NodeId id) { return !cluster[id].zone().empty(); });
    const Symbol noZone(Tr::tr("no zone").toStdString());
    const auto domainOf = [&](NodeId id) {
        const Node& node = cluster[id];
        return !zoned ? node.meta.name : node.zone().empty() ? noZone : node.zone();
    };
    Domains domains;
    for (const NodeId node : cluster.nodes()) {
        domains.try_emplace(domainOf(node), 0);
    }
    std::map<NodeId, std::int64_t> onNode;
    for (const PodId id : pods) {
        if (const NodeId node = cluster[id].node; node.valid()) {
            ++domains[domainOf(node)];
            ++onNode[node];
        }
    }
    if (onNode.empty()) {
        return;
    }
    addChart(description, zoned ? Tr::tr("Pods by zone") : Tr::tr("Pods by node"), domains,
             scene.colours.of(cluster[pods.front()]), nullptr);
    description.rows.push_back(paragraph(Tr::tr("On %1, with at most %2 on any one.")
                                             .arg(nodeCount(std::ssize(onNode)))
                                             .arg(std::ranges::max(onNode | std::views::values)),
                                         Tone::Muted));
}

} // namespace whatif::ui
