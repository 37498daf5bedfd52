#!/usr/bin/env python3
"""Writes resources/examples/production.yaml: an invented cluster, as the real control plane schedules it."""
from __future__ import annotations

import re
import sys
from datetime import datetime, timezone
from pathlib import Path
from typing import Any, Iterator

import yaml

from controlplane import ControlPlane, Object
from generate import HOST, ZONE, resource
from playback import retry_pending, run_step, script, settle

EXAMPLES = Path(__file__).resolve().parents[2] / "resources" / "examples"
TAKEN_AT = datetime(2026, 1, 12, 9, 30, tzinfo=timezone.utc)
POOL, GPU = "eks.amazonaws.com/nodegroup", "nvidia.com/gpu"
REQUIRED, PREFERRED = (f"{kind}DuringSchedulingIgnoredDuringExecution" for kind in ("required", "preferred"))
NOISE = {"resourceVersion", "dnsPolicy", "enableServiceLinks", "securityContext", "terminationMessagePath",
         "terminationMessagePolicy", "imagePullPolicy", "lastProbeTime", "blockOwnerDeletion", "generateName",
         "daemonEndpoints", "beta.kubernetes.io/os", "beta.kubernetes.io/arch", "clusterIPs"}
# Each instance type has cores, GiB, and allocatable MiB.
MACHINES = {"m6id.xlarge": (4, 16, 14780), "m6i.xlarge": (4, 16, 14780), "m6i.2xlarge": (8, 32, 30540),
            "c6i.2xlarge": (8, 16, 14660), "g5.xlarge": (4, 16, 14810)}
TAINTS = {"spot": {"key": "spot", "value": "true", "effect": "NoSchedule"},
          "gpu": {"key": GPU, "value": "true", "effect": "NoSchedule"}}


def node(pool: str, zone: str, number: int, machine: str) -> Object:
    name, (cores, gibibytes, memory) = f"{pool}-{zone}{number}", MACHINES[machine]
    labels = {HOST: name, ZONE: f"eu-west-1{zone}", "topology.kubernetes.io/region": "eu-west-1", POOL: pool,
              "eks.amazonaws.com/capacityType": "SPOT" if pool == "spot" else "ON_DEMAND",
              "node.kubernetes.io/instance-type": machine, "kubernetes.io/arch": "amd64", "kubernetes.io/os": "linux"}
    if machine == "m6id.xlarge":
        labels["disk"] = "nvme"
    common = {"pods": "58", "ephemeral-storage": "80Gi"} | ({GPU: "1"} if pool == "gpu" else {})
    return resource("v1", "Node", name, meta={"labels": labels},
                    spec={"taints": [TAINTS[pool]] if pool in TAINTS else []}, status={
                        "capacity": common | {"cpu": str(cores), "memory": f"{gibibytes}Gi"},
                        "allocatable": common | {"cpu": f"{cores * 1000 - 80}m", "memory": f"{memory}Mi"},
                        "conditions": [{"type": "Ready", "status": "True", "reason": "KubeletReady"}],
                        "nodeInfo": {"kubeletVersion": "v1.34.3", "architecture": "amd64",
                                     "operatingSystem": "linux"}})


def foundations() -> Iterator[Object]:
    for zone in "abc":
        for number, machine in enumerate(["m6id.xlarge"] + ["m6i.xlarge"] * 2 + ["m6i.2xlarge"] * 2, 1):
            yield node("general", zone, number, machine)
        yield node("spot", zone, 1, "c6i.2xlarge")
    yield from (node("gpu", zone, 1, "g5.xlarge") for zone in "ab")
    for name in ("shop", "data", "analytics", "ml", "monitoring", "ingress"):
        yield resource("v1", "Namespace", name)
    for name, value in (("business-critical", 100000), ("batch", -100)):
        yield resource("scheduling.k8s.io/v1", "PriorityClass", name, value=value)


def workload(key: str, replicas: int, cpu: int, memory: int, *rules: Object, kind: str = "Deployment",
             budget: Object | None = None, port: int = 0, gpu: bool = False) -> list[Object]:
    namespace, name = key.split("/")
    labels = {"app": name}
    pod: Object = {"containers": [{"name": name, "image": f"registry.example.com/{key}:1.{len(key)}.0", "resources": {
        "requests": {"cpu": f"{cpu}m", "memory": f"{memory}Mi"},
        "limits": {"memory": f"{memory}Mi"} | ({GPU: "1"} if gpu else {})}}]}
    for rule in rules:
        pod |= rule
    spec: Object = {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod}}
    if kind != "DaemonSet":
        spec["replicas"] = replicas
    if kind == "StatefulSet":
        spec["serviceName"] = name
    made = [resource("apps/v1", kind, name, namespace, spec=spec)]
    if budget:
        made.append(resource("policy/v1", "PodDisruptionBudget", name, namespace,
                             spec={"selector": spec["selector"], **budget}))
    if port:
        made.append(resource("v1", "Service", name, namespace, spec={"selector": labels, "ports": [{"port": port}]}))
    return made


def spread(app: str, when: str = "DoNotSchedule") -> Object:
    return {"topologySpreadConstraints": [
        {"maxSkew": 1, "topologyKey": ZONE, "whenUnsatisfiable": when, "labelSelector": {"matchLabels": {"app": app}}}]}


def apart(app: str, key: str = HOST) -> Object:
    return {"affinity": {"podAntiAffinity": {REQUIRED: [
        {"topologyKey": key, "labelSelector": {"matchLabels": {"app": app}}}]}}}


