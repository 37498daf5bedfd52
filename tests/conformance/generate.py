"""Seeded random clusters, each with unscheduled pods that probe the scheduler."""
from __future__ import annotations

import random
from typing import Any

from controlplane import Object, running_status

ZONE, HOST, RACK = "topology.kubernetes.io/zone", "kubernetes.io/hostname", "example.com/rack"
ZONES = ["zone-a", "zone-b", "zone-c"]
APPS = ["web", "api", "cache", "db", "worker", "batch"]
NAMESPACES = ["shop", "data", "tools"]
PRIORITIES = {"low": -10, "normal": 100, "high": 5000, "top": 900000}
TAINTS = [("dedicated", "db", "NoSchedule"), ("nvidia.com/gpu", "", "NoSchedule"),
          ("spot", "true", "PreferNoSchedule"), ("old", "", "PreferNoSchedule"),
          ("maintenance", "true", "NoExecute")]
DRIVER = "disk.csi.example.com"


def fit_profile(name: str, strategy: Object) -> Object:
    return {"schedulerName": name,
            "pluginConfig": [{"name": "NodeResourcesFit", "args": {"scoringStrategy": strategy}}]}


PROFILES = [
    {"schedulerName": "default-scheduler"},
    fit_profile("packing", {"type": "MostAllocated", "resources": [
        {"name": "cpu", "weight": 3}, {"name": "memory", "weight": 1}, {"name": "nvidia.com/gpu", "weight": 5}]}),
    fit_profile("ratio", {"type": "RequestedToCapacityRatio", "requestedToCapacityRatio": {"shape": [
        {"utilization": 0, "score": 2}, {"utilization": 60, "score": 10}, {"utilization": 100, "score": 0}]}}),
    {"schedulerName": "tuned",
     "plugins": {"score": {"disabled": [{"name": "ImageLocality"}],
                           "enabled": [{"name": "NodeResourcesBalancedAllocation", "weight": 4}]}},
     "pluginConfig": [
         {"name": "InterPodAffinity", "args": {"hardPodAffinityWeight": 30}},
         {"name": "PodTopologySpread", "args": {"defaultingType": "List", "defaultConstraints": [
             {"maxSkew": 1, "topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule"}]}},
         {"name": "NodeAffinity", "args": {"addedAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {
             "nodeSelectorTerms": [{"matchExpressions": [{"key": "disk", "operator": "Exists"}]}]}}}}]},
]


def resource(api: str, kind: str, name: str, namespace: str | None = None, **rest: Any) -> Object:
    meta = {"name": name, **({"namespace": namespace} if namespace else {}), **rest.pop("meta", {})}
    return {"apiVersion": api, "kind": kind, "metadata": meta, **rest}


