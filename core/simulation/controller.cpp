#include "simulation/controller.h"

#include <algorithm>

namespace whatif {

// Each is defined in the file of that name under controllers/.
namespace controllers {
std::unique_ptr<Controller> kubelet(), nodePressure(), nodeLifecycle(), taintEviction(), podGarbageCollector(),
    deployment(), replicaSet(), statefulSet(), daemonSet(), job(), cronJob(), standIn(), volumeBinder(), disruption(),
    scheduling();
} // namespace controllers

Controllers::Controllers() {
    using namespace controllers;
    for (const auto make :
         {kubelet, nodePressure, nodeLifecycle, taintEviction, podGarbageCollector, replicaSet, deployment, statefulSet,
          daemonSet, job, cronJob, standIn, volumeBinder, disruption, scheduling}) {
        add(make());
    }
}

Controllers::Controllers(const Controllers& other) {
    for (const auto& controller : other.m_all) {
        m_all.push_back(controller->clone());
    }
    listRunning();
}

void Controllers::add(std::unique_ptr<Controller> controller, Symbol addon) {
    controller->m_slot = static_cast<std::uint8_t>(m_all.size());
    controller->m_addon = addon;
    setRunning(*m_all.emplace_back(std::move(controller)), addon.empty());
}

Controller* Controllers::find(Symbol addon) const {
    const auto found = std::ranges::find(m_all, addon, &Controller::addon);
    return found == m_all.end() ? nullptr : found->get();
}

void Controllers::setRunning(Controller& controller, bool running) {
    controller.m_running = running;
    listRunning();
}

void Controllers::listRunning() {
    m_running.clear();
    for (const auto& controller : m_all) {
        if (controller->running()) {
            m_running.insert(controller->goesFirst() ? m_running.begin() : m_running.end(), controller.get());
        }
    }
}

} // namespace whatif
