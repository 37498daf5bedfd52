#pragma once

#include "analysis/agreement.h"
#include "scenario/baseline.h"
#include "scenario/step_list.h"

#include <QString>

namespace whatif::lessons {
struct Lesson;
}

namespace whatif::ui {

// The cluster is the first of these that is given: a lesson's, the context, the paths, the bundled example.
struct OpenRequest {
    std::vector<std::string> paths;
    std::optional<std::string> context; // empty for the kubeconfig's current one
    std::string kubeconfig;
    std::string example = "production";
    std::shared_ptr<const lessons::Lesson> lesson;

    std::vector<StepEntry> entries;
    PodNames seenPods;
    std::string stepsFile;               // after the entries
    std::vector<std::string> typedSteps; // after those of the file
    std::string select;                  // pod/NAMESPACE/NAME or node/NAME
    Symbol ns{"default"};
    Options options;
};

// One state of a cluster.
struct Snapshot {
    QString name;
    bool isExample = false;
    std::uint64_t revision = 0; // of a live cluster
    Options options;            // that the baseline was built with
    // To save it, and to build the baseline again. Its JSON and pod shapes are shared with the baseline.
    std::shared_ptr<const Input> input;
    std::shared_ptr<const Baseline> baseline;
    Agreement agreement;
};

// All of these are slow, so they belong on a worker.
Result<Input> readSource(const OpenRequest& request, const Progress& progress);
std::shared_ptr<const Snapshot> makeSnapshot(const OpenRequest& request, Input input, std::uint64_t revision = 0);
Result<std::vector<StepEntry>> loadSteps(const OpenRequest& request);

} // namespace whatif::ui
