#!/usr/bin/env python3
"""A large, busy cluster for benchmarks: 30 pods a node, with the bulk that real dumps carry.

    large.py write NODES > snapshot.json    the snapshot, as `kubectl get -o json` would print it
    large.py time NODES                     the real scheduler's own time per pod on that cluster

Namespace "burst" holds one Deployment of zero replicas for each rule in RULES, to be scaled up.
"""
from __future__ import annotations

import json
import re
import ssl
import sys
import time
import urllib.request
import uuid
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any, Iterator

from controlplane import KINDS, ControlPlane, Object, free_port, object_path, running_status, wait_for
from generate import HOST, ZONE, ZONES, resource

RULES = ["plain", "spread", "anti-affinity", "soft-anti-affinity"]
REPLICAS, APP_PODS_PER_NODE, TIMED_PODS = 21, 28, 100
CREATED = "2026-01-05T08:00:00Z"


def observed(api: str, kind: str, name: str, namespace: str | None = None, **rest: Any) -> Object:
    obj = resource(api, kind, name, namespace, **rest)
    obj["metadata"] |= {"uid": str(uuid.uuid5(uuid.NAMESPACE_URL, f"{kind}/{namespace}/{name}")),
                        "creationTimestamp": CREATED}
    return obj


def owned_by(owner: Object) -> Object:
    return {"ownerReferences": [{"apiVersion": owner["apiVersion"], "kind": owner["kind"], "controller": True,
                                 "name": owner["metadata"]["name"], "uid": owner["metadata"]["uid"]}]}


def template(app: str, rule: str, cpu: int) -> Object:
    selector = {"matchLabels": {"app": app}}
    term = {"labelSelector": selector, "topologyKey": HOST}
    probe = {"httpGet": {"path": "/healthz", "port": 8080, "scheme": "HTTP"},
             "periodSeconds": 10, "failureThreshold": 3}
    rules: dict[str, Object] = {
        "plain": {},
        "spread": {"topologySpreadConstraints": [{"maxSkew": 1, "topologyKey": ZONE, "labelSelector": selector,
                                                  "whenUnsatisfiable": "DoNotSchedule"}]},
        "anti-affinity": {"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}},
        "soft-anti-affinity": {"affinity": {"podAntiAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": [
            {"weight": 100, "podAffinityTerm": term}]}}}}
    return {"metadata": {"labels": {"app": app, "team": app[-1]}}, "spec": {
        "containers": [{
            "name": "app", "image": f"registry.example.com/{app}:1.4.2",
            "livenessProbe": probe, "readinessProbe": probe,
            "resources": {"requests": {"cpu": f"{cpu}m", "memory": f"{cpu * 4}Mi"},
                          "limits": {"memory": f"{cpu * 8}Mi"}},
            "env": [{"name": f"SETTING_{i}", "value": f"value-{i}-of-{app}"} for i in range(8)]}],
        "tolerations": [{"key": f"node.kubernetes.io/{key}", "operator": "Exists", "effect": "NoExecute",
                         "tolerationSeconds": 300} for key in ("not-ready", "unreachable")],
        **rules[rule]}}


def pod(owner: Object, suffix: int, node: str | None) -> Object:
    shape, meta = owner["spec"]["template"], owner["metadata"]
    made = observed("v1", "Pod", f"{meta['name']}-{suffix:05}", meta["namespace"],
                    meta=shape["metadata"] | owned_by(owner), spec=shape["spec"] | {"nodeName": node})
    digest = made["metadata"]["uid"].replace("-", "") * 2
    made["status"] = running_status(CREATED) | {"qosClass": "Burstable", "containerStatuses": [{
        "name": "app", "ready": True, "restartCount": 0, "state": {"running": {"startedAt": CREATED}},
        "containerID": f"containerd://{digest}", "image": shape["spec"]["containers"][0]["image"],
        "imageID": f"registry.example.com/app@sha256:{digest}"}]}
    return made


def deployment(app: str, namespace: str, rule: str, cpu: int, replicas: int) -> tuple[Object, Object]:
    shape, labels = template(app, rule, cpu), {"app": app, "pod-template-hash": "6d5f9c7b8"}
    status = {"replicas": replicas, "readyReplicas": replicas, "availableReplicas": replicas}
    parent = observed("apps/v1", "Deployment", app, namespace, status=status,
                      spec={"replicas": replicas, "selector": {"matchLabels": {"app": app}}, "template": shape})
    spec = {"replicas": replicas, "selector": {"matchLabels": labels},
            "template": shape | {"metadata": {"labels": shape["metadata"]["labels"] | labels}}}
    return parent, observed("apps/v1", "ReplicaSet", f"{app}-6d5f9c7b8", namespace,
                            meta=owned_by(parent), status=status, spec=spec)


