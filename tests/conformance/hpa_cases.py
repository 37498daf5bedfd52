"""The cases on which the HPA is held against kube-controller-manager, and the objects that they stand for.

A decision is one turn of the controller, on pods that never change. A timeline is a run of loads on real pods.
"""
from __future__ import annotations

import datetime
import random

from controlplane import Object

SYNC_SECONDS, WINDOW_SECONDS, PHASE_SECONDS = 3, 10, 45
NODE: Object = {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a"},
                "status": {"capacity": {"cpu": "9000", "memory": "90Ti", "pods": "9000"}}}
# A pod's state: how many seconds ago it started, and how many ago it last became Ready or stopped being so.
STATES = {"ready": (3600, 3590), "missing": (3600, 3590), "warming": (60, 60), "never": (3600, 3600),
          "lapsed": (3600, 100), "pending": (0, 0)}


def metric(kind: str, app: str, target: Object, resource: str = "cpu") -> Object:
    sources: dict[str, Object] = {
        "Resource": {"name": resource}, "ContainerResource": {"name": resource, "container": "app"},
        "Pods": {"metric": {"name": "rps"}},
        "Object": {"metric": {"name": "queue"},
                   "describedObject": {"apiVersion": "v1", "kind": "Service", "name": app}},
        "External": {"metric": {"name": "queue", "selector": {"matchLabels": {"app": app}}}},
    }
    source = sources[kind]
    return {"type": kind, kind[0].lower() + kind[1:]: {**source, "target": target}}


def utilization(percent: int) -> Object:
    return {"type": "Utilization", "averageUtilization": percent}


def average(amount: str) -> Object:
    return {"type": "AverageValue", "averageValue": amount}


def rules(window: int, *policies: tuple[str, int, int], select: str = "Max") -> Object:
    return {"stabilizationWindowSeconds": window, "selectPolicy": select,
            "policies": [{"type": kind, "value": value, "periodSeconds": period} for kind, value, period in policies]}


def random_metric(chance: random.Random, app: str) -> Object:
    kind = chance.choice(["Resource"] * 4 + ["ContainerResource", "Pods", "Object", "External"])
    if kind.endswith("Resource"):
        resource = chance.choice(["cpu", "cpu", "memory"])
        return metric(kind, app, chance.choice([utilization(50), utilization(80), utilization(120),
                                                average("300m" if resource == "cpu" else "300Mi")]), resource)
    whole = kind != "Pods" and chance.random() < 0.5
    return metric(kind, app, {"type": "Value", "value": "400"} if whole else average("100"))


def random_decision(chance: random.Random, app: str) -> Object:
    level = chance.choice([60, 150, 230, 260, 300, 400, 440, 700, 1500])
    states = chance.choices(list(STATES), [12, 2, 1, 1, 1, 2], k=chance.randint(1, 9))
    spec: Object = {"minReplicas": chance.choice([1, 1, 1, 3]), "maxReplicas": chance.choice([6, 40, 40, 40]),
                    "metrics": [random_metric(chance, app) for _ in range(chance.choice([1, 1, 1, 2]))]}
    if chance.random() < 0.6:
        spec["behavior"] = {
            direction: rules(0, ("Pods", chance.choice([1, 3, 50]), 60), ("Percent", chance.choice([30, 100]), 60),
                             select=chance.choice(["Max"] * 6 + ["Min", "Min", "Disabled"]))
            for direction in chance.sample(["scaleUp", "scaleDown"], chance.randint(1, 2))}
    return {"name": app, "spec": spec, "load": level * len(states) // 3,
            "helper": chance.choice(["", "", "", "requests", "requests", "sidecar", "no requests"]),
            "pods": [[state, level + chance.randint(-40, 40)] for state in states]}


def decisions(count: int = 160) -> list[Object]:
    chance = random.Random(1)
    return [random_decision(chance, f"case{index}") for index in range(count)]


