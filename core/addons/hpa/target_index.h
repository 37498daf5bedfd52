#pragma once

#include "model/cluster.h"

#include <unordered_map>

namespace whatif {

// Autoscalers by the workload that they aim at. A T has its own `meta` and a `target`.
template <class T>
class TargetIndex {
public:
    void add(std::shared_ptr<const T> scaler) {
        m_byTarget[{scaler->meta.ns, scaler->target.name, scaler->target.kind}].push_back(scaler.get());
        m_all.push_back(std::move(scaler));
    }

    const std::vector<std::shared_ptr<const T>>& all() const { return m_all; }
    const std::vector<const T*>& aimingAt(const Workload& workload) const {
        static const std::vector<const T*> none;
        const auto found = m_byTarget.find({workload.meta.ns, workload.meta.name, workload.kindName});
        return found == m_byTarget.end() ? none : found->second;
    }
    // Invalid when it does not exist.
    static WorkloadId targetOf(const Cluster& cluster, const T& scaler) {
        return cluster.all<Workload>().idOf(scaler.meta.ns, scaler.target.name, scaler.target.kind);
    }

private:
    std::vector<std::shared_ptr<const T>> m_all;
    std::unordered_map<SymbolKey, std::vector<const T*>, SymbolKey::Hash> m_byTarget;
};

} // namespace whatif
