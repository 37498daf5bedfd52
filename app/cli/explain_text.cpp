#include "cli/reports.h"
#include "model/names.h"
#include "model/text.h"
#include "simulation/qos.h"

namespace whatif::cli {
namespace {

void writeNodes(Page& page, const Cluster& cluster, const Judgement& judgement) {
    std::vector<std::vector<Cell>> rows;
    for (const NodeJudgement& judged : judgement.nodes) {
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
    if (const std::size_t more = cluster.nodes().size() - judgement.nodes.size(); more > 0) {
        rows.push_back({{"…", Tone::Quiet}, {}, {fmt::format("{} more; --all-nodes lists them", more), Tone::Quiet}});
    }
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

} // namespace

void writeExplanations(Page& page, const Cluster& cluster, const std::vector<ExplainedPods>& explained, bool allNodes) {
    const bool alone = explained.size() == 1;
    for (const auto& [explanation, pods] : explained) {
        const Pod& pod = cluster[explanation.pod];
        const Judgement& judgement = explanation.judgement;
        const std::string others = pods.size() > 1 ? fmt::format(" and {} like it", pods.size() - 1) : "";
        page.lead({pod.qualifiedName() + others, pod.ready ? Tone::Good : Tone::Warning},
                  fmt::format("{} · {} · {}", pod.status(), describeRequests(*pod.shape), qosName(qosOf(pod.spec()))));
        page.paragraph(explanation.summary);
        for (const std::string& unknown : explanation.unknowns) {
            page.item({"?", Tone::Warning}, unknown);
        }
        const bool judged =
            judgement.standing == Judgement::Standing::Fits || judgement.standing == Judgement::Standing::Unschedulable;
        if (judged && !judgement.nodes.empty() && (alone || allNodes)) {
            const std::string_view title = judgement.standing == Judgement::Standing::Fits
                                               ? "Nodes, the best first"
                                               : "Nodes, the nearest miss first";
            page.heading(pod.unscheduled() ? title : "If it were placed again");
            writeNodes(page, cluster, judgement);
        }
        if (alone && pod.occupies()) {
            writeMemory(page, cluster, pod);
        }
        if (alone && pod.unscheduled() && !judgement.message.empty()) {
            page.heading("The scheduler would say");
            page.paragraph(judgement.message, Tone::Quiet);
        }
    }
    if (explained.size() > 1) {
        page.lead({"More", Tone::Quiet}, "Name one pod to see its nodes and the scheduler's own text.");
    }
}

} // namespace whatif::cli
