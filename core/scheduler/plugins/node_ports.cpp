#include "model/language.h"
#include "scheduler/plugin.h"

#include <algorithm>

namespace whatif::plugins {
namespace {

class HostPorts final : public FilterOf<HostPorts> {
public:
    explicit HostPorts(const Attempt& attempt) : m_attempt(attempt) {}

    Rejection check(const NodeView& view) const override {
        return Rejection::resolvableIf(std::ranges::any_of(
            m_attempt.shape.hostPorts, [&](const ContainerPort& port) { return holderOf(port, view) != nullptr; }));
    }

    bool judgesNodesAlone() const override { return true; }

    std::string message(int /*bit*/) const override {
        return "node(s) didn't have free ports for the requested pod ports";
    }

    std::vector<Reason> explain(const NodeView& view) const override {
        std::vector<Reason> reasons;
        for (const ContainerPort& port : m_attempt.shape.hostPorts) {
            if (const Pod* holder = holderOf(port, view)) {
                const std::string taken = say("host port {}/{} taken", port.hostPort, port.protocol);
                const std::string_view origin = m_attempt.shape.spec.hostNetwork
                                                    ? say(" (with hostNetwork, every container port is a host port)")
                                                    : "";
                reasons.push_back({.brief = taken,
                                   .detail = say("{} holds host port {}/{}{}", holder->qualifiedName(), port.hostPort,
                                                 port.protocol, origin),
                                   .cause = taken,
                                   .gap = 0.9,
                                   .rule = Rule::HostPort,
                                   .other = m_attempt.cluster.findPod(holder->ns(), holder->name)});
            }
        }
        return reasons;
    }

    // The scheduler keeps a node's ports as a set, so taking one pod away frees its port even if a second holds it too.
    void track(const Pod& pod, NodeId /*node*/, Change change) override {
        for (const ContainerPort& port : pod.node.valid() ? pod.shape->hostPorts : std::vector<ContainerPort>()) {
            std::erase(m_released, identityOf(port));
            if (change == Change::TrialRemoved) {
                m_released.push_back(identityOf(port));
            }
        }
    }

private:
    static ContainerPort identityOf(ContainerPort port) {
        port.containerPort = 0;
        return port;
    }

    const Pod* holderOf(const ContainerPort& wanted, const NodeView& view) const {
        for (const PodId id : view.pods()) {
            const Pod& pod = m_attempt.cluster[id];
            const auto collides = [&](const ContainerPort& held) {
                return held.hostPort == wanted.hostPort && held.protocol == wanted.protocol &&
                       (held.hostIp == wanted.hostIp || held.hostIp.empty() || wanted.hostIp.empty()) &&
                       (!pod.node.valid() || std::ranges::count(m_released, identityOf(held)) == 0);
            };
            if (!pod.finished() && std::ranges::any_of(pod.shape->hostPorts, collides)) {
                return &pod;
            }
        }
        return nullptr;
    }

    const Attempt& m_attempt;
    std::vector<ContainerPort> m_released; // on the node under trial
};

std::unique_ptr<Filter> makePortsFilter(const Attempt& attempt) {
    return attempt.shape.hostPorts.empty() ? nullptr : std::make_unique<HostPorts>(attempt);
}

} // namespace

Plugin nodePorts() {
    return {.name = "NodePorts", .filter = makePortsFilter};
}

} // namespace whatif::plugins
