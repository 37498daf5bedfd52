#include "analysis/audit/rule.h"
#include "analysis/fixes/consequences.h"
#include "analysis/maintenance.h"
#include "analysis/parallel.h"
#include "analysis/report_parts.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/inert_kinds.h"
#include "simulation/simulation.h"

namespace whatif {
namespace {

constexpr std::array<AuditRule, 6> allRules{rules::placement,     rules::rollouts,       rules::budgets,
                                            rules::concentration, rules::dedicatedPools, rules::requests};
constexpr std::size_t mostFixes = 2;

struct Reported {
    Suspicion suspicion;
    AuditRule rule = nullptr;
};

// The rollout of a workload whose pods cannot be placed at all stalls too, and that is no second risk.
void dropEchoes(std::vector<Reported>& all) {
    std::set<std::string> stranded;
    for (const Reported& each : all) {
        if (const Finding& finding = each.suspicion.risk.finding; finding.rule == "pod-cannot-return") {
            stranded.insert(finding.object);
        }
    }
    std::erase_if(all, [&](const Reported& each) {
        return each.rule == rules::rollouts && stranded.contains(each.suspicion.risk.finding.object);
    });
}

// A taint leaves running pods alone, so a simulation does not show whom it would shut out.
bool strandsPods(const Baseline& baseline, const Run& before, const Run& after) {
    const auto stranded = [&](const Run& run) {
        Inspection inspection(baseline, run);
        rules::placement(inspection);
        return std::ranges::count(inspection.found, Severity::Error,
                                  [](const Suspicion& each) { return each.risk.finding.severity; });
    };
    return stranded(after) > stranded(before);
}

// A fix counts when its steps do no harm, and the rule then has nothing as grave to say of the object.
bool confirm(Fix& fix, const Reported& reported, const Baseline& baseline, const Run& start) {
    Run run = start;
    const Finding& finding = reported.suspicion.risk.finding;
    run.play(fix.steps);
    const Outcome outcome = run.finish();
    if (run.cancelled() || outcome.verdict == Verdict::Unsafe) {
        return false;
    }
    run.letTimersRun();
    if (reported.rule == rules::dedicatedPools && strandsPods(baseline, start, run)) {
        return false;
    }
    Inspection again(baseline, run, finding.object);
    reported.rule(again);
    addDistinct(fix.sideEffects, fixes::consequencesOf({}, start.finish(), outcome).sideEffects);
    fix.position = 0;
    fix.verdict = outcome.verdict;
    addDistinct(fix.unknowns, outcome.unknowns);
    return std::ranges::none_of(again.found, [&](const Suspicion& left) {
        return left.risk.finding.object == finding.object && left.risk.finding.severity <= finding.severity;
    });
}

void addFixes(Reported& reported, const Baseline& baseline, const Run& start, const CancelFlag& cancel) {
    Suspicion& suspicion = reported.suspicion;
    std::vector<Fix> candidates = suspicion.remedies;
    if (!suspicion.demonstration.empty()) {
        Run shown = start;
        shown.play(suspicion.demonstration);
        if (const Outcome harm = shown.finish(); harm.verdict == Verdict::Unsafe) {
            std::ranges::move(findFixes(harm, suspicion.risk.finding, {.cancel = cancel}),
                              std::back_inserter(candidates));
        }
    }
    for (Fix& fix : candidates) {
        if (suspicion.risk.fixes.size() < mostFixes && fix.replaced == 0 && confirm(fix, reported, baseline, start)) {
            suspicion.risk.fixes.push_back(std::move(fix));
        }
    }
}

// Returns whether so much is missing that finding nothing means little.
bool noteBlindSpots(const Baseline& baseline, const Cluster& cluster, const Options& options,
                    std::vector<std::string>& notes) {
    std::vector<std::string> unseen = baseline.assumptions;
    for (const RejectedObject& rejected : baseline.rejected) {
        unseen.push_back(say("{} ({}) is invalid, and was left out.", rejected.object, rejected.where));
    }
    if (!options.assumeComplete) {
        addDistinct(unseen, baseline.gaps);
        for (const DeniedKind& denied : baseline.origin.denied) {
            unseen.push_back(say("No {} could be read: {}.", denied.kind, denied.reason));
        }
    }
    std::vector<std::string>& unseenUnlessComplete = options.assumeComplete ? notes : unseen;
    if (cluster.nodes().empty()) {
        unseenUnlessComplete.emplace_back(say("The input holds no nodes, so placement and rollouts were not checked."));
    }
    if (baseline.lacks(Budget::kind) && !baseline.origin.denies(Budget::kind) && !options.assumeComplete) {
        unseen.emplace_back(say("The input holds no PodDisruptionBudget, and no sign that any was looked for. Add them "
                                "(kubectl get pdb -A -o yaml), or pass --assume-complete if there are none."));
    }
    addDistinct(notes, unseen);
    std::vector<std::string> kinds;
    for (const auto& skipped : baseline.skippedKinds) {
        if (!isInertKind(skipped.first)) {
            kinds.push_back(skipped.first);
        }
    }
    if (!kinds.empty()) {
        notes.push_back(say("Not modelled, like any pods that they have yet to make: {}.", listSome(kinds, 5)));
    }
    return unseen.size() > baseline.assumptions.size();
}

std::string headlineOf(const Audit& audited, const Cluster& cluster) {
    const auto grave =
        std::ranges::count(audited.risks, Severity::Error, [](const Risk& risk) { return risk.finding.severity; });
    const std::int64_t waiting = cluster.nodes().empty() ? 0 : std::ssize(waitingPods(cluster));
    std::string text = say("No latent risk was found.");
    if (!audited.risks.empty()) {
        text = say("Found {}: {} grave, {} lesser.", counted(std::ssize(audited.risks), "latent risk"), grave,
                   std::ssize(audited.risks) - grave);
    } else if (audited.verdict == Verdict::Unknown) {
        text = say("No latent risk was found, but not everything could be checked.");
    }
    return text + (waiting == 0 ? ""
                                : say(" {} Pending already; explain says why.",
                                      waiting == 1 ? say("1 pod is") : say("{} pods are", waiting)));
}

} // namespace

void Suspicion::suggest(const fixes::Changes& changes, std::string result) {
    Fix fix = fixes::combine(changes);
    fix.result = std::move(result);
    for (const fixes::Change& change : changes) {
        if (!change.canBeMade()) {
            return;
        }
        addDistinct(fix.sideEffects, change.caveats);
    }
    remedies.push_back(std::move(fix));
}

Inspection::Inspection(const Baseline& given, const Run& settled, std::string only)
    : baseline(given), run(settled), cluster(settled.state().cluster()), m_only(std::move(only)) {
    std::ranges::copy_if(cluster.all<Workload>().ids(), std::back_inserter(m_workloads), [&](WorkloadId id) {
        return cluster.topOwnerOf(id) == id && !runsToCompletion(cluster[id]) && !cluster[id].meta.deleting &&
               (m_only.empty() || m_only.starts_with(PodAutoscaler::kind) || concerns(cluster[id].key()));
    });
}

Suspicion& Inspection::report(Finding finding, std::string advice, std::int64_t pods) {
    return found.emplace_back(Suspicion{{std::move(finding), std::move(advice), pods}});
}

Audit audit(const std::shared_ptr<const Baseline>& baseline, const Options& options, const AuditRequest& request,
            const Progress& progress) {
    progress.report(say("Auditing"));
    // What the input lacks is said once, and not again with each fix.
    Options lenient = options;
    lenient.assumeComplete = true;
    lenient.strict = false;
    const Run start(baseline, lenient, progress.cancel);
    const Cluster& cluster = start.state().cluster();
    std::vector<Inspection> inspections(allRules.size(), Inspection(*baseline, start));
    forEachInParallel(allRules.size(), progress.cancel,
                      [&](std::size_t index) { allRules[index](inspections[index]); });

    Audit audited{.checklist = checklistOf(*baseline, cluster), .pools = poolUsageOf(cluster)};
    bool halfBlind = noteBlindSpots(*baseline, cluster, options, audited.notChecked);
    std::vector<Reported> all;
    for (std::size_t index = 0; index < allRules.size(); ++index) {
        for (Suspicion& suspicion : inspections[index].found) {
            all.push_back({std::move(suspicion), allRules[index]});
        }
        addDistinct(audited.notChecked, inspections[index].notChecked);
        halfBlind |= !inspections[index].notChecked.empty();
    }
    dropEchoes(all);
    std::ranges::stable_sort(all, {}, [](const Reported& each) {
        const Risk& risk = each.suspicion.risk;
        return std::tuple(risk.finding.severity, -risk.pods, std::string_view(risk.finding.object));
    });
    progress.report(say("Trying fixes"));
    forEachInParallel(std::min(all.size(), request.risksToFix), progress.cancel,
                      [&](std::size_t index) { addFixes(all[index], *baseline, start, progress.cancel); });
    for (Reported& each : all) {
        audited.risks.push_back(std::move(each.suspicion.risk));
    }
    audited.verdict =
        worseOf(all.empty() ? Verdict::Safe : Verdict::Unsafe, halfBlind ? Verdict::Unknown : Verdict::Safe);
    audited.headline = headlineOf(audited, cluster);
    return audited;
}

} // namespace whatif
