#pragma once

#include "scenario/baseline.h"

// What follows from a kind that could not be read. It is never taken to be empty.
namespace whatif {

struct Record;

MissingKind describeDenied(const DeniedKind& denied);
// A server refuses a kind that it does not have as readily as one that it has, so such a refusal says nothing.
bool isOfAbsentAddon(const Cluster& cluster, std::string_view kind);

// A sentence for each such kind that this run's result rests on. Pods and nodes are among Baseline::gaps instead.
std::vector<std::string> deniedUnknowns(const Baseline& baseline, const Cluster& before, const Cluster& after,
                                        const Record& record);

// Whether a step was refused only because its target is of a kind that could not be read.
bool isUnseenTarget(const Baseline& baseline, std::string_view refusal);

} // namespace whatif
