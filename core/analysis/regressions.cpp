#include "analysis/regressions.h"

#include "analysis/audit/audit.h"
#include "analysis/report_parts.h"
#include "analysis/sweep/sweep.h"
#include "model/text.h"
#include "scenario/run.h"
#include "simulation/simulation.h"

namespace whatif {
namespace {

// Pods move in a rollout, so a trouble is known by its rule and its object, and not by its node.
using TroubleKey = std::pair<std::string, std::string>;

// What one sweep or audit found in one state.
struct Troubles {
    std::map<TroubleKey, Regression> found;
    std::vector<std::string> unknowns;
    bool applies = true;

    void add(Question question, const Finding& finding, const std::string& target) {
        if (finding.severity == Severity::Info) {
            return;
        }
        Regression& trouble = found.try_emplace({finding.rule, finding.object}, question, finding).first->second;
        if (!target.empty()) {
            trouble.targets.push_back(target);
        }
    }
};

Result<Troubles> examine(Question question, const std::shared_ptr<const Baseline>& state, const Options& options,
                         const Progress& progress) {
    Troubles troubles;
    if (question == Question::AddsNoRisk) {
        for (const Risk& risk : audit(state, options, {.risksToFix = 0}, progress).risks) {
            troubles.add(question, risk.finding, {});
        }
        return troubles;
    }
    const SweepKind kind = question == Question::Drains ? SweepKind::DrainNodes : SweepKind::FailZones;
    return sweep(state, {.kind = kind, .findAdditions = false}, options, progress).map([&](const Sweep& swept) {
        // With one zone or none, no change can make its loss worse.
        troubles.applies = kind == SweepKind::DrainNodes || swept.rows.size() > 1;
        troubles.unknowns = swept.unknowns;
        for (const SweepRow& row : swept.rows) {
            for (const Finding& finding : row.findings) {
                troubles.add(question, finding, row.target);
            }
            for (const WorkloadLoss& loss : row.losses) {
                if (!loss.survives()) {
                    troubles.add(question,
                                 {"workload-down", Severity::Error, loss.workload,
                                  fmt::format("{} has no Ready pod after failover: {}.", loss.workload,
                                              joinEach(loss.causes, ", ", describeLossCause))},
                                 row.target);
                }
            }
        }
        return troubles;
    });
}

class Reviewer {
public:
    explicit Reviewer(const Outcome& change) : m_change(change) {
        if (!change.steps.empty()) {
            for (const WorkloadId id : change.steps.back().checkpoint->record().touched) {
                m_touched.insert(change.after[id].key());
            }
        }
    }

    void readChange() {
        for (const Finding& finding : m_change.findings) {
            const bool ofRollout =
                finding.rule == "rollout-stalled" || finding.rule == "brief-outage" || finding.rule == "budget-broken";
            if (finding.severity == Severity::Info) {
                m_review.notes.push_back(finding.message);
            } else {
                m_review.regressions.push_back({ofRollout ? Question::RollsOut : Question::Fits, finding});
            }
        }
        addDistinct(m_review.unknowns, m_change.unknowns);
        answer(Question::Fits, !m_change.unknowns.empty());
        if (std::ranges::count(m_change.steps, StepResult::Refused, &StepOutcome::result) > 0) {
            m_review.answers.front().text = "no: it is refused";
            m_review.answers.push_back({Question::RollsOut, Verdict::Unknown, "not known of what is refused"});
        } else {
            answer(Question::RollsOut, !m_change.unknowns.empty());
        }
    }

    void compare(Question question, const Troubles& before, const Troubles& after) {
        if (!before.applies && !after.applies) {
            m_review.answers.push_back({question, Verdict::Safe, "not asked: there are not two zones"});
            return;
        }
        for (const auto& [key, trouble] : after.found) {
            const bool toldAsDown = key.first == "workload-short" &&
                                    after.found.contains({"workload-down", key.second}) &&
                                    !before.found.contains({"workload-down", key.second});
            if (before.found.contains(key) && !hasSpread(before.found.at(key), trouble)) {
                ++m_review.unchanged;
            } else if (!toldAsDown && !wasGraver(before, trouble.finding)) {
                m_review.regressions.push_back(trouble);
            }
        }
        for (const auto& [key, trouble] : before.found) {
            if (!after.found.contains(key) && trouble.finding.severity == Severity::Error) {
                m_review.mended.push_back(trouble.text());
            }
        }
        std::vector<std::string> open = after.unknowns;
        std::erase_if(open, [&](const std::string& unknown) {
            return std::ranges::count(before.unknowns, unknown) > 0 && isAboutOthers(unknown);
        });
        addDistinct(m_review.unknowns, open);
        answer(question, !open.empty());
    }

