#pragma once

#include "cli/arguments.h"
#include "scenario/baseline.h"
#include "scenario/outcome.h"

namespace whatif::cli {

using BaselinePtr = std::shared_ptr<const Baseline>;

// From the files of --from, or else from the kubeconfig's cluster.
Result<Input> loadInput(const Arguments& arguments);
// Fails when the input holds nothing but invalid manifests.
Result<BaselinePtr> baselineFrom(Input input, const Arguments& arguments);
Result<BaselinePtr> loadBaseline(const Arguments& arguments);

// Those of --steps, and then those of --do.
Result<std::vector<Step>> loadListedSteps(const Arguments& arguments, Symbol ns);
// The same for a command that plays steps, which takes no operand; for any other word, that word as a step.
Result<std::vector<Step>> loadSteps(const Arguments& arguments);

// The cluster once the steps of --do and --steps have run. One that is refused is a failure, since the answer would
// be about another cluster than the one meant.
Result<Outcome> loadStart(const Arguments& arguments);
// For standard error: the manifests left out, and the harm that those steps do by themselves.
std::vector<std::string> warningsAbout(const Outcome& start);

// Every warning about the input: those of loading, the invalid manifests and the signs of missing pods.
std::vector<std::string> warningsOf(const Baseline& baseline);
// The manifests that were left out, for standard error.
std::vector<std::string> rejections(const Baseline& baseline);

} // namespace whatif::cli
