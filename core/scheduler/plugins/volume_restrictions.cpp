#include "model/language.h"
#include "scheduler/plugin.h"

#include <algorithm>

namespace whatif::plugins {
namespace {

class ExclusiveVolumes final : public FilterOf<ExclusiveVolumes> {
public:
    explicit ExclusiveVolumes(const Attempt& attempt) : m_attempt(attempt) {
        const Cluster& cluster = attempt.cluster;
        for (const Volume& volume : attempt.shape.spec.volumes) {
            if (volume.source != Volume::Source::Claim) {
                continue;
            }
            const Claim* claim = cluster.all<Claim>().find(attempt.shape.ns, volume.target);
            if (claim == nullptr) {
                refuse(fmt::format("persistentvolumeclaim \"{}\" not found", volume.target));
                return;
            }
            if (claim->spec.accessModes.readWriteOncePod) {
                m_exclusiveClaims.push_back(volume.target);
                m_claimsInUse += userOf(volume.target) != nullptr ? 1 : 0;
            }
        }
    }

    Rejection check(const NodeView& view) const override {
        return diskConflict(view).second != nullptr ? Rejection{.codes = 1}
                                                    : Rejection::resolvableIf(m_claimsInUse > 0, 2);
    }

    std::string message(int bit) const override {
        return bit == 0 ? "node(s) had no available disk"
                        : "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already "
                          "in-use by another pod";
    }

    std::vector<Reason> explain(const NodeView& view) const override {
        std::vector<Reason> reasons;
        if (const auto [disk, holder] = diskConflict(view); holder != nullptr) {
            reasons.push_back({.brief = say("disk in use"),
                               .detail = say("{} has the disk {} mounted here", holder->qualifiedName(), disk),
                               .cause = say("its disk is in use"),
                               .rule = Rule::VolumeInUse,
                               .other = idOf(holder)});
        }
        for (const Symbol claim : m_exclusiveClaims) {
            const Pod* user = userOf(claim);
            if (user != nullptr || (m_claimsInUse > 0 && reasons.empty() && claim == m_exclusiveClaims.back())) {
                reasons.push_back({.brief = say("claim in use"),
                                   .detail = say("claim {} is ReadWriteOncePod, and {} is using it", claim,
                                                 user != nullptr ? user->qualifiedName() : say("another pod")),
                                   .cause = say("claim {} is in use", claim),
                                   .rule = Rule::VolumeInUse,
                                   .key = claim,
                                   .other = idOf(user)});
            }
        }
        return reasons;
    }

    void track(const Pod& pod, NodeId /*node*/, Change change) override {
        for (const Volume& volume : pod.spec().volumes) {
            if (volume.source == Volume::Source::Claim && pod.ns() == m_attempt.shape.ns) {
                m_claimsInUse += signOf(change) * std::ranges::count(m_exclusiveClaims, volume.target);
            }
        }
    }

private:
    PodId idOf(const Pod* pod) const {
        return pod != nullptr ? m_attempt.cluster.findPod(pod->ns(), pod->name) : PodId{};
    }

    const Pod* userOf(Symbol claim) const {
        for (const PodId id : m_attempt.cluster.podIndex().usingClaim(m_attempt.shape.ns, claim)) {
            if (m_attempt.cluster[id].occupies()) {
                return &m_attempt.cluster[id];
            }
        }
        return nullptr;
    }

    std::pair<Symbol, const Pod*> diskConflict(const NodeView& view) const {
        for (const Volume& wanted : m_attempt.shape.spec.volumes) {
            if (wanted.source != Volume::Source::Disk) {
                continue;
            }
            const auto collides = [&](const Volume& held) {
                const bool sameCluster =
                    held.monitors.empty() ||
                    std::ranges::find_first_of(held.monitors, wanted.monitors) != held.monitors.end();
                return held.source == wanted.source && held.target == wanted.target && sameCluster &&
                       !(held.shareable && wanted.shareable);
            };
            for (const PodId id : view.pods()) {
                const Pod& pod = m_attempt.cluster[id];
                if (!pod.finished() && std::ranges::any_of(pod.spec().volumes, collides)) {
                    return {wanted.target, &pod};
                }
            }
        }
        return {};
    }

    const Attempt& m_attempt;
    std::vector<Symbol> m_exclusiveClaims;
    std::int64_t m_claimsInUse = 0;
};

std::unique_ptr<Filter> makeRestrictionsFilter(const Attempt& attempt) {
    const bool concerned =
        attempt.shape.hasVolume(Volume::Source::Claim) || attempt.shape.hasVolume(Volume::Source::Disk);
    return concerned ? std::make_unique<ExclusiveVolumes>(attempt) : nullptr;
}

} // namespace

Plugin volumeRestrictions() {
    return {.name = "VolumeRestrictions", .filter = makeRestrictionsFilter};
}

} // namespace whatif::plugins
