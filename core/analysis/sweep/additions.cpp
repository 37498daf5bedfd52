#include "analysis/sweep/additions.h"

#include "analysis/maintenance.h"
#include "model/language.h"
#include "model/names.h"
#include "model/node_pools.h"
#include "model/text.h"
#include "simulation/simulation.h"

namespace whatif {
namespace {

constexpr std::size_t mostShapes = 8;
constexpr std::size_t mostPodShapes = 20;
constexpr int mostRounds = 4;
constexpr int mostNodesToTrim = 24;

struct Place {
    Symbol like;
    Symbol zone;
    auto operator<=>(const Place&) const = default;
};

using Counts = std::map<Place, int>;

int totalOf(const Counts& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0,
                           [](int sum, const auto& entry) { return sum + entry.second; });
}

class Search {
public:
    Search(const Run& start, const std::vector<Mishap>& mishaps, NodeId onlyLike)
        : m_start(start), m_cluster(start.state().cluster()), m_mishaps(mishaps), m_onlyLike(onlyLike) {
        for (const NodeId id : m_cluster.nodes()) {
            if (!m_cluster[id].zone().empty() && !m_cluster[id].kubeletDown) {
                m_zones.try_emplace(m_cluster[id].zone());
            }
        }
        if (m_zones.empty()) {
            m_zones.try_emplace({});
        }
    }

    Reinforcement run() {
        // Nodes that are there beforehand fill in another order, so a round that adds none is the proof.
        for (int round = 0, before = -1; round < mostRounds && before != totalOf(m_counts); ++round) {
            before = totalOf(m_counts);
            for (const Mishap& mishap : m_mishaps) {
                Run struck = after(mishap, m_counts);
                while (!struck.cancelled() && grow(struck, mishap.zone)) {
                }
            }
        }
        trim();
        Reinforcement found{.nodes = totalOf(m_counts)};
        std::map<Symbol, Counts> byShape;
        for (const auto& [place, count] : m_counts) {
            found.steps.push_back(stepFor(place, count));
            byShape[place.like][place] = count;
        }
        for (const auto& shape : byShape) {
            found.additions.push_back(describe(shape.second));
        }
        return found;
    }

private:
    const Node& modelOf(const Place& place) const { return m_cluster[m_cluster.findNode(place.like)]; }

    Step stepFor(const Place& place, int count) const {
        std::vector<std::string> words{"add", "node", "--like", place.like.str()};
        if (place.zone != modelOf(place).zone()) {
            words.insert(words.end(), {"--zone", place.zone.str()});
        }
        if (count > 1) {
            words.insert(words.end(), {"--count", std::to_string(count)});
        }
        return stepOf(std::move(words));
    }

    std::string describe(const Counts& ofOneShape) const {
        const Node& model = modelOf(ofOneShape.begin()->first);
        const Symbol type = instanceTypeOf(model);
        std::vector<std::string> places;
        for (const auto& [place, count] : ofOneShape) {
            places.push_back(say("{}in zone {}", ofOneShape.size() > 1 ? fmt::format("{} ", count) : "", place.zone));
        }
        return say("{} like {} ({}{} cpu, {}){}", counted(totalOf(ofOneShape), "node"), model.meta.name,
                   type.empty() ? "" : type.str() + ", ", formatAmount(names::cpu, model.allocatable.cpu),
                   formatAmount(names::memory, model.allocatable.memory),
                   ofOneShape.begin()->first.zone.empty() ? "" : ", " + listSome(places, places.size()));
    }

    Run after(const Mishap& mishap, const Counts& counts) const {
        Run run = m_start.trial();
        for (const auto& [place, count] : counts) {
            run.play(stepFor(place, count));
        }
        mishap.play(run);
        return run;
    }

