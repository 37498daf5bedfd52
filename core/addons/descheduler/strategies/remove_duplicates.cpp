#include "addons/descheduler/cycle.h"
#include "addons/descheduler/pod_details.h"
#include "model/language.h"
#include "model/text.h"
#include "scheduler/taints.h"

#include <algorithm>

namespace whatif::strategies {
namespace {

// Pods of one namespace, owner and set of images, by node.
using Copies = std::map<NodeId, std::vector<PodId>>;

std::string copyKeyOf(const Pod& pod) {
    std::vector<std::string> images;
    std::ranges::transform(pod.spec().containers, std::back_inserter(images),
                           [](const Container& container) { return container.image.str(); });
    std::ranges::sort(images);
    return fmt::format("{}/{}/{} {}", pod.ns(), pod.controller.kind, pod.controller.name, join(images, " "));
}

const Pod* firstDuplicate(const Cluster& cluster, const Copies& copies) {
    const auto shared = std::ranges::find_if(copies, [](const auto& each) { return each.second.size() > 1; });
    return shared == copies.end() ? nullptr : &cluster[shared->second.back()];
}

void thinOut(DeschedulingCycle& cycle, Copies copies) {
    const Cluster& cluster = cycle.cluster();
    std::int64_t total = 0;
    for (auto& [node, pods] : copies) {
        std::erase_if(pods, [&](PodId id) { return !cycle.isEvictable(id) || !cycle.passesNodeFit(id); });
        total += std::ssize(pods);
    }
    const Pod* sample = firstDuplicate(cluster, copies);
    if (sample == nullptr) {
        return;
    }
    const std::int64_t hosts = std::ranges::count_if(cycle.nodes(), [&](NodeId id) {
        const Node& node = cluster[id];
        return !taintsRepel(node, *sample->shape) && sample->shape->selectsNode(node.meta.name, node.meta.labels);
    });
    if (hosts < 2) {
        return;
    }
    const auto kept = static_cast<std::size_t>((total + hosts - 1) / hosts);
    for (const auto& [node, pods] : copies) {
        for (const PodId id : std::span(pods).subspan(std::min(kept, pods.size()))) {
            cycle.evict(id, say("its node holds {} of {} copies, and over {} nodes each keeps {}", pods.size(), total,
                                hosts, kept));
        }
    }
}

} // namespace

DeschedulingStrategy removeDuplicates(const PolicyField& args) {
    args.expectOnly({"namespaces", "excludeOwnerKinds"});
    StrategyScope scope = StrategyScope::read(args);
    scope.labels = Selector::everything();
    return [scope, excluded = args["excludeOwnerKinds"].texts()](DeschedulingCycle& cycle) {
        std::map<std::string, Copies> groups;
        for (const NodeId node : cycle.nodes()) {
            for (const PodId id : cycle.podsOn(node, scope)) {
                if (const Pod& pod = cycle.cluster()[id]; !pod.controller.empty() && !hasOwnerOfKind(pod, excluded)) {
                    groups[copyKeyOf(pod)][node].push_back(id);
                }
            }
        }
        for (auto& [key, copies] : groups) {
            if (firstDuplicate(cycle.cluster(), copies) != nullptr) {
                thinOut(cycle, std::move(copies));
            }
        }
    };
}

} // namespace whatif::strategies
