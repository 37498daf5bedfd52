#include "addons/karpenter/catalog.h"

#include "addons/karpenter/labels.h"
#include "model/names.h"
#include "model/node_pools.h"
#include "model/text.h"

#include <algorithm>
#include <set>

namespace whatif::karpenter {
namespace {

constexpr std::int64_t mebibyte = std::int64_t{1} << 20U;
constexpr std::size_t mostLabelChoices = 32;
constexpr std::int64_t mostPodsInAutoMode = 110;

bool belongsTo(const Node& node, const NodePool& pool) {
    return (pool.fromGroup ? poolOf(node).value : node.meta.labels.valueOf(names::nodePool)) == pool.name;
}

// Nodes that have gone count too, so that a zone outlasts its last node.
std::map<Symbol, Labels> zonesOf(const Cluster& cluster) {
    std::map<Symbol, Labels> zones;
    for (NodeId id{0}; id.index < cluster.all<Node>().capacity(); ++id.index) {
        const auto [zone, isNew] = zones.try_emplace(cluster[id].zone());
        for (const auto& [key, value] : isNew ? cluster[id].meta.labels : Labels()) {
            if (isPlaceLabel(key)) {
                zone->second.set(key, value);
            }
        }
    }
    return zones;
}

void setResources(Node& node, const InstanceType& type, const NodePool& pool) {
    const MachineSettings& machines = pool.machines;
    std::int64_t pods = machines.maxPods.value_or(type.maxPods);
    pods = machines.podsPerCore > 0 ? std::min(pods, machines.podsPerCore * type.cores) : pods;
    pods = pool.autoMode ? std::min(pods, mostPodsInAutoMode) : pods;
    node.capacity = {type.cores * 1000, std::max(type.capacityMib(), type.allocatableMib) * mebibyte,
                     machines.diskBytes, pods};
    if (type.gpus > 0) {
        node.capacity.extended = {{names::gpu, type.gpus}};
    }
    Resources& room = node.allocatable = node.capacity;
    room.cpu = type.allocatableCpu;
    room.memory = type.allocatableMib * mebibyte;
    room.ephemeralStorage = machines.diskBytes / 10 * 9 - 1024 * mebibyte;
    const Resources reserved = Resources::from(machines.kubeReserved);
    if (machines.kubeReserved.has(names::cpu)) {
        room.cpu += type.reservedCpu() - reserved.cpu;
    }
    if (machines.kubeReserved.has(names::memory)) {
        room.memory += type.reservedMib() * mebibyte - reserved.memory;
    } else if (machines.reservesByMaxPods) {
        room.memory += 11 * (type.maxPods - pods) * mebibyte;
    }
    room.add(Resources::from(machines.systemReserved), -1);
}

// A type that the table lacks, from a node of it. It has no price.
InstanceType typeOf(const Node& node) {
    const auto nominal = parseInteger(node.meta.labels.valueOf(Symbol("karpenter.k8s.aws/instance-memory")).str());
    return {.name = instanceTypeOf(node),
            .arch = node.meta.labels.find(labels::arch).value_or(Symbol("amd64")),
            .cores = (node.capacity.cpu + 999) / 1000,
            .memoryMib = nominal.value_or(node.capacity.memory / mebibyte),
            .gpus = node.capacity.amountOf(names::gpu),
            .maxPods = node.allocatable.pods,
            .allocatableCpu = node.allocatable.cpu,
            .allocatableMib = node.allocatable.memory / mebibyte};
}

class Stocker {
public:
    Stocker(const Cluster& cluster, const Prices& prices, const std::map<Symbol, Labels>& zones,
            const std::vector<PodId>& waiting)
        : m_cluster(cluster), m_prices(prices), m_zones(zones), m_waiting(waiting), m_daemons(cluster) {}