def timelines() -> list[Object]:
    """Each load lasts for `PHASE_SECONDS`."""
    def timeline(app: str, replicas: int, kind: str, loads: list[int], **behavior: Object) -> Object:
        target = utilization(50) if kind == "Resource" else average("100")
        spec = {"minReplicas": 1, "maxReplicas": 14, "metrics": [metric(kind, app, target)]}
        return {"name": app, "replicas": replicas, "loads": loads, "helper": "",
                "spec": {**spec, "behavior": behavior} if behavior else spec}
    return [
        timeline("doubling", 1, "Resource", [3000, 700]),
        timeline("maximum", 2, "Pods", [5000, 0]),
        timeline("tolerance", 10, "External", [1090, 850]),
        timeline("pods", 2, "External", [700, 300], scaleUp=rules(0, ("Pods", 2, 7)),
                 scaleDown=rules(4, ("Pods", 1, 7))),
        timeline("percent", 3, "Object", [1000, 200], scaleUp=rules(0, ("Percent", 50, 7)),
                 scaleDown=rules(0, ("Percent", 40, 7))),
        timeline("least", 2, "External", [700, 700],
                 scaleUp=rules(0, ("Pods", 2, 7), ("Percent", 50, 7), select="Min")),
        timeline("patient", 2, "Resource", [1500, 250], scaleUp=rules(13, ("Pods", 9, 7)),
                 scaleDown=rules(19, ("Percent", 100, 7))),
        timeline("disabled", 2, "Pods", [500, 100], scaleDown=rules(0, ("Pods", 1, 7), select="Disabled")),
    ]


def pod_spec(case: Object) -> Object:
    def container(name: str, cpu: str, memory: str) -> Object:
        return {"name": name, "image": "app", "resources": {"requests": {"cpu": cpu, "memory": memory}}}
    spec: Object = {"nodeName": "a", "containers": [container("app", "500m", "500Mi")]}
    helper = container("helper", "100m", "100Mi")
    if case["helper"] == "sidecar":
        spec["initContainers"] = [{**helper, "restartPolicy": "Always"}]
    elif case["helper"]:
        spec["containers"].append(helper if case["helper"] == "requests" else {**helper, "resources": {}})
    return spec


def replica_set(case: Object) -> Object:
    labels = {"app": case["name"]}
    replicas = len(case["pods"]) if "pods" in case else case["replicas"]
    return {"apiVersion": "apps/v1", "kind": "ReplicaSet", "metadata": {"name": case["name"]},
            "spec": {"replicas": replicas, "selector": {"matchLabels": labels},
                     "template": {"metadata": {"labels": labels}, "spec": pod_spec(case)}}}


def autoscaler(case: Object) -> Object:
    target = {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": case["name"]}
    return {"apiVersion": "autoscaling/v2", "kind": "HorizontalPodAutoscaler", "metadata": {"name": case["name"]},
            "spec": {"scaleTargetRef": target, **case["spec"]}}


def pods(case: Object, now: datetime.datetime) -> list[Object]:
    def ago(seconds: int) -> str:
        return (now - datetime.timedelta(seconds=seconds)).strftime("%Y-%m-%dT%H:%M:%SZ")

    def pod(index: int, state: str) -> Object:
        started, changed = STATES[state]
        owner = {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": case["name"], "controller": True}
        ready = {"type": "Ready", "status": str(state in ("ready", "missing")), "lastTransitionTime": ago(changed)}
        placed = state != "pending"
        return {"apiVersion": "v1", "kind": "Pod",
                "metadata": {"name": f"{case['name']}-{index}", "labels": {"app": case["name"]},
                             "ownerReferences": [owner]},
                "spec": {**pod_spec(case), **({} if placed else {"nodeName": "", "nodeSelector": {"no": "node"}})},
                "status": ({"phase": "Running", "startTime": ago(started), "conditions": [ready]} if placed
                           else {"phase": "Pending"})}
    return [pod(index, state) for index, (state, _) in enumerate(case["pods"])]


def usage(case: Object) -> dict[str, dict[str, Object]]:
    helper = {"helper": {"cpu": "70m", "memory": "70Mi"}} if case["helper"] else {}
    return {f"{case['name']}-{index}": {"app": {"cpu": f"{used}m", "memory": f"{used}Mi"}, **helper}
            for index, (state, used) in enumerate(case["pods"]) if state not in ("missing", "pending")}


def shares(thousandths: int, names: list[str]) -> dict[str, str]:
    return {name: f"{(thousandths + index) // len(names)}m" for index, name in enumerate(names)}
