#pragma once

#include "analysis/agreement.h"
#include "scenario/baseline.h"
#include "scenario/step.h"

#include <QString>

namespace whatif::ui {

struct OpenRequest {
    std::vector<std::string> paths; // none for the bundled example
    std::string stepsFile;
    std::vector<std::string> typedSteps; // after those of the file
    std::string select;                  // pod/NAMESPACE/NAME or node/NAME
    Symbol ns{"default"};
    Options options;
};

// A cluster as it was opened.
struct Snapshot {
    QString name;
    bool isExample = false;
    std::shared_ptr<const Baseline> baseline;
    Agreement agreement;
};

// Both read files, so they belong on a worker.
Result<std::shared_ptr<const Snapshot>> loadSnapshot(const OpenRequest& request, const CancelFlag& cancel = {});
Result<std::vector<Step>> loadSteps(const OpenRequest& request);

// The drains that come with the bundled example.
std::string exampleSteps();

} // namespace whatif::ui
