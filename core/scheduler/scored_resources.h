#pragma once

#include "model/configuration.h"
#include "model/names.h"
#include "model/pod_shape.h"

namespace whatif {

// Reads one resource, with its name looked up once.
class ResourceReader {
public:
    explicit ResourceReader(Symbol name)
        : m_name(name), m_member(name == names::cpu      ? &Resources::cpu
                                 : name == names::memory ? &Resources::memory
                                 : name == names::pods   ? &Resources::pods
                                                         : nullptr) {}

    Symbol name() const { return m_name; }
    std::int64_t operator()(const Resources& resources) const {
        return m_member != nullptr ? resources.*m_member : resources.amountOf(m_name);
    }

private:
    Symbol m_name;
    std::int64_t Resources::* m_member;
};

struct ScoredResource {
    ResourceReader amountIn;
    std::int64_t weight = 1;
};

// The resources that count in a score: those configured, less the extended ones that the pod does not ask for.
inline std::vector<ScoredResource> scoredResources(const std::vector<SchedulerProfile::WeightedResource>& configured,
                                                   const PodShape& shape) {
    if (configured.empty()) {
        return {{ResourceReader(names::cpu)}, {ResourceReader(names::memory)}};
    }
    std::vector<ScoredResource> scored;
    for (const auto& [name, weight] : configured) {
        const bool native = name == names::cpu || name == names::memory || name == names::ephemeralStorage;
        if (name != names::pods && (native || shape.requests.amountOf(name) != 0)) {
            scored.push_back({ResourceReader(name), weight});
        }
    }
    return scored;
}

} // namespace whatif
