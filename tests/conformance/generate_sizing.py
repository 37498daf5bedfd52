"""Pods whose size is not just their containers' requests: pod-level resources, and resizes in progress."""
from __future__ import annotations

import math

from controlplane import Object
from generate import Generator

SUFFIXES = {"m": 1e-3, "M": 1e6, "Mi": 2**20, "Gi": 2**30}
UNITS = {"cpu": "m", "memory": "Mi"}


def stated(container: Object, name: str) -> int:
    """The container's request, or else its limit, in the resource's unit."""
    resources = container["resources"]
    text: str = (resources.get("limits", {}) | resources.get("requests", {})).get(name, "0")
    number = text.rstrip("mMGi")
    return math.ceil(float(number) * SUFFIXES.get(text[len(number):], 1) / SUFFIXES[UNITS[name]])


class Sizing(Generator):
    def pod_spec(self, app: str, scale: int, p: float) -> Object:
        spec = super().pod_spec(app, scale, p)
        if self.chance(0.5):
            return spec
        containers = spec["containers"] + spec.get("initContainers", [])
        for container in containers:
            if self.chance(0.5):
                container["resources"] = {}
        spec["resources"] = {}
        for name in self.some(list(UNITS)):
            # Validation wants the pod's figure to cover its containers'.
            least = sum(stated(container, name) for container in containers) + scale * self.rng.choice([20, 150, 400])
            for side in self.some(["requests", "limits"]):
                spec["resources"].setdefault(side, {})[name] = f"{least * (2 if side == 'limits' else 1)}{UNITS[name]}"
        return spec

    def other_size(self, container: Object) -> Object:
        return {name: f"{math.ceil(amount * self.rng.choice([0.25, 1, 3]))}{unit}"
                for name, unit in UNITS.items() if (amount := stated(container, name))}

    def resizing_status(self, container: Object) -> Object:
        status = {"name": container["name"], "image": container["image"], "imageID": "", "ready": True,
                  "restartCount": 0, "allocatedResources": self.other_size(container)}
        return status | ({"resources": {"requests": self.other_size(container)}} if self.chance(0.85) else {})

    def bound_pod(self, owner: Object, name: str) -> Object:
        pod = super().bound_pod(owner, name)
        spec, status = pod["spec"], pod["status"]
        if status["phase"] == "Running" and "resources" not in spec and self.chance(0.7):
            status["containerStatuses"] = [self.resizing_status(each) for each in spec["containers"]]
            status["initContainerStatuses"] = [self.resizing_status(each) for each in spec.get("initContainers", [])]
            status["conditions"].append({"status": "True"} | self.rng.choice([
                {"type": "PodResizeInProgress"}, {"type": "PodResizePending", "reason": "Deferred"},
                {"type": "PodResizePending", "reason": "Infeasible"}]))
        return pod
