#pragma once

#include "formats/edit.h"
#include "scenario/object_ref.h"
#include "simulation/simulation.h"

// The API server's writes, for objects of any kind. A failure is the reason that it would give.
namespace whatif {

// Creates the object, or puts it in the place of its namesake.
Result<void> replaceObject(Simulation& simulation, Object object);
// `kubectl apply`: creates the object, or merges it into its namesake. Given the manifest that was applied before,
// it also removes the fields that only that one has.
Result<void> applyObject(Simulation& simulation, Object manifest, const Object* previous = nullptr);

struct PatchOptions {
    PatchType type = PatchType::Merge;
    bool status = false;   // --subresource=status
    bool recreate = false; // a pod without a controller is created anew
};
Result<void> patchObject(Simulation& simulation, const ObjectRef& ref, std::string_view patch,
                         const PatchOptions& options = {});

// Notes an autoscaler or operator that may undo a change to the workload.
void noteOtherWriters(Simulation& simulation, const Workload& workload);

ClusterSettings withConfiguration(ClusterSettings settings, SchedulerConfiguration configuration);
ClusterSettings withConfiguration(ClusterSettings settings, KubeletConfiguration configuration);

} // namespace whatif
