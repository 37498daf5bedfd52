#pragma once

#include "model/quantity.h"
#include "model/symbol.h"

#include <vector>

namespace whatif {

// Exact quantities by resource name, as written in an object; kept in name order.
class ResourceList {
public:
    struct Entry {
        Symbol name;
        Quantity amount;
        bool operator==(const Entry&) const = default;
    };

    std::optional<Quantity> find(Symbol name) const;
    bool has(Symbol name) const { return find(name).has_value(); }
    Quantity amountOf(Symbol name) const { return find(name).value_or(Quantity()); }
    void set(Symbol name, Quantity amount);

    void add(const ResourceList& other);
    void raiseTo(const ResourceList& other);
    void fillFrom(const ResourceList& defaults);

    bool empty() const { return m_entries.empty(); }
    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }
    bool operator==(const ResourceList&) const = default;

private:
    std::vector<Entry> m_entries;
};

// What the scheduler counts: millicores for cpu, whole units for the rest.
struct Resources {
    struct Extended {
        Symbol name;
        std::int64_t amount = 0;
        bool operator==(const Extended&) const = default;
    };

    std::int64_t cpu = 0;
    std::int64_t memory = 0;
    std::int64_t ephemeralStorage = 0;
    std::int64_t pods = 0;
    std::vector<Extended> extended; // in name order

    // Each amount is capped at 2^53, so that sums and percentages cannot overflow.
    static Resources from(const ResourceList& list);

    std::int64_t amountOf(Symbol name) const;
    void add(const Resources& other, int sign = 1);
    bool operator==(const Resources&) const = default;
};

// For people: 380m or 2 for cpu, 1.5Gi for bytes.
std::string formatAmount(Symbol resource, std::int64_t amount);

} // namespace whatif
