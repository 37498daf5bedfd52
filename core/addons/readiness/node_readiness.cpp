#include "addons/readiness/rule.h"
#include "addons/running.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

constexpr std::string_view readinessName = "node-readiness";

bool carries(const Node& node, const ReadinessRule& rule) {
    return node.hasTaint(rule.taint.key, rule.taint.effect);
}

bool shareATaint(const ReadinessRule& one, const ReadinessRule& other) {
    return one.taint.key == other.taint.key && one.taint.effect == other.taint.effect;
}

void liftTaint(Simulation& simulation, NodeId id, const ReadinessRule& rule, const std::string& why) {
    Node node = simulation.cluster()[id];
    std::erase_if(node.taints,
                  [&](const Taint& taint) { return taint.key == rule.taint.key && taint.effect == rule.taint.effect; });
    simulation.put(std::move(node), say("rule {} lifts {}: {}", rule.name, rule.taint.str(), why));
}

// It goes first, so a new node is as good as registered with its taints.
class NodeReadiness final : public Cloneable<NodeReadiness> {
    using Rules = std::vector<ReadinessRule>;

    bool goesFirst() const override { return true; }

    void start(Simulation& simulation) override {
        const Cluster& cluster = simulation.cluster();
        m_rules = std::make_shared<const Rules>(readinessRules(cluster));
        for (const ReadinessRule& rule : *m_rules) {
            std::ranges::copy_if(cluster.nodes(), std::inserter(m_toReview, m_toReview.end()),
                                 [&](NodeId id) { return isOutOfStep(cluster, id, rule); });
        }
    }

    void objectChanged(Simulation& simulation, std::string_view kind, const Meta& /*meta*/) override {
        if (kind == "NodeReadinessRule") {
            m_former.insert(m_former.end(), m_rules->begin(), m_rules->end());
            start(simulation);
        }
    }

    void nodeChanged(Simulation& simulation, NodeId id, const Node* before) override {
        if (m_rules->empty()) {
            return;
        }
        m_toReview.insert(id);
        for (const ReadinessRule& rule : *m_rules) {
            if (before != nullptr && rule.bootstrapOnly && !rule.dryRun && rule.selects(*before) &&
                rule.isMetBy(*before)) {
                m_bootstrapped.emplace(id, rule.name);
            }
        }
        const Seconds delay = AddonSettings(simulation.cluster(), readinessName).duration("report-after");
        if (before == nullptr && delay > 0) {
            simulation.clock().set(timerFor(id.index), delay, Pace::Brief);
        }
    }

    // The conditions that no step has set come right, as if their reporters had started.
    void onTimer(Simulation& simulation, Timer timer) override {
        const NodeId id{timer.subject};
        Node node = simulation.cluster()[id];
        std::vector<std::string> reported;
        for (const ReadinessRule& rule : *m_rules) {
            for (const ReadinessRule::Condition& condition : rule.conditions) {
                if (rule.selects(node) && !isReported(node, condition.type)) {
                    node.otherConditions.set(condition.type, condition.required);
                    reported.push_back(fmt::format("{}={}", condition.type, condition.required));
                }
            }
        }
        if (!reported.empty() && !node.kubeletDown && simulation.cluster().all<Node>().contains(id)) {
            simulation.put(std::move(node), say("is assumed to report {}", join(reported, ", ")));
        }
    }

    bool holdsBack(const Cluster& cluster, NodeId id, const ReadinessRule& rule) const {
        return rule.selects(cluster[id]) && !rule.isMetBy(cluster[id]) &&
               !(rule.bootstrapOnly && m_bootstrapped.contains({id, rule.name})) && !rule.isRecordedDoneOn(cluster[id]);
    }

    bool isOutOfStep(const Cluster& cluster, NodeId id, const ReadinessRule& rule) const {
        const Node& node = cluster[id];
        if (rule.dryRun || !rule.selects(node)) {
            return false;
        }
        if (!carries(node, rule)) {
            return holdsBack(cluster, id, rule);
        }
        // Two rules with one taint would otherwise take turns for ever.
        return !rule.isRecordedDoneOn(node) && std::ranges::none_of(*m_rules, [&](const ReadinessRule& each) {
            return !each.dryRun && shareATaint(each, rule) && holdsBack(cluster, id, each);
        });
    }

