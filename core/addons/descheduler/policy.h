#pragma once

#include "addons/descheduler/default_evictor.h"
#include "model/result.h"

#include <functional>

namespace whatif {

class DeschedulingCycle;

// One plugin with its arguments read.
using DeschedulingStrategy = std::function<void(DeschedulingCycle&)>;

// The `namespaces` and `labelSelector` that most strategies take.
struct StrategyScope {
    static StrategyScope read(const PolicyField& args);
    bool covers(const Pod& pod) const;

    std::vector<std::string> included;
    std::vector<std::string> excluded;
    Selector labels = Selector::everything();
};

struct DeschedulerPolicy {
    struct Plugin {
        std::string_view name;
        DeschedulingStrategy run;
        std::size_t evictor = 0; // its profile's
        bool balances = false;
    };

    // Fails with the first few of its errors.
    static Result<DeschedulerPolicy> read(const JsonValue& document);

    Selector nodes;
    std::optional<std::int64_t> mostPerNode;
    std::optional<std::int64_t> mostPerNamespace;
    std::optional<std::int64_t> mostInAll;
    std::optional<Seconds> gracePeriod;
    std::vector<DefaultEvictor> evictors;
    std::vector<Plugin> plugins;      // in the order that they run
    std::vector<std::string> caveats; // sentences on what is not modelled
};

} // namespace whatif
