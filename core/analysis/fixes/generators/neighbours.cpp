#include "analysis/fixes/change.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scenario/object_json.h"
#include "scheduler/causes/root_cause.h"
#include "scheduler/taints.h"
#include "simulation/workload_state.h"

#include <algorithm>

// Changes to the rules that place a pod by other pods.
namespace whatif::fixes {
namespace {

// Sets fields of one of a template's hard spread constraints.
struct SpreadEditor {
    PodEditor editor;
    std::size_t index = 0;
    int rulesLeft = 0;

    const SpreadConstraint& constraint() const { return editor.spec().spread[index]; }

    Change setting(std::string kind, int harm, std::string_view field, std::string_view json,
                   std::string caveat = {}) const {
        const Symbol key = constraint().topologyKey;
        std::string shown(json);
        std::erase(shown, '"');
        Change change{.kind = std::move(kind),
                      .subject = fmt::format("{} {}", key, field),
                      .harm = harm,
                      .summary = say("Set {}: {} on the {} spread of {}", field, shown, shortKey(key), editor.title()),
                      .rulesLeft = rulesLeft};
        if (!caveat.empty()) {
            change.caveats.push_back(std::move(caveat));
        }
        return editor.patched(
            std::move(change),
            fmt::format(R"([{{"op":"add","path":"/spec/topologySpreadConstraints/{}/{}","value":{}}}])", index, field,
                        json),
            PatchType::Json);
    }
};

void easeSkew(const Obstacle& obstacle, const SpreadEditor& spread, Changes& changes) {
    const Cluster& cluster = obstacle.cluster;
    const SpreadConstraint& constraint = spread.constraint();
    const PodShape& shape = *cluster[obstacle.pending].shape;
    if (!constraint.honorTaints &&
        std::ranges::any_of(cluster.nodes(), [&](NodeId id) { return taintsRepel(cluster[id], shape); })) {
        changes.push_back(spread.setting("honor-taints", 10, "nodeTaintsPolicy", R"("Honor")"));
    }
    if (obstacle.workload.valid() && cluster[obstacle.workload].type == WorkloadKind::Deployment &&
        constraint.matchLabelKeys.empty() && healthOf(cluster, obstacle.workload).rollingOut) {
        changes.push_back(spread.setting("spread-by-revision", 12, "matchLabelKeys",
                                         fmt::format("[{}]", quoted(names::podTemplateHash))));
    }
    if (constraint.minDomains > 1) {
        changes.push_back(inDegrees(constraint.minDomains - 1, [spread](int less) {
            return spread.setting("min-domains", 26, "minDomains",
                                  std::to_string(spread.constraint().minDomains - less));
        }));
    }
    changes.push_back(inDegrees(countWaiting(obstacle) + 1, [spread](int more) {
        return spread.setting("max-skew", 29 + std::min(more, 15), "maxSkew",
                              std::to_string(spread.constraint().maxSkew + more));
    }));
}

// Moves a required term among the preferred ones. Both lists are replaced whole.
void soften(const PodEditor& editor, const Miss& miss, Changes& changes) {
    const bool attracts = miss.reason.rule == Rule::Affinity;
    const std::string field = attracts ? "podAffinity" : "podAntiAffinity";
    const std::vector<PodAffinityTerm>& terms =
        (attracts ? editor.spec().podAffinity : editor.spec().podAntiAffinity).required;
    // Admission may have added to the pod's selector, but only at its end.
    const auto term = std::ranges::find_if(terms, [&](const PodAffinityTerm& each) {
        return each.topologyKey == miss.reason.key &&
               std::ranges::mismatch(each.selector.requirements, miss.reason.wanted).in1 ==
                   each.selector.requirements.end();
    });
    if (term == terms.end()) {
        return;
    }
    const JsonValue& written = editor.specJson()["affinity"][field];
    const std::string required = "requiredDuringSchedulingIgnoredDuringExecution";
    const std::string preferred = "preferredDuringSchedulingIgnoredDuringExecution";
    JsonValue hard = written[required];
    const auto moved = hard.children.begin() + (term - terms.begin());
    const std::string soft = fmt::format(
        R"([{}{{"weight":100,"podAffinityTerm":{}}}])",
        joinEach(written[preferred], "", [](const JsonValue& each) { return each.compact() + ","; }), moved->compact());
    hard.children.erase(moved);
    changes.push_back(editor.patched(
        {.kind = "soften-affinity",
         .subject = term->selector.str(),
         .harm = miss.reason.rule == Rule::Repelled ? 46 : 40,
         .summary = say("Make the {} of {} to {} a preference", attracts ? say("affinity") : say("anti-affinity"),
                        editor.title(), term->selector.str()),
         .caveats = {say("The pods may then {} a {}.", attracts ? say("not share") : say("share"),
                         term->topologyKey == names::hostname ? say("node") : shortKey(term->topologyKey))},
         .rulesLeft = miss.rulesLeft},
        JsonBuilder()
            .raw({"spec", "affinity", field, required}, hard.empty() ? "null" : hard.compact())
            .raw({"spec", "affinity", field, preferred}, soft)
            .str()));
}

} // namespace

void relaxSpread(const Obstacle& obstacle, Changes& changes) {
    const PodEditor editor(obstacle, obstacle.pending);
    for (const Miss& miss :
         editor.canEdit() ? missesBy(obstacle, {Rule::Spread, Rule::TopologyLabel}) : std::vector<Miss>()) {
        const std::vector<SpreadConstraint>& constraints = editor.spec().spread;
        const auto found = std::ranges::find_if(constraints, [&](const SpreadConstraint& each) {
            return each.hard && each.topologyKey == miss.reason.key;
        });
        if (found == constraints.end()) {
            continue;
        }
        const SpreadEditor spread{editor, static_cast<std::size_t>(found - constraints.begin()), miss.rulesLeft};
        if (miss.reason.rule == Rule::Spread) {
            easeSkew(obstacle, spread, changes);
        } else if (const auto meant = closestLabel(obstacle.cluster, miss.reason.wanted.front())) {
            changes.push_back(spread.setting("topology-key", 10, "topologyKey", quoted(meant->key)));
        } else {
            changes.push_back(spread.setting("topology-key", 32, "topologyKey", quoted(names::hostname),
                                             say("It then spreads over nodes only.")));
        }
        // The API server takes minDomains only with DoNotSchedule.
        if (!editor.specJson()["topologySpreadConstraints"].children[spread.index]["minDomains"].present()) {
            changes.push_back(spread.setting("soften-spread", 45, "whenUnsatisfiable", R"("ScheduleAnyway")",
                                             say("The spread is then only a preference.")));
        }
    }
}

void softenAffinity(const Obstacle& obstacle, Changes& changes) {
    for (const Miss& miss : missesBy(obstacle, {Rule::Affinity, Rule::AntiAffinity, Rule::Repelled})) {
        const PodEditor editor(obstacle, miss.reason.rule == Rule::Repelled ? miss.reason.other : obstacle.pending);
        if (editor.canEdit()) {
            soften(editor, miss, changes);
        }
    }
}

} // namespace whatif::fixes