    void review(Simulation& simulation, NodeId id) const {
        const Cluster& cluster = simulation.cluster();
        for (const ReadinessRule& rule : *m_rules) {
            if (!cluster.all<Node>().contains(id) || !isOutOfStep(cluster, id, rule)) {
                continue;
            }
            Node node = cluster[id];
            const std::string why = rule.explain(node);
            if (carries(node, rule)) {
                liftTaint(simulation, id, rule, rule.isMetBy(node) ? why : say("its bootstrap is done"));
            } else {
                node.taints.push_back(rule.taint);
                simulation.put(std::move(node), say("rule {} adds {}: {}", rule.name, rule.taint.str(), why));
            }
        }
    }

    void cleanUpAfter(Simulation& simulation, const ReadinessRule& former) const {
        const Cluster& cluster = simulation.cluster();
        for (const NodeId id : std::vector(cluster.nodes())) {
            const auto takesOver = [&](const ReadinessRule& rule) {
                return shareATaint(rule, former) && rule.selects(cluster[id]);
            };
            if (!former.dryRun && former.selects(cluster[id]) && carries(cluster[id], former) &&
                std::ranges::none_of(*m_rules, takesOver)) {
                liftTaint(simulation, id, former, say("the rule no longer applies"));
            }
        }
    }

    bool work(Simulation& simulation) override {
        const bool busy = !m_toReview.empty() || !m_former.empty();
        for (const ReadinessRule& former : std::exchange(m_former, {})) {
            cleanUpAfter(simulation, former);
        }
        for (const NodeId id : std::exchange(m_toReview, {})) {
            review(simulation, id);
        }
        return busy;
    }

    void conclude(Simulation& simulation, const Cluster& before) override {
        if (!running()) {
            return;
        }
        const Cluster& cluster = simulation.cluster();
        AddonReport report{.name = std::string(readinessName),
                           .title = say("Nodes that a readiness rule holds back"),
                           .columns = {say("Node"), say("Rule"), say("Taint"), say("Because")}};
        for (const ReadinessRule& rule : *m_rules) {
            std::vector<std::string> added;
            for (const NodeId id : cluster.nodes()) {
                if (!holdsBack(cluster, id, rule)) {
                    continue;
                }
                report.rows.push_back({cluster[id].meta.name.str(), rule.name.str(),
                                       rule.taint.str() + (rule.dryRun ? say(" (dry run)") : ""),
                                       rule.explain(cluster[id])});
                if (!rule.dryRun && !before.all<Node>().contains(id)) {
                    added.push_back(cluster[id].meta.name.str());
                }
            }
            if (!added.empty()) {
                simulation.note({"node-awaits-condition", Severity::Info, "NodeReadinessRule/" + rule.name.str(),
                                 say("The rule {} keeps new nodes tainted ({}) until a `condition` step says "
                                     "that they are ready; `configure node-readiness report-after=1m` assumes it.",
                                     rule.name, listSome(added))});
            }
        }
        if (!report.rows.empty()) {
            simulation.record().reports.push_back(std::move(report));
        }
    }

    std::shared_ptr<const Rules> m_rules;
    Rules m_former; // as they were before an edit or a deletion
    std::set<NodeId> m_toReview;
    std::set<std::pair<NodeId, Symbol>> m_bootstrapped;
};

} // namespace

namespace addons {

Addon nodeReadiness() {
    return {
        .name = readinessName,
        .title = "Node Readiness Controller",
        .aliases = {"readiness"},
        .onByDefault = true,
        .kinds = {"NodeReadinessRule"},
        .settings = {{.key = "report-after",
                      .type = AddonSetting::Type::Duration,
                      .fallback = "0",
                      .help = sayLater("when a new node is assumed to report the required conditions; 0 is never")}},
        .makeController = []() -> std::unique_ptr<Controller> { return std::make_unique<NodeReadiness>(); }};
}

} // namespace addons
} // namespace whatif
