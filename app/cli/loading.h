#pragma once

#include "cli/arguments.h"
#include "scenario/baseline.h"
#include "scenario/step.h"

namespace whatif::cli {

using BaselinePtr = std::shared_ptr<const Baseline>;

// From the files of --from, or else from the kubeconfig's cluster.
Result<Input> loadInput(const Arguments& arguments);
// Fails when the input holds nothing but invalid manifests.
Result<BaselinePtr> baselineFrom(Input input, const Arguments& arguments);
Result<BaselinePtr> loadBaseline(const Arguments& arguments);
// Those of --steps and --do, or the command itself when it is a step.
Result<std::vector<Step>> loadSteps(const Arguments& arguments);

// Every warning about the input: those of loading, the invalid manifests and the signs of missing pods.
std::vector<std::string> warningsOf(const Baseline& baseline);
// The manifests that were left out, for standard error.
std::vector<std::string> rejections(const Baseline& baseline);

// Shows on a terminal's standard error how long work is going, and wipes the line when its last copy goes.
Progress terminalProgress();

} // namespace whatif::cli
