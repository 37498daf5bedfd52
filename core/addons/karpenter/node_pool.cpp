#include "addons/karpenter/node_pool.h"

#include "addons/capacity/prices.h"
#include "addons/karpenter/labels.h"
#include "addons/objects.h"
#include "formats/decode.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"

#include <algorithm>

namespace whatif::karpenter {
namespace {

constexpr Seconds oneDay = 86'400;
constexpr std::array<std::string_view, 3> motiveNames{"Empty", "Underutilized", "Drifted"};

std::optional<Seconds> durationOrNever(const JsonValue& value, std::optional<Seconds> absent) {
    return value.text.empty() ? absent : parseDuration(value.text);
}

// Gte and Lte are Gt and Lt, one further out.
Requirement readRequirement(const JsonValue& rule) {
    const std::string_view name = rule["operator"].text;
    Requirement read{canonicalKey(symbolOf(rule["key"])), decodeOperator(rule["operator"]), symbolsOf(rule["values"])};
    if (name == "Gte" || name == "Lte") {
        read.op = name == "Gte" ? Operator::Gt : Operator::Lt;
        constexpr std::int64_t largest = std::int64_t{1} << 60;
        for (Symbol& value : read.values) {
            const std::int64_t bound = std::clamp(parseInteger(value.str()).value_or(0), -largest, largest);
            value = Symbol(std::to_string(bound + (name == "Gte" ? -1 : 1)));
        }
    }
    return read;
}

DisruptionBudget readBudget(const JsonValue& written) {
    DisruptionBudget budget;
    if (const std::string_view nodes = written["nodes"].text; !nodes.empty()) {
        budget.nodes.percent = nodes.ends_with('%');
        const auto count = parseInteger(nodes.substr(0, nodes.size() - (budget.nodes.percent ? 1 : 0)));
        budget.nodes.value = static_cast<std::int32_t>(std::clamp<std::int64_t>(count.value_or(0), 0, 1'000'000));
    }
    for (std::size_t index = 0; index < motiveNames.size(); ++index) {
        if (listHas(written["reasons"], motiveNames[index])) {
            budget.motives.push_back(static_cast<Motive>(index));
        }
    }
    budget.scheduleText = written["schedule"].text;
    budget.schedule = budget.scheduleText.empty() ? std::nullopt : CronSchedule::parse(budget.scheduleText);
    budget.duration = std::min(parseDuration(written["duration"].text).value_or(0), 31 * oneDay);
    // Karpenter stops disrupting a pool whose schedule it cannot read.
    budget.nodes = budget.scheduleText.empty() || budget.schedule ? budget.nodes : IntOrPercent{};
    return budget;
}

void readKubelet(MachineSettings& machines, const JsonValue& kubelet) {
    if (kubelet.present()) {
        machines.maxPods = kubelet["maxPods"].optionalInt32();
        machines.podsPerCore = kubelet["podsPerCore"].int32();
        machines.kubeReserved = decodeResourceList(kubelet["kubeReserved"]);
        machines.systemReserved = decodeResourceList(kubelet["systemReserved"]);
    }
}

void readNodeClass(NodePool& pool, const Cluster& cluster, Symbol name) {
    const Symbol kind(pool.autoMode ? "NodeClass" : "EC2NodeClass");
    const AddonObject* object = cluster.all<AddonObject>().find({}, name, kind);
    // A deleted class stays until its nodes are gone. They do not drift, and no more are launched.
    for (const auto id :
         object == nullptr ? deletedAddonObjects(cluster, kind.str()) : std::vector<Id<AddonObject>>()) {
        if (cluster[id].meta.name == name) {
            object = &cluster[id];
            pool.idle = say("names the {} {}, which was deleted", kind, name);
        }
    }
    if (object == nullptr) {
        // With none in the input, they were probably not collected. Auto Mode makes its default itself.
        if (!addonObjects(cluster, kind.str()).empty() && pool.foreignClass.empty() &&
            !(pool.autoMode && name == "default")) {
            pool.idle = say("names the {} {}, which does not exist", kind, name);
        }
        return;
    }
    const ParsedJson json(object->meta.json);
    const JsonValue& spec = json["spec"];
    MachineSettings& machines = pool.machines;
    readKubelet(machines, spec["kubelet"]);
    machines.reservesByMaxPods = spec["amiFamily"].text == "Bottlerocket" ||
                                 std::ranges::any_of(spec["amiSelectorTerms"], [](const JsonValue& term) {
                                     return term["alias"].text.starts_with("bottlerocket");
                                 });
    std::optional<Quantity> disk = decodeQuantity(spec["ephemeralStorage"]["size"]);
    for (const JsonValue& device : spec["blockDeviceMappings"]) {
        disk = std::max(disk, decodeQuantity(device["ebs"]["volumeSize"]));
    }
    machines.diskBytes = disk ? std::min(disk->units(), std::int64_t{1} << 50) : machines.diskBytes;
    for (const JsonValue& subnet : json["status"]["subnets"]) {
        machines.zones.push_back(symbolOf(subnet["zone"]));
    }
    pool.digest = mixHash(pool.digest, digestOf(spec));
}

void readDisruption(NodePool& pool, const JsonValue& disruption, const JsonValue& claim) {
    const std::string_view policy = disruption["consolidationPolicy"].text;
    pool.policy = policy == "Balanced" ? Policy::Balanced : pool.policy;
    pool.policy = policy == "WhenEmpty" ? Policy::WhenEmpty : pool.policy;
    pool.consolidateAfter = durationOrNever(disruption["consolidateAfter"], 0);
    pool.expireAfter = durationOrNever(claim["expireAfter"], durationOrNever(disruption["expireAfter"], 30 * oneDay));
    pool.terminationGracePeriod = durationOrNever(claim["terminationGracePeriod"], pool.terminationGracePeriod);
    if (!disruption["budgets"].empty()) {
        pool.budgets = decodeEach(disruption["budgets"], readBudget);
    }
    if (pool.autoMode) {
        pool.expireAfter = std::min(pool.expireAfter.value_or(21 * oneDay), 21 * oneDay);
    }
}

NodePool autoModeDefaults(Symbol name) {
    return {.name = name,
            .autoMode = true,
            .machines = {.diskBytes = std::int64_t{80} << 30U},
            .terminationGracePeriod = oneDay};
}

Requirement oneOf(Symbol key, std::initializer_list<std::string_view> values) {
    Requirement requirement{key};
    for (const std::string_view value : values) {
        requirement.values.emplace_back(value);
    }
    return requirement;
}

} // namespace

std::size_t digestOf(const JsonValue& value) {
    const std::hash<std::string_view> hash;
    std::size_t digest = value.empty() ? hash(value.text) + static_cast<std::size_t>(value.integer) : 0;
    for (const JsonValue& child : value) {
        digest = value.type == JsonValue::Type::Map ? digest + mixHash(hash(child.key), digestOf(child))
                                                    : mixHash(digest, digestOf(child));
    }
    return digest;
}

std::optional<Seconds> DisruptionBudget::activeUntil(Seconds now, Seconds within) const {
    std::optional<Seconds> end;
    for (auto start = schedule->next(now - duration, duration); start && end < now + within;
         start = schedule->next(*start, duration)) {
        end = *start + duration;
    }
    return end;
}

std::string DisruptionBudget::str() const {
    if (!schedule && !scheduleText.empty()) {
        return say("0, as \"{}\" is no cron schedule", scheduleText);
    }
    return nodes.str() + (schedule ? say(" for {} from \"{}\" UTC", formatDuration(duration), scheduleText) : "");
}

bool NodePool::accepts(Symbol key, std::optional<Symbol> value) const {
    return std::ranges::all_of(requirements,
                               [&](const Requirement& rule) { return rule.key != key || rule.accepts(value); });
}

const AddonObject* findNodePool(const Cluster& cluster, Symbol name) {
    return cluster.all<AddonObject>().find({}, name, Symbol("NodePool"));
}

bool hasPoolNodes(const Cluster& cluster, bool autoMode) {
    if (!cluster.someNodeHasLabel(names::nodePool) || (autoMode && !cluster.someNodeHasLabel(labels::computeType))) {
        return false;
    }
    return std::ranges::any_of(cluster.nodes(), [&](NodeId id) {
        return cluster[id].meta.labels.has(names::nodePool) && isAutoModeNode(cluster[id]) == autoMode;
    });
}

NodePool readNodePool(const Cluster& cluster, const AddonObject& object) {
    const ParsedJson json(object.meta.json);
    const JsonValue& spec = json["spec"];
    const JsonValue& claim = spec["template"]["spec"];
    const JsonValue& nodeClass = claim["nodeClassRef"];
    NodePool pool = nodeClass["group"].text == "eks.amazonaws.com" ? autoModeDefaults(object.meta.name)
                                                                   : NodePool{.name = object.meta.name};
    pool.beta = json["apiVersion"].text.ends_with("/v1beta1");
    pool.replicas = spec["replicas"].optionalInt32();
    pool.idle = pool.replicas ? say("is static") : "";
    if (elementWith(json["status"]["conditions"], "type", "Ready")["status"].text == "False") {
        pool.idle = say("is not Ready");
    }
    if (const Symbol kind = symbolOf(nodeClass["kind"]); !pool.autoMode && kind != "EC2NodeClass") {
        pool.foreignClass = kind;
    }
    pool.weight = spec["weight"].int32();
    pool.labels = decodeLabels(spec["template"]["metadata"]["labels"]);
    pool.requirements = decodeEach(claim["requirements"], readRequirement);
    for (const JsonValue& rule : claim["requirements"]) {
        const Symbol key = canonicalKey(symbolOf(rule["key"]));
        if (rule["minValues"].int32() > 1 && !isBeyondTable(key)) {
            pool.minValues[key] = rule["minValues"].int32();
        }
    }
    pool.taints = decodeEach(claim["taints"], readTaint);
    pool.startupTaints = decodeEach(claim["startupTaints"], readTaint);
    pool.limits = decodeResourceList(spec["limits"]);
    readKubelet(pool.machines, claim["kubelet"]);
    readDisruption(pool, spec["disruption"], claim);
    pool.digest = digestOf(spec["template"]["metadata"]);
    // The API server fills in a default for this one, which a manifest may lack.
    pool.digest = mixHash(pool.digest, static_cast<std::size_t>(pool.expireAfter.value_or(0)));
    for (const std::string_view part :
         {"taints", "startupTaints", "nodeClassRef", "terminationGracePeriod", "kubelet"}) {
        pool.digest = mixHash(pool.digest, digestOf(claim[part]));
    }
    readNodeClass(pool, cluster, symbolOf(nodeClass["name"]));
    return pool;
}

NodePool builtInPool(std::string_view name) {
    NodePool pool = autoModeDefaults(Symbol(name));
    const bool system = name == "system";
    pool.requirements = {oneOf(labels::capacityType, {"on-demand"}),
                         oneOf(Symbol("eks.amazonaws.com/instance-category"), {"c", "m", "r"}),
                         {Symbol("eks.amazonaws.com/instance-generation"), Operator::Gt, {Symbol("4")}},
                         system ? oneOf(labels::arch, {"amd64", "arm64"}) : oneOf(labels::arch, {"amd64"})};
    if (system) {
        pool.taints = {{Symbol("CriticalAddonsOnly"), {}, Effect::NoSchedule}};
    }
    pool.consolidateAfter = 30;
    pool.expireAfter = 14 * oneDay;
    return pool;
}

NodePool poolLike(const NodeGroup& group) {
    const Node& model = group.templates.front().node;
    NodePool pool{.name = group.label.value, .fromGroup = true, .weight = -1, .taints = model.taints};
    for (const auto& [key, value] : model.meta.labels) {
        if (!describesMachine(key)) {
            pool.labels.set(key, value);
        }
    }
    const bool hasGpus = model.allocatable.amountOf(names::gpu) > 0;
    const Symbol category("karpenter.k8s.aws/instance-category");
    pool.requirements = {
        oneOf(labels::capacityType, {isSpot(model) ? "spot" : "on-demand"}),
        hasGpus ? oneOf(category, {"g", "p"}) : oneOf(category, {"c", "m", "r"}),
        {labels::arch, Operator::In, {model.meta.labels.find(labels::arch).value_or(Symbol("amd64"))}}};
    pool.machines.diskBytes = std::max(pool.machines.diskBytes, model.capacity.ephemeralStorage);
    for (const NodeTemplate& shape : group.templates) {
        pool.machines.zones.push_back(shape.node.zone());
    }
    return pool;
}

} // namespace whatif::karpenter
