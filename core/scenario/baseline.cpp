#include "scenario/baseline.h"

#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scenario/coverage.h"
#include "scenario/object_store.h"
#include "scenario/observed.h"
#include "scenario/stale_budgets.h"
#include "simulation/creation.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace whatif {
namespace {

constexpr Seconds clockWithoutTimestamps = 1'767'225'600; // the start of 2026
constexpr int newestModelledMinor = 36;

bool isObserved(const Object& object) {
    return std::visit(
        []<class T>(const T& typed) {
            if constexpr (std::is_same_v<T, Pod>) {
                return typed.observed;
            } else if constexpr (requires { typed.meta; }) {
                return typed.meta.observed;
            } else {
                return true; // configuration applies from the start
            }
        },
        object);
}

// A later copy of a pod replaces an earlier one.
void dropDuplicates(std::vector<Pod>& pods) {
    std::unordered_map<std::string, std::size_t> places;
    std::size_t kept = 0;
    for (Pod& pod : pods) {
        const auto [place, isNew] = places.try_emplace(pod.qualifiedName(), kept);
        kept += isNew ? 1 : 0;
        if (&pods[place->second] != &pod) {
            pods[place->second] = std::move(pod);
        }
    }
    pods.resize(kept);
}

// Sorted by pod. A pod whose status gives no reason for being Pending takes the one in its event.
std::vector<PodEvent> keepTellingEvents(std::vector<PodEvent> events, std::vector<Pod>& pods) {
    std::map<std::pair<Symbol, std::string_view>, Pod*> troubled;
    for (Pod& pod : pods) {
        if (!events.empty() && pod.active() && !pod.ready) {
            troubled[{pod.ns(), pod.name}] = &pod;
        }
    }
    std::ranges::stable_sort(events, std::greater(),
                             [](const PodEvent& event) { return std::tie(event.ns, event.pod, event.time); });
    std::set<std::pair<const Pod*, Symbol>> seen;
    std::vector<PodEvent> kept;
    for (PodEvent& event : events) {
        const auto found = troubled.find({event.ns, event.pod});
        Pod* pod = found == troubled.end() ? nullptr : found->second;
        if (pod == nullptr || (event.uidRank != 0 && event.uidRank != pod->uidRank) ||
            !seen.emplace(pod, event.reason).second) {
            continue;
        }
        if (event.reason == "FailedScheduling" && pod->unscheduled() && !pod->observedMessage) {
            pod->observedMessage = std::make_shared<const std::string>(event.message);
        }
        // Why it had no node says nothing once it has one.
        if (event.reason != "FailedScheduling" || pod->unscheduled()) {
            kept.push_back(std::move(event));
        }
    }
    std::ranges::reverse(kept);
    return kept;
}

std::map<std::string, int> countDistinct(const std::vector<LoadedObject>& objects) {
    std::map<std::string, std::vector<std::size_t>> hashes;
    for (const LoadedObject& loaded : objects) {
        const ObjectRef ref = refOf(loaded.object);
        hashes[ref.kind].push_back(mixHash(ref.ns.hash(), std::hash<std::string>{}(ref.name)));
    }
    std::map<std::string, int> counts;
    for (auto& [kind, all] : hashes) {
        std::ranges::sort(all);
        counts[kind] = static_cast<int>(std::unique(all.begin(), all.end()) - all.begin());
    }
    return counts;
}

// The control plane is never older than the newest kubelet.
std::optional<int> reportedMinor(const Cluster& cluster) {
    std::optional<int> newest;
    for (const NodeId node : cluster.nodes()) {
        const std::vector<std::string> parts = split(cluster[node].kubeletVersion.str(), '.');
        if (const auto minor = parts.size() >= 2 ? parseInteger(parts[1]) : std::nullopt;
            minor && *minor > 0 && *minor < 1000) {
            newest = std::max(newest.value_or(0), static_cast<int>(*minor));
        }
    }
    return newest;
}

ClusterSettings settingsFor(const Baseline& baseline, const Input& input, const std::vector<Pod>& pods,
                            const Options& options) {
    const auto collected = [&](std::string_view kind) {
        return !input.origin.denies(kind) &&
               (baseline.counts.contains(std::string(kind)) || input.listedKinds.contains(std::string(kind)));
    };
    const bool claimsInUse = std::ranges::any_of(pods, [](const Pod& pod) {
        return pod.phase == Phase::Running && pod.shape->hasVolume(Volume::Source::Claim);
    });
    ClusterSettings settings = baseline.cluster.settings();
    settings.volumesCollected = collected(PersistentVolume::kind);
    settings.storageClassesCollected = collected(StorageClass::kind) || options.assumeComplete;
    settings.claimsCollected =
        collected(Claim::kind) || (!claimsInUse && (settings.volumesCollected || settings.storageClassesCollected));
    // A chart's own class does not show that the cluster has no others.
    const auto allKnown = [&](std::string_view kind) {
        const std::string name(kind);
        return options.assumeComplete ||
               (collected(kind) && (!input.origin.overlaidKinds.contains(name) || input.listedKinds.contains(name)));
    };
    settings.priorityClassesCollected = allKnown(PriorityClass::kind);
    settings.runtimeClassesCollected = allKnown(RuntimeClass::kind);
    return settings;
}

void putObserved(Cluster& cluster, Object object, std::vector<Pod>& pods) {
    std::visit(
        [&]<class T>(T& typed) {
            if constexpr (std::is_same_v<T, Pod>) {
                pods.push_back(std::move(typed));
            } else if constexpr (requires { typed.meta; }) {
                cluster.put(std::move(typed));
            } else {
                cluster.setSettings(withConfiguration(cluster.settings(), std::move(typed)));
            }
        },
        object);
}

void addAbsentNamespaces(Cluster& cluster, const std::vector<Pod>& pods) {
    for (const Pod& pod : pods) {
        if (cluster.all<Namespace>().find(pod.ns()) == nullptr) {
            cluster.put(Namespace{.meta = {.name = pod.ns(), .labels = cluster.namespaceLabels(pod.ns())}});
        }
    }
}

void markUnseenClaims(Cluster& cluster) {
    for (const auto id : std::vector(cluster.all<Claim>().ids())) {
        if (restsOnUnseenStorage(cluster, cluster[id])) {
            Claim claim = cluster[id];
            claim.unseen = true;
            cluster.put(std::move(claim));
        }
    }
}

// A node without a UID is a manifest, yet the pods that were observed on it must not see it arrive. So it settles
// apart.
void addHostingNodes(Baseline& baseline, std::vector<LoadedObject>& manifests, const std::vector<Pod>& pods,
                     const Options& options) {
    std::set<Symbol> hosts;
    for (const Pod& pod : pods) {
        if (!manifests.empty() && !baseline.cluster.findNode(pod.nodeName).valid()) {
            hosts.insert(pod.nodeName);
        }
    }
    hosts.erase(Symbol());
    const auto isNew = [&](const LoadedObject& loaded) {
        const auto* node = std::get_if<Node>(&loaded.object);
        return node != nullptr && !baseline.cluster.findNode(node->meta.name).valid();
    };
    const auto isHost = [&](const LoadedObject& loaded) {
        return isNew(loaded) && hosts.contains(std::get<Node>(loaded.object).meta.name);
    };
    if (std::ranges::none_of(manifests, isHost)) {
        return;
    }
    // The other new nodes come along, so that all keep the order in which they were written.
    Simulation apart(Cluster(), baseline.clock, options);
    for (const LoadedObject& loaded : manifests | std::views::filter(isNew)) {
        apart.put(std::get<Node>(loaded.object));
    }
    std::erase_if(manifests, isHost);
    apart.settle();
    for (const NodeId id : apart.cluster().nodes()) {
        baseline.cluster.put(apart.cluster()[id]);
    }
}

void settleManifests(Baseline& baseline, std::vector<LoadedObject> manifests, const Options& options) {
    Simulation simulation(std::move(baseline.cluster), baseline.clock, options);
    std::ranges::stable_sort(manifests, {}, [](const LoadedObject& loaded) { return loaded.object.index(); });
    for (LoadedObject& manifest : manifests) {
        const ObjectRef ref = refOf(manifest.object);
        if (const auto stored = replaceObject(simulation, std::move(manifest.object)); !stored) {
            baseline.rejected.push_back(
                {ref.key(), fmt::format("{}:{}", manifest.file, manifest.line), stored.error()});
        }
    }
    simulation.settle();
    for (const auto& [owner, reason] : simulation.refusedCreations()) {
        const Cluster& cluster = simulation.cluster();
        baseline.warnings.push_back(say("{} cannot create pods: {}", cluster[cluster.topOwnerOf(owner)].key(), reason));
    }
    baseline.assumptions.assign(simulation.record().unknowns.begin(), simulation.record().unknowns.end());
    baseline.cluster = simulation.cluster();
    baseline.clock = simulation.now();
}

} // namespace

