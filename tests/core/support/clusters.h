#pragma once

#include "core/formats/loading.h"
#include "scenario/baseline.h"
#include "scenario/simulate.h"

// Each builder gives one YAML document. The parts are the insides of flow mappings: "cpu: 1, memory: 1Gi".
namespace whatif::testing {

struct NodeParts {
    std::string zone = "z1";
    std::string room = "cpu: 4, memory: 8Gi, ephemeral-storage: 100Gi, pods: 110";
    std::string labels;
    std::string spec;
    std::string meta;
    std::string status;
};

// A pod has one container, named app, and the label app with its own or its workload's name.
struct PodParts {
    std::string requests;
    std::string limits;
    std::string spec;
    std::string app;
    std::string meta;
    std::string status = "phase: Running, conditions: [{type: Ready, status: 'True'}]"; // of an observed pod
};

std::string object(std::string_view kind, std::string_view name, std::string_view body, std::string_view meta = {});
std::string node(std::string_view name, const NodeParts& parts = {});
std::string pod(std::string_view name, const PodParts& parts = {});
std::string observedPod(std::string_view name, std::string_view nodeName, const PodParts& parts = {});
std::string workload(std::string_view kind, std::string_view name, std::string_view spec, const PodParts& parts = {});
std::string deployment(std::string_view name, int replicas, const PodParts& parts = {});
std::string budget(std::string_view app, std::string_view rule);
// The sign that budgets were looked for.
std::string noBudgets();

// For PodParts::meta.
std::string ownedBy(std::string_view kind, std::string_view name);
// For PodParts::spec.
std::string prefers(std::string_view nodeName);
std::string avoids(std::string_view app, std::string_view topologyKey = "kubernetes.io/hostname");
std::string spreads(std::string_view app, std::string_view more = {});
std::string mounts(std::string_view claim);

std::string applying(std::string_view manifests);

// Throws when the text holds a field or a manifest that the API server would not take: a slip in the test itself.
std::shared_ptr<const Baseline> baselineOf(std::string_view text, const Options& options = {}, int minorVersion = 34);
Outcome play(std::string_view text, std::string_view steps, const Options& options = {}, int minorVersion = 34);

// With the rules of its errors and warnings: "unsafe: step-blocked workload-short".
QString verdictOf(const Outcome& outcome);
// Throws when the pod does not exist.
PodId podNamed(const Cluster& cluster, std::string_view name);
// The nodes of the app's active pods, sorted, with "-" for a pod that has none: "- a b".
QString placesOf(const Cluster& cluster, std::string_view app);
// The pod events of one type, each as NAME@SECOND. A generated name is given as its app label.
QString timesOf(const Outcome& outcome, EventType type);
QString logOf(const Outcome& outcome);

} // namespace whatif::testing
