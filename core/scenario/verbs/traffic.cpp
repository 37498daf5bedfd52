#include "addons/traffic/traffic.h"

#include "model/text.h"
#include "scenario/verb.h"

namespace whatif::verbs {
namespace {

Result<TrafficEnd> namedEnd(const Cluster& cluster, const KindName& kind, Symbol ns, const std::string& name) {
    const TrafficEnd end{Symbol(kind.kind), ns, Symbol(name)};
    // One that an earlier step deleted still has a "before".
    for (WorkloadId id{0}; id.index < cluster.all<Workload>().capacity(); ++id.index) {
        if (TrafficEnd{cluster[id].kindName, cluster[id].meta.ns, cluster[id].meta.name} == end) {
            return end;
        }
    }
    return findObject(cluster, kind, ns, name).and_then([&](const ObjectRef& ref) -> Result<TrafficEnd> {
        return ref.kind == Service::kind || ref.kind == Pod::kind
                   ? Result<TrafficEnd>(end)
                   : failure("traffic runs between workloads, Services or pods, and {} is none", ref.key());
    });
}

// [KIND/][NAMESPACE/]NAME
Result<TrafficEnd> parseEnd(const Cluster& cluster, Symbol ns, const std::string& word) {
    std::vector<std::string> parts = split(word, '/');
    std::vector<std::string> kinds{"deployment", "statefulset", "daemonset", "service", "pod"};
    if (parts.size() > 2 || (parts.size() == 2 && findKind(parts.front()))) {
        kinds = {parts.front()};
        parts.erase(parts.begin());
    }
    if (parts.empty() || parts.size() > 2) {
        return failure("\"{}\" is not of the form KIND/NAME or KIND/NAMESPACE/NAME", word);
    }
    const auto lookUp = [&](const std::string& kindName) {
        return findKind(kindName).and_then([&](const KindName& kind) {
            return namedEnd(cluster, kind, parts.size() == 2 ? Symbol(parts.front()) : ns, parts.back());
        });
    };
    for (const std::string& kind : kinds) {
        if (auto end = lookUp(kind)) {
            return end;
        }
    }
    return lookUp(kinds.front());
}

Ran runTraffic(Simulation& simulation, const Step& step) {
    if (step.operands.size() != 3) {
        return usageFailure(step);
    }
    const auto from = parseEnd(simulation.cluster(), step.ns, step.operands[0]);
    const auto to = parseEnd(simulation.cluster(), step.ns, step.operands[1]);
    if (!from || !to) {
        return tl::unexpected(from ? to.error() : from.error());
    }
    return parseBytesAMonth(step.operands[2])
        .and_then([&](double bytes) { return declareTraffic(simulation, *from, *to, bytes); })
        .map([](std::string brief) { return StepReport{.brief = std::move(brief)}; });
}

} // namespace

Verb traffic() {
    return {"traffic", "traffic KIND/NAME KIND/NAME BYTES[/s|/h|/day|/month]", runTraffic};
}

} // namespace whatif::verbs
