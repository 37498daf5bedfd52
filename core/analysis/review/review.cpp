#include "analysis/review/review.h"

#include "analysis/report_parts.h"
#include "analysis/review/changed_workloads.h"
#include "analysis/review/troubles.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/run.h"
#include "simulation/simulation.h"

namespace whatif {
namespace {

class Reviewer {
public:
    Reviewer(const Outcome& change, const Progress& progress)
        : m_change(change), m_changed(baselineAfter(change)), m_progress(progress) {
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
        const Fit fit = judgeFit(m_change, m_progress.cancel);
        for (const Finding& misfit : fit.misfits) {
            m_review.regressions.push_back({Question::Fits, misfit});
        }
        addDistinct(m_review.unknowns, m_change.unknowns);
        Answer fits = answerTo(Question::Fits, !m_change.unknowns.empty());
        Answer rollsOut = answerTo(Question::RollsOut, !m_change.unknowns.empty());
        if (std::ranges::count(m_change.steps, StepResult::Refused, &StepOutcome::result) > 0 &&
            fits.verdict == Verdict::Unsafe) {
            fits.text = say("no: it is refused");
            rollsOut = {Question::RollsOut, Verdict::Unknown, say("not known of what is refused")};
        } else if (!fit.unfinished.empty() && rollsOut.verdict != Verdict::Unsafe) {
            rollsOut = {Question::RollsOut, Verdict::Unsafe, say("no: {} would lack pods", listSome(fit.unfinished))};
        }
        for (Answer* given : {&fits, &rollsOut}) {
            if (given->verdict == Verdict::Safe &&
                std::ranges::count(fit.misfits, "still-pending", &Finding::rule) > 0) {
                given->text = say("no worse: pods are Pending, as before");
            }
            m_review.answers.push_back(*given);
        }
    }

    Result<void> ask(Question question) {
        const auto before = findTroubles(question, m_change.baseline, m_change.options, m_progress);
        const auto after = findTroubles(question, m_changed, m_change.options, m_progress);
        if (!before || !after) {
            return tl::unexpected(before ? after.error() : before.error());
        }
        if (before->applies || after->applies) {
            compare(question, *before, *after);
        } else {
            m_review.answers.push_back({question, Verdict::Safe, say("not asked: there are not two zones")});
        }
        return {};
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
            m_review.headline = say("The change makes {} worse.", counted(failing, "thing"));
        } else if (m_review.verdict == Verdict::Unknown) {
            m_review.headline = say("Nothing was found that the change makes worse, but that is not certain.");
        } else {
            m_review.headline = m_review.regressions.empty() ? say("The change makes nothing worse.")
                                                             : say("The change breaks nothing, and adds warnings.");
        }
        return std::move(m_review);
    }

private:
    void compare(Question question, const Troubles& before, const Troubles& after) {
        std::vector<Trouble> grown;
        for (const auto& [key, trouble] : after.found) {
            const auto old = before.found.find(key);
            const bool toldAsDown = key.first == "workload-short" &&
                                    after.found.contains({"workload-down", key.second}) &&
                                    !before.found.contains({"workload-down", key.second});
            const std::string growth = old == before.found.end() ? "" : trouble.growthSince(old->second);
            if (old != before.found.end() && growth.empty()) {
                ++m_review.unchanged;
            } else if (toldAsDown || wasGraver(before, after, trouble.regression.finding)) {
                continue;
            } else if (growth.empty()) {
                m_review.regressions.push_back(trouble.regression);
            } else {
                grown.emplace_back(trouble).regression.finding.message += " " + growth;
            }
        }
        addGrown(question, grown);
        for (const auto& [key, trouble] : before.found) {
            if (!after.found.contains(key) && trouble.regression.finding.severity == Severity::Error) {
                m_review.mended.push_back(trouble.regression.text());
            }
        }
        std::vector<std::string> open = after.unknowns;
        std::erase_if(open, [&](const std::string& unknown) {
            return std::ranges::count(before.unknowns, unknown) > 0 && isAboutOthers(unknown);
        });
        addDistinct(m_review.unknowns, open);
        m_review.answers.push_back(answerTo(question, !open.empty()));
    }

