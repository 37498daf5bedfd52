#include "map/map_overlay.h"

#include "style/plain_text.h"

#include <algorithm>

namespace whatif::ui {

MapOverlay::MapOverlay(const Scene& scene, const Selection& selection, std::shared_ptr<const Explanation> explained)
    : selectedPod(selected<Pod>(selection)), explanation(std::move(explained)) {
    if (!scene.knows(selection)) {
        return;
    }
    const Cluster& cluster = scene.cluster();
    const MapData& map = scene.map;
    if (const NodeId node = selected<Node>(selection); node.valid()) {
        selectedCard = map.cardNamed(cluster[node].meta.name);
        return;
    }

    WorkloadId workload = selected<Workload>(selection);
    if (selectedPod.valid()) {
        const Pod& pod = cluster[selectedPod];
        workload = scene.colours.topOwnerOf(pod);
        cardOfSelectedPod = pod.nodeName.empty() ? -1 : map.cardNamed(pod.nodeName);
        if (explanation && pod.unscheduled()) {
            judgements.resize(map.cards.size());
            for (const NodeJudgement& judgement : explanation->judgement.nodes) {
                judgements[map.cardNamed(cluster[judgement.node].meta.name)] = &judgement;
            }
        }
    } else {
        litPods.resize(cluster.podCapacity());
        litCards.resize(map.cards.size());
    }

    if (const BudgetId budget = selected<Budget>(selection); budget.valid()) {
        subject = shown(cluster[budget].meta.name);
    } else if (scene.knows(workload)) {
        subject = shown(cluster[workload].meta.name);
    }
    subjectPodsByGroup.resize(map.groups.size());
    for (const PodId id : scene.podsOf(selection)) {
        const int card = cluster[id].unscheduled() ? -1 : map.cardNamed(cluster[id].nodeName);
        if (card < 0) {
            continue;
        }
        const auto nextGroup = std::ranges::upper_bound(map.groups, card, {}, &MapGroup::firstCard);
        subjectPodsByGroup[nextGroup - map.groups.begin() - 1] += cluster[id].active() ? 1 : 0;
        if (!selectedPod.valid()) {
            litPods[id.index] = true;
            litCards[card] = true;
        }
    }
}

} // namespace whatif::ui