def cluster(size: int) -> Iterator[Object]:
    nodes = [f"node-{i:04}" for i in range(size)]
    namespaces = [f"team-{i:03}" for i in range(max(1, size // 25))]
    for name in [*namespaces, "agents", "burst"]:
        yield observed("v1", "Namespace", name)
    room = {"cpu": "15890m", "memory": "61440Mi", "pods": "110"}
    for i, name in enumerate(nodes):
        labels = {HOST: name, ZONE: ZONES[i % 3], "pool": f"pool-{i // 60:02}", "kubernetes.io/os": "linux"}
        yield observed("v1", "Node", name, meta={"labels": labels}, spec={}, status={
            "capacity": room, "allocatable": room, "conditions": [{"type": "Ready", "status": "True"}]})
    for app in ("logs", "metrics"):
        agent = observed("apps/v1", "DaemonSet", app, "agents",
                         spec={"selector": {"matchLabels": {"app": app}}, "template": template(app, "plain", 50)})
        yield agent
        yield from (pod(agent, i, name) for i, name in enumerate(nodes))
    for index in range(size * APP_PODS_PER_NODE // REPLICAS):
        app, namespace = f"app-{index:04}", namespaces[index % len(namespaces)]
        rule = (["plain"] * 3 + RULES)[index % 7]
        parent, replica_set = deployment(app, namespace, rule, 150 + index * 37 % 400, REPLICAS)
        yield from (parent, replica_set)
        yield from (pod(replica_set, i, nodes[(index * REPLICAS + i) % size]) for i in range(REPLICAS))
        if index % 2:
            yield observed("policy/v1", "PodDisruptionBudget", app, namespace,
                           spec={"maxUnavailable": 2, "selector": {"matchLabels": {"app": app}}},
                           status={"currentHealthy": REPLICAS, "desiredHealthy": REPLICAS - 2,
                                   "expectedPods": REPLICAS, "disruptionsAllowed": 2})
    for rule in RULES:
        yield from deployment(rule, "burst", rule, 250, 0)


def write(objects: Iterator[Object], out: IO[str]) -> None:
    out.write('{"apiVersion":"v1","items":[')
    for index, obj in enumerate(objects):
        out.write(("," if index else "") + "\n" + json.dumps(obj, separators=(",", ":")))
    out.write('\n],"kind":"List"}\n')


def time_scheduler(size: int) -> None:
    """Pods go in one at a time, so the API server does not compete with the timed code for cores."""
    objects, port = list(cluster(size)), free_port()

    def algorithm_seconds() -> float:
        self_signed = ssl._create_unverified_context()
        with urllib.request.urlopen(f"https://127.0.0.1:{port}/metrics", context=self_signed) as reply:
            metrics = reply.read().decode()
        found = re.search(r"^scheduler_scheduling_algorithm_duration_seconds_sum (\S+)", metrics, re.M)
        return float(found[1]) if found else 0.0

    with ControlPlane() as plane, ThreadPoolExecutor(6) as pool:
        def place(new: Object) -> None:
            plane.call("POST", object_path(new, named=False), new)
            wait_for("a binding", lambda: plane.call("GET", object_path(new))["spec"].get("nodeName"), 600)

        for kind in KINDS:
            list(pool.map(lambda obj: plane.call("POST", object_path(obj, named=False), obj) and None,
                          (obj for obj in objects if obj["kind"] == kind)))
        plane.start_scheduler(f"--secure-port={port}", "--authorization-always-allow-paths=/metrics")
        for rule in RULES:
            owner = deployment(rule, "burst", rule, 250, 0)[1]
            place(pod(owner, 0, None))
            time.sleep(5)
            before = algorithm_seconds()
            for index in range(1, TIMED_PODS + 1):
                place(pod(owner, index, None))
            print(f"{rule}: {(algorithm_seconds() - before) / TIMED_PODS * 1000:.2f} ms a pod", flush=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["write", count]:
            write(cluster(int(count)), sys.stdout)
        case ["time", count]:
            time_scheduler(int(count))
        case _:
            sys.exit(__doc__)
