#include "analysis/maintenance.h"

#include "model/label_syntax.h"
#include "model/language.h"
#include "model/text.h"
#include "simulation/admission.h"

#include <set>

namespace whatif {

bool runsToCompletion(const Workload& workload) {
    return workload.type == WorkloadKind::Job || workload.type == WorkloadKind::CronJob;
}

std::vector<PodId> waitingPods(const Cluster& cluster) {
    std::vector<PodId> pods = cluster.pods();
    std::erase_if(pods, [&](PodId id) {
        const Pod& pod = cluster[id];
        return !pod.unscheduled() || belongsToNode(pod) || !pod.spec().schedulingGates.empty();
    });
    return pods;
}

ShapePtr admittedShapeOf(const Cluster& cluster, WorkloadId workload) {
    const Workload& owner = cluster[workload];
    const ShapePtr& written = owner.podTemplate.shape;
    if (!written || owner.inferred) {
        return written;
    }
    // A ReplicaSet's template also holds what was learnt from its pods of a LimitRange that is not in the input.
    const WorkloadId set = owner.type == WorkloadKind::Deployment ? currentSetOf(cluster, workload) : WorkloadId();
    return admit(cluster, set.valid() ? *cluster[set].podTemplate.shape : *written, &owner).value_or(nullptr);
}

std::string keyOf(const Budget& budget) {
    return fmt::format("{}/{}", Budget::kind, budget.meta.qualifiedName());
}

BudgetId budgetWithKey(const Cluster& cluster, const std::string& key) {
    const std::vector<std::string> parts = split(key, '/');
    return parts.size() == 3 && parts[0] == Budget::kind
               ? cluster.all<Budget>().idOf(Symbol(parts[1]), Symbol(parts[2]))
               : BudgetId();
}

WorkloadId workloadWithKey(const Cluster& cluster, const std::string& key) {
    const std::vector<std::string> parts = split(key, '/');
    return parts.size() == 3 ? cluster.all<Workload>().idOf(Symbol(parts[1]), Symbol(parts[2]), Symbol(parts[0]))
                             : WorkloadId();
}

std::map<std::string, WorkloadHealth> shortWorkloadsOf(const Outcome& outcome) {
    std::map<std::string, WorkloadHealth> healths;
    for (const Finding& finding : outcome.findings) {
        if (finding.rule == "workload-short") {
            healths[finding.object] = healthOf(outcome.after, workloadWithKey(outcome.after, finding.object));
        }
    }
    return healths;
}

bool marksState(const Taint& taint) {
    return taint.key.str().starts_with("node.kubernetes.io/");
}

bool welcomes(const Node& node, const PodShape& shape) {
    return shape.selectsNode(node.meta.name, node.meta.labels) &&
           std::ranges::none_of(node.taints, [&](const Taint& taint) {
               return taint.blocksScheduling() && !marksState(taint) &&
                      findToleration(shape.spec.tolerations, taint) == nullptr;
           });
}

Result<std::vector<NodeId>> selectNodes(const Cluster& cluster, const std::string& selector) {
    return parseSelector(selector).and_then([&](const Selector& parsed) -> Result<std::vector<NodeId>> {
        std::vector<NodeId> nodes = cluster.nodes();
        std::erase_if(nodes, [&](NodeId id) { return !parsed.matches(cluster[id].meta.labels); });
        std::ranges::sort(nodes, {}, [&](NodeId id) { return cluster[id].meta.name; });
        if (!nodes.empty()) {
            return nodes;
        }
        std::set<std::string> labels;
        for (const NodeId id : cluster.nodes()) {
            for (const auto& [key, value] : cluster[id].meta.labels) {
                labels.insert(fmt::format("{}={}", key, value));
            }
        }
        return cluster.nodes().empty()
                   ? failure("the input holds no nodes")
                   : failure("no node matches {}.{}", selector, didYouMean(selector, {labels.begin(), labels.end()}));
    });
}

Result<Step> drainStep(const std::vector<std::string>& nodes, const std::vector<std::string>& flags) {
    std::vector<std::string> words{"drain"};
    words.insert(words.end(), nodes.begin(), nodes.end());
    for (const std::string usual : {"--ignore-daemonsets", "--delete-emptydir-data", "--force"}) {
        if (std::ranges::none_of(flags, [&](const std::string& flag) { return flag.starts_with(usual); })) {
            words.push_back(usual);
        }
    }
    words.insert(words.end(), flags.begin(), flags.end());
    return makeStep(std::move(words));
}

std::optional<IntOrPercent> parseAmount(std::string_view text) {
    const bool percent = text.ends_with('%');
    const auto number = parseInteger(text.substr(0, text.size() - (percent ? 1 : 0)));
    if (!number || *number < 0 || *number > (percent ? 100 : 1'000'000)) {
        return std::nullopt;
    }
    return IntOrPercent{static_cast<std::int32_t>(*number), percent};
}

Step stepOf(std::vector<std::string> words) {
    Result<Step> step = makeStep(std::move(words));
    if (!step) {
        throw std::invalid_argument(step.error()); // a name in the input that reads as a flag
    }
    return std::move(*step);
}

} // namespace whatif
