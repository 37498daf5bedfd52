"""Pods on their way out or in: terminating ones, preemptors nominated to a node, and gated ones."""
from __future__ import annotations

from controlplane import Object
from generate import HOST, Generator


class TerminatingPods(Generator):
    def bound_pod(self, owner: Object, name: str) -> Object:
        pod = super().bound_pod(owner, name)
        if pod["status"]["phase"] == "Running" and self.chance(0.3):
            self.terminating.append(pod)
        return pod

    def probe(self, index: int) -> Object:
        pod = super().probe(index)
        if self.chance(0.08):
            pod["spec"]["schedulingGates"] = [{"name": "example.com/quota"}]
        return pod


class NominatedPods(Generator):
    def add_workloads(self) -> None:
        super().add_workloads()
        for index in range(len(self.nodes) // 2):
            self.add_nominee(index, self.rng.choice(self.nodes)["metadata"]["name"])

    def add_nominee(self, index: int, node: str) -> None:
        """The nominee can use one node, where its victim holds its host port and never ends: so it stays nominated."""
        port = {"ports": [{"containerPort": 80, "hostPort": 9000 + index}]}
        victim = self.owned_pod(self.rng.choice(self.owners), f"victim-{index}")
        victim["spec"] = {"nodeName": node, "priorityClassName": "low",
                          "containers": [{"name": "app", "image": "batch:1", **port}]}
        victim["status"] = self.started() | {"conditions": [
            {"type": "DisruptionTarget", "status": "True", "reason": "PreemptionByScheduler"}]}
        nominee = self.owned_pod(self.rng.choice(self.owners), f"nominee-{index}")
        spec = nominee["spec"]
        spec["containers"] = [spec["containers"][0] | port, *spec["containers"][1:]]
        spec["affinity"] = {kind: rules for kind, rules in spec.get("affinity", {}).items() if kind != "nodeAffinity"}
        spec |= {"nodeSelector": {HOST: node}, "tolerations": [{"operator": "Exists"}],
                 "priorityClassName": self.rng.choice(["high", "high", "top"])}
        nominee["status"] = {"nominatedNodeName": node}
        self.objects += [victim, nominee]
        self.terminating.append(victim)
        self.nominees.append(nominee)

    def probe(self, index: int) -> Object:
        pod = super().probe(index)
        # Preempting would clear a lower nomination for good, so only probes that never preempt outrank one.
        if pod["spec"]["priorityClassName"] == "top":
            pod["spec"]["priorityClassName"] = "high"
        if self.chance(0.5):
            pod["spec"]["containers"] = [self.container("small", "web", 1)]
            pod["spec"].pop("initContainers", None)
        return pod