    // A workload that ended short and is now only interrupted has got better, like one that has left its single node.
    static bool wasGraver(const Troubles& before, const Troubles& after, const Finding& finding) {
        if (finding.rule == "replicas-in-one-zone") {
            return before.found.contains({"replicas-on-one-node", finding.object});
        }
        return finding.severity == Severity::Warning && std::ranges::any_of(before.found, [&](const auto& old) {
                   return old.first.second == finding.object &&
                          old.second.regression.finding.severity == Severity::Error && !after.found.contains(old.first);
               });
    }

    // Any rollout deals the pods out afresh. What grows by that alone is told, but is not held against the change.
    void addGrown(Question question, const std::vector<Trouble>& grown) {
        const auto restarted = grown.empty() ? nullptr : baselineAfterRestart(m_change, m_progress.cancel);
        const Troubles anyway =
            restarted ? findTroubles(question, restarted, m_change.options, m_progress).value_or(Troubles())
                      : Troubles();
        for (const Trouble& trouble : grown) {
            Finding& finding = m_review.regressions.emplace_back(trouble.regression).finding;
            if (const auto same = anyway.found.find({finding.rule, finding.object});
                same != anyway.found.end() && trouble.growthSince(same->second).empty()) {
                finding.severity = Severity::Warning;
                finding.message += say(" A mere restart would do the same.");
            }
        }
    }

    // It names a workload, and none that the change touches.
    bool isAboutOthers(std::string unknown) const {
        // A translation sets a key off with marks of its own, and not with spaces.
        std::ranges::replace_if(unknown, [](unsigned char byte) { return byte > 0x7F; }, ' ');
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

    Answer answerTo(Question question, bool doubted) const {
        const auto own = [&](const Regression& each) { return each.question == question; };
        const auto all = std::ranges::count_if(m_review.regressions, own);
        const auto failing = std::ranges::count_if(m_review.regressions,
                                                   [&](const Regression& each) { return own(each) && fails(each); });
        Answer given{question, Verdict::Safe, all == 0 ? say("yes") : say("yes, with {}", counted(all, "warning"))};
        if (failing > 0) {
            given = {question, Verdict::Unsafe, say("no: {}", counted(failing, "regression"))};
        } else if (doubted) {
            given = {question, Verdict::Unknown, say("as far as is known")};
        }
        return given;
    }

    const Outcome& m_change;
    std::shared_ptr<const Baseline> m_changed;
    const Progress& m_progress;
    std::set<std::string> m_touched;
    Review m_review;
};

} // namespace

std::string_view questionName(Question question) {
    static constexpr std::array<std::string_view, 5> names{sayLater("fits"), sayLater("rollout"), sayLater("drains"),
                                                           sayLater("zones"), sayLater("audit")};
    return names[static_cast<std::size_t>(question)];
}

std::string_view describeQuestion(Question question) {
    const std::array<std::string_view, 5> texts{say("Does it fit?"), say("Does the rollout finish?"),
                                                say("Do nodes drain as well as before?"),
                                                say("Is losing a zone no worse?"), say("Is it free of new risks?")};
    return texts[static_cast<std::size_t>(question)];
}

std::string Regression::text() const {
    return targets.empty() ? finding.message
                           : say("{} {}: {}", question == Question::Drains ? say("Draining") : say("Losing zone"),
                                 listSome(targets), finding.message);
}

Result<Review> review(const Outcome& change, const Progress& progress) {
    Reviewer reviewer(change, progress);
    reviewer.readChange();
    for (const Question question : {Question::Drains, Question::SurvivesZones, Question::AddsNoRisk}) {
        if (const auto asked = reviewer.ask(question); !asked) {
            return tl::unexpected(asked.error());
        }
    }
    return progress.cancelled() ? failure("the review was cancelled") : Result<Review>(reviewer.conclude());
}

std::vector<Answer> answerOnFit(const Outcome& change) {
    const Progress unwatched;
    Reviewer reviewer(change, unwatched);
    reviewer.readChange();
    return reviewer.conclude().answers;
}

} // namespace whatif
