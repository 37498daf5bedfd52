#include "simulation/limit_range.h"

#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

// The requests and limits of a container or a pod, held against one item.
class BoundsCheck {
public:
    BoundsCheck(const LimitRange::Item& item, std::vector<std::string>& problems)
        : m_item(item), m_problems(problems) {}

    void run(const ResourceList& requests, const ResourceList& limits) {
        for (const auto& [name, least] : m_item.min) {
            const std::string rule = fmt::format("minimum {} usage per {} is {}", name, m_item.type, least.str());
            if (!requests.has(name)) {
                add(rule + ".  No request is specified");
            } else if (requests.amountOf(name) < least) {
                add(rule + ", but request is " + requests.amountOf(name).str());
            } else if (limits.find(name).value_or(least) < least) {
                add(rule + ", but limit is " + limits.amountOf(name).str());
            }
        }
        for (const auto& [name, most] : m_item.max) {
            const std::string rule = fmt::format("maximum {} usage per {} is {}", name, m_item.type, most.str());
            if (!limits.has(name)) {
                add(rule + ".  No limit is specified");
            } else if (limits.amountOf(name) > most) {
                add(rule + ", but limit is " + limits.amountOf(name).str());
            } else if (requests.amountOf(name) > most) {
                add(rule + ", but request is " + requests.amountOf(name).str());
            }
        }
        for (const auto& [name, most] : m_item.maxRatio) {
            checkRatio(name, most, requests.amountOf(name), limits.amountOf(name));
        }
    }

private:
    void checkRatio(Symbol name, Quantity most, Quantity request, Quantity limit) {
        const std::string rule =
            fmt::format("{} max limit to request ratio per {} is {}", name, m_item.type, most.str());
        if (request.isZero() || limit.isZero()) {
            add(fmt::format("{0}, but no {1} is specified or {1} is 0", rule, request.isZero() ? "request" : "limit"));
            return;
        }
        const double ratio = static_cast<double>(limit.milli()) / static_cast<double>(request.milli());
        if (ratio * 1000 > static_cast<double>(most.milli())) {
            add(fmt::format("{}, but provided ratio is {:f}", rule, ratio));
        }
    }

    void add(std::string problem) {
        if (std::ranges::count(m_problems, problem) == 0) {
            m_problems.push_back(std::move(problem));
        }
    }

    const LimitRange::Item& m_item;
    std::vector<std::string>& m_problems;
};

} // namespace

void applyLimitRangeDefaults(const Cluster& cluster, Symbol ns, PodSpec& spec) {
    for (const auto id : cluster.all<LimitRange>().inNamespace(ns)) {
        for (const LimitRange::Item& item : cluster[id].items) {
            if (item.type != "Container") {
                continue;
            }
            for (auto* containers : {&spec.containers, &spec.initContainers}) {
                for (Container& container : *containers) {
                    container.limits.fillFrom(item.defaultLimit);
                    container.requests.fillFrom(item.defaultRequest);
                }
            }
        }
    }
}

Result<void> checkLimitRanges(const Cluster& cluster, Symbol ns, const PodSpec& spec) {
    for (const auto id : cluster.all<LimitRange>().inNamespace(ns)) {
        std::vector<std::string> problems;
        for (const LimitRange::Item& item : cluster[id].items) {
            BoundsCheck check(item, problems);
            if (item.type == "Pod") {
                PodSpec withoutOverhead = spec;
                withoutOverhead.overhead = {};
                check.run(podRequests(withoutOverhead), podLimits(withoutOverhead));
            } else if (item.type == "Container") {
                for (const auto* containers : {&spec.containers, &spec.initContainers}) {
                    for (const Container& container : *containers) {
                        check.run(container.requests, container.limits);
                    }
                }
            }
        }
        if (!problems.empty()) {
            return failure("{}", problems.size() == 1 ? problems.front() : "[" + join(problems, ", ") + "]");
        }
    }
    return {};
}

} // namespace whatif
