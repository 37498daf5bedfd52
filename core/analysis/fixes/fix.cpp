#include "analysis/fixes/fix.h"

#include "model/text.h"
#include "scenario/baseline.h"

#include <algorithm>

namespace whatif {

std::vector<Step> withFix(std::vector<Step> steps, const Fix& fix) {
    const auto place = steps.begin() + static_cast<std::ptrdiff_t>(fix.position);
    steps.insert(steps.erase(place, place + static_cast<std::ptrdiff_t>(fix.replaced)), fix.steps.begin(),
                 fix.steps.end());
    return steps;
}

bool isHeldBackByNode(const Baseline& baseline, PodId id) {
    if (id.index >= baseline.cluster.podCapacity()) {
        return false;
    }
    const Pod& pod = baseline.cluster[id];
    const auto blamesNode = [](const PodEvent& event) {
        static constexpr std::array signsOfALimit{"limit", "max", "too many"};
        const auto shows = [text = lowercase(event.message)](const char* sign) {
            return text.find(sign) != std::string::npos;
        };
        return event.reason == "FailedCreatePodSandBox" ||
               (event.reason == "FailedAttachVolume" && std::ranges::any_of(signsOfALimit, shows));
    };
    return pod.observed && pod.active() && pod.node.valid() && pod.phase == Phase::Pending &&
           std::ranges::any_of(baseline.eventsOf(pod), blamesNode);
}

} // namespace whatif
