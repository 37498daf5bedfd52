#pragma once

#include "model/cluster.h"
#include "model/result.h"

namespace whatif {

class Simulation;

// A workload, a Service or a pod. It goes by name, so that it means the same before and after the steps.
struct TrafficEnd {
    Symbol kind;
    Symbol ns;
    Symbol name;

    bool operator==(const TrafficEnd&) const = default;
};

// "500Gi" or "2TB" a month, or a rate such as "20MB/s".
Result<double> parseBytesAMonth(std::string_view text);

// Adds the flow to the outcome's report, in place of an earlier one between the same ends. Gives a few words on it.
Result<std::string> declareTraffic(Simulation& simulation, const TrafficEnd& from, const TrafficEnd& to,
                                   double bytesAMonth);

} // namespace whatif
