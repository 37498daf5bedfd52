#include "model/language.h"
#include "scheduler/plugin.h"

#include <algorithm>
#include <map>
#include <set>

namespace whatif::plugins {
namespace {

using VolumesByDriver = std::map<Symbol, std::set<std::string>>;

void collectVolumes(const Cluster& cluster, const PodShape& shape, VolumesByDriver& found) {
    for (const Volume& volume : shape.spec.volumes) {
        if (volume.source == Volume::Source::Disk && !volume.driver.empty()) {
            found[volume.driver].insert(volume.target.str());
        }
        const Claim* claim = volume.usesClaim() ? cluster.all<Claim>().find(shape.ns, volume.target) : nullptr;
        if (claim == nullptr) {
            continue;
        }
        if (const auto* bound = cluster.all<PersistentVolume>().find(claim->spec.volumeName)) {
            found[bound->driver].insert(bound->handle.str());
        } else if (const auto* storageClass =
                       cluster.all<StorageClass>().find(claim->spec.storageClass.value_or(Symbol()))) {
            found[storageClass->provisioner].insert("claim " + claim->meta.qualifiedName());
        }
    }
}

class AttachLimits final : public FilterOf<AttachLimits> {
public:
    AttachLimits(const Cluster& cluster, VolumesByDriver wanted) : m_cluster(cluster), m_wanted(std::move(wanted)) {
        for (const auto id : cluster.all<VolumeAttachment>().ids()) {
            const VolumeAttachment& attachment = cluster[id];
            if (const auto* volume = cluster.all<PersistentVolume>().find(attachment.volumeName)) {
                m_attached[attachment.nodeName][attachment.driver].insert(volume->handle.str());
            }
        }
    }

    Rejection check(const NodeView& view) const override { return Rejection::resolvableIf(!excesses(view).empty()); }

    std::string message(int /*bit*/) const override { return "node(s) exceed max volume count"; }

    std::vector<Reason> explain(const NodeView& view) const override {
        std::vector<Reason> reasons;
        for (const Excess& excess : excesses(view)) {
            reasons.push_back({.brief = say("{} of {} volumes", excess.attached, excess.limit),
                               .detail = say("{} can attach {} here, {} in use, and the pod brings {} more",
                                             excess.driver, excess.limit, excess.attached, excess.added),
                               .cause = say("no free volume slot"),
                               .gap = 0.5,
                               .rule = Rule::VolumeSlots});
        }
        return reasons;
    }

private:
    struct Excess {
        Symbol driver;
        std::int64_t attached = 0;
        std::int64_t added = 0;
        std::int64_t limit = 0;
    };

    std::vector<Excess> excesses(const NodeView& view) const {
        const CsiNode* drivers = m_cluster.all<CsiNode>().find(view.node.meta.name);
        if (drivers == nullptr) {
            return {};
        }
        VolumesByDriver used;
        for (const PodId id : view.pods()) {
            if (!m_cluster[id].finished()) {
                collectVolumes(m_cluster, *m_cluster[id].shape, used);
            }
        }
        const auto lingering = m_attached.find(view.node.meta.name);
        std::vector<Excess> found;
        for (const CsiNode::Driver& driver : drivers->drivers) {
            const auto wanted = m_wanted.find(driver.name);
            if (!driver.attachLimit || wanted == m_wanted.end()) {
                continue;
            }
            std::set<std::string>& attached = used[driver.name];
            const auto added = std::ranges::count_if(wanted->second,
                                                     [&](const std::string& each) { return !attached.contains(each); });
            if (lingering != m_attached.end() && lingering->second.contains(driver.name)) {
                const std::set<std::string>& more = lingering->second.at(driver.name);
                attached.insert(more.begin(), more.end());
            }
            if (added > 0 && std::ssize(attached) + added > *driver.attachLimit) {
                found.push_back({driver.name, std::ssize(attached), added, *driver.attachLimit});
            }
        }
        return found;
    }

    const Cluster& m_cluster;
    VolumesByDriver m_wanted;
    std::map<Symbol, VolumesByDriver> m_attached;
};

std::unique_ptr<Filter> makeLimitsFilter(const Attempt& attempt) {
    VolumesByDriver wanted;
    collectVolumes(attempt.cluster, attempt.shape, wanted);
    return wanted.empty() ? nullptr : std::make_unique<AttachLimits>(attempt.cluster, std::move(wanted));
}

} // namespace

Plugin nodeVolumeLimits() {
    return {.name = "NodeVolumeLimits", .filter = makeLimitsFilter};
}

} // namespace whatif::plugins
