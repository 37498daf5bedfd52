#include "cli/commands.h"

#include "cli/reports.h"
#include "model/text.h"
#include "scenario/object_ref.h"
#include "scenario/simulate.h"
#include "simulation/workload_state.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace whatif::cli {
namespace {

using BaselinePtr = std::shared_ptr<const Baseline>;

class Stopwatch {
public:
    double lap() {
        const auto started = std::exchange(m_start, std::chrono::steady_clock::now());
        return std::chrono::duration<double>(m_start - started).count();
    }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

std::vector<std::string> rejections(const Baseline& baseline) {
    std::vector<std::string> lines;
    lines.reserve(baseline.rejected.size());
    for (const RejectedObject& rejected : baseline.rejected) {
        lines.push_back(fmt::format("{}: {}", rejected.where, rejected.message));
    }
    return lines;
}

Result<BaselinePtr> load(const Arguments& arguments) {
    if (arguments.from.empty()) {
        return failure("give the cluster with --from FILE; this release does not read a live one. --help shows how to "
                       "save a dump.");
    }
    return loadFiles(arguments.from, {arguments.namespaceOrDefault()})
        .and_then([&](Input input) -> Result<BaselinePtr> {
            auto baseline = std::make_shared<const Baseline>(
                buildBaseline(std::move(input), arguments.options, arguments.minorVersion));
            if (baseline->counts.empty() && !baseline->rejected.empty()) {
                return failure("{}", listSome(rejections(*baseline)));
            }
            return baseline;
        });
}

Result<void> expectOperands(const Arguments& arguments, std::size_t most) {
    for (std::size_t index = 1; index < arguments.words.size(); ++index) {
        const std::string& word = arguments.words[index];
        if (word.starts_with('-') || index > most) {
            return failure("{} does not take \"{}\".{}", arguments.words.front(), word,
                           didYouMean(word.substr(0, word.find('=')),
                                      {"--from", "--namespace", "--output", "--seed", "--horizon", "--strict",
                                       "--assume-complete", "--all-nodes", "--do", "--steps", "--events"}));
        }
    }
    const bool hasSteps = !arguments.inlineSteps.empty() || !arguments.stepsFile.empty();
    return hasSteps && arguments.words.front() != "simulate" ? failure("--do and --steps go with simulate")
                                                             : Result<void>();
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

// POD, NAMESPACE/POD, KIND/NAME or KIND NAME. Without -n, a name that only one namespace has is found there.
Result<ObjectRef> findSubject(const Cluster& cluster, const Arguments& arguments) {
    std::vector<std::string> parts = arguments.words.size() == 3 ? std::vector{arguments.words[1], arguments.words[2]}
                                                                 : split(arguments.words[1], '/');
    Symbol ns = arguments.namespaceOrDefault();
    if (parts.size() == 1 ||
        (parts.size() == 2 && !findKind(parts[0]) && cluster.all<Namespace>().find(Symbol(parts[0])) != nullptr)) {
        parts.insert(parts.begin(), "pod");
    }
    return findKind(parts.front()).and_then([&](const KindName& kind) {
        std::vector<ObjectRef> namesakes = listObjects(cluster, kind.kind, {}, Selector::everything());
        std::erase_if(namesakes, [&](const ObjectRef& ref) { return ref.name != parts.back(); });
        if (parts.size() > 2) {
            ns = Symbol(parts[1]);
        } else if (arguments.ns.empty() && namesakes.size() == 1) {
            ns = namesakes.front().ns;
        }
        return findObject(cluster, kind, ns, parts.back());
    });
}

struct Subjects {
    std::vector<PodId> pods;
    std::string note;
    bool lacksPods = false;
};

Subjects subjectsUnder(const BaselinePtr& baseline, WorkloadId id, const Options& options) {
    const Cluster& cluster = baseline->cluster;
    const WorkloadHealth health = healthOf(cluster, id);
    Subjects subjects{cluster.podsUnder(id),
                      fmt::format("{} has {} of {} pods Ready.", cluster[id].key(), health.ready, health.desired)};
    std::erase_if(subjects.pods, [&](PodId pod) { return !cluster[pod].active() || cluster[pod].ready; });
    subjects.lacksPods = health.shortfall() > std::ssize(subjects.pods);
    if (subjects.lacksPods) {
        const std::string reason = whyPodsAreNotCreated(baseline, id, options);
        subjects.note += reason.empty() ? "" : fmt::format(" It cannot create the rest: {}.", reason);
    }
    return subjects;
}

Result<Subjects> subjectsOf(const BaselinePtr& baseline, const Arguments& arguments) {
    const Cluster& cluster = baseline->cluster;
    if (arguments.words.size() == 1) {
        std::vector<PodId> pods = unscheduledPods(cluster);
        std::string note = pods.empty() ? "No pod is waiting for a node." : "";
        return Subjects{std::move(pods), std::move(note)};
    }
    return findSubject(cluster, arguments).and_then([&](const ObjectRef& ref) -> Result<Subjects> {
        if (const WorkloadId workload = workloadOf(cluster, ref); workload.valid()) {
            return subjectsUnder(baseline, workload, arguments.options);
        }
        return ref.kind == Pod::kind ? Result<Subjects>(Subjects{{podOf(cluster, ref)}})
                                     : failure("explain takes a pod or a workload, not {}", ref.key());
    });
}

std::vector<ExplainedPods> explainAll(const Cluster& cluster, const std::vector<PodId>& pods, bool allNodes) {
    Explainer explainer(cluster);
    std::vector<ExplainedPods> explained;
    for (const PodId id : pods) {
        const Pod& pod = cluster[id];
        const Pod* last = explained.empty() ? nullptr : &cluster[explained.back().explanation.pod];
        if (last == nullptr || !pod.unscheduled() || !last->unscheduled() || last->shape != pod.shape ||
            last->owner != pod.owner || !pod.nominatedNodeName.empty() || !last->nominatedNodeName.empty()) {
            explained.push_back({explainer.explain(id)});
            auto& nodes = explained.back().explanation.judgement.nodes;
            nodes.resize(allNodes ? nodes.size() : std::min(nodes.size(), nearestMisses));
            nodes.shrink_to_fit();
        }
        explained.back().pods.push_back(id);
    }
    return explained;
}

Exit statusOf(const Cluster& cluster, const Explanation& explanation) {
    const Pod& pod = cluster[explanation.pod];
    const Judgement::Standing standing = explanation.judgement.standing;
    if (!pod.unscheduled()) {
        return pod.ready || pod.phase == Phase::Succeeded ? Exit::Clear : Exit::Found;
    }
    if (standing == Judgement::Standing::Fits) {
        return explanation.unknowns.empty() ? Exit::Clear : Exit::Unknown;
    }
    return standing == Judgement::Standing::OtherScheduler ? Exit::Unknown : Exit::Found;
}

Result<Reply> explain(const Arguments& arguments, const BaselinePtr& baseline) {
    return subjectsOf(baseline, arguments).map([&](const Subjects& subjects) {
        const Cluster& cluster = baseline->cluster;
        const std::vector<ExplainedPods> explained = explainAll(cluster, subjects.pods, arguments.allNodes);
        Reply reply{.status = subjects.lacksPods ? Exit::Found : Exit::Clear, .warnings = rejections(*baseline)};
        for (const ExplainedPods& group : explained) {
            const Exit own = statusOf(cluster, group.explanation);
            reply.status = reply.status == Exit::Found || own == Exit::Clear ? reply.status : own;
        }
        if (arguments.format == Format::Json) {
            reply.output = explanationsJson(*baseline, explained, subjects.note);
            return reply;
        }
        Page page(arguments.format);
        if (!subjects.note.empty()) {
            page.lead(reply.status == Exit::Clear ? Cell{"✓", Tone::Good} : Cell{"✗", Tone::Bad}, subjects.note);
        }
        writeExplanations(page, cluster, explained, arguments.allNodes);
        reply.output = page.text();
        return reply;
    });
}

Result<std::vector<Step>> stepsOf(const Arguments& arguments) {
    StepContext context{arguments.namespaceOrDefault()};
    const auto readsInput = [](const std::string& word) {
        return word == "-" || word == "-f-" || word.ends_with("=-");
    };
    const bool inputTaken = std::ranges::count(arguments.from, "-") > 0;
    if (inputTaken && (arguments.stepsFile == "-" || std::ranges::any_of(arguments.words, readsInput))) {
        return failure("standard input can be read only once");
    }
    if (arguments.words.front() != "simulate") {
        if (std::ranges::any_of(arguments.words, readsInput)) {
            context.standardInput = readTextFile("-").value_or("");
        }
        return makeStep(arguments.words, context).and_then([&](Step step) -> Result<std::vector<Step>> {
            if (step.verb.empty() || !arguments.inlineSteps.empty() || !arguments.stepsFile.empty()) {
                return failure("the commands are summary, explain, simulate (with --do or --steps) and the steps that "
                               "--help lists");
            }
            return std::vector{std::move(step)};
        });
    }
    auto steps = arguments.stepsFile.empty() ? std::vector<Step>() : readSteps(arguments.stepsFile, context.ns);
    for (const std::string& line : arguments.inlineSteps) {
        steps = steps.and_then([&](std::vector<Step>& earlier) {
            return parseSteps(line, context).map([&](const std::vector<Step>& more) {
                earlier.insert(earlier.end(), more.begin(), more.end());
                return std::move(earlier);
            });
        });
    }
    return steps;
}

Result<Reply> runSteps(const Arguments& arguments, const std::vector<Step>& steps) {
    Stopwatch stopwatch;
    return load(arguments).map([&](const BaselinePtr& baseline) {
        static constexpr std::array statuses{Exit::Clear, Exit::Found, Exit::Unknown};
        Timings timings{.loadSeconds = stopwatch.lap()};
        const Outcome outcome = simulate(baseline, steps, arguments.options);
        timings.simulateSeconds = stopwatch.lap();
        Page page(arguments.format);
        if (arguments.format != Format::Json) {
            writeOutcome(page, outcome, arguments.events);
        }
        return Reply{arguments.format == Format::Json ? outcomeJson(outcome, timings) : page.text(),
                     statuses[static_cast<std::size_t>(outcome.verdict)], rejections(*baseline)};
    });
}

} // namespace

Result<Reply> runCommand(const Arguments& arguments) {
    const std::string& command = arguments.words.front();
    if (command == "summary") {
        return expectOperands(arguments, 0)
            .and_then([&] { return load(arguments); })
            .map([&](const BaselinePtr& baseline) { return summarize(arguments, *baseline); });
    }
    if (command == "explain") {
        return expectOperands(arguments, 2)
            .and_then([&] { return load(arguments); })
            .and_then([&](const BaselinePtr& baseline) { return explain(arguments, baseline); });
    }
    if (const auto meant = nearestName(command, {"summary", "explain", "simulate"}); meant && meant != command) {
        return failure("\"{}\" is not a command. Did you mean {}?", command, *meant);
    }
    return (command == "simulate" ? expectOperands(arguments, 0) : Result<void>())
        .and_then([&] { return stepsOf(arguments); })
        .and_then([&](const std::vector<Step>& steps) { return runSteps(arguments, steps); });
}

} // namespace whatif::cli
