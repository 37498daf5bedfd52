#pragma once

#include "model/result.h"
#include "model/symbol.h"

#include <optional>
#include <vector>

namespace whatif {

struct InstanceType {
    Symbol name;
    Symbol arch;
    Symbol gpuModel;
    std::int64_t cores = 0;
    std::int64_t memoryMib = 0; // nominal
    std::int64_t gpus = 0;
    std::int64_t maxPods = 0;
    std::int64_t allocatableCpu = 0; // millicores
    std::int64_t allocatableMib = 0;
    std::optional<double> price; // an hour, on demand
    std::optional<double> spotPrice;

    // What an EKS node of this shape reports, and what its kubelet keeps back by default.
    std::int64_t capacityMib() const;
    std::int64_t reservedCpu() const;
    std::int64_t reservedMib() const;
};

struct InstanceTable {
    std::string source; // from a line "# source: ..."
    std::vector<InstanceType> types;

    const InstanceType* find(Symbol name) const;
};

// A CSV file, with commas, semicolons or tabs. A failure names the line.
Result<InstanceTable> parseInstanceTable(std::string_view text);

// The text of resources/instances/ec2.csv, which the build compiles in.
std::string_view bundledInstanceTable();

} // namespace whatif