def waves() -> Iterator[list[list[Object]]]:
    """Each wave settles before the next, so it is certain which pods find no room."""
    critical, batch = {"priorityClassName": "business-critical"}, {"priorityClassName": "batch"}
    agent = {"priorityClassName": "system-node-critical", "tolerations": [{"operator": "Exists"}]}
    on_gpu = {"nodeSelector": {POOL: "gpu"}, "tolerations": [TAINTS["gpu"]]}
    on_spot = {"tolerations": [TAINTS["spot"]], "affinity": {"nodeAffinity": {PREFERRED: [
        {"weight": 100, "preference": {"matchExpressions": [{"key": POOL, "operator": "In", "values": ["spot"]}]}}]}}}
    near_redis = {"affinity": {"podAffinity": {PREFERRED: [{"weight": 50, "podAffinityTerm": {
        "topologyKey": HOST, "namespaces": ["data"], "labelSelector": {"matchLabels": {"app": "redis"}}}}]}}}
    one = {"maxUnavailable": 1}
    yield [workload("kube-system/aws-node", 0, 50, 128, agent, kind="DaemonSet"),
           workload("kube-system/kube-proxy", 0, 100, 128, agent, kind="DaemonSet"),
           workload("monitoring/fluent-bit", 0, 100, 256, agent, kind="DaemonSet"),
           workload("kube-system/gpu-plugin", 0, 50, 64, agent, on_gpu, kind="DaemonSet"),
           workload("shop/search", 3, 800, 3072, spread("search"), {"nodeSelector": {"disk": "nvme"}},
                    budget=one, port=9200),
           workload("ml/inference", 2, 2500, 10240, on_gpu, budget=one, port=8000, gpu=True)]
    yield [workload("data/kafka", 3, 1500, 6144, apart("kafka"), spread("kafka"), critical, kind="StatefulSet",
                    budget=one, port=9092),
           workload("monitoring/prometheus", 2, 1000, 6144, apart("prometheus"), kind="StatefulSet", port=9090),
           workload("analytics/etl", 9, 1000, 2048, on_spot, batch),
           workload("analytics/thumbnailer", 12, 500, 768, on_spot, batch)]
    yield [workload("shop/api", 15, 750, 2048, spread("api", "ScheduleAnyway"), budget={"maxUnavailable": "20%"},
                    port=8080),
           workload("shop/web", 18, 500, 1024, spread("web"), budget={"minAvailable": "80%"}, port=80),
           workload("shop/checkout", 6, 600, 1536, spread("checkout"), critical, budget=one, port=8080),
           workload("shop/payments", 4, 400, 1024, apart("payments"), critical, budget={"minAvailable": 3}, port=8443),
           workload("shop/catalog", 8, 400, 1536, budget={"maxUnavailable": 2}, port=8080),
           workload("ingress/gateway", 6, 500, 512, spread("gateway"), critical, budget=one, port=443),
           workload("data/redis", 3, 300, 3072, apart("redis"), kind="StatefulSet", budget=one, port=6379),
           workload("shop/sessions", 4, 250, 2048, apart("sessions", ZONE), port=11211)]
    yield [workload("shop/orders", 12, 350, 1024),
           workload("shop/mailer", 4, 150, 256),
           workload("monitoring/grafana", 2, 200, 512, port=3000),
           workload("kube-system/coredns", 3, 100, 170, spread("coredns", "ScheduleAnyway"),
                    {"priorityClassName": "system-cluster-critical"}, budget=one, port=53)]
    yield [workload("shop/cart", 8, 250, 512, near_redis, budget={"maxUnavailable": "25%"}, port=7070)]
    yield [workload("ml/fine-tune", 1, 1000, 3072, on_gpu, batch, gpu=True),
           workload("analytics/reports", 1, 3500, 4096, batch),
           workload("monitoring/log-archiver", 1, 200, 512,
                    {"nodeSelector": {"eks.amazonaws.com/node-group": "general"}})]


def tidy(value: Any, now: datetime) -> Any:
    """Drops noise, and replaces the recording's own dates and loopback addresses."""
    if isinstance(value, dict):
        return {key: tidy(item, now) for key, item in value.items() if key not in NOISE and item not in ("", None)}
    if isinstance(value, list):
        return [tidy(item, now) for item in value]
    if isinstance(value, str) and re.fullmatch(r"[\d-]{10}T[\d:]{8}Z", value):
        return f"{TAKEN_AT + (datetime.fromisoformat(value) - now):%Y-%m-%dT%H:%M:%SZ}"
    return re.sub(r"^127\.96\.", "10.100.", value) if isinstance(value, str) else value


def main() -> None:
    with ControlPlane() as plane:
        plane.start_cluster()
        plane.create_all(foundations())
        for wave in waves():
            plane.create_all(obj for objects in wave for obj in objects)
            settle(plane)
        retry_pending(plane)
        items = tidy(plane.dump(), datetime.now(timezone.utc))
        results = [run_step(plane, line.removeprefix("kubectl "), EXAMPLES)
                   for line in script(EXAMPLES / "production-drain.txt")]
    if results != ["ok", "blocked"]:
        sys.exit(f"The first drain must finish and the second deadlock, but they ended {results}")
    (EXAMPLES / "production.yaml").write_text(
        yaml.safe_dump({"apiVersion": "v1", "kind": "List", "items": items}, width=1000))


if __name__ == "__main__":
    main()
