#include "analysis/agreement.h"
#include "analysis/explain.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/loading.h"
#include "cli/page.h"
#include "model/text.h"

namespace whatif::cli {
namespace {

std::string listCounts(const std::map<std::string, int>& counts) {
    constexpr std::size_t mostListed = 12;
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [name, count] : counts) {
        parts.push_back(fmt::format("{} ({})", name, count));
    }
    return listSome(parts, mostListed);
}

void writeAgreement(Page& page, const Agreement& agreement) {
    page.heading("Against the cluster's own answers");
    if (agreement.checked == 0 && agreement.stale.empty()) {
        page.paragraph("The input holds no Pending reason or budget status to compare.", Tone::Quiet);
    } else if (agreement.checked > 0) {
        page.item(agreement.differing.empty() ? Cell{"✓", Tone::Good} : Cell{"!", Tone::Warning},
                  fmt::format("Agrees on {} of {} Pending reasons and budgets.",
                              agreement.checked - std::ssize(agreement.differing), agreement.checked));
    }
    const auto write = [&](const Cell& mark, const Agreement::Difference& difference, std::string_view remark) {
        page.item(mark, difference.object + std::string(remark));
        page.table({"", ""},
                   {{{"  cluster", Tone::Quiet}, {difference.cluster}}, {{"  ours", Tone::Quiet}, {difference.ours}}},
                   false);
    };
    for (const Agreement::Difference& difference : agreement.differing) {
        write({"✗", Tone::Bad}, difference, "");
    }
    for (const Agreement::Difference& difference : agreement.stale) {
        write({"·", Tone::Quiet}, difference, " is not counted: the cluster's answer is for an earlier state.");
    }
}

// Kinds that are missing for one reason and with one consequence share a line.
void writeMissing(Page& page, const std::vector<MissingKind>& missing) {
    std::map<std::string, std::map<std::string, std::vector<std::string>>> grouped;
    for (const MissingKind& each : missing) {
        grouped[each.denial][each.consequence].push_back(each.kind);
    }
    for (const auto& [denial, byConsequence] : grouped) {
        page.heading(denial.empty() ? "Missing" : "Could not be read: " + denial);
        for (const auto& [consequence, kinds] : byConsequence) {
            page.item({"?", Tone::Warning}, fmt::format("{}: {}.", join(kinds, ", "), consequence));
        }
    }
}

void writeSummary(Page& page, const Baseline& baseline, const Agreement& agreement) {
    const Cluster& cluster = baseline.cluster;
    std::set<Symbol> zones;
    for (const NodeId node : cluster.nodes()) {
        zones.insert(cluster[node].zone());
    }
    zones.erase(Symbol());
    page.lead({"Loaded"}, fmt::format("{}{}{} and {}, {} of them unscheduled. Judged as Kubernetes 1.{}{}.",
                                      baseline.origin.cluster.empty() ? "" : baseline.origin.cluster + ": ",
                                      cluster.nodes().empty() && baseline.lacks(Node::kind)
                                          ? "an unknown number of nodes"
                                          : counted(std::ssize(cluster.nodes()), "node"),
                                      zones.empty() ? "" : " in " + counted(std::ssize(zones), "zone"),
                                      counted(std::ssize(cluster.pods()), "pod"), unscheduledPods(cluster).size(),
                                      cluster.settings().minorVersion,
                                      baseline.time > 0 ? ", at " + formatTimestamp(baseline.time) : ""));
    page.heading("In the input");
    std::vector<std::vector<Cell>> rows;
    rows.reserve(baseline.counts.size());
    for (const auto& [kind, count] : baseline.counts) {
        rows.push_back({{fmt::format("{:>6}", count)}, {kind}});
    }
    page.table({"Count", "Kind"}, rows, false);
    if (!baseline.skippedKinds.empty()) {
        page.paragraph("Kinds passed over: " + listCounts(baseline.skippedKinds), Tone::Quiet);
    }
    if (!baseline.unknownFields.empty()) {
        page.paragraph("Unknown fields passed over: " + listCounts(baseline.unknownFields), Tone::Quiet);
    }
    writeMissing(page, baseline.missing);
    const std::vector<std::string> warnings = warningsOf(baseline);
    if (!warnings.empty()) {
        page.heading("Warnings");
    }
    for (const std::string& warning : warnings) {
        page.item({"!", Tone::Warning}, warning);
    }
    writeAgreement(page, agreement);
}

std::string summaryJson(const Baseline& baseline, const Agreement& agreement) {
    const auto sides = [](const Agreement::Difference& difference) {
        return Json{{"object", difference.object}, {"cluster", difference.cluster}, {"ours", difference.ours}};
    };
    const auto denial = [](const DeniedKind& denied) {
        return Json{{"kind", denied.kind}, {"reason", denied.reason}, {"readOnlyIn", denied.readOnlyIn}};
    };
    return dump({{"counts", baseline.counts},
                 {"missing", arrayOf(baseline.missing, [](const MissingKind& missing) { return missing.kind; })},
                 {"warnings", warningsOf(baseline)},
                 {"agreement",
                  {{"checked", agreement.checked},
                   {"differing", arrayOf(agreement.differing, sides)},
                   {"stale", arrayOf(agreement.stale, sides)}}},
                 {"denied", arrayOf(baseline.origin.denied, denial)},
                 {"cluster", textOrNull(baseline.origin.cluster)},
                 {"skippedKinds", baseline.skippedKinds},
                 {"unknownFields", baseline.unknownFields},
                 {"kubernetesVersion", fmt::format("1.{}", baseline.cluster.settings().minorVersion)}});
}

Reply summarize(const Arguments& arguments, const Baseline& baseline) {
    const Agreement agreement = checkAgreement(baseline.cluster);
    const Exit status = agreement.differing.empty() && baseline.rejected.empty() ? Exit::Clear : Exit::Found;
    if (arguments.format == Format::Json) {
        return {summaryJson(baseline, agreement), status};
    }
    Page page(arguments.format);
    writeSummary(page, baseline, agreement);
    return {page.text(), status};
}

} // namespace

Result<Reply> runSummary(const Arguments& arguments) {
    return expectOperands(arguments, 0)
        .and_then([&] { return loadBaseline(arguments); })
        .map([&](const BaselinePtr& baseline) { return summarize(arguments, *baseline); });
}

} // namespace whatif::cli
