#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace whatif {

// A table that an add-on adds to an outcome. Whoever shows it need not know the add-on.
struct AddonReport {
    std::string name;    // stable, for scripts: "cost"
    std::string title;   // "Cost per hour"
    std::string summary; // a sentence or two; may be empty
    std::vector<std::string> columns;
    std::vector<std::vector<std::string>> rows;             // what matters most first, as text shows only so many
    std::map<std::string, double> figures;                  // for scripts: {"before", 1.92}
    std::set<std::pair<std::size_t, std::size_t>> warnings; // the cells that call for attention, by row and column

    bool operator==(const AddonReport&) const = default;
};

// Of an add-on that the cluster has, or that was asked for.
struct AddonState {
    std::string name;
    std::string title;
    bool present = false;
    bool enabled = false;

    bool operator==(const AddonState&) const = default;
};

} // namespace whatif
