#include "analysis/review/troubles.h"

#include "analysis/audit/audit.h"
#include "analysis/sweep/sweep.h"
#include "model/language.h"
#include "model/text.h"

namespace whatif {
namespace {

void addTrouble(Troubles& troubles, Question question, const Finding& finding, const SweepRow* row = nullptr) {
    if (finding.severity == Severity::Info) {
        return;
    }
    Trouble& trouble =
        troubles.found.try_emplace({finding.rule, finding.object}, Regression{question, finding}).first->second;
    if (row == nullptr) {
        return;
    }
    std::vector<std::string>& targets = trouble.regression.targets;
    const auto& healths = finding.rule == "budget-broken" ? row->brokenBudgets : row->shortWorkloads;
    const auto health = healths.find(finding.object);
    if ((finding.rule == "workload-short" || finding.rule == "budget-broken") && health != healths.end() &&
        health->second.shortfall() > trouble.worst.shortfall()) {
        trouble.worst = health->second;
        trouble.regression.finding = finding;
        targets.insert(targets.begin(), row->target);
    } else {
        targets.push_back(row->target);
    }
}

Troubles troublesOf(Question question, const Sweep& swept) {
    // With one zone or none, no change can make its loss worse.
    Troubles troubles{.unknowns = swept.unknowns, .applies = question == Question::Drains || swept.rows.size() > 1};
    for (const SweepRow& row : swept.rows) {
        for (const Finding& finding : row.findings) {
            addTrouble(troubles, question, finding, &row);
        }
        for (const WorkloadLoss& loss : row.losses) {
            if (!loss.survives()) {
                addTrouble(troubles, question,
                           {"workload-down", Severity::Error, loss.workload,
                            say("{} has no Ready pod after failover: {}.", loss.workload,
                                joinEach(loss.causes, say(", "), describeLossCause))},
                           &row);
            }
        }
    }
    return troubles;
}

} // namespace

std::string Trouble::growthSince(const Trouble& earlier) const {
    // More replicas lose more pods with each node or zone, which is no harm while the same share of them serves.
    const bool smallerShare =
        std::int64_t{worst.ready} * earlier.worst.desired < std::int64_t{earlier.worst.ready} * worst.desired;
    const std::vector<std::string>& targets = earlier.regression.targets;
    if (regression.targets.size() > targets.size()) {
        return say("Before, that was so for {}, and now for {}.",
                   counted(std::ssize(targets), regression.question == Question::Drains ? "node" : "zone"),
                   regression.targets.size());
    }
    if (worst.shortfall() > earlier.worst.shortfall() && smallerShare) {
        return say("Before, it kept at least {} of {}.", earlier.worst.ready, earlier.worst.desired);
    }
    return {};
}

Result<Troubles> findTroubles(Question question, const std::shared_ptr<const Baseline>& state, const Options& options,
                              const Progress& progress) {
    // Without nodes, finding nothing means nothing. The audit still has rules that need none.
    Troubles troubles;
    if (state->cluster.nodes().empty()) {
        troubles.unknowns.emplace_back(say("The input holds no nodes."));
    }
    if (question == Question::AddsNoRisk) {
        for (const Risk& risk : audit(state, options, {.risksToFix = 0}, progress).risks) {
            addTrouble(troubles, question, risk.finding);
        }
        return troubles;
    }
    if (state->cluster.nodes().empty()) {
        return troubles;
    }
    const SweepKind kind = question == Question::Drains ? SweepKind::DrainNodes : SweepKind::FailZones;
    return sweep(state, {.kind = kind, .findAdditions = false}, options, progress).map([&](const Sweep& swept) {
        return troublesOf(question, swept);
    });
}

} // namespace whatif