class Generator:
    def __init__(self, seed: str, features: set[str]) -> None:
        self.rng = random.Random(seed)
        self.features = features
        self.profiles = PROFILES if "profiles" in self.features else []
        self.objects: list[Object] = []
        self.terminating: list[Object] = []  # those of `objects` whose deletion has begun
        self.nominees: list[Object] = []  # those of `objects` that wait, unscheduled, for a victim to end
        self.nodes = [self.node(i) for i in range(self.rng.randint(6, 16))]
        self.objects += self.nodes + self.cluster_objects()
        self.add_workloads()
        self.probes = [self.probe(i) for i in range(40)]

    def chance(self, p: float) -> bool:
        return self.rng.random() < p

    def one_of(self, choices: list[Any]) -> Object:
        chosen: Object = self.rng.choice(choices)
        return chosen

    def some(self, choices: list[Any], most: int = 2) -> list[Any]:
        return self.rng.sample(choices, self.rng.randint(1, min(most, len(choices))))

    def once_or_twice(self) -> range:
        return range(self.rng.randint(1, 2))

    def node(self, index: int) -> Object:
        pick, name = self.rng.choice, f"node-{index:02}"
        cores = pick([2, 4] if "preemption" in self.features else [2, 4, 8, 16])
        labels = {HOST: name, "cores": str(cores), "kubernetes.io/arch": pick(["amd64", "amd64", "arm64"])}
        for key, values, p in ((ZONE, ZONES, 0.9), (RACK, ["r1", "r2", "r3", "r4"], 0.7),
                               ("disk", ["ssd", "hdd"], 0.7)):
            if self.chance(p):
                labels[key] = pick(values)
        room = {"cpu": f"{cores * 1000 - pick([70, 80, 110])}m",
                "memory": f"{cores * pick([1900, 3700]) * 1024 + 12}Ki",
                "pods": pick(["8", "17", "58", "110"]), "ephemeral-storage": "18242267924"}
        if self.chance(0.25):
            room["nvidia.com/gpu"] = pick(["1", "4"])
        taints = [{"key": k, "value": v, "effect": e} for k, v, e in TAINTS if self.chance(0.12)]
        images = [{"names": [f"{app}:1", f"{app}:latest"], "sizeBytes": (i + 1) * 190_000_000}
                  for i, app in enumerate(APPS) if self.chance(0.3)]
        return resource("v1", "Node", name, meta={"labels": labels},
                        spec={"taints": taints, "unschedulable": self.chance(0.07)},
                        status={"capacity": room, "allocatable": room, "images": images,
                                "conditions": [{"type": "Ready", "status": "True"}]})

    def cluster_objects(self) -> list[Object]:
        found = [resource("v1", "Namespace", name, meta={"labels": {"team": "a" if i else "b"}})
                 for i, name in enumerate(NAMESPACES)]
        found += [resource("scheduling.k8s.io/v1", "PriorityClass", name, value=v) for name, v in PRIORITIES.items()]
        found.append(resource("scheduling.k8s.io/v1", "PriorityClass", "polite", value=8000, preemptionPolicy="Never"))
        found.append(resource("node.k8s.io/v1", "RuntimeClass", "sandboxed", handler="sandboxed",
                              overhead={"podFixed": {"cpu": "250m", "memory": "120Mi"}}))
        if "volumes" in self.features:
            for name, mode, zones in (("now", "Immediate", []), ("lazy", "WaitForFirstConsumer", []),
                                      ("lazy-ab", "WaitForFirstConsumer", ZONES[:2])):
                allowed = [{"matchLabelExpressions": [{"key": ZONE, "values": zones}]}] if zones else []
                found.append(resource("storage.k8s.io/v1", "StorageClass", name, provisioner=DRIVER,
                                      volumeBindingMode=mode, allowedTopologies=allowed))
            found += [resource("storage.k8s.io/v1", "CSINode", node["metadata"]["name"], spec={"drivers": [
                {"name": DRIVER, "nodeID": node["metadata"]["name"],
                 "allocatable": {"count": self.rng.choice([1, 2, 25])}}]})
                for node in self.nodes]
        return found

    def container(self, name: str, app: str, scale: int) -> Object:
        pick, amounts = self.rng.choice, {}
        if self.chance(0.85):
            amounts["cpu"] = pick([f"{scale * 50}m", f"{scale * 130}m", f"{scale * 0.25}", f"{scale * 400}m"])
        if self.chance(0.85):
            amounts["memory"] = pick([f"{scale * 128}Mi", f"{scale * 300}M", f"{scale * 0.5}Gi", f"{scale}e8"])
        if self.chance(0.07):
            amounts["nvidia.com/gpu"] = "1"
        if self.chance(0.07):
            amounts["ephemeral-storage"] = pick(["2Gi", "12Gi"])
        side = "limits" if "nvidia.com/gpu" in amounts or self.chance(0.2) else "requests"
        return {"name": name, "image": pick([f"{app}:1", app, f"{app}:2"]), "resources": {side: amounts}}

    def node_term(self) -> Object:
        names = [node["metadata"]["name"] for node in self.nodes]
        if self.chance(0.1):
            return {"matchFields": [{"key": "metadata.name", "operator": "In", "values": self.some(names, 1)}]}
        return {"matchExpressions": self.some([
            {"key": ZONE, "operator": self.rng.choice(["In", "NotIn"]), "values": self.some(ZONES)},
            {"key": "disk", "operator": self.rng.choice(["Exists", "DoesNotExist"])},
            {"key": "disk", "operator": "NotIn", "values": ["hdd"]},
            {"key": "cores", "operator": self.rng.choice(["Gt", "Lt"]),
             "values": [self.rng.choice(["2", "4", "10"])]}])}

    def selector(self, app: str) -> Object:
        other = self.rng.choice(APPS)
        return self.rng.choice([{"matchLabels": {"app": app}}] * 4 + [{"matchLabels": {"app": other}}] * 2 + [
            {"matchExpressions": [{"key": "app", "operator": "In", "values": sorted({app, other})}]},
            {"matchExpressions": [{"key": "app", "operator": "NotIn", "values": [other]}]}, {}])

    def pod_term(self, app: str) -> Object:
        term = {"labelSelector": self.selector(app), "topologyKey": self.rng.choice([HOST, HOST, ZONE, RACK])}
        return term | self.one_of([{}] * 5 + [
            {"namespaces": self.some(NAMESPACES)}, {"namespaceSelector": {}},
            {"namespaceSelector": {"matchLabels": {"team": "a"}}},
            {"matchLabelKeys": ["version"]}, {"mismatchLabelKeys": ["version"]}])

    def spread(self, app: str, key: str) -> Object:
        pick = self.rng.choice
        rule: Object = {"maxSkew": pick([1, 1, 2, 3]), "topologyKey": key, "labelSelector": self.selector(app),
                        "whenUnsatisfiable": pick(["DoNotSchedule", "ScheduleAnyway"])}
        if rule["whenUnsatisfiable"] == "DoNotSchedule" and self.chance(0.3):
            rule["minDomains"] = pick([2, 3, 5])
        for field, value in (("nodeAffinityPolicy", "Ignore"), ("nodeTaintsPolicy", "Honor"),
                             ("matchLabelKeys", ["version"])):
            if self.chance(0.25):
                rule[field] = value
        return rule

    def placement_rules(self, app: str, p: float) -> Object:
        hard, soft = "requiredDuringSchedulingIgnoredDuringExecution", "preferredDuringSchedulingIgnoredDuringExecution"
        affinity: Object = {"nodeAffinity": {}, "podAffinity": {}, "podAntiAffinity": {}}
        spec: Object = {}
        if self.chance(p):
            affinity["nodeAffinity"][hard] = {"nodeSelectorTerms": [self.node_term() for _ in self.once_or_twice()]}
        if self.chance(p):
            affinity["nodeAffinity"][soft] = [
                {"weight": self.rng.randint(1, 100), "preference": self.node_term()} for _ in self.once_or_twice()]
        if "topology" in self.features:
            for kind in ("podAffinity", "podAntiAffinity"):
                if self.chance(p * 0.6):
                    affinity[kind][hard] = [self.pod_term(app) for _ in self.once_or_twice()]
                if self.chance(p):
                    affinity[kind][soft] = [
                        {"weight": self.rng.randint(1, 100), "podAffinityTerm": self.pod_term(app)}
                        for _ in self.once_or_twice()]
            if self.chance(p * 1.5):
                spec["topologySpreadConstraints"] = [self.spread(app, key) for key in self.some([ZONE, HOST, RACK])]
        if rules := {kind: value for kind, value in affinity.items() if value}:
            spec["affinity"] = rules
        return spec

    def pod_spec(self, app: str, scale: int, p: float) -> Object:
        spec: Object = {"containers": [self.container(f"c{i}", app, scale) for i in range(self.rng.choice([1, 1, 2]))]}
        spec |= self.placement_rules(app, p)
        if self.chance(0.25):
            spec["initContainers"] = [self.container(f"init{i}", app, scale) | (
                {"restartPolicy": "Always"} if self.chance(0.5) else {}) for i in range(self.rng.randint(1, 3))]
        if self.chance(0.15):
            spec["containers"][0]["ports"] = [{"containerPort": 80, "hostPort": 8080} | self.one_of(
                [{}, {}, {"protocol": "UDP"}, {"hostIP": "127.0.0.2"}, {"hostIP": "127.0.0.3"}])]
        if self.chance(0.1):
            spec["runtimeClassName"] = "sandboxed"
        if self.chance(p / 2):
            spec["nodeSelector"] = self.rng.choice([{"disk": "ssd"}, {"kubernetes.io/arch": "arm64"}, {ZONE: "zone-d"}])
        if self.chance(0.5):
            key, value, effect = self.rng.choice(TAINTS)
            spec["tolerations"] = self.some([
                {"key": key, "value": value, "effect": effect}, {"key": key, "operator": "Exists"},
                {"key": key, "value": "other"}, {"operator": "Exists", "effect": "NoSchedule"}, {"operator": "Exists"}])
        return spec

    def bound_claim(self, name: str, namespace: str, zone: str, mode: str = "ReadWriteOnce") -> Object:
        size, pinned_by_label = {"storage": "10Gi"}, self.chance(0.3)
        volume = resource("v1", "PersistentVolume", f"pv-{name}", status={"phase": "Bound"}, spec={
            "capacity": size, "accessModes": [mode], "storageClassName": "lazy",
            "csi": {"driver": DRIVER, "volumeHandle": name}, "claimRef": {"name": name, "namespace": namespace}})
        if pinned_by_label:
            volume["metadata"]["labels"] = {ZONE: zone}
        else:
            volume["spec"]["nodeAffinity"] = {"required": {"nodeSelectorTerms": [
                {"matchExpressions": [{"key": ZONE, "operator": "In", "values": [zone]}]}]}}
        self.objects += [volume, resource(
            "v1", "PersistentVolumeClaim", name, namespace, status={"phase": "Bound"},
            meta={"annotations": {"pv.kubernetes.io/bind-completed": "yes"}},
            spec={"accessModes": [mode], "resources": {"requests": size}, "storageClassName": "lazy",
                  "volumeName": f"pv-{name}"})]
        return {"name": name, "persistentVolumeClaim": {"claimName": name}}

    def add_workloads(self) -> None:
        """Binds replicas at random, so some break their own rules, as after a label change."""
        self.owners: list[Object] = []
        self.claims_in_use: list[tuple[str, Object]] = []
        crowded = "preemption" in self.features
        for index in range(len(self.nodes) * (2 if self.features == {"preemption"} else 1)):
            app, namespace = self.rng.choice(APPS), self.rng.choice(NAMESPACES[:2] + NAMESPACES)
            name, labels = f"{app}-{index}", {"app": app, "version": self.rng.choice(["v1", "v2"]), "set": f"s{index}"}
            spec = self.pod_spec(app, self.rng.choice([2, 3] if crowded else [1, 2]), 0.2)
            if crowded:
                spec["priorityClassName"] = self.rng.choice(["low", "low", "normal", "normal", "high"])
            replicas = self.rng.randint(1, 7)
            owner = resource("apps/v1", "ReplicaSet", name, namespace, spec={
                "replicas": replicas, "selector": {"matchLabels": labels},
                "template": {"metadata": {"labels": labels}, "spec": spec}})
            self.owners.append(owner)
            self.objects.append(owner)
            if "topology" in self.features and self.chance(0.3):
                self.objects.append(resource("v1", "Service", name, namespace, spec={
                    "selector": {"app": app}, "clusterIP": "None"}))
            if crowded and self.chance(0.5):
                budget = self.one_of([{"minAvailable": replicas}, {"maxUnavailable": 1}, {"minAvailable": "50%"}])
                self.objects.append(resource("policy/v1", "PodDisruptionBudget", name, namespace,
                                             spec={"selector": {"matchLabels": labels}, **budget}))
            for replica in range(replicas):
                self.objects.append(self.bound_pod(owner, f"{name}-{replica}"))

    def owned_pod(self, owner: Object, name: str) -> Object:
        link = {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": owner["metadata"]["name"], "controller": True}
        template = owner["spec"]["template"]
        return resource("v1", "Pod", name, owner["metadata"]["namespace"], spec=dict(template["spec"]),
                        meta={"labels": template["metadata"]["labels"], "ownerReferences": [link]})

    def started(self) -> Object:
        age = len(self.objects)  # distinct start times settle every preemption tie
        return running_status(f"2026-01-{self.rng.randint(1, 28):02}T{age // 60:02}:{age % 60:02}:00Z")

    def bound_pod(self, owner: Object, name: str) -> Object:
        pod, node = self.owned_pod(owner, name), self.rng.choice(self.nodes)["metadata"]
        pod["spec"]["nodeName"] = node["name"]
        pod["status"] = self.started()
        if self.chance(0.06):
            pod["status"] = {"phase": self.rng.choice(["Succeeded", "Failed"])}
        if "volumes" in self.features and self.chance(0.25):
            namespace, mode = pod["metadata"]["namespace"], self.rng.choice(["ReadWriteOnce", "ReadWriteOncePod"])
            pod["spec"]["volumes"] = [self.bound_claim(name, namespace, node["labels"].get(ZONE, ZONES[0]), mode)]
            self.claims_in_use.append((namespace, pod["spec"]["volumes"][0]))
        return pod

    def probe_volume(self, name: str, namespace: str) -> Object:
        kind = self.rng.choice(["bound"] * 5 + ["lazy", "lazy-ab", "lazy-ab", "now", "missing", "shared", "shared"])
        shared = [volume for owner, volume in self.claims_in_use if owner == namespace]
        if kind == "shared" and shared:
            return self.rng.choice(shared)
        if kind in ("bound", "shared"):
            return self.bound_claim(name, namespace, self.rng.choice(ZONES))
        if kind != "missing":
            self.objects.append(resource("v1", "PersistentVolumeClaim", name, namespace, spec={
                "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "5Gi"}},
                "storageClassName": kind}))
        return {"name": name, "persistentVolumeClaim": {"claimName": name}}

    def probe(self, index: int) -> Object:
        name, app = f"probe-{index:02}", self.rng.choice(APPS)
        if self.chance(0.25):
            pod = self.owned_pod(self.rng.choice(self.owners), name)
        else:
            scale = self.rng.choice([3, 6, 8] if "preemption" in self.features else [1, 2, 4, 10, 24])
            pod = resource("v1", "Pod", name, self.rng.choice(NAMESPACES), spec=self.pod_spec(app, scale, 0.3),
                           meta={"labels": {"app": app, "version": self.rng.choice(["v1", "v2"])}})
            if "preemption" in self.features:
                pod["spec"]["priorityClassName"] = self.rng.choice(["normal", "high", "top", "top", "polite"])
        if "volumes" in self.features and self.chance(0.35 if "topology" in self.features else 0.8):
            volumes = [self.probe_volume(f"{name}-{i}", pod["metadata"]["namespace"])
                       for i in range(self.rng.choice([1, 1, 2]))]
            pod["spec"]["volumes"] = list({volume["name"]: volume for volume in volumes}.values())
        if self.profiles:
            pod["spec"]["schedulerName"] = self.rng.choice(self.profiles)["schedulerName"]
        return pod
