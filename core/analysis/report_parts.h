#pragma once

#include "analysis/fixes/fix.h"
#include "analysis/page.h"
#include "scenario/baseline.h"

// What the reports of sweeps, upgrades, reviews and audits have in common.
namespace whatif {

Cell verdictCell(Verdict verdict);
Cell verdictMark(Verdict verdict);
Cell severityMark(Severity severity);
// Unsafe before unknown, and unknown before safe.

std::vector<Cell> plainCells(const std::vector<std::string>& texts);
// Nothing for an empty list. Past `most`, the rest are only counted.
void writeList(Page& page, std::string_view heading, const Cell& mark, const std::vector<std::string>& items,
               std::size_t most = 15);
void noteRest(Page& page, std::size_t count, std::size_t most);
// Under an item: the fix with its side effects, then its steps.
void writeFix(Page& page, const Fix& fix);
// The same in one line, without the steps.
std::string describeFix(const Fix& fix);
// "prod, 60 nodes, as of 2026-01-01T00:00:00Z"
std::string describeSource(const Baseline& baseline);

// The tables of the add-ons, and a line on those that the cluster has and the run left off.
void writeAddonReports(Page& page, const Outcome& outcome);

// "No autoscaler adds nodes or replicas.", or the add-ons that do act.
std::string describeActingAddons(const Outcome& outcome);

// Appends those that are not there yet.
void addDistinct(std::vector<std::string>& list, const std::vector<std::string>& more);

} // namespace whatif
