#pragma once

#include "analysis/explain.h"
#include "document/scene.h"

#include <QString>

namespace whatif::ui {

// What the selection adds to the map.
struct MapOverlay {
    MapOverlay() = default;
    MapOverlay(const Scene& scene, const Selection& selection, std::shared_ptr<const Explanation> explained);

    // Null unless a Pending pod is selected.
    const NodeJudgement* judgementOf(int card) const { return judgements.empty() ? nullptr : judgements[card]; }
    bool dimsPod(PodId id) const { return !litPods.empty() && !litPods[id.index]; }
    bool dimsCard(int card) const { return !litCards.empty() && !litCards[card]; }

    PodId selectedPod;
    int selectedCard = -1;
    int cardOfSelectedPod = -1;

    // The selected workload or budget, or the selected pod's workload.
    QString subject;
    std::vector<int> subjectPodsByGroup;
    std::vector<bool> litPods;
    std::vector<bool> litCards;

    std::shared_ptr<const Explanation> explanation; // owns the judgements
    std::vector<const NodeJudgement*> judgements;   // by card
};

} // namespace whatif::ui