    void stock(StockedPool& pool) const {
        std::map<Symbol, const Node*> seen; // by type
        const Node* model = nullptr;
        for (NodeId id{0}; id.index < m_cluster.all<Node>().capacity(); ++id.index) {
            const Node& node = m_cluster[id];
            if (belongsTo(node, pool) && !instanceTypeOf(node).empty()) {
                seen.try_emplace(instanceTypeOf(node), &node);
            }
            const bool hasDrivers = m_cluster.all<CsiNode>().find(node.meta.name) != nullptr;
            model =
                model == nullptr || (hasDrivers && (belongsTo(node, pool) || !belongsTo(*model, pool))) ? &node : model;
        }
        std::vector<InstanceType> types = m_prices.table().types;
        for (const auto& [name, node] : seen) {
            if (m_prices.table().find(name) == nullptr) {
                types.push_back(typeOf(*node));
            }
        }
        const std::vector<Labels> variants = variantsOf(pool);
        for (const InstanceType& type : types) {
            const NodeTemplate plain =
                plainTemplate(pool, type, seen.contains(type.name) ? seen[type.name] : nullptr, model);
            for (const Labels& variant : variants) {
                offer(pool, type, plain, variant);
            }
        }
        std::ranges::stable_sort(pool.offerings, {}, [](const NodeTemplate& each) {
            return std::tuple(!isSpot(each.node), !each.price, each.price, each.node.capacity.cpu);
        });
    }

private:
    static NodeTemplate plainTemplate(const NodePool& pool, const InstanceType& type, const Node* seen,
                                      const Node* model) {
        NodeTemplate made{.node = {.meta = {.labels = labelsOf(type, pool.autoMode)}, .taints = pool.taints},
                          .startupTaints = pool.startupTaints};
        setResources(made.node, type, pool);
        // The table's memory is an estimate, for want of a real node.
        if (seen != nullptr && seen->meta.observed) {
            made.node.capacity.memory = seen->capacity.memory;
            made.node.allocatable.memory = seen->allocatable.memory;
        }
        if (const Node* like = seen != nullptr ? seen : model) {
            made.like = like->meta.name;
            made.node.kubeletVersion = like->kubeletVersion;
        }
        return made;
    }

    void offer(StockedPool& pool, const InstanceType& type, const NodeTemplate& plain, const Labels& variant) const {
        Labels all = variant;
        for (const auto& [key, value] : plain.node.meta.labels) {
            all.set(key, value);
        }
        const bool meets = std::ranges::all_of(
            pool.requirements, [&](const Requirement& rule) { return isBeyondTable(rule.key) || rule.matches(all); });
        if (meets &&
            std::ranges::all_of(pool.labels, [&](const Label& own) { return all.find(own.key) == own.value; })) {
            NodeTemplate& made = pool.offerings.emplace_back(plain);
            made.node.meta.labels = std::move(all);
            made.price = m_prices.of(type, isSpot(made.node));
            m_daemons.addTo(made);
        }
    }

    // Its subnets' zones, or else those that the cluster or the pool itself names.
    std::set<Symbol> zonesFor(const NodePool& pool) const {
        std::set<Symbol> zones(pool.machines.zones.begin(), pool.machines.zones.end());
        if (!zones.empty()) {
            return zones;
        }
        for (const auto& zone : m_zones) {
            zones.insert(zone.first);
        }
        for (const Requirement& rule : pool.requirements) {
            if (rule.key == names::zone && rule.op == Operator::In) {
                zones.insert(rule.values.begin(), rule.values.end());
            }
        }
        zones.erase(Symbol());
        return zones.empty() ? std::set{Symbol("us-east-1a"), Symbol("us-east-1b"), Symbol("us-east-1c")} : zones;
    }

    Labels placeLabels(const NodePool& pool, Symbol zone) const {
        Labels place = m_zones.contains(zone) ? m_zones.at(zone) : Labels();
        for (const std::string_view key :
             {"topology.kubernetes.io/zone", "failure-domain.beta.kubernetes.io/zone",
              pool.autoMode ? "topology.ebs.csi.eks.amazonaws.com/zone" : "topology.ebs.csi.aws.com/zone"}) {
            if (!zone.empty()) {
                place.set(Symbol(key), zone);
            }
        }
        if (!place.has(names::region) && !zone.empty()) {
            place.set(names::region, Symbol(zone.str().substr(0, zone.str().size() - 1)));
        }
        return place;
    }

