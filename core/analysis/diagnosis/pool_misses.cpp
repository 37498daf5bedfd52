#include "analysis/diagnosis/pool_misses.h"

#include "model/language.h"
#include "model/node_pools.h"
#include "model/text.h"

#include <map>

namespace whatif {

std::string causesOf(const NodeJudgement& judged) {
    return joinEach(judged.reasons, say(" and "), [](const Reason& reason) { return reason.cause; });
}

std::vector<PoolMiss> missesByPool(const Cluster& cluster, const Judgement& judgement) {
    std::vector<PoolMiss> pools;
    std::map<std::pair<Symbol, std::string>, std::size_t> places;
    for (const NodeJudgement& judged : judgement.nodes) {
        const Symbol pool = poolOf(cluster[judged.node]).value;
        const auto [place, isNew] = places.try_emplace({pool, pool.empty() ? causesOf(judged) : ""}, pools.size());
        if (isNew) {
            pools.push_back({pool, 0, judged});
        }
        ++pools[place->second].nodes;
    }
    return pools;
}

} // namespace whatif
