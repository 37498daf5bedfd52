#include "scenario/denied.h"

#include "addons/addon.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/object_ref.h"
#include "simulation/record.h"

#include <algorithm>

namespace whatif {
namespace {

enum class Bears : std::uint8_t { Elsewhere, OnDisruptions, OnNewPods, OnNewPodsWithClaims, OnBoth };

struct Bearing {
    std::string_view kind;
    Bears bears;
    std::string_view consequence;
};

constexpr std::string_view overruled = sayLater("a webhook might refuse an eviction or a new pod");
constexpr std::string_view unplaceable = sayLater("a pod with a claim might not fit where it seems to");
constexpr std::string_view followsClaims = sayLater("a result that moves a pod with a claim is unknown");

// Where it bears elsewhere, the engine notices the absence at the point of use.
constexpr std::array<Bearing, 20> bearings{{
    {"Node", Bears::Elsewhere, sayLater("no pod can be placed, so no result is known")},
    {"Pod", Bears::Elsewhere, sayLater("the nodes are fuller than they look")},
    {"PodDisruptionBudget", Bears::OnDisruptions, sayLater("a budget might block an eviction, or be broken")},
    {"ValidatingWebhookConfiguration", Bears::OnBoth, overruled},
    {"MutatingWebhookConfiguration", Bears::OnBoth, overruled},
    {"Namespace", Bears::OnNewPods,
     sayLater("Pod Security might refuse a new pod, and namespace selectors cannot be matched")},
    {"ResourceQuota", Bears::OnNewPods, sayLater("a quota might refuse a new pod")},
    {"LimitRange", Bears::OnNewPods, sayLater("a new pod might be given other requests, or be refused")},
    {"CSINode", Bears::OnNewPodsWithClaims, unplaceable},
    {"CSIDriver", Bears::OnNewPodsWithClaims, unplaceable},
    {"CSIStorageCapacity", Bears::OnNewPodsWithClaims, unplaceable},
    {"VolumeAttachment", Bears::OnNewPodsWithClaims, unplaceable},
    {"PersistentVolumeClaim", Bears::Elsewhere, followsClaims},
    {"PersistentVolume", Bears::Elsewhere, followsClaims},
    {"StorageClass", Bears::Elsewhere, followsClaims},
    {"PriorityClass", Bears::Elsewhere, sayLater("priorities are taken from the pods")},
    {"HorizontalPodAutoscaler", Bears::Elsewhere, sayLater("an autoscaler might undo a change of replicas")},
    {"Service", Bears::Elsewhere, sayLater("default spreading may pick other nodes")},
    {"PodMetrics", Bears::Elsewhere, sayLater("usage is not known")},
    {"Event", Bears::Elsewhere, sayLater("the cluster's own warnings about pods are not shown")},
}};

bool isOfAddon(std::string_view kind) {
    return isAddonKind(kind) || kind == "PriorityExpander";
}

Bearing bearingOf(std::string_view kind) {
    if (isOfAddon(kind)) {
        return {kind, Bears::Elsewhere, sayLater("a run with its add-on is unknown")};
    }
    const auto* found = std::ranges::find(bearings, kind, &Bearing::kind);
    return found != bearings.end()
               ? *found
               : Bearing{kind, Bears::Elsewhere, sayLater("what it holds is inferred from the pods")};
}

// Where a budget of the cluster's own covers a pod, it was plainly looked for.
std::optional<std::string> unseenBudgets(const DeniedKind& denied, const Cluster& before, const Cluster& after,
                                         const std::vector<PodId>& disrupted) {
    const std::set<std::string> covered(denied.readOnlyIn.begin(), denied.readOnlyIn.end());
    std::set<std::string> namespaces;
    for (const PodId id : disrupted) {
        const Pod& pod = after[id];
        if (!covered.contains(pod.ns().str()) &&
            std::ranges::none_of(before.budgetsOf(pod), [&](BudgetId each) { return before[each].meta.observed; })) {
            namespaces.insert(pod.ns().str());
        }
    }
    if (namespaces.empty()) {
        return std::nullopt;
    }
    return say("The input gives no sign that PodDisruptionBudgets were looked for in {}, where pods are "
               "disrupted. List them together with the pods (kubectl get pods,pdb -A -o json), or pass "
               "--assume-complete if there are no others.",
               listSome({namespaces.begin(), namespaces.end()}));
}

} // namespace

MissingKind describeDenied(const DeniedKind& denied) {
    return {denied.kind, translated(bearingOf(denied.kind).consequence),
            denied.readOnlyIn.empty() || denied.partlyCollected()
                ? denied.reason
                : say("{} outside {}", denied.reason, listSome(denied.readOnlyIn)),
            denied.reason == DeniedKind::forbidden};
}

bool isOfAbsentAddon(const Cluster& cluster, std::string_view kind) {
    return isOfAddon(kind) && std::ranges::none_of(allAddons(), [&](const Addon& addon) {
               return addon.reads(kind) && isPresent(addon, cluster);
           });
}

std::vector<std::string> deniedUnknowns(const Baseline& baseline, const Cluster& before, const Cluster& after,
                                        const Record& record) {
    std::vector<PodId> disrupted = record.removed;
    disrupted.insert(disrupted.end(), record.unreadied.begin(), record.unreadied.end());
    std::vector<PodId> created;
    for (auto index = static_cast<std::uint32_t>(before.podCapacity()); index < after.podCapacity(); ++index) {
        created.push_back({index});
    }
    std::vector<std::string> unknowns;
    for (const DeniedKind& denied : baseline.origin.denied) {
        if (denied.kind == Budget::kind && denied.partlyCollected()) {
            if (auto sentence = unseenBudgets(denied, before, after, disrupted)) {
                unknowns.push_back(std::move(*sentence));
            }
            continue;
        }
        const Bears bears = bearingOf(denied.kind).bears;
        const auto unseen = [&](PodId id) {
            return std::ranges::count(denied.readOnlyIn, after[id].ns().str()) == 0 &&
                   (bears != Bears::OnNewPodsWithClaims ||
                    std::ranges::any_of(after[id].spec().volumes, &Volume::usesClaim));
        };
        const bool onDisruptions = bears == Bears::OnDisruptions || bears == Bears::OnBoth;
        const bool onNewPods = bears != Bears::OnDisruptions && bears != Bears::Elsewhere;
        if ((onDisruptions && std::ranges::any_of(disrupted, unseen)) ||
            (onNewPods && std::ranges::any_of(created, unseen))) {
            const MissingKind missing = describeDenied(denied);
            unknowns.push_back(
                say("{} could not be read ({}), so {}.", missing.kind, missing.denial, missing.consequence));
        }
    }
    return unknowns;
}

bool isUnseenTarget(const Baseline& baseline, std::string_view refusal) {
    return std::ranges::any_of(baseline.origin.denied, [&](const DeniedKind& denied) {
        const auto kind = findKind(denied.kind);
        return kind && refusal.starts_with(fmt::format("{} \"", kind->plural)) &&
               refusal.find("\" not found") != std::string_view::npos;
    });
}

} // namespace whatif
