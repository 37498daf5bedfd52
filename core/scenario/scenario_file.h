#pragma once

#include "scenario/step_list.h"

// What the window saves: the steps with all that they need, and where the cluster came from. docs/window.md has the
// format.
namespace whatif {

inline constexpr std::string_view scenarioExtension = ".whatif";

// At most one part is set. A cluster from standard input leaves none.
struct ClusterSource {
    std::vector<std::string> paths;
    std::string context;
    std::string example;

    bool operator==(const ClusterSource&) const = default;
};

struct Scenario {
    std::string title;
    std::string description;
    ClusterSource source;
    Symbol ns{"default"};
    Options options;
    std::string select;
    std::vector<StepEntry> entries;
    PodNames seenPods;

    bool operator==(const Scenario&) const = default;
};

// As against a file of steps.
bool isScenarioText(std::string_view text);

// In the text, the source's paths are relative to the folder of `path`. No other file is read.
Result<Scenario> parseScenario(std::string_view text, const std::string& path);
std::string printScenario(const Scenario& scenario, const std::string& path);

Result<Scenario> readScenario(const std::string& path);
// Atomically, and only if it can be read back.
Result<void> saveScenario(const Scenario& scenario, const std::string& path);

// The steps of a scenario, or of a file of steps.
Result<std::vector<StepEntry>> readEntries(const std::string& path, Symbol ns);

} // namespace whatif