    // One node of each build that the waiting pods select.
    std::vector<Symbol> shapesFor(const Cluster& struck, const std::vector<PodId>& waiting) const {
        if (m_onlyLike.valid()) {
            return {m_cluster[m_onlyLike].meta.name};
        }
        std::set<const PodShape*> seen;
        std::vector<Symbol> models;
        for (const PodId pod : waiting) {
            const PodShape& shape = *struck[pod].shape;
            if (seen.size() == mostPodShapes || !seen.insert(&shape).second) {
                continue;
            }
            std::set<std::tuple<Symbol, std::int64_t, std::int64_t, std::int64_t, std::size_t>> builds;
            for (const NodeId id : m_cluster.nodes()) {
                const Node& node = m_cluster[id];
                const Resources& room = node.allocatable;
                if (models.size() < mostShapes && welcomes(node, shape) &&
                    builds.emplace(poolOf(node).value, room.cpu, room.memory, room.pods, room.extended.size()).second &&
                    std::ranges::count(models, node.meta.name) == 0) {
                    models.push_back(node.meta.name);
                }
            }
        }
        return models;
    }

    std::int64_t placedBy(const Run& struck, const std::vector<PodId>& waiting, const Place& place, int count) const {
        Run trial = struck.trial();
        trial.play(stepFor(place, count));
        return std::ranges::count_if(waiting, [&](PodId id) { return trial.state().cluster()[id].node.valid(); });
    }

    // Adds the nodes that help most, and returns whether any does.
    bool grow(Run& struck, Symbol deadZone) {
        std::vector<PodId> waiting = waitingPods(struck.state().cluster());
        if (waiting.empty() || waiting.back().index < m_cluster.podCapacity()) {
            return false; // whatever waits was waiting before
        }
        std::ranges::reverse(waiting);
        // No idle GPU, then the most pods placed, the zone with the fewest additions, and the smaller node.
        std::tuple<bool, std::int64_t, int, std::int64_t> best;
        std::optional<Place> chosen;
        for (const Symbol like : shapesFor(struck.state().cluster(), waiting)) {
            const bool wasted = std::ranges::all_of(waiting, [&](PodId id) {
                return wastesGpuOn(modelOf({like}), struck.state().cluster()[id].shape->requests);
            });
            for (const auto& [zone, added] : m_zones) {
                const Place place{like, zone};
                const std::int64_t placed = zone.empty() || zone != deadZone ? placedBy(struck, waiting, place, 1) : 0;
                const std::tuple merit(!wasted, placed, -added, -modelOf(place).allocatable.cpu);
                if (placed > 0 && merit > best) {
                    best = merit;
                    chosen = place;
                }
            }
        }
        if (!chosen) {
            return false;
        }
        const std::int64_t each = std::get<1>(best);
        int count =
            static_cast<int>(std::clamp<std::int64_t>(std::ssize(waiting) / each / std::ssize(m_zones) / 2, 1, 1000));
        while (count > 1 && placedBy(struck, waiting, *chosen, count) * 4 < count * each * 3) {
            count /= 2;
        }
        struck.play(stepFor(*chosen, count));
        m_counts[*chosen] += count;
        m_zones[chosen->zone] += count;
        return true;
    }

    std::size_t leftWaiting(const Counts& counts) const {
        std::size_t left = 0;
        for (const Mishap& mishap : m_mishaps) {
            left += static_cast<std::size_t>(
                std::ranges::count_if(waitingPods(after(mishap, counts).state().cluster()),
                                      [&](PodId id) { return id.index >= m_cluster.podCapacity(); }));
        }
        return left;
    }

    // What was added for a later mishap may serve an earlier one too, or only pods that were Pending anyway.
    void trim() {
        if (totalOf(m_counts) > mostNodesToTrim) {
            return;
        }
        const std::size_t left = leftWaiting(m_counts);
        for (const auto& entry : Counts(m_counts)) {
            while (m_counts.contains(entry.first) && !m_start.cancelled()) {
                Counts fewer = m_counts;
                if (--fewer[entry.first] == 0) {
                    fewer.erase(entry.first);
                }
                if (leftWaiting(fewer) > left) {
                    break;
                }
                m_counts = std::move(fewer);
            }
        }
    }

    const Run& m_start;
    const Cluster& m_cluster;
    const std::vector<Mishap>& m_mishaps;
    NodeId m_onlyLike;
    std::map<Symbol, int> m_zones; // with the nodes added to each
    Counts m_counts;
};

} // namespace

Reinforcement findAdditions(const Run& start, const std::vector<Mishap>& mishaps, NodeId onlyLike) {
    return Search(start, mishaps, onlyLike).run();
}

} // namespace whatif
