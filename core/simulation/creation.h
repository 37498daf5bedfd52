#pragma once

#include "model/language.h"
#include "model/result.h"
#include "simulation/simulation.h"

namespace whatif {

// The most pods that one simulation holds, gone ones included, and the most replicas of one workload.
constexpr std::size_t podLimit = 1'000'000;
constexpr std::int32_t replicaLimit = 1'000'000;
constexpr std::string_view tooManyPods = sayLater("too many pods to simulate");

// Admits and adds a pod from a manifest.
Result<PodId> createPod(Simulation& simulation, Pod pod);

// Creates pods for a controller, with generated names unless `name` is given. A refusal is logged and remembered
// in refusedCreations(), and makes this return false. The pods of an inferred owner were admitted once already.
bool createPodsFor(Simulation& simulation, WorkloadId owner, const PodTemplate& podTemplate, std::int32_t count,
                   std::string_view name = {});

void noteRefusedCreation(Simulation& simulation, WorkloadId owner, std::string reason);

// Gives the claim the default class if it names none, and checks quotas.
Result<void> createClaim(Simulation& simulation, Claim claim);

// Whether the claim's volume or class is of a kind that was not collected.
bool restsOnUnseenStorage(const Cluster& cluster, const Claim& claim);

// Characters as in generated names, which spell no words.
std::string randomSuffix(Random& chance, int length);

PodTemplate withLabels(const PodTemplate& podTemplate, const Labels& added);

} // namespace whatif
