#include "simulation/controller.h"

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
        m_all.push_back(make());
        m_all.back()->setSlot(static_cast<std::uint8_t>(m_all.size() - 1));
    }
}

Controllers::Controllers(const Controllers& other) {
    for (const auto& controller : other) {
        m_all.push_back(controller->clone());
    }
}

} // namespace whatif
