#pragma once

#include "model/cluster.h"
#include "model/result.h"

#include <algorithm>

// A zonal shift takes a zone out of service without stopping anything in it.
namespace whatif {

class Simulation;

inline const std::vector<Symbol>& shiftedZones(const Cluster& cluster) {
    return cluster.settings().shiftedZones;
}

inline bool isShifted(const Cluster& cluster, Symbol zone) {
    return std::ranges::count(shiftedZones(cluster), zone) > 0;
}

// Both give a few words on what they did.
Result<std::string> shiftZone(Simulation& simulation, Symbol zone);
Result<std::string> endShift(Simulation& simulation, Symbol zone);

} // namespace whatif