    Review conclude() {
        std::ranges::stable_sort(m_review.regressions, {},
                                 [](const Regression& each) { return each.finding.severity; });
        for (const Answer& each : m_review.answers) {
            m_review.verdict = worseOf(m_review.verdict, each.verdict);
        }
        const auto failing =
            std::ranges::count_if(m_review.regressions, [&](const Regression& each) { return fails(each); });
        if (m_review.verdict == Verdict::Unsafe) {
            m_review.headline = fmt::format("The change makes {} worse.", counted(failing, "thing"));
        } else if (m_review.verdict == Verdict::Unknown) {
            m_review.headline = "Nothing was found that the change makes worse, but that is not certain.";
        } else {
            m_review.headline = m_review.regressions.empty() ? "The change makes nothing worse."
                                                             : "The change breaks nothing, and adds warnings.";
        }
        return std::move(m_review);
    }

private:
    // A drain that was blocked and now only interrupts the workload has got better.
    static bool wasGraver(const Troubles& before, const Finding& finding) {
        return finding.severity == Severity::Warning && std::ranges::any_of(before.found, [&](const auto& old) {
                   return old.first.second == finding.object && old.second.finding.severity == Severity::Error;
               });
    }

    // The change has taken room that another workload needed. Its own pods may simply lie on other nodes now.
    bool hasSpread(const Regression& was, const Regression& is) const {
        return is.finding.rule.starts_with("workload-") && is.targets.size() > was.targets.size() &&
               !m_touched.contains(is.finding.object);
    }

    // It names a workload, and none that the change touches.
    bool isAboutOthers(const std::string& unknown) const {
        bool namesOne = false;
        for (std::string word : split(unknown, ' ')) {
            word.erase(word.find_last_not_of(".,;") + 1);
            if (m_touched.contains(word)) {
                return false;
            }
            namesOne |= std::ranges::count(word, '/') == 2;
        }
        return namesOne;
    }

    // As in `audit`, any new risk fails; as in `simulate`, a warning fails only when strict.
    bool fails(const Regression& regression) const {
        return regression.finding.severity == Severity::Error || regression.question == Question::AddsNoRisk ||
               m_change.options.strict;
    }

    void answer(Question question, bool doubted) {
        const auto own = [&](const Regression& each) { return each.question == question; };
        const auto all = std::ranges::count_if(m_review.regressions, own);
        const auto failing = std::ranges::count_if(m_review.regressions,
                                                   [&](const Regression& each) { return own(each) && fails(each); });
        Answer given{question, Verdict::Safe, all == 0 ? "yes" : "yes, with " + counted(all, "warning")};
        if (failing > 0) {
            given = {question, Verdict::Unsafe, "no: " + counted(failing, "regression")};
        } else if (doubted) {
            given = {question, Verdict::Unknown, "as far as is known"};
        }
        m_review.answers.push_back(std::move(given));
    }

    const Outcome& m_change;
    std::set<std::string> m_touched;
    Review m_review;
};

} // namespace

std::string_view questionName(Question question) {
    static constexpr std::array<std::string_view, 5> names{"fits", "rollout", "drains", "zones", "audit"};
    return names[static_cast<std::size_t>(question)];
}

std::string_view describeQuestion(Question question) {
    static constexpr std::array<std::string_view, 5> texts{"Does it fit?", "Does the rollout finish?",
                                                           "Do nodes drain as well as before?",
                                                           "Is losing a zone no worse?", "Is it free of new risks?"};
    return texts[static_cast<std::size_t>(question)];
}

std::string Regression::text() const {
    return targets.empty() ? finding.message
                           : fmt::format("{} {}: {}", question == Question::Drains ? "Draining" : "Losing zone",
                                         listSome(targets), finding.message);
}

Result<Review> review(const Outcome& change, const Progress& progress) {
    Reviewer reviewer(change);
    reviewer.readChange();
    const std::shared_ptr<const Baseline> changed = baselineAfter(change);
    for (const Question question : {Question::Drains, Question::SurvivesZones, Question::AddsNoRisk}) {
        const auto before = examine(question, change.baseline, change.options, progress);
        const auto after = examine(question, changed, change.options, progress);
        if (!before || !after) {
            return tl::unexpected(before ? after.error() : before.error());
        }
        reviewer.compare(question, *before, *after);
    }
    return progress.cancelled() ? failure("the review was cancelled") : Result<Review>(reviewer.conclude());
}

void writeReview(Page& page, const Review& reviewed) {
    constexpr std::size_t most = 20;
    page.lead(verdictCell(reviewed.verdict), reviewed.headline);
    std::vector<std::vector<Cell>> rows;
    for (const Answer& answer : reviewed.answers) {
        const Cell verdict = verdictCell(answer.verdict);
        rows.push_back({{std::string(describeQuestion(answer.question))},
                        {verdict.text.substr(0, verdict.text.find(' ') + 1) + answer.text, verdict.tone}});
    }
    page.table({"Question", "Answer"}, rows, false);
    if (!reviewed.regressions.empty()) {
        page.heading("Worse");
    }
    for (const Regression& each : std::span(reviewed.regressions).first(std::min(reviewed.regressions.size(), most))) {
        page.item(severityMark(each.finding.severity), each.text());
    }
    noteRest(page, reviewed.regressions.size(), most);
    writeList(page, "Not known", {"?", Tone::Warning}, reviewed.unknowns);
    writeList(page, "No longer so", {"✓", Tone::Good}, reviewed.mended, 5);
    std::vector<std::string> notes = reviewed.notes;
    if (reviewed.unchanged > 0) {
        notes.push_back(fmt::format("Left out, as the change is not the cause: {}.",
                                    counted(reviewed.unchanged, "earlier finding")));
    }
    writeList(page, "Notes", severityMark(Severity::Info), notes);
}

} // namespace whatif
