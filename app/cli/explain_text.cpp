#include "analysis/report_parts.h"
#include "cli/reports.h"
#include "cli/terminal.h"
#include "model/names.h"
#include "model/text.h"
#include "simulation/qos.h"

#include <algorithm>
#include <span>

namespace whatif::cli {
namespace {

constexpr std::size_t screenLines = 23; // the prompt takes the 24th
constexpr std::size_t everything = std::numeric_limits<std::size_t>::max();

// How many of each are shown.
struct Detail {
    std::size_t nodes = everything; // or pools
    std::size_t fixes = everything;
    std::size_t notes = everything; // and the cluster's events, and the other pods of a workload
    bool ourMessage = true;         // when the cluster has none of its own
};

constexpr std::array<Detail, 9> details{{{5, 3, 4},
                                         {3, 3, 2},
                                         {3, 3, 2, false},
                                         {2, 3, 2, false},
                                         {1, 3, 2, false},
                                         {1, 2, 2, false},
                                         {1, 1, 2, false},
                                         {1, 1, 1, false},
                                         {0, 1, 1, false}}};

bool fitsScreen(const std::string& text) {
    const std::size_t screenColumns = terminalWidth().value_or(Page::Medium().width);
    std::size_t lines = 0;
    for (const std::string& line : split(text, '\n')) {
        // Only commands run past the page's width, and they are ASCII and not coloured.
        lines += line.starts_with("    kubectl") || line.starts_with("    #") || line.starts_with("    {")
                     ? (line.size() + screenColumns - 1) / screenColumns
                     : 1;
    }
    return lines - 1 <= screenLines;
}

Cell standingCell(Standing standing) {
    static const std::array<Cell, 10> cells{{{"✓ RUNNING", Tone::Good},
                                             {"✓ FITS", Tone::Good},
                                             {"✗ UNSCHEDULABLE", Tone::Bad},
                                             {"✗ GATED", Tone::Bad},
                                             {"✗ WAITING ON A CLAIM", Tone::Bad},
                                             {"! NOMINATED", Tone::Warning},
                                             {"? ANOTHER SCHEDULER", Tone::Warning},
                                             {"✗ BOUND, NOT STARTING", Tone::Bad},
                                             {"· ENDING", Tone::Quiet},
                                             {"? PENDING", Tone::Warning}}};
    return cells[static_cast<std::size_t>(standing)];
}

std::string namesOf(const Cluster& cluster, const ExplainedPods& group) {
    return cluster[group.explanation.pod].qualifiedName() +
           (group.pods.size() > 1 ? fmt::format(" and {} like it", group.pods.size() - 1) : "");
}

void writeNodes(Page& page, const Cluster& cluster, const Judgement& judgement, std::size_t most) {
    std::vector<std::vector<Cell>> rows;
    const std::size_t listed = std::min(most, judgement.nodes.size());
    for (const NodeJudgement& judged : std::span(judgement.nodes).first(listed)) {
        std::string name = cluster[judged.node].meta.name.str();
        if (judged.feasible()) {
            std::vector<NodeJudgement::Score> counted = judged.scores;
            std::erase_if(counted, [](const auto& score) { return score.weighted == 0; });
            const std::string parts = joinEach(
                counted, ", ", [](const auto& score) { return fmt::format("{} {}", score.plugin, score.weighted); });
            rows.push_back({{name}, {"✓", Tone::Good}, {fmt::format("score {}: {}", judged.total, parts)}});
        }
        for (const Reason& reason : judged.reasons) {
            rows.push_back({{name}, {"✗", Tone::Bad}, {reason.detail}});
            name.clear();
        }
    }
    if (const std::size_t more = cluster.nodes().size() - listed; more > 0) {
        rows.push_back({{"…", Tone::Quiet}, {}, {fmt::format("{} more; --all-nodes lists them", more), Tone::Quiet}});
    }
    page.table({"Node", "", "Why"}, rows, false);
}

void writePools(Page& page, const Cluster& cluster, const std::vector<PoolMiss>& pools, std::size_t most) {
    const std::size_t listed = std::min(most, pools.size());
    std::vector<std::vector<Cell>> rows;
    for (const auto& [pool, nodes, nearest] : std::span(pools).first(listed)) {
        const std::string others = nodes > 1 ? fmt::format(" and {} like it", nodes - 1) : "";
        const std::string name = cluster[nearest.node].meta.name.str();
        rows.push_back({{pool.empty() ? name + others
                                      : fmt::format("{} ({} in pool {})", name,
                                                    nodes > 1 ? fmt::format("best of {}", nodes) : "alone", pool)},
                        {"✗", Tone::Bad},
                        {joinEach(nearest.reasons, "; ", [](const Reason& reason) { return reason.brief; })}});
    }
    page.heading(
        listed < pools.size()
            ? fmt::format("Nearest misses, with every rule that fails ({} of {} groups; --all-nodes shows all)", listed,
                          pools.size())
            : "Nearest misses, with every rule that fails");
    page.table({"Node", "", "Why"}, rows, false);
}

void writeMemory(Page& page, const Cluster& cluster, const Pod& pod) {
    const auto bytes = [](std::int64_t amount) {
        return Cell{amount == 0 ? "-" : formatAmount(names::memory, amount)};
    };
    std::vector<std::vector<Cell>> rows;
    for (const ContainerMemory& memory : memorySettings(pod.spec(), cluster[pod.node], cluster.settings())) {
        rows.push_back({{memory.container.str()},
                        {std::to_string(memory.oomScoreAdj)},
                        bytes(memory.min),
                        bytes(memory.low),
                        bytes(memory.high)});
    }
    page.heading("On the node (memory.* with the MemoryQoS feature gate)");
    page.table({"Container", "oom_score_adj", "memory.min", "memory.low", "memory.high"}, rows);
}

std::string ageOf(const ClusterWord::Report& report) {
    constexpr Seconds minute = 60;
    const Seconds age = report.age.value_or(0);
    return report.age ? formatDuration(age < 2 * minute ? age : age - age % minute) + " old" : "";
}

// The part on preemption repeats the counts, at length.
std::string withoutPreemption(const std::string& message) {
    return message.substr(0, std::min(message.find(" preemption: "), message.find(" no new claims")));
}

void writeClusterWord(Page& page, const ExplainedPods& group, const Detail& detail) {
    static const std::array<Cell, 4> matches{
        {{"·", Tone::Quiet}, {"✓", Tone::Good}, {"!", Tone::Warning}, {"✗", Tone::Bad}}};
    static constexpr std::array words{"", "agrees", "differs, as it is from an earlier state", "differs"};
    const auto& [scheduler, match, events] = group.word;
    const auto shortened = [&](const std::string& message) {
        return detail.nodes == everything ? message : withoutPreemption(message);
    };
    const std::string& ours = group.explanation.judgement.message;
    if (scheduler) {
        std::vector<std::string> about{ageOf(*scheduler), words[static_cast<std::size_t>(match)]};
        std::erase(about, "");
        page.item(matches[static_cast<std::size_t>(match)],
                  fmt::format("The cluster says{}: {}", about.empty() ? "" : " (" + join(about, "; ") + ")",
                              shortened(scheduler->message)));
    }
    const bool waits =
        group.explanation.standing < Standing::NotStarting && group.explanation.standing != Standing::Running;
    if (waits && !ours.empty() && (scheduler ? match > Match::Agrees : detail.ourMessage)) {
        page.item({"·", Tone::Quiet}, "The scheduler would say: " + shortened(ours));
    }
    for (const ClusterWord::Report& event : std::span(events).first(std::min(detail.notes, events.size()))) {
        const bool told = group.explanation.summary.ends_with(event.message);
        if (event.age || !told) {
            page.item({"·", Tone::Quiet}, told
                                              ? fmt::format("That event is {}.", ageOf(event))
                                              : fmt::format("{}{}: {}", event.reason,
                                                            event.age ? " (" + ageOf(event) + ")" : "", event.message));
        }
    }
}

void writeCause(Page& page, const Cluster& cluster, const ExplainedPods& group) {
    const Explanation& explanation = group.explanation;
    const Pod& pod = cluster[explanation.pod];
    const bool troubled = explanation.standing != Standing::Running && explanation.standing != Standing::Fits;
    page.lead(standingCell(explanation.standing),
              fmt::format("{}: {}", namesOf(cluster, group),
                          troubled ? explanation.brief
                                   : fmt::format("{} · {}", describeRequests(*pod.shape), qosName(qosOf(pod.spec())))));
    page.paragraph(explanation.summary);
    for (const std::string& unknown : explanation.unknowns) {
        page.item({"?", Tone::Warning}, unknown);
    }
}

void writeEvidence(Page& page, const Cluster& cluster, const ExplainedPods& group, const Detail& detail) {
    const Explanation& explanation = group.explanation;
    const Pod& pod = cluster[explanation.pod];
    const bool inFull = detail.nodes == everything;
    for (const std::string& note :
         std::span(explanation.notes).first(std::min(detail.notes, explanation.notes.size()))) {
        page.item({"·", Tone::Quiet}, note);
    }
    writeClusterWord(page, group, detail);
    const Judgement::Standing standing = explanation.judgement.standing;
    const bool judged = (standing == Judgement::Standing::Fits || standing == Judgement::Standing::Unschedulable) &&
                        !explanation.judgement.nodes.empty();
    if (!explanation.pools.empty() && !inFull && detail.nodes > 0) {
        writePools(page, cluster, explanation.pools, detail.nodes);
    } else if (judged && (inFull || explanation.standing <= Standing::Fits)) {
        const std::string_view title =
            standing == Judgement::Standing::Fits ? "Nodes, the best first" : "Nodes, the nearest miss first";
        page.heading(pod.unscheduled() ? title : "If it were placed again");
        writeNodes(page, cluster, explanation.judgement, detail.nodes);
    }
    if (pod.occupies() && detail.nodes > 1) {
        writeMemory(page, cluster, pod);
    }
}

void writeOthers(Page& page, const Cluster& cluster, std::span<const ExplainedPods> groups, std::size_t most) {
    for (const ExplainedPods& group : groups.first(std::min(most, groups.size()))) {
        page.item(standingCell(group.explanation.standing),
                  fmt::format("{}: {}", namesOf(cluster, group), group.explanation.brief));
    }
    noteRest(page, groups.size(), most);
}

void writeNote(Page& page, const ExplainReport& report) {
    const Cell troubled{report.neverCreated ? "✗ NEVER CREATED" : "✗", Tone::Bad};
    const Cell otherwise = report.podsUnseen ? Cell{"?", Tone::Warning} : Cell{"✓", Tone::Good};
    page.lead(report.lacksPods ? troubled : otherwise, report.note);
}

// The first pod in full, and a line for each of the others.
void writeOne(Page& page, const Cluster& cluster, const ExplainReport& report, const Detail& detail) {
    if (report.groups.empty() || report.neverCreated) {
        writeNote(page, report);
    }
    if (!report.groups.empty()) {
        writeCause(page, cluster, report.groups.front());
        if (!report.note.empty() && !report.neverCreated && detail.notes > 1) {
            page.item({"·", Tone::Quiet}, report.note);
        }
        writeEvidence(page, cluster, report.groups.front(), detail);
    }
    if (const auto& fixes = report.groups.empty() || report.fixes ? report.fixes : report.groups.front().fixes) {
        writeFixes(page, *fixes, detail.fixes);
    }
    if (report.groups.size() > 1) {
        page.heading("Its other pods");
        writeOthers(page, cluster, std::span(report.groups).subspan(1), detail.notes);
    }
}

void writeEach(Page& page, const Cluster& cluster, const ExplainReport& report, bool allNodes) {
    if (!report.note.empty()) {
        writeNote(page, report);
    }
    for (const ExplainedPods& group : report.groups) {
        writeCause(page, cluster, group);
        if (allNodes) {
            writeEvidence(page, cluster, group, {});
        } else if (group.explanation.standing == Standing::Unjudged) {
            writeClusterWord(page, group, details.front());
        }
        if (group.fixes) {
            writeFixes(page, *group.fixes, everything);
        }
    }
    if (report.fixes) {
        writeFixes(page, *report.fixes, everything);
    }
}

} // namespace

std::string explainText(const Cluster& cluster, const ExplainReport& report, const Arguments& arguments) {
    const bool uncut = arguments.allNodes || arguments.fixes || arguments.format == Format::Markdown;
    const auto written = [&](const auto& write) {
        Page page(arguments.format);
        write(page);
        return page.text();
    };
    std::string text;
    if (report.groups.size() > 1 && (!report.named || arguments.allNodes)) {
        const auto hint = [](Page& page) {
            page.lead({"More", Tone::Quiet}, "Name a pod or its workload to see the nearest misses and fixes.");
        };
        text = written([&](Page& page) {
            writeEach(page, cluster, report, arguments.allNodes);
            if (!uncut) {
                hint(page);
            }
        });
        for (std::size_t most = screenLines; most > 0 && !uncut && !fitsScreen(text); --most) {
            text = written([&](Page& page) {
                writeOthers(page, cluster, report.groups, most);
                hint(page);
            });
        }
        return text;
    }
    for (const Detail& detail : details) {
        text = written([&](Page& page) { writeOne(page, cluster, report, arguments.allNodes ? Detail() : detail); });
        if (uncut || fitsScreen(text)) {
            break;
        }
    }
    return text;
}

} // namespace whatif::cli