bool Baseline::lacks(std::string_view kind) const {
    return std::ranges::find(missing, kind, &MissingKind::kind) != missing.end();
}

std::vector<PodEvent> Baseline::eventsOf(const Pod& pod) const {
    const auto own = std::ranges::equal_range(events, std::tie(pod.shape->ns, pod.name), {},
                                              [](const PodEvent& event) { return std::tie(event.ns, event.pod); });
    return pod.observed ? std::vector(own.begin(), own.end()) : std::vector<PodEvent>();
}

Baseline buildBaseline(Input input, const Options& options, std::optional<int> minorVersion) {
    Baseline baseline{.time = input.latestTimestamp,
                      .clock = input.latestTimestamp > 0 ? input.latestTimestamp : clockWithoutTimestamps,
                      .origin = input.origin,
                      .counts = countDistinct(input.objects),
                      .skippedKinds = std::move(input.skippedKinds),
                      .unknownFields = std::move(input.unknownFields),
                      .rejected = std::move(input.rejected),
                      .warnings = std::move(input.warnings)};
    Cluster& cluster = baseline.cluster;
    std::vector<Pod> pods;
    const auto podCopies = std::ranges::count_if(
        input.objects, [](const LoadedObject& loaded) { return std::holds_alternative<Pod>(loaded.object); });
    pods.reserve(static_cast<std::size_t>(podCopies));
    std::vector<LoadedObject> manifests;
    for (LoadedObject& loaded : input.objects) {
        if (isObserved(loaded.object)) {
            putObserved(cluster, std::move(loaded.object), pods);
        } else {
            manifests.push_back(std::move(loaded));
        }
    }
    input.objects = std::vector<LoadedObject>();
    if (podCopies > 0 && podCopies != baseline.counts.at(std::string(Pod::kind))) {
        dropDuplicates(pods);
    }
    baseline.events = keepTellingEvents(std::move(input.events), pods);

    ClusterSettings settings = settingsFor(baseline, input, pods, options);
    Cluster everyNode = cluster;
    for (const LoadedObject& manifest : manifests) {
        if (const auto* node = std::get_if<Node>(&manifest.object)) {
            everyNode.put(*node);
        }
    }
    settings.minorVersion = minorVersion.value_or(
        input.origin.minorVersion.value_or(reportedMinor(everyNode).value_or(settings.minorVersion)));
    if (settings.minorVersion > newestModelledMinor) {
        baseline.warnings.push_back(
            say("Kubernetes 1.{} is judged by the rules of 1.{}.", settings.minorVersion, newestModelledMinor));
    }
    cluster.setSettings(std::move(settings));

    markUnseenClaims(cluster);
    addAbsentNamespaces(cluster, pods);
    addHostingNodes(baseline, manifests, pods, options);
    addObservedPods(cluster, std::move(pods));
    completeWorkloads(cluster);
    const Cluster observed = cluster;
    baseline.staleBudgets = findStaleBudgets(observed);
    if (!manifests.empty()) {
        settleManifests(baseline, std::move(manifests), options);
    }
    assessCoverage(baseline, observed, input.listedKinds);
    return baseline;
}

} // namespace whatif
