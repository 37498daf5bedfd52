#include "model/language.h"
#include "scheduler/claim_planner.h"
#include "scheduler/label_mismatch.h"
#include "scheduler/plugin.h"

#include <algorithm>

namespace whatif::plugins {
namespace {

enum Code : std::uint8_t { OutOfReach = 1, NoVolume = 2, NoCapacity = 4, VolumeMissing = 8 };

std::string claimProblem(const Volume& volume, const Claim* claim) {
    if (claim == nullptr) {
        return volume.source == Volume::Source::Ephemeral
                   ? fmt::format("waiting for ephemeral volume controller to create the persistentvolumeclaim \"{}\"",
                                 volume.target)
                   : fmt::format("persistentvolumeclaim \"{}\" not found", volume.target);
    }
    if (claim->lost) {
        return fmt::format(R"(persistentvolumeclaim "{}" bound to non-existent persistentvolume "{}")", volume.target,
                           claim->spec.volumeName);
    }
    return claim->meta.deleting ? fmt::format("persistentvolumeclaim \"{}\" is being deleted", volume.target) : "";
}

class Claims final : public FilterOf<Claims> {
public:
    explicit Claims(const Attempt& attempt) : m_planner(attempt.cluster, attempt.shape) {
        const Cluster& cluster = attempt.cluster;
        for (const Volume& volume : attempt.shape.spec.volumes) {
            if (!volume.usesClaim()) {
                continue;
            }
            const Claim* claim = cluster.all<Claim>().find(attempt.shape.ns, volume.target);
            if (std::string problem = claimProblem(volume, claim); !problem.empty()) {
                refuse(std::move(problem));
                return;
            }
            if (claim->unseen) {
                continue;
            }
            if (claim->bound()) {
                m_bound.push_back({claim, cluster.all<PersistentVolume>().find(claim->spec.volumeName)});
            } else if (!waitsForConsumer(cluster, *claim)) {
                refuse("pod has unbound immediate PersistentVolumeClaims");
            }
        }
    }

    Rejection check(const NodeView& view) const override {
        const auto unreachable =
            std::ranges::find_if(m_bound, [&](const Bound& bound) { return !reaches(bound, view.node); });
        std::uint64_t codes = 0;
        if (unreachable != m_bound.end()) {
            codes = unreachable->volume == nullptr ? VolumeMissing : OutOfReach;
        }
        for (const ClaimPlan& plan : m_planner.planOn(view.node)) {
            if (!plan.obstacle.empty()) {
                codes |= plan.source == ClaimPlan::Source::NoCapacity ? NoCapacity : NoVolume;
                break;
            }
        }
        return Rejection::unresolvableIf(codes != 0, codes);
    }

    bool yieldsToPreemption() const override { return false; }

    std::string message(int bit) const override {
        static constexpr std::array texts{"node(s) didn't match PersistentVolume's node affinity",
                                          "node(s) didn't find available persistent volumes to bind",
                                          "node(s) did not have enough free storage",
                                          "node(s) unavailable due to one or more pvc(s) bound to non-existent pv(s)"};
        return texts[static_cast<std::size_t>(bit)];
    }

    std::vector<Reason> explain(const NodeView& view) const override {
        std::vector<Reason> reasons;
        for (const Bound& bound : m_bound) {
            if (!reaches(bound, view.node)) {
                reasons.push_back(outOfReach(bound, view.node));
            }
        }
        for (const ClaimPlan& plan : m_planner.planOn(view.node)) {
            if (!plan.obstacle.empty()) {
                const std::string none = say("no volume for claim {}", plan.claim->meta.name);
                reasons.push_back({.brief = none,
                                   .detail = fmt::format("{}: {}", none, plan.obstacle),
                                   .cause = none,
                                   .rule = Rule::NoVolume,
                                   .key = plan.claim->meta.name});
            }
        }
        return reasons;
    }

private:
    struct Bound {
        const Claim* claim;
        const PersistentVolume* volume;
    };

    static bool reaches(const Bound& bound, const Node& node) {
        return bound.volume != nullptr && bound.volume->nodeAffinity.matches(node.meta.name, node.meta.labels);
    }

    static Reason outOfReach(const Bound& bound, const Node& node) {
        if (bound.volume == nullptr) {
            const std::string gone = say("volume {} does not exist", bound.claim->spec.volumeName);
            return {.brief = say("volume missing"), .detail = gone, .cause = gone, .rule = Rule::Claim};
        }
        const NodeSelector& reach = bound.volume->nodeAffinity;
        const LabelMismatch mismatch = closestMismatch(reach, node);
        return {.brief = say("volume is elsewhere"),
                .detail = say("claim {} is bound to volume {}, which needs {}, and the node has {}",
                              bound.claim->meta.name, bound.volume->meta.name, reach.str(), mismatch.actual),
                .cause = say("its volume needs {}", reach.str()),
                .rule = Rule::VolumeReach,
                .key = bound.claim->meta.name,
                .wanted = mismatch.unmet};
    }

    ClaimPlanner m_planner;
    std::vector<Bound> m_bound;
};

std::unique_ptr<Filter> makeBindingFilter(const Attempt& attempt) {
    return std::ranges::any_of(attempt.shape.spec.volumes, &Volume::usesClaim) ? std::make_unique<Claims>(attempt)
                                                                               : nullptr;
}

} // namespace

Plugin volumeBinding() {
    return {.name = "VolumeBinding", .filter = makeBindingFilter};
}

} // namespace whatif::plugins