    // The values that pods ask for, and that nodes have.
    void addWantedValues(std::set<Symbol>& values, Symbol key) const {
        for (const PodId id : m_waiting) {
            const PodSpec& spec = m_cluster[id].spec();
            values.insert(spec.nodeSelector.valueOf(key));
            for (const NodeSelectorTerm& term : spec.nodeAffinity.required.terms) {
                for (const Requirement& rule : term.expressions) {
                    if (rule.key == key && rule.op == Operator::In) {
                        values.insert(rule.values.begin(), rule.values.end());
                    }
                }
            }
        }
        for (const NodeId id : m_cluster.nodes()) {
            values.insert(m_cluster[id].meta.labels.valueOf(key));
        }
    }

    // Of a label that is the pool's to choose. An empty value leaves the label out.
    std::set<Symbol> choicesFor(StockedPool& pool, Symbol key) const {
        std::set<Symbol> values;
        for (const Requirement& rule : pool.requirements) {
            if (rule.key == key && rule.op == Operator::In) {
                values.insert(rule.values.begin(), rule.values.end());
            }
        }
        if (values.empty()) {
            pool.takesAnyValue = true;
            values = {Symbol(), Symbol("any")};
            addWantedValues(values, key);
        }
        std::erase_if(values, [&](Symbol value) {
            return !pool.accepts(key, value.empty() ? std::nullopt : std::optional(value));
        });
        return values;
    }

    // Every set of labels that does not depend on the instance type.
    std::vector<Labels> variantsOf(StockedPool& pool) const {
        Labels common = pool.labels;
        common.set(names::nodePool, pool.name);
        std::map<Symbol, std::set<Symbol>> choices{{labels::capacityType, {Symbol("on-demand"), Symbol("spot")}}};
        const Symbol system(pool.accepts(labels::os, Symbol("linux")) ? "linux" : "windows");
        common.set(labels::os, pool.labels.find(labels::os).value_or(system));
        common.set(Symbol("beta.kubernetes.io/os"), common.valueOf(labels::os));
        for (const Requirement& rule : pool.requirements) {
            if (isBeyondTable(rule.key) && !rule.accepts(std::nullopt)) {
                pool.assumedMet.push_back(rule.key);
            } else if (!describesMachine(rule.key) && !common.has(rule.key)) {
                choices[rule.key] = choicesFor(pool, rule.key);
            }
        }
        std::vector<Labels> variants{common};
        for (const auto& [key, values] : choices) {
            variants = withEach(variants, key, values);
        }
        std::vector<Labels> placed;
        for (const Symbol zone : zonesFor(pool)) {
            for (const Labels& variant : variants) {
                Labels& own = placed.emplace_back(variant);
                for (const auto& [key, value] : placeLabels(pool, zone)) {
                    own.set(key, value);
                }
            }
        }
        return placed;
    }

    static std::vector<Labels> withEach(const std::vector<Labels>& variants, Symbol key,
                                        const std::set<Symbol>& values) {
        std::vector<Labels> more;
        for (const Symbol value : values) {
            for (Labels variant : variants) {
                if (!value.empty()) {
                    variant.set(key, value);
                }
                more.push_back(std::move(variant));
            }
        }
        more.resize(std::min(more.size(), mostLabelChoices * 2));
        return more;
    }

    const Cluster& m_cluster;
    const Prices& m_prices;
    const std::map<Symbol, Labels>& m_zones;
    const std::vector<PodId>& m_waiting;
    DaemonOverhead m_daemons;
};

} // namespace

Catalog::Catalog(const Cluster& cluster, std::vector<NodePool> pools, const std::vector<PodId>& waiting)
    : m_prices(cluster), m_zones(zonesOf(cluster)) {
    std::ranges::sort(pools, std::greater(), [](const NodePool& pool) { return std::pair(pool.weight, pool.name); });
    const Stocker stocker(cluster, m_prices, m_zones, waiting);
    for (NodePool& pool : pools) {
        m_pools.push_back({std::move(pool)});
        stocker.stock(m_pools.back());
    }
}

const StockedPool* Catalog::poolOf(const Node& node) const {
    const auto found = std::ranges::find_if(m_pools, [&](const NodePool& pool) { return belongsTo(node, pool); });
    return found == m_pools.end() ? nullptr : &*found;
}

} // namespace whatif::karpenter
