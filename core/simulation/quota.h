#pragma once

#include "model/cluster.h"
#include "model/result.h"

namespace whatif {

// The ResourceQuotas that a shape of pod falls under, with what is used of each.
// It is good for one run of creations, while nothing else changes.
class QuotaCheck {
public:
    QuotaCheck(const Cluster& cluster, const PodShape& shape, Seconds now);

    // Charges one more pod, or says in the API server's words why it cannot.
    Result<void> charge();

private:
    struct Account {
        Symbol name;
        ResourceList hard;
        ResourceList used;
    };

    std::vector<Account> m_accounts;
    ResourceList m_cost;
    std::string m_unspecified;
};

// The same for a new claim.
Result<void> checkClaimQuota(const Cluster& cluster, const Claim& claim);

// The same for one more object of a kind such as "deployments", of which there are `existing`.
Result<void> checkCountQuota(const Cluster& cluster, Symbol ns, std::string_view plural, std::int64_t existing);

} // namespace whatif
